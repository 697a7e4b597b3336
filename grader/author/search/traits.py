"""What makes one input unlike another, for choosing varied cases.

Real mistakes are not all mutants. Most show only when two things hold at once, such as a tie
between two values and the smallest coming last. So the choice covers pairs of traits.
"""

import itertools
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction

from grader.author.fairness.leeway import NUMBER
from grader.author.fairness.oracle import Answer

_FEW = 6
_MOST_OUTPUTS = 40
_MOST_LINES = 20
_SINGLE_WORTH = 12
_TYPE_BITS = (31, 32, 53, 63)
_TEXT_PATTERNS = tuple(
    map(
        re.compile,
        (
            *("[a-z]", "[A-Z]", r"[^\w\s.-]", r"[^\0-\x7f]", "  ", "(?m)^$", r"(?m)^ | $"),
            *(r"([^\W\d])\1", r"\d[^\W\d]|[^\W\d]\d", r"\b[^\W\d]{2,}", r"\b[^\W\d]{8,}"),
            *(r"\.\d\b", r"\.\d\d\b", r"\.\d{3}", r"\b[a-z]\b", r"\b[A-Z]\b"),
        ),
    )
)


def traits_of(answer: Answer, edges: Iterable[str], constants: set[str]) -> Iterator[Hashable]:
    rows = [line.split() for line in answer.input.splitlines()]
    tokens = [token for row in rows for token in row]
    yield from (("edge", edge) for edge in edges)
    yield from (("branch", *branch) for branch in answer.seen.branches)
    yield from (("tie", place) for place in answer.ties if not answer.open_numbers)
    yield "readings", len(set(answer.readings))
    yield "length", len(answer.input).bit_length()
    yield "lines", min(len(rows), 4)
    yield from (
        ("text", i) for i, pattern in enumerate(_TEXT_PATTERNS) if pattern.search(answer.input)
    )
    yield from (("constant", token) for token in constants.intersection(tokens))
    yield from _of_output(answer.readings[0], tokens)
    if len(tokens) <= _FEW:
        yield from _of_values("input", tokens)
    for position, column in enumerate(_columns(rows)):
        yield from (("column", position, trait) for trait in _of_column(column))
    if len(rows) <= 2:
        yield from _of_characters(answer.input.rstrip("\n"), constants)


def largest_number(output: str) -> int:
    """In size, and of at most thirty digits."""
    wholes = (number.lstrip("-").partition(".")[0][:30] for number in NUMBER.findall(output))
    return max(map(int, wholes), default=0)


def overflows(number: int) -> int:
    """How many of the usual types of number are too small for it."""
    return sum(number >= 2**bits for bits in _TYPE_BITS)


def _value(token: str) -> Fraction | None:
    return Fraction(token) if len(token) < 40 and NUMBER.fullmatch(token) else None


def _sign(value: Fraction) -> int:
    return (value > 0) - (value < 0)


def _of_output(output: str, tokens: Sequence[str]) -> Iterator[Hashable]:
    for position, line in enumerate(output.split("\n")[:_MOST_LINES]):
        yield "line", position, NUMBER.sub("#", line)
    numbers = NUMBER.findall(output)
    if len(numbers) > _MOST_OUTPUTS:
        numbers = numbers[: _MOST_OUTPUTS - 1] + numbers[-1:]
    for position, number in enumerate(numbers):
        digits = number.strip("-0.")
        yield "output", position, digits if digits in ("", "1") else "other"
    yield "overflows", overflows(largest_number(output))
    yield "zeros", tuple(not number.strip("-0.") for number in numbers[:_FEW])
    yield from _of_values("output", numbers[: _FEW - 1] + numbers[_FEW - 1 :][-1:])
    if len(numbers) == 1 and len(numbers[0]) <= 2:
        yield "result", numbers[0]
    if len(tokens) <= _FEW:
        yield "echo", tuple(token in numbers for token in tokens)


