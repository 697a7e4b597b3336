"""Recognising the mistakes that the instructor named, by what they print."""

from collections.abc import Sequence

from grader.judge.answers import fingerprint
from grader.judge.attempt import Attempt
from grader.judge.exercise import Mistake
from grader.judge.result import Diagnosis, Verdict

NOTHING = fingerprint("")


def reproduced_mistakes(
    attempts: Sequence[Attempt], mistakes: Sequence[Mistake]
) -> list[Diagnosis]:
    if not mistakes:
        return []
    inputs = [fingerprint(attempt.case.input) for attempt in attempts]
    failures = {
        position: fingerprint(attempt.stdout)
        for position, attempt in enumerate(attempts)
        if attempt.verdict in (Verdict.WRONG_OUTPUT, Verdict.CRASHED)
    }
    found = []
    for mistake in mistakes:
        outputs = {
            position: mistake.outputs[key]
            for position, key in enumerate(inputs)
            if key in mistake.outputs
        }
        if _reproduces(failures, outputs, len(attempts)):
            details = {"name": mistake.name, "hint": mistake.hint}
            found.append(Diagnosis("mistake", details, tuple(outputs)))
    # Of two mistakes that explain the same cases, the one that explains more is the cause.
    return [one for one in found if not any(set(one.cases) < set(other.cases) for other in found)]


def _reproduces(failures: dict[int, str], outputs: dict[int, str], case_count: int) -> bool:
    if not outputs or not outputs.items() <= failures.items():
        return False
    if set(outputs.values()) == {NOTHING}:  # Any crash prints that, so only the cases can tell.
        return len(failures) == len(outputs) < case_count
    return True
