"""Where no cause is known: what the failures have in common, to show where to look."""

import re
from collections.abc import Mapping, Sequence

from grader.judge.attempt import Attempt
from grader.judge.diagnosis.values import Reading, WrongValue
from grader.judge.diagnosis.wording import BLANK, wording_of
from grader.judge.diff import excerpt
from grader.judge.result import Diagnosis, Verdict

LARGE = 100  # No capacity or integer type runs out below this.
FEWEST_SMALL_CASES = 4
MOST_LABELS = 6
LONGEST_LABEL = 30
LABEL = re.compile(rf"\b([^\W\d][^{BLANK}\n:=]{{0,60}}?)[:= ]{{0,20}}{BLANK}")
REMARK = re.compile(rf"\([^()\n]*{BLANK}\)")  # As in `undefined (n=0)`.
INTEGER = re.compile(r"(?<![\d.])\d{3,18}")


def where_it_fails(
    attempts: Sequence[Attempt], readings: Mapping[int, Reading]
) -> tuple[Diagnosis, ...]:
    failed = tuple(at for at, each in enumerate(attempts) if each.verdict is not Verdict.PASSED)
    if all(attempt.verdict is Verdict.TIMEOUT for attempt in attempts):
        return (Diagnosis("never_ends", {}, failed),)
    if _are_the_largest(failed, attempts):
        slow = all(attempts[position].verdict is Verdict.TIMEOUT for position in failed)
        return (Diagnosis("too_slow" if slow else "large_inputs", {}, failed),)
    visible = {
        position: reading
        for position, reading in readings.items()
        if reading.values and not attempts[position].case.hidden
    }
    if labels := _wrong_labels(list(visible.values())):
        return (Diagnosis("wrong_values", {"labels": ", ".join(labels)}, tuple(visible)),)
    return ()


def _are_the_largest(failed: Sequence[int], attempts: Sequence[Attempt]) -> bool:
    if len(attempts) - len(failed) < FEWEST_SMALL_CASES:
        return False
    smallest = min(_size(attempts[position].case.input) for position in failed)
    passed = (each.case.input for each in attempts if each.verdict is Verdict.PASSED)
    return smallest > LARGE and all(_size(text) < smallest for text in passed)


def _size(text: str) -> int:
    """The number of values, or the largest of them."""
    return max([len(text.split()), *map(int, INTEGER.findall(text))])


def _wrong_labels(readings: Sequence[Reading]) -> list[str]:
    """Those of the wrong values, if there are few and some others are always right."""
    values = sorted(value for reading in readings for value in reading.values)
    wrong = list(dict.fromkeys(map(_label_of, values)))
    expected = wording_of("\n".join(reading.evidence.expected for reading in readings))
    others = set(LABEL.findall(REMARK.sub("", expected))) - set(wrong)
    if "" in wrong or len(wrong) > MOST_LABELS or not others:
        return []
    return [excerpt(label, 0, LONGEST_LABEL) for label in wrong]


def _label_of(value: WrongValue) -> str:
    """The nearest words before the value, on its line."""
    pieces = wording_of(value.lines[0]).split(BLANK)[: value.place[1] + 1]
    labels: list[str] = LABEL.findall(BLANK.join(pieces) + BLANK)
    return labels[-1] if labels else ""
