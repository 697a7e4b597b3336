"""Which outputs are right for one input, once ties and float noise are allowed for."""

import itertools
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from grader.author.harness.client import Observation
from grader.cases.numbers import places_of
from grader.cases.text import decode
from grader.judge.answers import lines_of, outputs_for
from grader.judge.exercise import Rules
from grader.run.execution import Execution
from grader.spec.file.model import Rounding

NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)", re.ASCII)
MOST_LISTED = 8
_NEGATIVE = re.compile(r"(?<!\w)-[\d.]")
_SIGNED_ZERO = re.compile(r"-(?=0\.0+(?!\d)|0(?![\d.]))")
_ZERO = re.compile(r"-?0\.0+|-0")

NOISE = "floating-point noise decides its answer"
NEAR_TIE = "a number in its answer is too close to a rounding tie"
FLOAT_TIE = "floats cannot round its tie by the stated rule"
BROKEN_RULE = "the reference does not round its tie by the stated rule"


def printed_by(execution: Execution) -> str | None:
    """The lines that count, or None if the program did not end normally."""
    text = decode(execution.stdout)
    return "\n".join(lines_of(text)) if execution.succeeded else None


@dataclass(frozen=True)
class Leeway:
    """An output cut into parts, each of which may be spelt in one or more ways, on its own."""

    parts: tuple[tuple[str, ...], ...]

    @classmethod
    def exactly(cls, text: str) -> "Leeway":
        return cls(((text,),))

    @classmethod
    def between(cls, texts: Sequence[str]) -> "Leeway | None":
        """None unless the texts differ only in numbers, and by one last digit at the most."""
        cuts = [NUMBER.split(text) for text in dict.fromkeys(texts)]
        if any(cut[::2] != cuts[0][::2] for cut in cuts):
            return None
        parts = tuple(tuple(dict.fromkeys(spellings)) for spellings in zip(*cuts, strict=True))
        return cls(parts) if all(len(part) == 1 or _are_adjacent(part) for part in parts) else None

    @property
    def open_places(self) -> list[int]:
        return [index for index, part in enumerate(self.parts) if len(part) > 1]

    def with_both_zeros(self, *, everywhere: bool) -> "Leeway":
        """`-0.00` and `0.00` for each other: wherever a zero stands, or where one had a sign."""

        def spelt(part: tuple[str, ...]) -> tuple[str, ...]:
            zeros = [each for each in part if _ZERO.fullmatch(each)]
            bare = [zero.lstrip("-") for zero in zeros if everywhere or zero.startswith("-")]
            return tuple(dict.fromkeys([*part, *bare, *(f"-{zero}" for zero in bare)]))

        return Leeway(tuple(map(spelt, self.parts)))

    def outputs(self, rules: Rules) -> tuple[str, ...]:
        """The `output=` values: each answer in turn, or one pattern where they are many."""
        if math.prod(map(len, self.parts)) <= MOST_LISTED:
            return outputs_for(list(map("".join, itertools.product(*self.parts))), rules)
        ends = ["".join(part[end] for part in self.parts) for end in (0, -1)]
        marked = "".join(part[0] if len(part) == 1 else "\0" for part in self.parts)
        choices = ("|".join(self.parts[index]).replace(".", r"\.") for index in self.open_places)
        pattern = re.sub("\0", lambda _: f"({next(choices)})", outputs_for([marked], rules)[-1])
        return (*outputs_for(ends, rules), pattern)


def _are_adjacent(numbers: Sequence[str]) -> bool:
    values = list(map(Decimal, numbers))
    return max(values) - min(values) <= Decimal(1).scaleb(-max(map(places_of, numbers)))


@dataclass(frozen=True)
class Ruling:
    """The right outputs by one reading. With a `doubt`, the input is better left out."""

    accepted: tuple[Leeway, ...]
    doubt: str = ""
    ties: tuple[int, ...] = ()  # Which of the output's numbers are exact ties.


def rule_on(text: str, seen: Observation, rule: Rounding) -> Ruling:
    """`seen.output` is what the reading printed for the input `text`."""
    assert seen.output is not None
    tied, noisy = _present([seen.output, *seen.tied]), _present(seen.noisy)
    ties, whole = Leeway.between(tied), Leeway.between(tied + noisy)
    is_stated = rule is not Rounding.EITHER
    is_steady = _unsigned(noisy) <= _unsigned([seen.output] if is_stated else tied)
    if is_stated and is_steady and ties is None:  # A tie on the way, which the rule breaks.
        return Ruling((Leeway.exactly(seen.output),))
    if ties is None or whole is None or None in (*seen.tied, *seen.noisy):
        return Ruling(tuple(map(Leeway.exactly, dict.fromkeys(tied + noisy))), NOISE)
    doubt = NOISE if not is_steady else NEAR_TIE if seen.near_tie else ""
    if is_stated and (sides := [ties.parts[index] for index in ties.open_places]):
        if all(_follows(rule, *each[:2]) for each in sides):
            whole = Leeway.between([seen.output]) or whole
            doubt = doubt if all(_floats_can(rule, *each[:2]) for each in sides) else FLOAT_TIE
        else:
            doubt = BROKEN_RULE
    has_negatives = bool(_NEGATIVE.search(f"{text}\n{seen.output}"))
    places = tuple(index // 2 for index in ties.open_places)
    return Ruling((whole.with_both_zeros(everywhere=has_negatives),), doubt, places)


def _present(texts: Iterable[str | None]) -> list[str]:
    return [text for text in texts if text is not None]


def _unsigned(texts: Iterable[str]) -> set[str]:
    return {_SIGNED_ZERO.sub("", text) for text in texts}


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
    return bool(float(tie) * scale == tie * scale)
