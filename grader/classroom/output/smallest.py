"""The hints for each wrong program, with the smallest valid input on which it fails."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import takewhile, zip_longest
from typing import Any, NamedTuple

from grader.classroom.gradebook import Gradebook
from grader.classroom.ledger.records import Attempt, digest_of
from grader.course.folder import Course
from grader.course.stamp import digest
from grader.errors import GraderError
from grader.hints.hinter import Hinter
from grader.judge.result import Diagnosis, Failure, Result
from grader.judge.stored import program_to_json
from grader.progress import Progress
from grader.report.json import diagnosis_from_json, failure_from_json, result_to_json
from grader.run.runner import NoSandboxError, Runner

_STAGE = "Finding smallest failing inputs"


class _Wanted(NamedTuple):
    attempt: Attempt
    person: int  # A large class's results would not fit in memory together.


class SmallestInputs:
    """What is found goes into the ledger, so the next run goes on where the budget ended."""

    def __init__(self, course: Course, book: Gradebook) -> None:
        self._course, self._book, self._ledger = course, book, book.ledger
        self._bases = {name: _basis(course, name) for name in book.columns}
        self._faults: dict[str, str] = {}

    def of(self, attempt: Attempt) -> Failure | None:
        found = self._stored(attempt)
        return failure_from_json(found["failing_input"]) if found else None

    def diagnoses(self, attempt: Attempt, result: Result) -> tuple[Diagnosis, ...]:
        """The result's own, and the hints if they have been found."""
        found = self._stored(attempt)
        return tuple(map(diagnosis_from_json, found["diagnoses"])) if found else result.diagnoses

    def search(self, runner: Runner, seconds: float, progress: Progress) -> None:
        queues = {name: queue for name in self._bases if (queue := list(self._wanted(name)))}
        try:
            skipped = self._find_all(queues, runner, seconds, progress) if queues else 0
        except NoSandboxError as error:  # A cluster did the grading.
            self._book.notes.append(f"No smallest inputs were searched for. {error}")
            return
        notes = [f"{name} lacks smallest inputs: {fault}" for name, fault in self._faults.items()]
        if skipped:
            notes.append(
                f"The search budget ended with {skipped} wrong programs left. "
                "Run the command again to go on, or raise --search-budget."
            )
        self._book.notes += notes

    def _find_all(
        self, queues: dict[str, list[_Wanted]], runner: Runner, seconds: float, progress: Progress
    ) -> int:
        """How many were left when the time was up. The exercises take turns, to share it."""
        wanted = [one for turn in zip_longest(*queues.values()) for one in turn if one]
        skipped = len(wanted)
        progress(_STAGE, 0, len(wanted))
        with ExitStack() as stack:
            suites = {name: self._book.columns[name].suite for name in queues}
            hinters = {
                name: stack.enter_context(Hinter(suite.exercise, runner, self._course))
                for name, suite in suites.items()
                if suite
            }
            end = time.monotonic() + seconds
            due = takewhile(lambda _: time.monotonic() <= end, wanted)
            for done, in_time in enumerate(runner.map(partial(self._find, hinters, end), due), 1):
                skipped -= in_time
                progress(_STAGE, done, len(wanted))
        self._faults = {name: hinter.fault for name, hinter in hinters.items() if hinter.fault}
        return skipped

    def _stored(self, attempt: Attempt) -> dict[str, Any] | None:
        found = self._ledger.smallest(attempt) if attempt.failures else None
        basis = self._bases[attempt.exercise]
        return found if found and found["basis"] == basis and "diagnoses" in found else None

    def _wanted(self, exercise: str) -> Iterator[_Wanted]:
        book, suite, seen = self._book, self._book.columns[exercise].suite, set()
        for person, attempt in book.judged(exercise):
            is_new = attempt.failures and attempt.result not in seen and not self._stored(attempt)
            if is_new and suite and not book.standing(person, exercise).outdated:
                seen.add(attempt.result)
                if suite.exercise.rules.gives_hints:
                    yield _Wanted(attempt, person)

    def _find(self, hinters: dict[str, Hinter], end: float, wanted: _Wanted) -> bool:
        """False if the time was up."""
        if time.monotonic() > end:
            return False
        book, (attempt, person) = self._book, wanted
        if (program := book.program(attempt)) is None:
            return True
        cases = book.columns[attempt.exercise].cases_of(book.students[person])
        variation = next((case.variation for case in cases if case.variation), None)
        hinted = hinters[attempt.exercise].add_to(
            book.result(person, attempt.exercise), program, variation=variation, shrink=True
        )
        data = result_to_json(hinted)
        found = {key: data.get(key) for key in ("diagnoses", "failing_input")}
        self._ledger.set_smallest(attempt, {"basis": self._bases[attempt.exercise], **found})
        return True


def _basis(course: Course, name: str) -> str | None:
    """A digest of what makes an input valid and fair. None if nothing says so."""
    try:
        reference, spec = course.reference_path(name), course.spec_path(name)
    except GraderError:
        return None
    if reference is None or not spec.is_file():
        return None
    descriptions = [path for path in (spec, spec.with_suffix(".py")) if path.is_file()]
    programs = [course.program(reference), *course.right(name)]
    return digest_of(
        [digest(path.read_bytes()) for path in descriptions], list(map(program_to_json, programs))
    )
