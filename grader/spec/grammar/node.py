"""What every part of a compiled description can do: draw a value, and read one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any

from grader.errors import GraderError
from grader.spec.expressions.expression import Expression, Scope, Undefined
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.habits import Habits

Drawn = tuple[str, Any]  # The text, and the value that expressions see.


@dataclass(eq=False, slots=True)
class Piece:
    """A stretch of an input that has been read."""

    node: "Node"
    value: Any
    parts: list["Piece"] = field(default_factory=list)
    counter: "Piece | None" = None  # For a list or a word: the number that says how long it is.
    stop: "Piece | None" = None  # For a list: the line that ends it, if that may vary.
    alternative: "Node | None" = None  # For an `either`: the one that was read, as its only part.


Edits = Mapping[Piece, Any]  # A new value, a list's new items, or None for a fresh draw.


class Node(ABC):
    @abstractmethod
    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        """A random valid value. Raises `Stuck` if the earlier ones leave none."""

    def draw_many(self, count: int, habits: Habits, scope: Scope) -> list[Drawn]:
        """Items of a list, none of which depends on another."""
        return [self.draw(habits, scope) for _ in range(count)]

    @abstractmethod
    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        """Raises `Invalid`."""

    @abstractmethod
    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        """The piece with its edits, and with whatever depends on them brought back in range."""


class Bounds:
    """A range whose ends may depend on earlier values."""

    def __init__(self, low: Expression, high: Expression) -> None:
        self.low, self.high = low, high
        self.names = low.names | high.names
        self.exact = low.source == high.source
        self.key = (low.source, high.source)
        self._fixed: dict[int, tuple[int, int]] = {}

    def whole(self, scope: Scope, places: int = 0) -> tuple[int, int]:
        """The ends in units of the last decimal place. The range is empty if one is undefined."""
        if places in self._fixed:
            return self._fixed[places]
        try:
            low = _number(self.low, scope)
            high = low if self.exact else _number(self.high, scope)
        except Undefined:
            return 1, 0
        ends = math.ceil(low * 10**places), math.floor(high * 10**places)
        if not self.names:
            self._fixed[places] = ends
        return ends


def _number(expression: Expression, scope: Scope) -> int | Fraction:
    value = expression(scope)
    if isinstance(value, Decimal):
        return Fraction(value)
    if isinstance(value, int | Fraction):
        return value
    if isinstance(value, str | list | dict | set | tuple | range):
        raise GraderError(f"{expression.place}: {expression.source!r} must give one number.")
    raise Undefined
