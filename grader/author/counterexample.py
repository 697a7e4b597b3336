"""The smallest valid, fair input on which a program fails."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random

from grader.author.fairness.oracle import Oracle
from grader.author.practice import fresh_inputs, key_of, with_text
from grader.cases.case import Case, Input
from grader.judge.trial.trial import invocation_for
from grader.run.execution import CompileError, Ending, Execution, Invocation
from grader.run.program import Program
from grader.spec.shrink import shrink, size_of

Run = Callable[[Sequence[Invocation]], list[Execution]]

_RUNS_PER_TIMEOUT = 50
_BATCH, _FRESH_BATCH = 4, 16
_NEIGHBOURS = 60


class _Trials:
    """Runs one program on candidate inputs, and remembers those that it fails."""

    def __init__(self, oracle: Oracle, run: Run) -> None:
        self.failed: set[Input] = set()
        self.budget = 0  # In runs.
        self._oracle, self._run = oracle, run

    def first_failure(self, inputs: Sequence[Input], batch: int = _BATCH) -> Input | None:
        """Those after its batch are not run."""
        for start in range(0, len(inputs), batch):
            if self.budget > 0:
                self._try(inputs[start : start + batch])
            if failing := [
                given for given in inputs[start : start + batch] if given in self.failed
            ]:
                return failing[0]
        return None

    def _try(self, inputs: Sequence[Input]) -> None:
        fair = [answer for answer in self._oracle.answers(inputs) if answer.is_fair]
        rules = self._oracle.reference.rules
        runs = self._run([invocation_for(answer.case, rules) for answer in fair]) if fair else []
        for answer, run in zip(fair, runs, strict=True):
            if not self._oracle.judge.passes(answer.case, run):
                self.failed.add(answer.given)
        timeouts = sum(run.ending is Ending.TIMEOUT for run in runs)
        self.budget -= len(inputs) + _RUNS_PER_TIMEOUT * timeouts


def smallest_failing(
    oracle: Oracle,
    program: Program,
    *,
    failing: Sequence[Input],
    models: Sequence[Input] = (),
    avoid: Collection[Input] = (),
    budget: int = 200,
    run: Run | None = None,
) -> Case | None:
    """Shrink the smallest input that the program is known to fail, or else a fresh one.

    An input keeps its arguments as it shrinks, and a fresh one has those of one of the `models`.
    What is shown to a student must not start from a hidden input, since shrinking may keep most
    of it. No input in `avoid` is given back, however it is spaced.

    `budget` bounds the runs of each stage. `run` runs the program, if not as it is usually built.
    """
    reference, inputs = oracle.reference, oracle.reference.inputs
    run = run or partial(oracle.judge.programs.invoke, reference.prepared(program))
    trials, avoided, rng = _Trials(oracle, run), set(map(key_of, avoid)), Random("fresh inputs")
    texts = {given: inputs.text_of(given) for given in failing}
    known = [
        with_text(given, text, inputs) for given, text in texts.items() if not inputs.problem(text)
    ]

    def first_failure(candidates: Collection[Input], batch: int = _BATCH) -> Input | None:
        trials.budget = budget
        return trials.first_failure(_smallest_first(candidates), batch)

    def marks(candidates: list[str]) -> list[bool]:
        assert start is not None
        first = trials.first_failure([with_text(start, text, inputs) for text in candidates])
        return [first is not None and text == first.text for text in candidates]

    try:
        start = first_failure(known) or first_failure(
            fresh_inputs(oracle, models, rng, budget), _FRESH_BATCH
        )
        if start is None:
            return None
        trials.budget = budget
        smallest = shrink(inputs, start.text, marks, budget=budget)
        if key_of(with_text(start, smallest, inputs)) in avoided:
            near = {
                with_text(start, inputs.neighbour(smallest, rng), inputs)
                for _ in range(_NEIGHBOURS)
            }
            first_failure([given for given in near if key_of(given) not in avoided])
    except CompileError:
        return None
    showable = (given for given in _smallest_first(trials.failed) if key_of(given) not in avoided)
    return next(filter(None, (oracle.cases([given])[0] for given in showable)), None)


def _smallest_first(inputs: Collection[Input]) -> list[Input]:
    return sorted(inputs, key=lambda given: (size_of(given.text), given.arguments))
