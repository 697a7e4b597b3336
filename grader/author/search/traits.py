"""What makes one input unlike another: its structure, the paths it takes, and its answer.

Real mistakes are not all like some mutant, since students use other methods than the reference.
So cases are first chosen for the traits of their parsed values.
"""

import itertools
import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from grader.author.fairness.answer import Answer
from grader.author.fairness.numbers import NUMBER

Path = tuple[str | int, ...]  # The names down to a part of the input.
Trait = tuple[Hashable, ...]

_FEW = 6
_MOST_OUTPUTS, _MOST_LINES = 12, 12
_ROWS_LOOKED_AT = 4
_NUMBERS = {int, Decimal}
_TEXT_PATTERNS = tuple(
    map(
        re.compile,
        (
            *("[a-z]", "[A-Z]", "[0-9]", r"[^\w\s]", r"[^\0-\x7f]", " ", "  ", "(?m)^$"),
            *(r"(?m)^ | $", r"(\S)\1", r"(\S)\1\1", r"\S{8}", r"(?<!\S)\S(?!\S)", r"(\S\S+)\1"),
            *(r"(?m)^[A-Z]", r"(?m)^[^\w]", r"(?m)[^\w]$"),
        ),
    )
)


@dataclass
class Fields:
    """An input's parsed values, by where they stand."""

    scalars: dict[Path, Any] = field(default_factory=dict)
    columns: dict[Path, list[Any]] = field(default_factory=dict)  # All the items of a list.
    rows: dict[Path, list[Any]] = field(default_factory=dict)  # Of a table or a matrix.
    lengths: dict[Path, int] = field(default_factory=dict)  # Of the longest list or text.

    @classmethod
    def of(cls, answer: Answer) -> "Fields":
        values = answer.given.parsed.values if answer.given.parsed else {}
        if values.keys() <= {"text", "lines"}:  # From a strategy, which names no parts.
            values = {
                "": [list(map(_value, row.split())) for row in answer.given.text.splitlines()]
            }
        fields = cls()
        for name, value in values.items():
            if name not in ("text", "lines") or value not in (answer.given.text, values["lines"]):
                fields._add((name,), value)
        return fields

    def _add(self, path: Path, value: Any) -> None:
        if isinstance(value, dict):
            for name, part in value.items():
                self._add((*path, name), part)
        elif isinstance(value, list):
            self.lengths[path] = len(value)
            self._add_items(path, value)
        else:
            self.scalars[path] = value
            self.lengths |= {path: len(value)} if isinstance(value, str) else {}

    def _add_items(self, path: Path, items: list[Any]) -> None:
        types = set(map(type, items))
        if types <= {int, Decimal, str}:
            self.columns[path] = items
            if str in types:
                self.lengths[(*path, 0)] = max(len(str(item)) for item in items)
            return
        if lists := [item for item in items if isinstance(item, list)]:
            self.lengths[(*path, 0)] = max(map(len, lists))
            self._add_items((*path, 0), list(itertools.chain.from_iterable(lists)))
        records = [item for item in items if isinstance(item, dict)]
        for name in dict.fromkeys(name for record in records[:100] for name in dict.keys(record)):
            self._add_items((*path, name), [each[name] for each in records if name in each.keys()])  # noqa: SIM118
        self.rows[path] = [list(row) for row in (lists or records)[:_ROWS_LOOKED_AT]]

    def few_numbers(self, *, has_fixed_shape: bool) -> dict[Path, Any]:
        """The numbers that have a meaning of their own: single ones, and a few fixed items."""
        found = dict(self.scalars)
        if has_fixed_shape and len(found) + sum(map(len, self.columns.values())) <= _FEW:
            for path, items in self.columns.items():
                found |= {(*path, at): item for at, item in enumerate(items)}
        numbers = ((path, value) for path, value in found.items() if type(value) in _NUMBERS)
        return dict(itertools.islice(numbers, 2 * _FEW))


def _value(token: str) -> Any:
    return Decimal(token) if len(token) < 40 and NUMBER.fullmatch(token) else token


def _sign(value: Any) -> int:
    return int(value > 0) - int(value < 0)


def _ranks(values: Sequence[Any]) -> tuple[int, ...]:
    return tuple(map(sorted(values).index, values))


