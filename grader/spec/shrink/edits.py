"""Changes to an input that has been read: simpler ones for shrinking, small ones for search."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Any

from grader.spec.expressions.expression import Constant
from grader.spec.grammar.habits import Habits
from grader.spec.grammar.layout import Either
from grader.spec.grammar.lists import Many
from grader.spec.grammar.node import Edits, Piece
from grader.spec.grammar.values.numbers import Integer, Number
from grader.spec.grammar.values.value import HIGHEST, LOWEST, Value

MAX_GROUPS = 12
MAX_VARIED = 4


class Editor:
    def __init__(self, root: Piece) -> None:
        self.root = root
        self.values: list[Piece] = []
        self.lists: list[Piece] = []
        self.eithers: list[Piece] = []
        waiting = [root]
        while waiting:
            piece = waiting.pop()
            if isinstance(piece.node, Value):
                self.values.append(piece)
            elif isinstance(piece.node, Many):
                self.lists.append(piece)
                waiting += filter(None, [piece.stop])
            elif isinstance(piece.node, Either):
                self.eithers.append(piece)
            waiting += reversed(piece.parts)

    def rearranged(self, items: Piece, order: Sequence[int | None]) -> Edits:
        """Keep these positions, in the list and in all that share its counter: a whole column."""
        counter = items.counter
        change = len(order) - len(items.parts)
        tied = [items]
        edits: dict[Piece, Any] = {}
        if counter and isinstance(counter.value, int) and change:
            assert isinstance(items.node, Many)
            tied = [
                o for o in self.lists if o.counter is counter and len(o.parts) == len(items.parts)
            ]
            if items.node.count.exact:
                edits[counter] = counter.value + change
        for each in tied:
            edits[each] = [None if at is None else each.parts[at] for at in order]
        return edits

    def joined_with(self, other: "Editor", *, inside: bool) -> Edits:
        """The other input's items after those of each outer list, or in their middle.

        An input without lists has its words joined.
        """
        pieces = [each for each in self.lists if _is_outer(each, self.lists)] or self.values
        counterparts = {piece.node: piece for piece in reversed(other.lists + other.values)}
        edits: dict[Piece, Any] = {}
        for piece in pieces:
            if (theirs := counterparts.get(piece.node)) is None:
                continue
            if isinstance(piece.node, Many):
                edits[piece] = _joined(piece.parts, theirs.parts, inside)
                if piece.counter and piece.node.count.exact:
                    edits[piece.counter] = piece.counter.value + len(theirs.parts)
            elif isinstance(piece.value, str):
                edits[piece] = _joined(piece.value, theirs.value, inside)
        return edits

    def with_lengths(self, edits: Edits) -> Edits:
        """These edits, and a new value for each number that says how long one changed word is."""
        lengths = {
            piece.counter: piece.counter.value + len(wish) - len(piece.value)
            for piece, wish in edits.items()
            if piece.counter and isinstance(wish, str) and isinstance(piece.counter.value, int)
            if sum(other.counter is piece.counter for other in self.values + self.lists) == 1
        }
        return {**lengths, **edits} if lengths else edits

    def variations(self, constants: Sequence[Constant]) -> Iterator[Edits]:
        """Each first number at each constant and its nearest multiples.

        Without constants: each a step up and down, and each two swapped.
        """
        numbers = [p for p in self.values if isinstance(p.node, Number) and is_magnitude(p)]
        del numbers[MAX_VARIED:]
        if not constants:
            yield from ({each: each.value + step} for each in numbers for step in (1, -1))
            yield from ({a: b.value, b: a.value} for a, b in itertools.combinations(numbers, 2))
        for piece, constant in itertools.product(numbers, constants):
            yield {piece: constant}
            if isinstance(constant, int) and isinstance(piece.value, int) and constant > 1:
                below = piece.value - piece.value % constant
                yield from ({piece: below}, {piece: below + constant})

    def simplifications(self) -> Iterator[Edits]:
        lists = list({items.counter or items: items for items in reversed(self.lists)}.values())
        lists = [items for items in reversed(lists) if items.parts]
        counts = [piece for piece in self.values if _is_count(piece)]
        plain = [piece for piece in self.values if not _is_count(piece)]
        for items in lists:
            yield from (self.rearranged(items, kept) for kept in _bold_cuts(items))
        for items in lists:
            yield from (self.rearranged(items, kept) for kept in _fine_cuts(len(items.parts)))
        yield from _simpler_together(counts)
        yield from _simpler_columns(plain)
        yield from _simpler_together(plain)
        for piece in plain:
            yield from ({piece: wish} for wish in _value(piece).simpler(piece.value))
        yield from ({piece: 0} for piece in self.eithers)

    def random_edit(self, habits: Habits) -> Edits:
        rng = habits.rng
        roll = rng.random()
        if self.lists and (roll < 0.35 or not self.values):
            items = rng.choice(self.lists[:1] if rng.random() < 0.3 else self.lists)
            return self.rearranged(items, _changed_order(len(items.parts), rng))
        if self.eithers and roll < 0.45:
            return {rng.choice(self.eithers): None}
        if not self.values:
            return {}
        if roll > 0.95:  # Moving or scaling all numbers keeps most relations between them.
            factor, shift = rng.choice(((1, rng.randint(-9, 30)), (rng.randint(2, 7), 0)))
            numbers = (p for p in self.values if isinstance(p.node, Number) and is_magnitude(p))
            return {each: factor * each.value + shift for each in numbers}
        piece = rng.choice(self.values)
        if roll > 0.9:
            other = rng.choice(self.values)
            return {piece: other.value, other: piece.value}
        wish = self._wish(piece, habits)
        if roll > 0.85:
            return {other: wish for other in self.values if other.value == piece.value}
        if roll > 0.78 and isinstance(wish, int) and isinstance(piece.value, int):
            other = rng.choice(self.values)  # Move an amount across, so that a sum stays.
            if isinstance(other.value, int) and not _is_count(other):
                return {other: other.value + piece.value - wish, piece: wish}
        return {piece: wish}

    def _wish(self, piece: Piece, habits: Habits) -> Any:
        rng, node = habits.rng, _value(piece)
        roll = rng.random()
        if roll < 0.45 or _is_count(piece):
            return node.nearby(piece.value, habits)
        if roll < 0.65 and habits.constants:
            constant = rng.choice(habits.constants)
            if isinstance(constant, int) and isinstance(piece.value, int) and constant > 1:
                # It may be a divisor, as 400 is of years.
                return rng.choice((1, piece.value // constant + rng.randint(0, 1))) * constant
            return constant
        if roll < 0.8:
            return rng.choice(self.values).value
        return rng.choice((None, None, None, LOWEST, HIGHEST, 0))


def _joined(ours: Any, theirs: Any, inside: bool) -> Any:
    at = len(ours) // 2 if inside else len(ours)
    return ours[:at] + theirs + ours[at:]


def _is_outer(items: Piece, lists: Sequence[Piece]) -> bool:
    return sum(other.node is items.node for other in lists) == 1


def _value(piece: Piece) -> Value:
    assert isinstance(piece.node, Value)
    return piece.node


def _is_count(piece: Piece) -> bool:
    return isinstance(piece.node, Integer) and piece.node.is_count


def is_magnitude(piece: Piece) -> bool:
    """Whether the value can be large or small without changing the input's shape."""
    return _value(piece).kind != "choice" and not _is_count(piece)


