"""Finding the hints of a wrong submission, once somebody looks at its result.

They hold up no grade: they have threads of their own, and none starts during a rush.
They are kept in memory alone, since they can always be found again.
"""

import logging
import threading
import time
from concurrent.futures import Future
from functools import partial

from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Attempt
from grader.hints.hinter import add_hints
from grader.judge.experiments.hints import wants_hints
from grader.judge.result import Result
from grader.run.runner import Runner
from grader.service.exercises.published import Exercises
from grader.service.grades.standings import Record, variation_of
from grader.service.queue.scheduler import FairScheduler

MOST_KEPT = 1000
PATIENCE_SECONDS = 2
YIELD_SECONDS = 0.1


class Hints:
    def __init__(
        self, ledger: Ledger, exercises: Exercises, runner: Runner, grading: FairScheduler
    ) -> None:
        self._ledger = ledger
        self._exercises = exercises
        self._runner = runner
        self._grading = grading
        self._scheduler = FairScheduler(max(1, runner.jobs // 2), patience=PATIENCE_SECONDS)
        self._searches: dict[tuple[int, str], Future[Result]] = {}  # By attempt and its result.
        self._latest: dict[int, Future[Result]] = {}  # By student.
        self._lock = threading.Lock()

    def close(self) -> None:
        self._scheduler.close()

    def added_to(self, result: Result, record: Record, attempt: Attempt) -> tuple[Result, bool]:
        """The result with its hints if they have been found, and whether any are still to come."""
        if not self._are_given(result, record, attempt):
            return result, False
        search = self._searches.get((attempt.id, attempt.result))
        if search and search.done() and not search.cancelled():
            return search.result(), False
        return result, True

    def search(self, record: Record, attempt: Attempt) -> Future[Result] | None:
        """Start looking, unless that has begun. It displaces the student's search that waits."""
        result, key = self._ledger.result(attempt), (attempt.id, attempt.result)
        if result is None or not self._are_given(result, record, attempt):
            return None
        with self._lock:
            if (search := self._searches.get(key)) and not search.cancelled():
                return search
            if earlier := self._latest.get(attempt.person):
                earlier.cancel()
            search = self._scheduler.submit(
                attempt.person, partial(self._find, result, record, attempt)
            )
            self._searches[key] = self._latest[attempt.person] = search
            if len(self._searches) > MOST_KEPT:
                del self._searches[next(iter(self._searches))]
        return search

    def _are_given(self, result: Result, record: Record, attempt: Attempt) -> bool:
        """Not for a result by earlier cases, where an input on show may since have been hidden."""
        if attempt.id in record.queued or record.outdates(attempt):
            return False
        suite = self._exercises.edition(attempt.exercise).suite
        return suite is not None and wants_hints(result, suite.exercise)

    def _find(self, result: Result, record: Record, attempt: Attempt) -> Result:
        while self._grading.is_crowded:
            time.sleep(YIELD_SECONDS)
        try:
            column, program = (
                self._exercises.column(attempt.exercise),
                self._ledger.program(attempt),
            )
            if program and column.suite:
                return add_hints(
                    *(result, program, column.suite.exercise, self._runner),
                    course=self._exercises.course,
                    variation=variation_of(column, record.person) or None,
                )
        except Exception:  # The grade stands without them.
            if not self._grading.closed:
                logging.exception("Submission %d gets no hints.", attempt.id)
        return result
