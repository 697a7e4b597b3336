"""From chosen inputs to cases, with their names and weights, and what each mistake prints."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.author.fairness.oracle import Oracle
from grader.author.reference.faults import compile_fault
from grader.author.select.balance import balanced_weights
from grader.cases.case import Case, Input, Reduction
from grader.errors import GraderError
from grader.judge.answers import HIDDEN_MESSAGE, fingerprint
from grader.judge.exercise import Mistake
from grader.run.execution import CompileError, Ending
from grader.spec.file.model import ExerciseFile


@dataclass(frozen=True)
class Pick:
    """A chosen input. `names` are the examples and edges that it serves, or its topic."""

    given: Input
    names: tuple[str, ...]
    hidden: bool = False
    variation: str = ""
    is_spare: bool = False  # No known wrong program needs it.


def cases_for(oracle: Oracle, picks: Sequence[Pick], answers_known: int) -> list[Case]:
    """`answers_known` is how many different answers the exercise was seen to have."""
    answers = oracle.answers([pick.given for pick in picks], strict=True)
    spec = oracle.reference.spec
    if spec.case_weights:
        weights = _stated_weights(spec, picks)
    else:
        printed = [answer.printed for answer in answers]
        weights = _balancing_weights(picks, printed, answers_known)
    reductions = _reductions(picks, weights) if spec.case_weights or min(weights) < 1 else None
    return [
        replace(
            answer.case,
            name=name,
            variation=pick.variation,
            fail_message=HIDDEN_MESSAGE if pick.hidden else None,
            reduction=reductions[at] if reductions else None,
        )
        for at, (pick, answer, name) in enumerate(zip(picks, answers, _names(picks), strict=True))
    ]


def _names(picks: Sequence[Pick]) -> Iterator[str]:
    """Hidden cases of one topic are numbered."""
    totals, seen = Counter((pick.variation, pick.names) for pick in picks), Counter[object]()
    for pick in picks:
        key = pick.variation, pick.names
        seen[key] += 1
        name = " ".join(", ".join(pick.names).split())
        yield f"{name} {seen[key]}" if totals[key] > 1 else name


def _stated_weights(spec: ExerciseFile, picks: Sequence[Pick]) -> list[float]:
    stated = spec.case_weights
    for name in stated:
        if name not in (*spec.examples, *spec.edges, "examples", "edges", "hidden"):
            raise GraderError(
                f"{spec.place('case_weights', name)}: there is no example or edge {name!r}. "
                "Name one, or write 'examples', 'edges' or 'hidden'."
            )

    def weight(name: str) -> float:
        return stated.get(name, stated.get("edges" if name in spec.edges else "examples", 1.0))

    weights = [stated.get("hidden", 1.0) if p.hidden else max(map(weight, p.names)) for p in picks]
    if not any(weights):
        raise GraderError(f"{spec.place('case_weights')}: give some case a weight above 0.")
    return weights


def _of_variation(picks: Sequence[Pick], variation: str) -> list[int]:
    return [at for at, pick in enumerate(picks) if pick.variation in ("", variation)]


def _balancing_weights(picks: Sequence[Pick], printed: Sequence[str], answers: int) -> list[float]:
    """The cases that all variations share have their weights in the last."""
    weights: dict[int, float] = {}
    for variation in dict.fromkeys(pick.variation or picks[-1].variation for pick in picks[::-1]):
        own = _of_variation(picks, variation)
        found = balanced_weights([printed[at] for at in own], answers)
        weights = dict(zip(own, found, strict=True)) | weights
    return [weights[at] for at in range(len(picks))]


def _reductions(picks: Sequence[Pick], weights: Sequence[float]) -> list[Reduction]:
    """Rounded up, so that failing every case leaves nothing."""

    def total(variation: str) -> float:
        return math.fsum(weights[at] for at in _of_variation(picks, variation))

    shared, last = total(""), picks[-1].variation
    share = 1 - shared / total(last)  # What each variation's own cases weigh together.
    amounts = (
        weight * share / (total(pick.variation) - shared or 1)
        if pick.variation
        else weight / total(last)
        for pick, weight in zip(picks, weights, strict=True)
    )
    return [Reduction(math.ceil(round(10**8 * each, 4)) / 10**6, percent=True) for each in amounts]


def recorded_mistakes(oracle: Oracle, cases: Sequence[Case]) -> tuple[Mistake, ...]:
    """What each named mistake prints on the cases that it fails, to know it by."""
    spec = oracle.reference.spec

    def record(name: str) -> Mistake:
        try:
            failures = oracle.judge.failures(oracle.reference.mistakes[name], cases)
        except CompileError as error:
            label = f"{spec.place('mistakes', name)}: the mistake {name!r}"
            raise compile_fault(label, error) from None
        outputs = {
            fingerprint(case.input): fingerprint(execution.stdout.decode(errors="replace"))
            for case, execution in failures
            if execution.ending is Ending.EXITED
        }
        return Mistake(name, spec.mistakes[name].hint, outputs)

    return tuple(oracle.judge.programs.map(record, list(spec.mistakes)))