def _bold_cuts(items: Piece) -> Iterator[Sequence[int]]:
    length = len(items.parts)
    everything = range(length)
    yield from (everything[:0], everything[:1], everything[-1:])
    if length > 3:
        yield from (everything[: length // 2], everything[length // 2 :])
        # Thinning each kind of item alike keeps their ratios, which a rounding tie needs.
        alike = sorted(everything, key=lambda at: repr(items.value[at]))
        yield from (sorted(alike[::step]) for step in (5, 3, 2))
        yield sorted({repr(value): at for at, value in enumerate(items.value)}.values())


def _fine_cuts(length: int) -> Iterator[Sequence[int]]:
    width = (length + 3) // 4
    while width:
        for start in range(0, length, width):
            yield [*range(start), *range(start + width, length)]
        width //= 2


def _simpler_together(pieces: list[Piece]) -> Iterator[Edits]:
    """Equal values change together, since their being equal is often the point."""
    groups: dict[Any, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.value, []).append(piece)
    for group in groups.values():
        if len(group) > 1 or _is_count(group[0]):
            wishes = _value(group[0]).simpler(group[0].value)
            yield from (dict.fromkeys(group, wish) for wish in wishes)


def _simpler_columns(pieces: list[Piece]) -> Iterator[Edits]:
    """Many values at once: all of a field, all scaled down, or all replaced by their ranks."""
    for node in list(dict.fromkeys(piece.node for piece in pieces))[:MAX_GROUPS]:
        column = [piece for piece in pieces if piece.node is node]
        if len(column) > 1:
            yield dict.fromkeys(column, 0 if _value(column[0]).kind in ("int", "decimal") else "")
    numbers = [piece for piece in pieces if isinstance(piece.node, Integer)]
    if len(numbers) > 1:
        ranks = {size: at for at, size in enumerate(sorted({0, *(abs(p.value) for p in numbers)}))}
        yield {p: ranks[abs(p.value)] * (-1 if p.value < 0 else 1) for p in numbers}
        for factor in (1000, 10, 5, 3, 2):
            yield {piece: piece.value // factor for piece in numbers}


def _changed_order(length: int, rng: random.Random) -> list[int | None]:
    order: list[int | None] = list(range(length))
    at, other = rng.randrange(length or 1), rng.randrange(length or 1)
    move = rng.choice(("add", "copy", "drop", "swap", "rotate") * 2 + ("clone", "reverse"))
    if move == "add" or not length:
        order.insert(rng.randint(0, length), None)
    elif move == "copy":
        order[other:other] = [at] * rng.choice((1, 1, 2, 3))
    elif move == "drop":
        del order[at]
    elif move == "swap":
        order[at], order[other] = other, at
    elif move == "rotate":
        order = order[at:] + order[:at]
    elif move == "clone":
        order[other] = at
    else:
        order.reverse()
    return order
