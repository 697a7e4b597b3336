"""The smallest valid, fair input on which a program fails."""

from collections.abc import Collection, Sequence
from random import Random

from grader.author.fairness.oracle import Oracle
from grader.cases.case import Case
from grader.cases.text import input_key
from grader.judge.evidence import evidence_for
from grader.judge.result import Failure
from grader.run.execution import CompileError, Ending, Execution
from grader.run.program import Program
from grader.spec.shrink import shrink, size_of

_RUNS_PER_TIMEOUT = 50
_BATCH = 4
_NEIGHBOURS = 60
_FRESH = 150


class _Trials:
    """Runs one program on candidate inputs, and remembers its failures."""

    def __init__(self, oracle: Oracle, program: Program, budget: int) -> None:
        self.failures: dict[str, tuple[Case, Execution]] = {}
        self._oracle, self._program, self._budget = oracle, program, budget

    def first_failure(self, texts: list[str]) -> list[bool]:
        """Marks the first input that fails. Those after it are not run."""
        for start in range(0, len(texts), _BATCH):
            if first := next(filter(self.failures.get, self._run(texts[start:][:_BATCH])), None):
                return [text == first for text in texts]
        return [False] * len(texts)

    def _run(self, texts: list[str]) -> list[str]:
        if self._budget <= 0:
            return []
        answers = self._oracle.answers(list(map(self._oracle.reference.inputs.read, texts)))
        cases = [answer.case for answer in answers if answer.is_fair]
        failures = self._oracle.judge.failures(self._program, cases)
        timeouts = sum(execution.ending is Ending.TIMEOUT for _, execution in failures)
        self._budget -= len(texts) + _RUNS_PER_TIMEOUT * timeouts
        self.failures.update({case.input: (case, execution) for case, execution in failures})
        return texts


def smallest_failing(
    oracle: Oracle,
    program: Program,
    *,
    failing: Sequence[str],
    avoid: Collection[str] = (),
    budget: int = 200,
) -> Failure | None:
    """Shrink the smallest of the inputs that the program is known to fail, or else a fresh one.

    What is shown to a student must not start from a hidden input, since shrinking may keep most
    of it. No input in `avoid` is given back, however it is spaced. `budget` bounds the runs.
    """
    inputs = oracle.reference.inputs
    trials = _Trials(oracle, program.with_files(oracle.reference.files), budget + _FRESH)
    known = sorted((text for text in failing if not inputs.problem(text)), key=size_of)
    avoided = {input_key(text) for text in avoid}

    def showable() -> Failure | None:
        for text in sorted(trials.failures, key=lambda text: (size_of(text), text)):
            if input_key(text) not in avoided and oracle.cases([inputs.read(text)]) != [None]:
                case, execution = trials.failures[text]
                return Failure(
                    evidence_for(case, execution, oracle.reference.rules),
                    oracle.judge.verdict(case, execution),
                )
        return None

    try:
        marks = trials.first_failure(known)
        if not any(marks):
            rng = Random("fresh inputs")
            drawn = {inputs.sample(rng, size=1 + at // 15) for at in range(_FRESH)}
            known = sorted(drawn, key=size_of)
            marks = trials.first_failure(known)
        if not any(marks):
            return None
        smallest = shrink(inputs, known[marks.index(True)], trials.first_failure, budget=budget)
        if input_key(smallest) in avoided:
            rng = Random(0)
            near = {inputs.neighbour(smallest, rng) for _ in range(_NEIGHBOURS)}
            others = (text for text in near if input_key(text) not in avoided)
            trials.first_failure(sorted(others, key=lambda text: (size_of(text), text)))
    except CompileError:
        return None
    return showable()
