"""The named fields of a guessed structure, each with the values that it may take."""

import keyword
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import combinations, count

from grader.spec.expressions.functions import FUNCTIONS
from grader.spec.file.description import TYPE_WORDS, Part
from grader.spec.infer.shapes import Amount, Block, Column, Row
from grader.spec.infer.values import Keys, chars_of, describe_size, describe_value
from grader.spec.infer.variables import Reading, Variable

RANGED = ("int", "decimal", "word", "text")
SIZE_NAMES, VALUE_NAMES = "nmkpq", "abcdefghuvwxyz"
RESERVED = {"value", "index", "answer", "command", "sorted", *TYPE_WORDS, *Part.model_fields}


@dataclass(eq=False)
class Field:
    column: Column
    name: str
    keys: Keys
    variable: Variable | None  # What the reference reads it into, if that is known.
    is_size: bool
    is_list: bool  # Its values are the items of one list, and have no name of their own.
    earlier: Sequence["Field"]  # Those that its range may use.

    @property
    def kind(self) -> str:
        """The key that holds its range. Empty for a choice."""
        return next((kind for kind in RANGED if kind in self.keys), "")

    @property
    def is_number(self) -> bool:
        return self.kind in ("int", "decimal")

    @property
    def measure(self) -> str:
        """An expression for what its range bounds: a number's value, or a text's length."""
        return self.name if self.is_number else f"len({self.name})"

    @cached_property
    def measures(self) -> list[list[Decimal]]:
        """The values that `measure` took, case by case."""
        return [
            [Decimal(token if self.is_number else len(token)) for token in tokens]
            for tokens in self.column.by_case
        ]


def fields_of(blocks: Sequence[Block], reading: Reading) -> list[Field]:
    """In the order of the input. They get the reference's names if it reads just as many."""
    places = list(_places(blocks, []))
    sizes = {number for amount in _amounts(blocks) for number in amount.numbers}
    is_matched = len(places) == len(reading.variables)
    fields: dict[Column, Field] = {}
    for at, place in enumerate(places):
        variable = reading.variables[at] if is_matched else None
        is_size = place.column in sizes
        if is_size:
            keys = describe_size(place.column)
        else:
            keys = describe_value(
                place.column, variable or Variable(""), reading, text=place.is_text
            )
        wishes = [variable.name] if variable and _is_usable(variable.name) else []
        wishes += ["values"] if place.is_list else SIZE_NAMES if is_size else VALUE_NAMES
        name = unused_name(wishes, {field.name for field in fields.values()})
        earlier = [fields[column] for column in place.earlier]
        fields[place.column] = Field(
            place.column, name, keys, variable, is_size, place.is_list, earlier
        )
    _share_options(list(fields.values()))
    for field in fields.values():
        _take_length_from_earlier(field)
    return list(fields.values())


def unused_name(wishes: Sequence[str], taken: set[str]) -> str:
    numbered = (f"{wishes[0]}{number}" for number in count(2))
    return next(name for names in (wishes, numbered) for name in names if name not in taken)


def _is_usable(name: str) -> bool:
    is_taken = name.lower() in RESERVED or name in FUNCTIONS or keyword.iskeyword(name)
    return name.isascii() and name.isidentifier() and name[0] != "_" and not is_taken


def _share_options(fields: Sequence[Field]) -> None:
    """Two choices that mostly overlap, such as two players' moves, have the same options."""
    choices = [field.keys["choice"] for field in fields if "choice" in field.keys]
    for one, other in combinations(choices, 2):
        if 2 * len(set(one) & set(other)) > min(len(one), len(other)) > 1:
            one[:] = other[:] = dict.fromkeys(one + other)


def _take_length_from_earlier(field: Field) -> None:
    """A word whose length always equals an earlier number, as in a grid, is no choice."""
    for size in field.earlier:
        limits = size.column.integers or []
        if len(limits) == len(field.column.by_case) and len(set(limits)) > 1:
            pairs = zip(limits, field.column.by_case, strict=True)
            if not field.is_number and all(len(token) == n for n, each in pairs for token in each):
                kind = "text" if any(" " in token for token in field.column.tokens) else "word"
                field.keys = {kind: [size.name] * 2, "chars": chars_of(field.column.tokens)}
                size.is_size, size.keys = True, describe_size(size.column)
                return


@dataclass(frozen=True)
class _Place:
    column: Column
    earlier: Sequence[Column]
    is_list: bool = False
    is_text: bool = False


def _places(blocks: Sequence[Block], earlier: list[Column]) -> Iterator[_Place]:
    for block in blocks:
        yield from _places(block.group, [])
        for row in block.rows:
            is_menu = len(block.rows) > 1
            is_alone = block.repeat is None and not is_menu and row.separator == " "
            yield from _places_in(row, earlier if is_alone else list(earlier), block, is_menu)


def _places_in(row: Row, earlier: list[Column], block: Block, is_menu: bool) -> Iterator[_Place]:
    """Adds the row's single values to `earlier`."""
    columns = row.columns[is_menu:]  # A menu's first column is its command.
    for column in columns:
        is_rest = column is row.rest
        is_list = bool(is_rest and row.count) or (bool(block.repeat) and len(row.columns) == 1)
        yield _Place(column, tuple(earlier), is_list, is_text=is_rest and not row.count)
        if not is_list:
            earlier.append(column)


def _amounts(blocks: Sequence[Block]) -> Iterator[Amount]:
    for block in blocks:
        yield from block.amounts
        yield from _amounts(block.group)