def _of_values(side: str, tokens: Sequence[str]) -> Iterator[Hashable]:
    """A few values, each with a meaning of its own."""
    values = {i: value for i, token in enumerate(tokens) if (value := _value(token)) is not None}
    for position, value in values.items():
        yield side, position, _sign(value)
        if side == "input":
            digits = min(len(str(abs(int(value)))), 10 // len(values) + 1)
            yield side, position, "digits", digits, _sign(value) if digits == 1 else None
            yield side, position, "whole", value.denominator == 1
    if side == "input" and len(values) == 3:  # Few enough for every order to have a case.
        yield side, "ranks", tuple(map(sorted(values.values()).index, values.values()))
    for (first, left), (second, right) in itertools.combinations(values.items(), 2):
        yield side, first, second, _sign(left - right)


def _columns(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """The lists in an input: its longest row, or the columns of its rows of the usual width."""
    longest = max(rows, key=len, default=())
    if len(longest) > len(rows):
        return [longest] if (len(longest) > 2 and len(rows) > 1) or len(longest) > _FEW else []
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    return list(zip(*(row for row in rows if len(row) == width), strict=True))[:_FEW]


def _of_column(tokens: Sequence[str]) -> Iterator[Hashable]:
    if len(tokens) < 2:
        return
    numbers = [value for token in tokens if (value := _value(token)) is not None]
    counts = Counter(tokens)
    yield "distinct", min(len(counts), 4), len(counts) == len(tokens)
    yield "odd", len(tokens) % 2
    if len(counts) <= 4:
        yield from (
            ("first", tokens[0]),
            ("last", tokens[-1]),
            ("most", max(counts, key=counts.__getitem__)),
        )
    if len(numbers) == len(tokens):
        yield "signs", _sign(min(numbers)), _sign(max(numbers))
        yield "order", numbers == sorted(numbers), numbers == sorted(numbers, reverse=True)
        for name, extreme in ("least", min(numbers)), ("greatest", max(numbers)):
            yield name, numbers[0] == extreme, numbers[-1] == extreme, numbers.count(extreme) > 1


def _of_characters(text: str, constants: set[str]) -> Iterator[Hashable]:
    """A short text, or one number, that a program may go through character by character."""
    letters = {each for each in constants if len(each) == 1} | set(
        "0123456789" * text.strip("-").isdigit()
    )
    yield from (("character", letter) for letter in letters.intersection(text))
    yield "starts", text[:1] in letters, text[:1].isalpha()
    yield "ends", text[-1:] in letters, text[-1:].isalpha(), text.endswith("0")
    yield "words", min(len(text.split()), 3)


class Variety:
    """The pairs of traits that the cases chosen so far have."""

    def __init__(self, traits: dict[str, set[Hashable]]) -> None:
        """Traits that all inputs have, or that tell only one from the rest, are left aside."""
        counts = Counter(trait for each in traits.values() for trait in each)
        telling = (trait for trait, count in counts.items() if 1 < count < len(traits))
        position_of = {trait: position for position, trait in enumerate(telling)}
        self._partners = [0] * len(position_of)
        self._own: dict[str, tuple[list[int], int]] = {}
        for text, each in traits.items():
            positions = [position_of[trait] for trait in each if trait in position_of]
            self._own[text] = positions, sum(1 << position for position in positions)

    def new_traits(self, text: str) -> int:
        return sum(not self._partners[position] for position in self._own[text][0])

    def gain(self, text: str) -> int:
        positions, mask = self._own[text]
        singles = self.new_traits(text)
        pairs = sum((mask & ~self._partners[position]).bit_count() for position in positions)
        # Per trait, or else the longest inputs, which have the most traits, would always win.
        return 100 * (_SINGLE_WORTH * singles + pairs) // (len(positions) + _SINGLE_WORTH)

    def add(self, text: str) -> None:
        positions, mask = self._own[text]
        for position in positions:
            self._partners[position] |= mask
