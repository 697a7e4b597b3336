"""Which outputs are right for one input, once ties and float noise are allowed for."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from grader.author.fairness.expected import Lines
from grader.author.fairness.numbers import (
    NUMBER,
    OpenNumber,
    are_adjacent,
    fixed_range,
    spread_of,
    unformatted_range,
)
from grader.author.harness.client import Observation
from grader.author.harness.noise import as_single
from grader.cases.matching.numbers import places_of
from grader.spec.file.model import Rounding

NEGATIVE = re.compile(r"(?<!\w)-[\d.]")
_ZERO = re.compile(r"-?0\.0+|-0")
_MOST_NOISE = Decimal("1e-4")  # Relative, or absolute below 1. More is another decision.
_FULL_DIGITS = 13
_LONGEST_WHOLE_FLOAT = 5  # Digits of a number without a point that may be a float.

NOISE = "floating-point noise decides its answer"
FLOAT_TIE = "floats cannot round its tie by the stated rule"
BROKEN_RULE = "the reference does not round its tie by the stated rule"


@dataclass(frozen=True)
class Ruling:
    """The right outputs by one reading. With a `doubt`, the input is better left out."""

    expected: tuple[Lines, ...]
    doubt: str = ""
    ties: tuple[int, ...] = ()  # Which of the output's numbers are exact ties.
    is_plain: bool = True  # No tie or noise leaves a choice of digits.


def unformatted_labels(outputs: Iterable[str]) -> set[str]:
    """The words before each float that is printed with all its digits, to know its like by."""
    return {
        _label(before)
        for parts in map(NUMBER.split, outputs)
        for before, number in zip(parts[::2], parts[1::2], strict=False)
        if "." in number and len(number.replace(".", "").strip("-0")) >= _FULL_DIGITS
    }


def _label(before: str) -> str:
    return before.rpartition("\n")[2].strip()


@dataclass(frozen=True)
class Precision:
    """What an exercise leaves open about its numbers."""

    rounding: Rounding
    unformatted: Collection[str] = ()  # From `unformatted_labels`.
    has_tolerance: bool = False  # It then says how far off a number may be.
    is_signed: bool = False  # Inputs may be negative, so a program may negate a zero.

    def rule_on(self, text: str, seen: Observation) -> Ruling:
        """`seen.output` is what the reading printed for the input `text`."""
        output = seen.output
        assert output is not None
        tied, noisy = _others(output, seen.tied), _others(output, seen.noisy)
        if not (tied or noisy or self.unformatted or _ZERO.search(output)):
            return Ruling((Lines([output]),), NOISE if None in (*seen.tied, *seen.noisy) else "")
        as_seen = Ruling(tuple(Lines([each]) for each in (output, *tied, *noisy)), NOISE, (), False)
        sides, doubt = _spellings([output, *tied]), ""
        ties = {at: each for at, each in enumerate(sides or ()) if len(each) > 1}
        if sides is None or not all(map(are_adjacent, ties.values())):
            if self.rounding is Rounding.EITHER:
                return as_seen
            tied, ties = [], {}  # A tie on the way, which the rule breaks.
        elif self.rounding is not Rounding.EITHER and ties:
            doubt = self._doubt_about(ties.values())
            tied = tied if doubt == BROKEN_RULE else []
        columns = _spellings([output, *tied, *noisy])
        if columns is None or None in (*seen.tied, *seen.noisy):
            return as_seen
        has_negatives = self.is_signed or bool(NEGATIVE.search(f"{text}\n{output}"))
        parts: list[str | OpenNumber] = [each[0] for each in columns]
        is_plain = True
        for at in range(1, len(columns), 2):
            if (number := self._opened(columns[at], columns[at - 1][0], at in ties)) is None:
                return as_seen
            if number.ranges or (number.spellings[1:] and spread_of(number.spellings)):
                is_plain = False
                if at in ties and not tied:  # The rule is stated, and noise breaks it.
                    doubt = doubt or NOISE
            number = _with_both_zeros(number, everywhere=has_negatives)
            parts[at] = number if number.ranges or number.spellings[1:] else parts[at]
        return Ruling((Lines(parts),), doubt, tuple(at // 2 for at in ties), is_plain)

    def _doubt_about(self, ties: Collection[Sequence[str]]) -> str:
        if not all(_follows(self.rounding, *each[:2]) for each in ties):
            return BROKEN_RULE
        return "" if all(_floats_can(self.rounding, *each[:2]) for each in ties) else FLOAT_TIE

    def _opened(self, spellings: Sequence[str], before: str, is_tie: bool) -> OpenNumber | None:
        """None if the spellings are too far apart for noise in the last digits."""
        own = spellings[0]
        is_unformatted = _label(before) in self.unformatted and (
            "." in own or len(own) <= _LONGEST_WHOLE_FLOAT
        )
        if not (is_unformatted or spellings[1:]):
            return OpenNumber((own,))
        spread, has_decimals = spread_of(spellings), any(map(places_of, spellings))
        is_near = spread <= _MOST_NOISE * max(abs(Decimal(own)), Decimal(1))
        if not (is_unformatted and is_near) and are_adjacent(spellings):
            return OpenNumber(tuple(spellings)) if has_decimals or is_tie or not spread else None
        if not is_near or not (has_decimals or is_unformatted):
            return None
        if self.has_tolerance:
            return OpenNumber((own,))
        has_one_format = len(set(map(places_of, spellings))) == 1 and not is_unformatted
        return fixed_range(spellings) if has_one_format else unformatted_range(spellings)


def _others(output: str, texts: Iterable[str | None]) -> list[str]:
    return sorted({text for text in texts if text is not None} - {output})


def _spellings(texts: Sequence[str]) -> list[Sequence[str]] | None:
    """Each part's spellings, the first text's first. None unless only numbers differ."""
    cuts = list(map(NUMBER.split, texts))
    if any(cut[::2] != cuts[0][::2] for cut in cuts):
        return None
    return [tuple(dict.fromkeys(column)) for column in zip(*cuts, strict=True)]


def _with_both_zeros(number: OpenNumber, *, everywhere: bool) -> OpenNumber:
    """`-0.00` and `0.00` for each other: wherever a zero stands, or where one had a sign."""
    zeros = [each for each in number.spellings if _ZERO.fullmatch(each)]
    if not (bare := [zero.lstrip("-") for zero in zeros if everywhere or zero.startswith("-")]):
        return number
    spellings = (*number.spellings, *bare, *(f"-{zero}" for zero in bare))
    return OpenNumber(tuple(dict.fromkeys(spellings)), number.ranges)


def _follows(rule: Rounding, printed: str, other: str) -> bool:
    """Whether the rule takes `printed` rather than `other` for the tie between them."""
    is_larger = abs(Fraction(printed)) > abs(Fraction(other))
    if rule is Rounding.HALF_EVEN:
        return places_of(printed) < places_of(other) or int(printed[-1]) % 2 == 0
    if rule is Rounding.HALF_AWAY_FROM_ZERO:
        return is_larger
    # Below zero, "up" and "down" mean one thing to one library and the opposite to the next.
    is_positive = min(Fraction(printed), Fraction(other)) >= 0
    return (
        rule is Rounding.AS_THE_REFERENCE
        or not is_positive
        or is_larger == (rule is Rounding.HALF_UP)
    )


def _floats_can(rule: Rounding, printed: str, other: str) -> bool:
    """Whether the usual float code gets this tie. To round half up, such code scales it first."""
    tie = (Fraction(printed) + Fraction(other)) / 2
    scales = rule in (Rounding.HALF_UP, Rounding.HALF_AWAY_FROM_ZERO)
    scale = 10 ** max(places_of(printed), places_of(other)) if scales else 1
    return bool(float(tie) * scale == tie * scale) and abs(as_single(float(tie))) >= abs(tie)
