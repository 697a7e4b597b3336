"""A printed number that right programs may spell in more than one way."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from grader.author.harness.rounding import PRINTED_ERROR
from grader.cases.matching.numbers import places_of

NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)", re.ASCII)
_MOST_HEADS = 20


@dataclass(frozen=True)
class OpenNumber:
    spellings: tuple[str, ...]  # The reference's comes first.
    ranges: tuple[str, ...] = ()  # Regular expressions, read alike by POSIX and Python.

    @property
    def pattern(self) -> str:
        listed = (spelling.replace(".", r"\.") for spelling in self.spellings)
        return f"({'|'.join((*listed, *self.ranges))})"

    def accepts(self, printed: str) -> bool:
        return printed in self.spellings or any(re.fullmatch(r, printed) for r in self.ranges)


def spread_of(spellings: Sequence[str]) -> Decimal:
    values = list(map(Decimal, spellings))
    return max(values) - min(values)


def are_adjacent(spellings: Sequence[str]) -> bool:
    """Whether they differ by one in the last digit, at the most."""
    return spread_of(spellings) <= Decimal(1).scaleb(-max(map(places_of, spellings)))


def fixed_range(spellings: Sequence[str]) -> OpenNumber:
    """As many decimals as the first, and up to twice as far from it as the others are."""
    places = max(map(places_of, spellings))
    ranges = _ranges(*_ends(spellings, places, least=Decimal(0)), places)
    furthest = max(spellings, key=lambda each: spread_of((spellings[0], each)))
    return OpenNumber((spellings[0], furthest), tuple(ranges))


def unformatted_range(spellings: Sequence[str]) -> OpenNumber:
    """A float printed with all its digits, of which those that single precision keeps count."""
    least = abs(Decimal(spellings[0])) * Decimal(PRINTED_ERROR)
    if not (error := max(spread_of(spellings), least)):
        return OpenNumber(tuple(dict.fromkeys(spellings)))
    places = max(-error.adjusted(), 1)
    low, high = _ends(spellings, places, least)
    round_ones = range(-(-low // 10) * 10, high + 1, 10) if high - low < 100 else ()
    short = [f"{Decimal(units).scaleb(-places).normalize():f}" for units in round_ones]
    short = [each if "." in each or "." not in spellings[0] else f"{each}.0" for each in short]
    ranges = (f"{each}[0-9]*" for each in _ranges(low, high, places))
    return OpenNumber(tuple(dict.fromkeys((spellings[0], *short, spellings[-1]))), tuple(ranges))


def _ends(spellings: Sequence[str], places: int, least: Decimal) -> tuple[int, int]:
    """In units of the last place."""
    own, *others = map(Decimal, spellings)
    error = 2 * max([least, *(abs(other - own) for other in others)])
    return math.floor((own - error).scaleb(places)), math.ceil((own + error).scaleb(places))


def _ranges(low: int, high: int, places: int) -> Iterator[str]:
    """Patterns for the numbers from `low` to `high` units, and for a few beside them."""
    for sign, first, last in (("", max(low, 0), high), ("-", max(-high, 0), -low)):
        free = 0  # Last digits that may be any.
        while (last - first) // 10**free > _MOST_HEADS:
            free += 1
        by_start: dict[str, str] = {}
        for head in range(first // 10**free, last // 10**free + 1) if first <= last else ():
            digits = str(head).zfill(max(places + 1 - free, 1))
            by_start[digits[:-1]] = by_start.get(digits[:-1], "") + digits[-1]
        for start, ends in by_start.items():
            parts = [*start, f"[{ends[0]}-{ends[-1]}]", *["[0-9]"] * free]
            parts.insert(len(parts) - places, r"\." if places else "")
            yield sign + "".join(parts)
