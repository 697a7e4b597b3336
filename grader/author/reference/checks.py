"""Refusing an exercise whose suite could not grade fairly."""

import math
from collections.abc import Sequence

from grader.author.fairness.oracle import Oracle
from grader.author.reference.faults import quoted
from grader.cases.case import Case
from grader.errors import GraderError
from grader.judge.exercise import Match
from grader.run.limits import MIB

TIME_MARGIN = 4
MEMORY_MARGIN = 2


def require_one_answer(oracle: Oracle, texts: Sequence[str]) -> None:
    if messages := oracle.unrepeatable_answers(oracle.answers(texts, strict=True)):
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
        startup = min(quickest, program.language.extra_seconds)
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
