"""Refusing an exercise whose suite could not grade fairly."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from grader.author.fairness.answer import Answer
from grader.author.fairness.oracle import Oracle
from grader.author.reference.faults import fault_of, quoted, unrepeatable
from grader.author.reference.judge import printed_by
from grader.author.reference.sources import Reference
from grader.cases.case import Case, Input
from grader.errors import GraderError
from grader.judge.exercise import Match
from grader.languages.known import PYTHON
from grader.run.execution import Execution
from grader.run.limits import MIB, Limits

_TIME_MARGIN = 4
_MEMORY_MARGIN = 2


class ReferenceRun(NamedTuple):
    label: str
    given: Input
    execution: Execution


def run_again(oracle: Oracle, answers: Sequence[Answer]) -> list[ReferenceRun] | None:
    """Every reading must pass every case as a submission, with another order of Python's sets.

    None if one does not because it did something else in a batch.
    """
    judge, runs = oracle.judge, []
    for at, (label, program) in enumerate(oracle.reference.readings.items()):
        inputs, hash_seed = [answer.given for answer in answers], int(program.language == PYTHON)
        for answer, run in zip(answers, judge.run(label, program, inputs, hash_seed), strict=True):
            runs.append(ReferenceRun(label, answer.given, run))
            if run.succeeded and oracle.accepts(answer, printed_by(run)):
                continue
            text, first = answer.given.shown, answer.readings[at]
            if oracle.observer.is_batched and run.succeeded:
                first = printed_by(*judge.run(label, program, [answer.given])) or ""
                if first == printed_by(run):
                    return None
            second = printed_by(run) or ""
            raise GraderError(
                fault_of(label, text, run) or unrepeatable(label, text, first, second)
            )
    return runs


def require_some_failure(oracle: Oracle, cases: Sequence[Case]) -> None:
    if all(oracle.judge.accepts(case, "") for case in cases):
        cause = (
            "The checker must exit with status 1 on a wrong answer."
            if oracle.reference.rules.match is Match.CHECKER
            else f"{oracle.reference.label} must print its answer."
        )
        raise GraderError(f"A program that prints nothing would pass every case. {cause}")


def require_room(reference: Reference, runs: Sequence[ReferenceRun]) -> None:
    """Right programs may be slower than the reference, and use more memory."""
    # Some languages get time to start in, besides the limit.
    quickest = min(run.execution.cpu_seconds for run in runs)
    startup = min(quickest, reference.program.language.extra_seconds)
    for label, given, execution in runs:
        used = execution.cpu_seconds - startup, execution.peak_memory_bytes
        if shortage := _shortage(reference.rules.limits, *used):
            raise GraderError(
                f"{reference.spec.place('limits')}: {label} {shortage} under 'limits:', or make "
                f"the input smaller. Right programs need room. The input:\n{quoted(given.shown)}"
            )


def _shortage(limits: Limits, seconds: float, memory: int) -> str | None:
    for key, used, limit, margin, unit in (
        ("seconds", seconds, limits.cpu_seconds, _TIME_MARGIN, 1),
        ("memory_mb", memory, limits.memory_bytes, _MEMORY_MARGIN, MIB),
    ):
        if used * margin > limit:
            return (
                f"uses {used / unit:.3g} of the {limit / unit:g} that '{key}' allows. "
                f"Set '{key}: {math.ceil(1.5 * margin * used / unit)}'"
            )
    return None
