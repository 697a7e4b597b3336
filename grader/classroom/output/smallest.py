"""The smallest valid input on which each wrong program fails."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from grader.cases.case import Case
from grader.classroom.gradebook import Gradebook
from grader.classroom.ledger.records import Attempt, digest_of
from grader.course.folder import Course
from grader.course.stamp import digest
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.result import Failure, Verdict
from grader.judge.stored import program_to_json
from grader.progress import Progress
from grader.report.json import evidence_from_json, evidence_to_json
from grader.run.runner import NoSandboxError, Runner
from grader.submission.needs import read_program

if TYPE_CHECKING:
    from grader.author.fairness.oracle import Oracle

_STAGE = "Finding smallest failing inputs"


class _Wanted(NamedTuple):
    attempt: Attempt
    exercise: Exercise
    failed: list[Case]


class SmallestInputs:
    """What is found goes into the ledger, so the next run goes on where the budget ended."""

    def __init__(self, course: Course, book: Gradebook) -> None:
        self._course, self._book, self._ledger = course, book, book.ledger
        self._bases = {name: _basis(course, name) for name in book.columns}
        self._faults: dict[str, str] = {}

    def of(self, attempt: Attempt) -> Failure | None:
        found = self._stored(attempt)
        if not found or not found["evidence"]:
            return None
        return Failure(evidence_from_json(found["evidence"]), Verdict(found["verdict"]))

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
        skipped = 0
        progress(_STAGE, 0, len(wanted))
        with ExitStack() as stack:
            oracles = {name: self._oracle(name, runner, stack) for name in queues}
            find = partial(self._find, oracles, time.monotonic() + seconds)
            for done, in_time in enumerate(runner.map(find, wanted), 1):
                skipped += not in_time
                progress(_STAGE, done, len(wanted))
        return skipped

    def _stored(self, attempt: Attempt) -> dict[str, Any] | None:
        basis = self._bases[attempt.exercise]
        found = self._ledger.smallest(attempt) if basis and attempt.failures else None
        return found if found and found["basis"] == basis else None

    def _wanted(self, exercise: str) -> Iterator[_Wanted]:
        book, column, seen = self._book, self._book.columns[exercise], set()
        for person, attempt in book.judged(exercise) if self._bases[exercise] else ():
            is_new = attempt.failures and attempt.result not in seen and not self._stored(attempt)
            if is_new and column.suite and not book.standing(person, exercise).outdated:
                seen.add(attempt.result)
                cases = column.cases_of(book.students[person])
                runs = zip(cases, book.result(person, exercise).cases, strict=False)
                failed = [case for case, run in runs if run.verdict is not Verdict.PASSED]
                if failed:
                    yield _Wanted(attempt, column.suite.exercise, failed)

    def _oracle(self, exercise: str, runner: Runner, stack: ExitStack) -> "Oracle | None":
        from grader.author.fairness.oracle import open_oracle  # Slow to import, and seldom needed.

        try:
            return stack.enter_context(open_oracle(self._course, exercise, runner))
        except GraderError as error:
            self._faults[exercise] = str(error)
            return None

    def _find(self, oracles: dict[str, "Oracle | None"], end: float, wanted: _Wanted) -> bool:
        """False if the time was up."""
        from grader.author.counterexample import smallest_failing

        oracle, program = oracles[wanted.exercise.name], self._ledger.program(wanted.attempt)
        if oracle is None or program is None:
            return True
        if time.monotonic() > end:
            return False
        exercise = wanted.exercise
        try:
            failure = smallest_failing(
                oracle,
                program,
                failing=[case.input for case in wanted.failed if not case.hidden],
                avoid=[case.input for case in exercise.cases if case.hidden],
            )
        except GraderError as error:
            self._faults[wanted.exercise.name] = str(error)
            return True
        found = {
            "basis": self._bases[wanted.exercise.name],
            "evidence": failure and evidence_to_json(failure.evidence),
            "verdict": failure and failure.verdict.value,
        }
        self._ledger.set_smallest(wanted.attempt, found)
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
    programs = [read_program(reference), *course.right(name)]
    return digest_of(
        [digest(path.read_bytes()) for path in descriptions], list(map(program_to_json, programs))
    )