def richness(answer: Answer) -> int:
    """How many different values an input and its answer have, besides 0 and 1.

    Where values all differ, none can stand in for another unnoticed.
    """
    given, printed = (text[:400].split() for text in (answer.given.text, answer.printed))
    values = {value.strip("-0.") for value in given} - {"", "1"}
    letters = {
        pair for word in given if not NUMBER.fullmatch(word) for pair in itertools.pairwise(word)
    }
    results = {value.strip("-0.") for value in printed} - {"", "1"}
    return min(len(values) + len(letters) // 2, 16) + min(len(results), 16)


def longest_run(items: Sequence[Any]) -> int:
    return max((len(list(run)) for _, run in itertools.groupby(items[:2000])), default=0)


def largest_number(output: str) -> int:
    """Of the whole numbers, in size, up to thirty digits. Long outputs are read at their ends."""
    numbers = NUMBER.findall(output if len(output) < 4000 else f"{output[:2000]} {output[-2000:]}")
    return max((abs(int(each[:30])) for each in numbers if "." not in each), default=0)


def traits_of(
    answer: Answer, fields: Fields, numbers: Mapping[Path, Any], constants: set[str]
) -> Iterator[Trait]:
    yield from (("branch", *branch) for branch in answer.seen.branches)
    yield from (("comparison", *sign) for sign in answer.seen.signs)
    yield from (("tie", place) for place in answer.ties[:_FEW] if answer.is_plain)
    yield "readings", len(set(answer.readings))
    yield "arguments", answer.given.arguments
    yield from _of_output(answer.printed[:1000], numbers)
    yield from _of_numbers(numbers, constants)
    for path, length in fields.lengths.items():
        yield "length", path, length if length < 4 else 2 + length.bit_length()
        yield "odd length", path, length % 2
    texts = {path: value for path, value in fields.scalars.items() if isinstance(value, str)}
    for (first, one), (second, other) in itertools.combinations(list(texts.items())[:4], 2):
        relations = one == other, one in other, other in one, sorted(one) == sorted(other)
        yield "texts", first, second, relations, _sign(len(one) - len(other))
        yield "prefix", first, second, other.startswith(one), other.endswith(one), one < other
    for path, text in texts.items():
        yield from ((*trait, path) for trait in _of_text(text[:300], constants))
    for path, items in fields.columns.items():
        yield from ((*trait, path) for trait in _of_column(items, constants))
    for path, rows in fields.rows.items():
        for one, other in itertools.pairwise(rows):
            if len(one) == len(other) == 2 and {*map(type, one + other)} <= _NUMBERS:
                yield "order", path, _ranks(one + other)


def _of_output(output: str, given: Mapping[Path, Any]) -> Iterator[Trait]:
    for position, line in enumerate(output.split("\n")[:_MOST_LINES]):
        yield "line", position, NUMBER.sub("#", line[:80])
    numbers = [Decimal(number) for number in NUMBER.findall(output)[:_MOST_OUTPUTS]]
    for position, number in enumerate(numbers):
        yield "output", position, number if number in (-1, 0, 1, 100) else 2 * _sign(number)
    yield "zeros", tuple(not number for number in numbers[:_FEW])
    for (first, left), (second, right) in itertools.combinations(enumerate(numbers[:4]), 2):
        yield "outputs", first, second, _sign(left - right)
    if len(numbers) == 1:
        yield (
            "result",
            numbers[0] if abs(numbers[0]) < 20 else f"{numbers[0].adjusted() // 2} pairs",
        )
    yield "echo", tuple(value in numbers for value in given.values())


def _of_numbers(numbers: Mapping[Path, Any], constants: set[str]) -> Iterator[Trait]:
    for path, value in numbers.items():
        digits = str(abs(int(value)))
        yield "sign", path, _sign(value)
        yield "digits", path, min(len(digits), 10 // len(numbers) + 1), digits == "1"
        if 0 < abs(value) < 1:
            yield "fraction", path
        yield "parity", path, value % 2 if value == int(value) else None
        if str(value) in constants:
            yield "constant", path, value
        if len(numbers) <= 3:
            yield (
                "value",
                path,
                value if 0 <= value <= 12 else -min(len(digits) - len(digits.rstrip("0")), 2),
            )
        if len(numbers) <= 2:  # A program may go through its digits.
            yield (
                "zero digits",
                path,
                "0" in digits[1:-1],
                digits.startswith("10"),
                digits.endswith("0"),
            )
            yield "digit pattern", path, digits == digits[::-1], len(set(digits)) == len(digits)
    for (first, left), (second, right) in itertools.combinations(numbers.items(), 2):
        yield "pair", first, second, _sign(left - right)
    if 1 < len(numbers) <= 4:
        yield "order", tuple(numbers), _ranks(list(numbers.values()))
        if len(nonzero := [path for path, value in numbers.items() if value]) == 1:
            yield "alone", nonzero[0]


def _of_column(items: Sequence[Any], constants: set[str]) -> Iterator[Trait]:
    if len(items) < 2:
        return
    distinct, types = set(items), set(map(type, items))
    yield "distinct", min(len(distinct), 4), len(distinct) == len(items)
    yield "run", min(longest_run(items), 16).bit_length()
    yield "ends", items[0] == items[1], items[-1] == items[-2], items[0] == items[-1]
    if len(distinct) <= 4:
        yield from (("first", items[0]), ("last", items[-1]))
    if str in types:
        words = [item for item in items[:100] if isinstance(item, str)]
        yield from _of_text("\n".join(words)[:600], constants)
        yield "cases differ", len({word.lower() for word in words}) < len(set(words))
        return
    ordered = sorted(items)
    yield "ranks", _ranks(items) if len(items) <= 3 else None
    yield "signs", _sign(ordered[0]), _sign(ordered[-1]), 0 in distinct
    yield "sorted", items == ordered, items == ordered[::-1]
    for name, extreme in ("least", ordered[0]), ("greatest", ordered[-1]):
        yield name, items[0] == extreme, items[-1] == extreme, items.count(extreme) > 1
    yield "magnitude", len(str(int(max(-ordered[0], ordered[-1])))) // 2


def _of_text(text: str, constants: set[str]) -> Iterator[Trait]:
    yield from (("text", at) for at, pattern in enumerate(_TEXT_PATTERNS) if pattern.search(text))
    named = set("".join(each for each in constants if not each[-1:].isdigit())) | set("azAZ09")
    yield from (("character", char) for char in named.intersection(text))
    yield "edges of text", text[:1] in named, text[-1:] in named
    yield "mirrored", text == text[::-1], text[:1] == text[-1:]
    yield "words", min(len(text.split()), 3)
    yield "run", min(longest_run(text), 16).bit_length()
