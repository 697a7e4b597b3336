"""Why numbers are wrong. One case can mislead, so a cause must hold across all of them."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from grader.cases.case import Case
from grader.cases.expected import readable
from grader.cases.numbers import RELATIVE_TOLERANCE, places_of
from grader.judge.answers import lines_of
from grader.judge.attempt import Attempt
from grader.judge.compare.tolerance import near
from grader.judge.diagnosis.finding import Finding, with_difference
from grader.judge.diagnosis.wording import VALUE
from grader.judge.result import Comparison, Evidence, Verdict

MOST_VALUES = 12  # Of one line.
MOST_SWAPS = 8
LONGEST_NUMBER = 40
FEWEST_CUT = 3
UNEXPLAINED = "wrong_value"
# Where values are miscalculated, these follow from that and are no cause of their own.
FOLLOW = ("word_for_number", "number_for_word")

Place = tuple[int, int]  # A line, and a value's position among that line's.


class WrongValue(NamedTuple):
    place: Place
    expected: str
    printed: str
    kind: str
    lines: tuple[str, str]


class WrongOutput(NamedTuple):
    """What one wrong output shows by itself."""

    findings: list[Finding]
    values: list[WrongValue]
    evidence: Evidence  # Without the prompts.


def wrong_values(row: int, expected: str, printed: str, evidence: Evidence) -> list[WrongValue]:
    pairs = enumerate(zip(VALUE.findall(expected), VALUE.findall(printed), strict=False))
    wrong = (
        WrongValue((row, column), wanted, got, _kind_of(wanted, got), (expected, printed))
        for column, (wanted, got) in pairs
        if wanted != got and not is_tolerated(wanted, got, evidence)
    )
    return list(islice(wrong, MOST_VALUES))


def is_tolerated(expected: str, printed: str, evidence: Evidence) -> bool:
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
    places, printed_places = places_of(expected), places_of(printed)
    if "e" in printed.lower() and "e" not in expected.lower():
        close = math.isclose(wanted, got, rel_tol=1e-5, abs_tol=0.51 * 10**-places)
        return "exponent" if close else UNEXPLAINED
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


def has_alternatives(case: Case) -> bool:
    """Whether its right answers differ in their numbers, and not only in form or prompts."""
    answers = set(map(readable, case.outputs))
    return len(answers) > 1 and len({tuple(VALUE.findall(text)) for text in answers}) > 1


def value_findings(
    wrong_outputs: Mapping[int, WrongOutput], attempts: Sequence[Attempt]
) -> dict[int, list[Finding]]:
    """All the findings of each wrong output, by its case's position."""
    values = [value for output in wrong_outputs.values() for value in output.values]
    miscalculates = any(value.kind == UNEXPLAINED for value in values)
    swap = _swapped_places(wrong_outputs, attempts)
    causes = _causes(values, attempts)

    def cause_of(value: WrongValue) -> str | None:
        if swap:  # Other values are computed from the swapped ones.
            return "swapped_values" if value.place in swap else None
        return causes.get(value.kind)

    findings = {}
    for position, output in wrong_outputs.items():
        found = [each for each in output.findings if not (miscalculates and each.kind in FOLLOW)]
        examples = {cause: value for value in output.values[::-1] if (cause := cause_of(value))}
        if found and has_alternatives(attempts[position].case):
            examples.pop("rounding", None)  # It may be another permitted answer.
        found += [with_difference(kind, *value.lines) for kind, value in examples.items()]
        findings[position] = found
    return findings


def _causes(values: Sequence[WrongValue], attempts: Sequence[Attempt]) -> dict[str, str]:
    """What to report for each kind of wrong value, given all of the program's."""
    kinds = Counter(value.kind for value in values)
    if kinds[UNEXPLAINED] and _are_cut_to_integers(values, attempts):
        return dict.fromkeys(kinds, "integer_division")
    # Among miscalculated values a few are near, opposite or a hundredfold by chance.
    causes = {kind: kind for kind, count in kinds.items() if count > kinds[UNEXPLAINED]}
    if kinds[UNEXPLAINED]:
        causes.pop("rounding", None)
    if "percentage" in causes:
        causes["decimals"] = "percentage"  # Zero is the same on both scales.
    return causes


def _are_cut_to_integers(values: Sequence[WrongValue], attempts: Sequence[Attempt]) -> bool:
    """Whether each wrong value is the right one without its fraction, and none ever has one."""
    cut = sum(map(_is_cut, values))
    if cut < FEWEST_CUT or cut + sum(map(_is_cut_before_rounding, values)) < len(values):
        return False
    places = {value.place for value in values}
    right = (_value_at(place, lines) for lines in _right_outputs(attempts) for place in places)
    return all(value is None or float(value).is_integer() for value in right)


def _is_cut(value: WrongValue) -> bool:
    wanted = float(value.expected)
    down, towards_zero = wanted // 1, math.modf(wanted)[1]
    return wanted != down and float(value.printed) in (down, towards_zero)


def _is_cut_before_rounding(value: WrongValue) -> bool:
    """As 99.999 is shown as 100.00, and cut to 99."""
    wanted = float(value.expected)
    is_whole = "." in value.expected and wanted.is_integer()
    return is_whole and float(value.printed) == wanted - 1 > 0


def _right_outputs(attempts: Sequence[Attempt]) -> list[list[str]]:
    return [lines_of(each.stdout) for each in attempts if each.verdict is Verdict.PASSED]


def _swapped_places(
    wrong_outputs: Mapping[int, WrongOutput], attempts: Sequence[Attempt]
) -> tuple[Place, ...]:
    """Two places that hold each other's values in every case, the passed ones too."""
    candidates = dict.fromkeys(pair for found in wrong_outputs.values() for pair in _crossed(found))
    if not candidates:
        return ()
    outputs = [(lines, lines) for lines in _right_outputs(attempts)] + [
        (lines_of(output.evidence.expected), lines_of(output.evidence.printed))
        for output in wrong_outputs.values()
    ]
    for places in islice(candidates, MOST_SWAPS):
        # Far into a list, two places may exist in one case alone.
        seen = sum(_value_at(max(places), expected) is not None for expected, _ in outputs)
        if 2 * seen > len(outputs) and all(_are_swapped(places, *output) for output in outputs):
            return places
    return ()


def _crossed(output: WrongOutput) -> Iterator[tuple[Place, Place]]:
    seen: dict[tuple[str, str], Place] = {}
    for value in output.values:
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
