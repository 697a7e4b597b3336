"""Grading new submissions, and grading again those whose suite has changed.

The queue is simply the ledger's attempts that have no result, so it survives any crash. Regrades
wait in lanes of their own, which take turns with the students and count against no limit.
"""

import logging
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from grader.cases.read import select_variation
from grader.classroom.grading.jobs import Job, grade_job
from grader.classroom.grading.marker import Marker
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Attempt
from grader.classroom.ledger.standing import picked_file
from grader.errors import GraderError
from grader.judge.evidence import showable
from grader.judge.result import Result, Status, Verdict
from grader.languages.language import Language
from grader.run.parallel import Item, Value
from grader.run.runner import Runner
from grader.service.exercises.published import Edition, Exercises
from grader.service.grades.standings import Record, records, variation_of
from grader.service.models import LiveVerdict
from grader.service.people import People, Person
from grader.service.queue.scheduler import FairScheduler

WATCH_SECONDS = 1
LONGEST_PAUSE_SECONDS = 30


@dataclass
class Work:
    attempt: Attempt
    lane: Hashable
    future: Future[None] = field(default_factory=Future)
    verdicts: list[LiveVerdict] = field(default_factory=list)  # Of visible cases, as they end.

    @property
    def is_submission(self) -> bool:
        return self.lane == self.attempt.person


@dataclass
class _Setback:
    """A fault that may pass, such as a full disk."""

    attempt: Attempt
    pause: float
    retry_at: float


@dataclass
class _Machine:
    """This machine, which tells of verdicts as they come."""

    runner: Runner
    scheduler: FairScheduler
    verdicts: list[LiveVerdict]
    has_failed: bool = False

    def toolchain(self, language: Language, interpreter: str = "") -> str:
        return self.runner.toolchain(language, interpreter)

    def grade(self, job: Job) -> Result:
        def tell(position: int, verdict: Verdict) -> None:
            name = showable(select_variation(job.exercise.cases, job.variation)[position].name)
            self.verdicts.append(LiveVerdict(position=position, name=name, verdict=verdict))

        result = grade_job(job, self.runner, tell)
        if self.scheduler.closed:
            raise InterruptedError("Stopping the service cuts programs short.")
        self.has_failed = result.status is Status.ERROR
        return result

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        return map(function, items)


