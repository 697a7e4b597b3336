"""Recognising the mistakes that the instructor named, by what they print."""

from collections.abc import Mapping, Sequence

from grader.cases.case import Case
from grader.judge.answers import fingerprint
from grader.judge.exercise import Mistake
from grader.judge.result import Diagnosis, Failure, Verdict

NOTHING = fingerprint("")


def reproduced_mistakes(
    failures: Mapping[int, Failure], cases: Mapping[int, Case], mistakes: Sequence[Mistake]
) -> list[Diagnosis]:
    """Those whose output the program prints, on every one of the cases that the mistake fails."""
    if not mistakes:
        return []
    inputs = {position: fingerprint(case.input) for position, case in cases.items()}
    printed = {
        position: fingerprint(evidence.printed)
        for position, (evidence, verdict) in failures.items()
        if verdict in (Verdict.WRONG_OUTPUT, Verdict.CRASHED)
    }
    found = []
    for mistake in mistakes:
        outputs = {at: mistake.outputs[key] for at, key in inputs.items() if key in mistake.outputs}
        if _reproduces(printed, outputs, len(cases)):
            details = {"name": mistake.name, "hint": mistake.hint}
            found.append(Diagnosis("mistake", details, tuple(outputs)))
    # Of two mistakes that explain the same cases, the one that explains more is the cause.
    return [one for one in found if not any(set(one.cases) < set(other.cases) for other in found)]


def _reproduces(printed: dict[int, str], outputs: dict[int, str], case_count: int) -> bool:
    if not outputs or not outputs.items() <= printed.items():
        return False
    if set(outputs.values()) == {NOTHING}:  # Any crash prints that, so only the cases can tell.
        return len(printed) == len(outputs) < case_count
    return True
