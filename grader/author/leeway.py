"""Which outputs are right for one input, once ties and float noise are allowed for."""

import itertools
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from grader.author.lab import Observation
from grader.judge.answers import lines_of, outputs_for
from grader.judge.exercise import Rules
from grader.run.execution import Execution

NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)", re.ASCII)
MOST_LISTED = 8
_NEGATIVE = re.compile(r"(?<!\w)-[\d.]")
_SIGNED_ZERO = re.compile(r"-(?=0\.0+(?!\d)|0(?![\d.]))")
_ZERO = re.compile(r"-?0\.0+|-0")

NOISE = "floating-point noise decides its answer"
NEAR_TIE = "a number in its answer is too close to a rounding tie"
FLOAT_TIE = "floats cannot round its tie by the stated rule"


def printed_by(execution: Execution) -> str | None:
    """The lines that count, or None if the program did not end normally."""
    text = execution.stdout.decode(errors="surrogateescape")
    return "\n".join(lines_of(text)) if execution.succeeded else None


def places_of(number: str) -> int:
    return len(number.partition(".")[2])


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


def rule_on(text: str, seen: Observation, *, states_rounding: bool) -> Ruling:
    """`seen.output` is what the reading printed for the input `text`."""
    assert seen.output is not None
    tied, noisy = _present([seen.output, *seen.tied]), _present(seen.noisy)
    ties, whole = Leeway.between(tied), Leeway.between(tied + noisy)
    if ties is None or whole is None or None in (*seen.tied, *seen.noisy):
        if states_rounding and ties is None and set(noisy) <= {seen.output}:
            return Ruling(
                (Leeway.exactly(seen.output),)
            )  # A tie on the way, which the rule breaks.
        return Ruling(tuple(map(Leeway.exactly, dict.fromkeys(tied + noisy))), NOISE)
    places = tuple(index // 2 for index in ties.open_places)
    doubt = NEAR_TIE if seen.near_tie else ""
    if states_rounding:
        is_steady = _unsigned(noisy) <= _unsigned([seen.output])
        if not (is_steady and all(_floats_keep(ties.parts[index]) for index in ties.open_places)):
            doubt = FLOAT_TIE if places else NOISE
        if places:
            whole = Leeway.between([seen.output]) or whole
    elif not _unsigned(noisy) <= _unsigned(tied):
        doubt = NOISE
    has_negatives = bool(_NEGATIVE.search(f"{text}\n{seen.output}"))
    return Ruling((whole.with_both_zeros(everywhere=has_negatives),), doubt, places)


def _present(texts: Iterable[str | None]) -> list[str]:
    return [text for text in texts if text is not None]


def _unsigned(texts: Iterable[str]) -> set[str]:
    return {_SIGNED_ZERO.sub("", text) for text in texts}


def _floats_keep(sides: Sequence[str]) -> bool:
    """Whether the tie between two numbers is still a tie when a float is scaled to round it."""
    tie, scale = sum(map(Fraction, sides)) / len(sides), 10 ** max(map(places_of, sides))
    return bool(float(tie) * scale == tie * scale)