class Grading:
    def __init__(
        self,
        ledger: Ledger,
        people: People,
        exercises: Exercises,
        runner: Runner,
        scheduler: FairScheduler,
    ) -> None:
        self._ledger = ledger
        self._people = people
        self._exercises = exercises
        self._runner = runner
        self._scheduler = scheduler
        self.lock = threading.RLock()
        self.pending: dict[int, Work] = {}  # By attempt.
        self.waiting: Counter[int] = Counter()  # Submissions, by person.
        self._setbacks: dict[int, _Setback] = {}
        self._faulty: dict[str, Edition] = {}  # By which nothing is regraded.
        self._reviewed: dict[str, Edition] = {}

    def start(self) -> None:
        """Takes up what the last run left, and watches the course from now on."""
        ungraded = "source = '' AND (status IS NULL OR status = 'error') ORDER BY attempts.id"
        for attempt in self._ledger.attempts_where(ungraded):
            self._enqueue(attempt, self._lane(attempt) if attempt.status else attempt.person)
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, attempt: Attempt) -> None:
        self._enqueue(attempt, attempt.person)

    def regrade(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            self._enqueue(attempt, self._lane(attempt))

    def hurry(self, attempt_id: int) -> None:
        """Somebody is looking at this regrade, so it need not wait behind the class's."""
        with self.lock:
            work = self.pending.get(attempt_id)
            if work and work.lane == self._lane(work.attempt) and work.future.cancel():
                del self.pending[attempt_id]
                self._enqueue(work.attempt, ("watched", work.attempt.person))

    def records(self, name: str, person: Person | None = None) -> list[Record]:
        """Of one person or of all. What they lack a current result for is queued."""
        column = self._exercises.column(name)
        with self.lock:  # No work leaves `pending` between the reading and the queueing.
            found = list(records(self._ledger, name, column, person))
            if column.suite and not self._is_faulty(name):
                due = (attempt for record in found for attempt in record.unsettled)
                self.regrade(one for one in due if one.id not in self._setbacks)
            return [record._replace(queued=self._queued(record)) for record in found]

    def _is_faulty(self, name: str) -> bool:
        return name in self._faulty and self._faulty.get(name) is self._exercises.edition(name)

    def _queued(self, record: Record) -> frozenset[int]:
        return frozenset(one.id for one in record.attempts if one.id in self.pending)

    async def wait(self, attempt_id: int, seconds: float, *, seen: int | None = None) -> None:
        """Until it is graded, or has more verdicts than were `seen`."""
        if work := self.pending.get(attempt_id):
            await self._scheduler.wait(
                work.future, seconds, lambda: seen is not None and len(work.verdicts) > seen
            )

    async def wait_for(self, attempt_ids: Iterable[int], deadline: float) -> None:
        for attempt_id in attempt_ids:
            await self.wait(attempt_id, max(deadline - time.monotonic(), 0))

    def _lane(self, attempt: Attempt) -> Hashable:
        return "regrades", attempt.id % self._runner.jobs

    def _enqueue(self, attempt: Attempt, lane: Hashable) -> None:
        with self.lock:
            if attempt.id not in self.pending:
                work = self.pending[attempt.id] = Work(attempt, lane)
                self.waiting[attempt.person] += work.is_submission
                work.future = self._scheduler.submit(lane, partial(self._finish, work))

    def _finish(self, work: Work) -> None:
        attempt, is_settled = work.attempt, False
        try:
            is_settled = self._grade(work)
        except Exception as error:
            if not self._scheduler.closed:
                foreseen = isinstance(error, sqlite3.Error | OSError)
                logging.error(
                    "Submission %d must wait: %s", attempt.id, error, exc_info=not foreseen
                )
        with self.lock:
            earlier = self._setbacks.pop(attempt.id, None)
            if not is_settled:
                pause = min(2 * earlier.pause, LONGEST_PAUSE_SECONDS) if earlier else WATCH_SECONDS
                self._setbacks[attempt.id] = _Setback(attempt, pause, time.monotonic() + pause)
            self.waiting[attempt.person] -= work.is_submission
            del self.pending[attempt.id]

    def _grade(self, work: Work) -> bool:
        """Returns whether there is no reason to try again."""
        if (attempt := self._ledger.attempt(work.attempt.id)) is None:
            return True  # Its student was removed.
        name, person = attempt.exercise, self._people.with_id(attempt.person)
        edition = self._exercises.edition(name)
        try:
            self._exercises.check(edition)
            column = self._exercises.column(name)
        except (GraderError, OSError) as fault:
            if self._faulty.get(name) is not edition:
                logging.error("%s cannot be graded: %s", name, fault)
            self._faulty[name] = edition
            if attempt.status is None and not self._scheduler.closed:
                result = Result(name, Status.ERROR, None, message=str(fault))
                self._ledger.record(attempt.id, result, "")
            return True  # `_review` finds it once the course is mended.
        if column.suite is None or column.suite is not edition.suite:
            return self._grade(work)  # It changed just now.
        overrides = self._ledger.overrides(person.id).get((person.id, name), {})
        machine = _Machine(self._runner, self._scheduler, work.verdicts)
        Marker(self._ledger, self._exercises.all_names(), machine).mark(
            attempt,
            column.suite,
            variation=variation_of(column, person),
            pick=picked_file(overrides),
            maximum=column.terms.maximum,
        )
        return not machine.has_failed

    def _watch(self) -> None:
        while not self._scheduler.closed:
            with self.lock:
                now = time.monotonic()
                self.regrade([one.attempt for one in self._setbacks.values() if one.retry_at < now])
            for name in self._exercises.all_names():
                with suppress(GraderError, OSError, sqlite3.Error):  # Until the next round.
                    self._review(name)
            time.sleep(WATCH_SECONDS)

    def _review(self, name: str) -> None:
        edition = self._exercises.edition(name)
        if name in self._faulty:
            self._exercises.check(edition)
            del self._faulty[name]
            self.regrade(self._ledger.attempts_where("exercise = ? AND status = 'error'", name))
        elif edition is self._reviewed.get(name):
            return
        self._reviewed[name] = edition
        self.records(name)
