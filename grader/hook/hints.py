"""The hints that the standard library and the activity's time allow."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TYPE_CHECKING

from grader.cases.case import Case
from grader.judge.exercise import Exercise
from grader.judge.result import Result, visible_failures
from grader.judge.trial.executor import Executor
from grader.run.program import Program
from grader.run.runner import Runner

if TYPE_CHECKING:
    from grader.judge.experiments.practice import Counterexample

_MOST_SECONDS = 4.0
_SHARE_BEFORE, _SHARE_AFTER = 0.1, 0.5  # Of the time that is left.


class JailHints:
    """Made before the cases run. `executor_until` gives an executor for a deadline.

    Without Landlock a program can keep a hidden input for a later run, whose outcome would then be
    shown. There the practice cases run at once, and nothing runs after a hidden case.

    No error in a hint may cost the student their grade, so any error only ends that hint.
    """

    def __init__(
        self,
        program: Program,
        exercise: Exercise,
        cases: Sequence[Case],
        runner: Runner,
        executor_until: Callable[[float], AbstractContextManager[Executor]],
        deadline: float,
    ) -> None:
        self._program, self._exercise, self._cases, self._runner = program, exercise, cases, runner
        self._executor_until, self._deadline = executor_until, deadline
        # A checker must not share a runner with the program, which could tamper with it.
        self._is_on = exercise.rules.gives_hints and not exercise.rules.checker
        self._may_run_later = runner.confinement.is_sandbox or not any(c.hidden for c in cases)
        self._found: Counterexample | None = None
        if self._is_on and not self._may_run_later:
            self._practise(_SHARE_BEFORE)

    def added_to(self, result: Result) -> Result:
        if result.passed or not self._is_on:
            return result
        from grader.judge.experiments import hints  # A program that passes need not wait for it.

        if not hints.wants_hints(result, self._exercise):
            return result
        found = None
        if not visible_failures(result.cases):
            if self._may_run_later:
                self._practise(_SHARE_AFTER)
            found = self._found if self._found and self._found.fits(result) else None
            result = found.added_to(result) if found else result
        if self._may_run_later:
            failed = hints.failed_in_sight(result, self._cases, found)
            with suppress(Exception), self._executor(_SHARE_AFTER) as executor:
                result = hints.with_faults(result, failed, self._program, self._exercise, executor)
        return result

    def _practise(self, share: float) -> None:
        from grader.judge.experiments.practice import first_failing

        exercise = self._exercise
        with suppress(Exception), self._executor(share) as executor:
            cases = exercise.rules.practice
            self._found = first_failing(cases, self._program, exercise, executor, self._runner)

    @contextmanager
    def _executor(self, share: float) -> Iterator[Executor]:
        now = time.monotonic()
        with self._executor_until(now + min((self._deadline - now) * share, _MOST_SECONDS)) as one:
            yield one
