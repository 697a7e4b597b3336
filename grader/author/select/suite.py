"""From chosen inputs to cases, with their names and weights, and what each mistake prints."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.author.fairness.oracle import Oracle
from grader.author.reference.faults import compile_fault
from grader.cases.case import Case, Reduction
from grader.errors import GraderError
from grader.judge.answers import HIDDEN_MESSAGE, fingerprint
from grader.judge.exercise import Mistake
from grader.run.execution import CompileError, Ending
from grader.spec.file.model import ExerciseFile


@dataclass(frozen=True)
class Pick:
    """A chosen input. `names` are the examples and edges that it serves, or its topic."""

    input: str
    names: tuple[str, ...]
    hidden: bool = False
    variation: str = ""


def cases_for(oracle: Oracle, picks: Sequence[Pick]) -> list[Case]:
    answers = oracle.answers([pick.input for pick in picks], strict=True)
    spec = oracle.sources.spec
    for name in spec.case_weights:
        if name not in (*spec.examples, *spec.edges, "examples", "edges", "hidden"):
            raise GraderError(
                f"{spec.place('case_weights', name)}: there is no example or edge {name!r}. "
                "Name one, or write 'examples', 'edges' or 'hidden'."
            )
    return [
        replace(
            answer.case,
            name=name,
            variation=pick.variation,
            fail_message=HIDDEN_MESSAGE if pick.hidden else None,
            reduction=_reduction(spec, pick, picks) if spec.case_weights else None,
        )
        for pick, answer, name in zip(picks, answers, _names(picks), strict=True)
    ]


def _names(picks: Sequence[Pick]) -> Iterator[str]:
    """Hidden cases of one topic are numbered."""
    totals, seen = Counter((pick.variation, pick.names) for pick in picks), Counter[object]()
    for pick in picks:
        key = pick.variation, pick.names
        seen[key] += 1
        name = " ".join(", ".join(pick.names).split())
        yield f"{name} {seen[key]}" if totals[key] > 1 else name


def _weight(spec: ExerciseFile, pick: Pick) -> float:
    weights = spec.case_weights
    if pick.hidden:
        return weights.get("hidden", 1.0)
    return max(
        weights.get(name, weights.get("edges" if name in spec.edges else "examples", 1.0))
        for name in pick.names
    )


def _reduction(spec: ExerciseFile, pick: Pick, picks: Sequence[Pick]) -> Reduction:
    """Rounded up, so that failing every case leaves nothing."""
    variation = pick.variation or picks[-1].variation
    weights = (_weight(spec, other) for other in picks if other.variation in ("", variation))
    if not (total := math.fsum(weights)):
        raise GraderError(f"{spec.place('case_weights')}: give some case a weight above 0.")
    return Reduction(math.ceil(10**8 * _weight(spec, pick) / total) / 10**6, percent=True)


def recorded_mistakes(oracle: Oracle, cases: Sequence[Case]) -> tuple[Mistake, ...]:
    """What each named mistake prints on the cases that it fails, to know it by."""
    spec = oracle.sources.spec

    def record(name: str) -> Mistake:
        try:
            failures = oracle.failures(oracle.sources.mistakes[name], cases)
        except CompileError as error:
            label = f"{spec.place('mistakes', name)}: the mistake {name!r}"
            raise compile_fault(label, error) from None
        outputs = {
            fingerprint(case.input): fingerprint(execution.stdout.decode(errors="replace"))
            for case, execution in failures
            if execution.ending is Ending.EXITED
        }
        return Mistake(name, spec.mistakes[name].hint, outputs)

    return tuple(oracle.bench.map(record, list(spec.mistakes)))
