"""From chosen inputs to cases, checked through the real runner."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.author.faults import compile_fault, quoted
from grader.author.oracle import Oracle
from grader.author.visible import Pick
from grader.cases.case import Case, Reduction
from grader.errors import GraderError
from grader.judge.answers import HIDDEN_MESSAGE, fingerprint
from grader.judge.exercise import Match, Mistake
from grader.run.execution import CompileError, Ending
from grader.run.languages import RECIPES
from grader.run.limits import MIB
from grader.spec.model import Spec

TIME_MARGIN = 4
MEMORY_MARGIN = 2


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


def _weight(spec: Spec, pick: Pick) -> float:
    weights = spec.case_weights
    if pick.hidden:
        return weights.get("hidden", 1.0)
    return max(
        weights.get(name, weights.get("edges" if name in spec.edges else "examples", 1.0))
        for name in pick.names
    )


def _reduction(spec: Spec, pick: Pick, picks: Sequence[Pick]) -> Reduction:
    """Rounded up, so that failing every case leaves nothing."""
    variation = pick.variation or picks[-1].variation
    weights = (_weight(spec, other) for other in picks if other.variation in ("", variation))
    if not (total := math.fsum(weights)):
        raise GraderError(f"{spec.place('case_weights')}: give some case a weight above 0.")
    return Reduction(math.ceil(10**8 * _weight(spec, pick) / total) / 10**6, percent=True)


def require_one_answer(oracle: Oracle, texts: Sequence[str]) -> None:
    if messages := oracle.second_thoughts(oracle.answers(texts, strict=True)):
        raise GraderError(messages[min(messages, key=len)])


def require_some_failure(oracle: Oracle, cases: Sequence[Case]) -> None:
    if all(oracle.accepts(case, "") for case in cases):
        is_checked = oracle.rules.match is Match.CHECKER
        cause = (
            "The checker must exit with status 1 on a wrong answer."
            if is_checked
            else f"{oracle.sources.reference_label} must print its answer."
        )
        raise GraderError(f"A program that prints nothing would pass every case. {cause}")


def confirm_reference(oracle: Oracle, cases: Sequence[Case]) -> None:
    """Every reading passes every case as a submission, again, with room to spare."""
    texts = [case.input for case in cases]
    require_one_answer(oracle, texts)
    for label, program in oracle.sources.readings.items():
        executions = oracle.run(label, program, texts)
        # Some languages get time to start in, besides the limit.
        quickest = min(execution.cpu_seconds for execution in executions)
        startup = min(quickest, RECIPES[program.language].startup_seconds)
        for case, execution in zip(cases, executions, strict=True):
            if not oracle.passes(case, execution):
                raise GraderError(
                    f"{label} does not pass the case made from its own answer to:\n"
                    f"{quoted(case.input)}\nCheck the comparison in the exercise file."
                )
            used = execution.cpu_seconds - startup, execution.peak_memory_bytes
            if shortage := _shortage(oracle, *used):
                raise GraderError(
                    f"{oracle.sources.spec.place('limits')}: {label} {shortage} under 'limits:', "
                    "or make the input smaller. Right programs need room. "
                    f"The input:\n{quoted(case.input)}"
                )


def _shortage(oracle: Oracle, seconds: float, memory: int) -> str | None:
    limits = oracle.rules.limits
    for key, used, limit, margin, unit in (
        ("seconds", seconds, limits.cpu_seconds, TIME_MARGIN, 1),
        ("memory_mb", memory, limits.memory_bytes, MEMORY_MARGIN, MIB),
    ):
        if used * margin > limit:
            return (
                f"uses {used / unit:.3g} of the {limit / unit:g} that '{key}' allows. "
                f"Set '{key}: {math.ceil(1.5 * margin * used / unit)}'"
            )
    return None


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
