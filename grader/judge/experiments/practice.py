"""A failing input to work from, for a program that fails hidden cases only."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.cases.case import Case
from grader.judge.exercise import Exercise
from grader.judge.grade import judge_runs
from grader.judge.result import Diagnosis, Failure, Result, Verdict, visible_failures
from grader.judge.trial.executor import Executor
from grader.judge.trial.trial import Trial
from grader.run.program import Program
from grader.run.runner import Runner

_FIRST_BATCH, _GROWTH = 8, 3


class Counterexample(NamedTuple):
    case: Case
    failure: Failure
    diagnoses: tuple[Diagnosis, ...]  # What that run shows.

    def fits(self, result: Result) -> bool:
        """A hint may be given less time than a case, so a timeout counts only if a case had one."""
        verdicts = {case.verdict for case in result.cases}
        return self.failure.verdict is not Verdict.TIMEOUT or Verdict.TIMEOUT in verdicts

    def added_to(self, result: Result) -> Result:
        known = {diagnosis.kind for diagnosis in result.diagnoses}
        new = (replace(each, cases=()) for each in self.diagnoses if each.kind not in known)
        return replace(result, failing_input=self.failure, diagnoses=(*result.diagnoses, *new))


def first_failing(
    cases: Sequence[Case], program: Program, exercise: Exercise, executor: Executor, runner: Runner
) -> Counterexample | None:
    """The first of these ungraded cases that the program fails, when judged as it was graded."""
    trial = Trial(program, exercise, executor)
    start, size = 0, _FIRST_BATCH
    while batch := cases[start : start + size]:
        runs = trial.run(batch)
        judged = judge_runs(batch, runs, program=program, exercise=exercise, runner=runner)
        for position, failure in visible_failures(judged.cases).items():
            causes = tuple(each for each in judged.diagnoses if position in each.cases)
            return Counterexample(batch[position], failure, causes)
        start, size = start + size, size * _GROWTH
    return None
