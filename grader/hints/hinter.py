"""Adding hints to a result."""

import logging
import threading
from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from grader.author.reference.programs import WarmPrograms
from grader.cases.case import Case
from grader.cases.read import select_variation
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.compare.verdict import Comparer
from grader.judge.diagnosis.calls import CALL_KINDS
from grader.judge.exercise import Exercise
from grader.judge.experiments.hints import (
    LEADS,
    MOST_LINES,
    failed_in_sight,
    lines_named,
    wants_hints,
    with_faults,
    with_lines,
)
from grader.judge.experiments.practice import Counterexample, first_failing
from grader.judge.grade import grade_choice
from grader.judge.result import Result, visible_failures
from grader.judge.trial.builds import Builds
from grader.judge.trial.executor import RunnerExecutor
from grader.languages.known import PYTHON
from grader.run.execution import CompileError
from grader.run.program import Program
from grader.run.runner import Runner
from grader.submission.choose import Choice

if TYPE_CHECKING:
    from grader.author.fairness.oracle import Oracle

_SHORT_INPUT = 120  # Characters. A longer practice input is worth shrinking.
_LONGEST_TRIED = 1500
_MOST_TRIED = 48


def add_hints(
    result: Result,
    program: Program,
    exercise: Exercise,
    runner: Runner,
    *,
    course: Course | None = None,
    variation: str | None = None,
) -> Result:
    """The same grade and verdicts, with the lines to look at and an input to work from."""
    with Hinter(exercise, runner, course) as hinter:
        return hinter.add_to(result, program, variation=variation)


def grade_with_hints(
    choice: Choice, exercise: Exercise, runner: Runner, *, variation: str | None = None
) -> Result:
    """For a front end that shows its report only once."""
    result = grade_choice(choice, exercise, runner, variation=variation)
    if choice.program is None or not wants_hints(result, exercise):
        return result
    return add_hints(result, choice.program, exercise, runner, variation=variation)


class Hinter(ExitStack):
    """Gives the hints of one exercise. A context manager, safe to share between threads.

    With a `course` that has the reference and the description, it draws and shrinks inputs too.
    """

    def __init__(self, exercise: Exercise, runner: Runner, course: Course | None = None) -> None:
        super().__init__()
        self.fault = ""  # Why the course's reference could not be used, if it could not.
        self._exercise, self._runner, self._course = exercise, runner, course
        self._oracle: Oracle | None = None
        self._practice = exercise.rules.practice
        self._opening = threading.RLock()

    def add_to(
        self,
        result: Result,
        program: Program,
        *,
        variation: str | None = None,
        shrink: bool = False,
    ) -> Result:
        """The result with its hints, and with the same grade and verdicts.

        With `shrink`, a program gets its smallest failing input even if a visible case fails.
        """
        if not wants_hints(result, self._exercise):
            return result
        cases = select_variation(self._exercise.cases, variation)
        try:
            found, failed = None, failed_in_sight(result, cases, None)
            if shrink or not failed:
                found = self._counterexample(program, failed, shrink=shrink)
            if found:  # The visible failures have been diagnosed already.
                result = (found._replace(diagnoses=()) if failed else found).added_to(result)
                failed = failed_in_sight(result, cases, found)
            with RunnerExecutor(self._runner) as executor:
                result = with_faults(result, failed, program, self._exercise, executor)
            return self._with_lines(result, program, cases, failed)
        except Exception as error:  # Whatever happens, the grade stands, with the hints so far.
            level = (
                logging.INFO if isinstance(error, GraderError | CompileError) else logging.WARNING
            )
            logging.getLogger(__name__).log(level, "No more hints for %s: %r", program.entry, error)
            return result

    def _counterexample(
        self, program: Program, failed: Sequence[Case], *, shrink: bool
    ) -> Counterexample | None:
        """A failing practice case; or with a reference, the smallest failing input to be found."""
        exercise = self._exercise
        with RunnerExecutor(self._runner) as executor:

            def judged(cases: Sequence[Case]) -> Counterexample | None:
                return first_failing(cases, program, exercise, executor, self._runner)

            found = None if failed else judged(self._practice_cases())
            is_enough = found and not shrink and len(found.case.input) <= _SHORT_INPUT
            if is_enough or (oracle := self._open_oracle()) is None:
                return found
            from grader.author.counterexample import smallest_failing
            from grader.author.practice import visible_inputs

            smallest = smallest_failing(
                oracle,
                program,
                failing=[case.given for case in ([found.case] if found else failed)],
                models=visible_inputs(exercise.cases),
                avoid=[case.given for case in exercise.cases if case.hidden or not failed],
                run=Builds(exercise.prepared(program), exercise.rules, executor).run,
            )
            return (smallest and judged([smallest])) or found

    def _with_lines(
        self, result: Result, program: Program, cases: Sequence[Case], failed: Sequence[Case]
    ) -> Result:
        exercise, rules = self._exercise, self._exercise.rules
        if not failed or len(lines_named(result.diagnoses)) >= MOST_LINES or _is_explained(result):
            return result
        if (rules.input_files or rules.output_files) and program.language != PYTHON:
            return result  # Only Python's server of mutants lays out a case's files.
        from grader.hints.lines import lines_to_look_at  # Slow to import.

        passed = [case for case in cases if not case.hidden and case not in failed]
        usable = {
            case.given: case
            for case in [*failed, *passed, *self._practice_cases()]
            if len(case.input) <= _LONGEST_TRIED and not case.program and case.exit_code is None
        }
        tried = sorted(list(usable.values())[:_MOST_TRIED], key=lambda case: len(case.input))
        if (smallest := usable.get(failed[0].given)) is None:
            return result
        comparer = Comparer(rules, self._runner, exercise.evaluator, files=exercise.files)
        with closing(WarmPrograms(self._runner)) as programs, comparer:
            whole = exercise.prepared(program)
            hints = lines_to_look_at(whole, tried, smallest, passed, comparer, programs.invoke)
        if any(each.kind in CALL_KINDS for each in result.diagnoses):  # Leads would only distract.
            hints = [hint for hint in hints if hint.kind not in LEADS]
        return with_lines(result, hints)

    def _practice_cases(self) -> Sequence[Case]:
        """The stock that `generate` laid aside; for a suite without one, a stock drawn now."""
        with self._opening:
            if not self._practice and (oracle := self._open_oracle()):
                from grader.author.practice import practice_cases

                self._practice = practice_cases(oracle, self._exercise.cases)
            return self._practice

    def _open_oracle(self) -> "Oracle | None":
        name = self._exercise.name
        with self._opening:
            course, self._course = self._course, None
            try:
                if course and course.spec_path(name).is_file() and course.reference_path(name):
                    from grader.author.fairness.oracle import open_oracle  # Slow to import.

                    opening = open_oracle(course, name, self._runner, self._exercise.evaluator)
                    self._oracle = self.enter_context(opening)
            except GraderError as error:
                self.fault = str(error)
            return self._oracle


def _is_explained(result: Result) -> bool:
    """Whether the instructor's own hints cover every visible failure."""
    failures = visible_failures(result.cases)
    covered = {at for each in result.diagnoses if each.kind == "mistake" for at in each.cases}
    return bool(failures) and failures.keys() <= covered
