"""The verdict on one run of one case."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from grader.cases.case import Case, Evaluator
from grader.cases.matching.expected import readable
from grader.cases.matching.kind import Kind, kind_of
from grader.judge.compare.expectation import Decision, Expectation, Numbers, VplOutput
from grader.judge.exercise import Match, Rules
from grader.judge.result import Verdict
from grader.run.execution import Ending, Execution
from grader.run.runner import Runner

STOPPED = {
    Ending.SIGNALLED: Verdict.CRASHED,
    Ending.PROCESS_LIMIT: Verdict.CRASHED,
    Ending.TIMEOUT: Verdict.TIMEOUT,
    Ending.MEMORY_LIMIT: Verdict.MEMORY_LIMIT,
    Ending.OUTPUT_LIMIT: Verdict.OUTPUT_LIMIT,
    Ending.DISK_LIMIT: Verdict.OUTPUT_LIMIT,
}


class Judgement(NamedTuple):
    verdict: Verdict
    checker_message: str = ""


class Comparer:
    """Judges runs by an exercise's rules. A context manager, for one thread at a time.

    The checker finds `files`, the exercise's, beside it. A broken one raises `MachineError`.
    Without a runner there is no checker, and only the expected outputs pass.
    """

    def __init__(
        self,
        rules: Rules,
        runner: Runner | None,
        evaluator: Evaluator = Evaluator.BIOTES,
        *,
        files: Mapping[str, bytes] | None = None,
    ) -> None:
        self._files = files or {}
        self.rules = rules
        self._runner = runner
        self._evaluator = evaluator
        self._resources = ExitStack()
        self._checked: Callable[[Case], Expectation] | None = None

    def __enter__(self) -> "Comparer":
        if self.rules.checker is not None and self._runner is not None:
            from grader.judge.compare.checker import Checked, Checker  # Few exercises have one.

            program = Rules(setup=self.rules.setup).prepared(self.rules.checker, self._files)
            self._checked = partial(Checked, Checker(program, self._runner, self._resources))
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def verdict(self, case: Case, execution: Execution) -> Verdict:
        return self.judge(case, execution).verdict

    def judge(self, case: Case, execution: Execution) -> Judgement:
        if execution.ending is not Ending.EXITED:
            return Judgement(STOPPED[execution.ending])
        right_code = execution.exit_code == case.exit_code
        if right_code and not case.needs_output_and_exit_code:
            return Judgement(Verdict.PASSED)
        ended_normally = right_code or execution.exit_code == 0
        decision = self._decide(case, execution.stdout + execution.stderr)
        if not decision.is_right and execution.stderr and ended_normally:  # Debug text is forgiven.
            decision = self._decide(case, execution.stdout)
        if decision.is_right and (right_code or not case.needs_output_and_exit_code):
            return Judgement(Verdict.PASSED)
        if ended_normally:
            return Judgement(Verdict.WRONG_OUTPUT, decision.message)
        return Judgement(Verdict.CRASHED)

    def expectations(self, case: Case) -> Iterator[Expectation]:
        """What the case's `output=` values mean under the exercise's rules, the cheapest first."""
        if self._checked is not None:
            yield self._checked(case)
            return
        yield from (VplOutput(value, self._evaluator) for value in case.outputs)
        if self.rules.match is Match.VALUES or self.rules.is_called:
            from grader.judge.compare.values import Values  # Only a differing text needs it.

            exact = (value for value in case.outputs if kind_of(value) is not Kind.REGEX)
            for text in dict.fromkeys(map(readable, exact)):
                yield Values(text, self.rules.tolerance, self.rules.is_exact)
        elif self.rules.tolerance:
            texts = dict.fromkeys(map(readable, case.outputs))
            yield from (Numbers(text, self.rules.tolerance) for text in texts)

    def _decide(self, case: Case, output: bytes) -> Decision:
        decision = Decision(False)
        for expectation in self.expectations(case):
            if (decision := expectation.check(output)).is_right:
                break
        return decision
