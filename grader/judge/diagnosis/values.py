"""Why numbers are wrong. One case can mislead, so a cause must hold across all of them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from grader.cases.numbers import RELATIVE_TOLERANCE
from grader.judge.answers import lines_of
from grader.judge.diagnosis.attempt import Attempt, Finding, with_difference
from grader.judge.diagnosis.wording import VALUE
from grader.judge.result import Comparison, Evidence, Verdict
from grader.judge.tolerance import near

MOST_VALUES = 12  # Of one line.
MOST_SWAPS = 8
LONGEST_NUMBER = 40
UNEXPLAINED = "wrong_value"

Place = tuple[int, int]  # A line, and a value's position among that line's.


class WrongValue(NamedTuple):
    place: Place
    expected: str
    printed: str
    kind: str
    lines: tuple[str, str]


class Reading(NamedTuple):
    """What one wrong output shows by itself."""

    findings: list[Finding]
    values: list[WrongValue]
    evidence: Evidence  # Without the prompts.


def wrong_values(row: int, expected: str, printed: str, evidence: Evidence) -> list[WrongValue]:
    pairs = enumerate(zip(VALUE.findall(expected), VALUE.findall(printed), strict=False))
    wrong = (
        WrongValue((row, column), wanted, got, _kind_of(wanted, got), (expected, printed))
        for column, (wanted, got) in pairs
        if wanted != got and not _is_tolerated(wanted, got, evidence)
    )
    return list(islice(wrong, MOST_VALUES))


def _is_tolerated(expected: str, printed: str, evidence: Evidence) -> bool:
    if evidence.comparison is Comparison.NUMBERS:
        return "." in expected and near(expected, printed, RELATIVE_TOLERANCE)
    return evidence.comparison is Comparison.TOLERANCE and near(
        expected, printed, evidence.tolerance
    )


def _kind_of(expected: str, printed: str) -> str:
    if max(len(expected), len(printed)) > LONGEST_NUMBER:
        return UNEXPLAINED
    wanted, got = float(expected), float(printed)
    if expected.lstrip("-") == printed.lstrip("-"):
        return "sign"
    places, printed_places = _decimals(expected), _decimals(printed)
    if "e" in printed.lower() and "e" not in expected.lower():
        return "exponent" if math.isclose(wanted, got, rel_tol=1e-5) else UNEXPLAINED
    coarser = min(places, printed_places)
    gap = abs(wanted - got) * 10**coarser
    if places != printed_places and gap <= (0.51 if coarser else 0):
        return "decimals"
    if places == printed_places and places and 0.99 < gap < 1.01:
        return "rounding"
    if wanted and got and _is_hundredfold(wanted, got, coarser):
        return "percentage"
    return UNEXPLAINED


def _is_hundredfold(one: float, other: float, decimals: int) -> bool:
    small, large = sorted((abs(one), abs(other)))
    return decimals > 0 and small <= 1 and abs(large / 100 - small) <= 0.51 * 10**-decimals


def _decimals(number: str) -> int:
    return len(number.partition(".")[2])


def value_findings(
    readings: Mapping[int, Reading], attempts: Sequence[Attempt]
) -> dict[int, list[Finding]]:
    """For each wrong output, by its case's position."""
    values = {position: reading.values for position, reading in readings.items()}
    kinds = [value.kind for found in values.values() for value in found]
    if swap := _swap(readings, attempts):
        return {
            position: [_finding("swapped_values", value) for value in found if value.place in swap]
            for position, found in values.items()
        }
    # Among wrong values, a few are near, opposite or a hundredfold by chance.
    unexplained = kinds.count(UNEXPLAINED)
    trusted = {
        kind
        for kind in set(kinds)
        if not unexplained or (kind != "rounding" and kinds.count(kind) > unexplained)
    }
    return {
        position: _first_of_each_kind(found, trusted) for position, found in values.items() if found
    }


def _first_of_each_kind(values: Sequence[WrongValue], trusted: set[str]) -> list[Finding]:
    first: dict[str, WrongValue] = {}
    for value in values:
        first.setdefault(value.kind if value.kind in trusted else UNEXPLAINED, value)
    return [_finding(kind, value) for kind, value in first.items() if kind != UNEXPLAINED]


def _finding(kind: str, value: WrongValue) -> Finding:
    return with_difference(kind, *value.lines)


def _swap(readings: Mapping[int, Reading], attempts: Sequence[Attempt]) -> tuple[Place, ...]:
    """Two places that hold each other's values in every case, the passed ones too."""
    candidates = dict.fromkeys(pair for found in readings.values() for pair in _crossed(found))
    if not candidates:
        return ()
    passed = [lines_of(each.stdout) for each in attempts if each.verdict is Verdict.PASSED]
    outputs = [(lines, lines) for lines in passed] + [
        (lines_of(reading.evidence.expected), lines_of(reading.evidence.printed))
        for reading in readings.values()
    ]
    for places in islice(candidates, MOST_SWAPS):
        if all(_are_swapped(places, expected, printed) for expected, printed in outputs):
            return places
    return ()


def _crossed(reading: Reading) -> Iterator[tuple[Place, Place]]:
    seen: dict[tuple[str, str], Place] = {}
    for value in reading.values:
        if (value.printed, value.expected) in seen:
            yield seen[value.printed, value.expected], value.place
        seen.setdefault((value.expected, value.printed), value.place)


def _are_swapped(places: Sequence[Place], expected: list[str], printed: list[str]) -> bool:
    """True too of a case that has no number in one of the places, since it refutes nothing."""
    wanted = [_value_at(place, expected) for place in places]
    got = [_value_at(place, printed) for place in reversed(places)]
    return None in wanted or None in got or wanted == got


def _value_at(place: Place, lines: list[str]) -> str | None:
    row, column = place
    values: list[str] = VALUE.findall(lines[row]) if row < len(lines) else []
    return values[column] if column < len(values) else None
