"""Several of one thing: `count` on a line, `repeat` down the lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from grader.spec.expressions.expression import Expression, Scope, Undefined
from grader.spec.expressions.functions import Record, hashable
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.habits import WITH_HABITS, Habits, Shape
from grader.spec.grammar.layout import TRIES, names_in
from grader.spec.grammar.node import Bounds, Drawn, Edits, Node, Piece
from grader.spec.grammar.problem import Invalid, Stuck
from grader.spec.grammar.values.value import Value

MAX_VALUES = 250_000
PATTERN_RATE = 0.3


@dataclass(frozen=True)
class Key:
    """What items are compared by: themselves, or an expression of each."""

    expression: Expression | None = None
    descending: bool = False

    def of(self, value: Any, scope: Scope) -> Any:
        if self.expression is None:
            return hashable(value)
        try:
            return hashable(self.expression(scope | {"value": value} | names_in(value)))
        except Undefined:
            return ()


@dataclass(eq=False)
class Many(Node):
    name: str
    item: Node
    count: Bounds
    separator: str  # Empty for lines.
    until: str | None = None
    stop: Node | None = None  # In place of `until`: any line that reads as this ends the list.
    distinct: Key | None = None
    order: Key | None = None
    movable: bool = True  # No item depends on its position or on the items before it.
    leave: int = 0  # Values that follow the list on its line.
    cell: Value | None = None  # Of a matrix in which any value may stand anywhere.

    def _ends(self, scope: Scope) -> tuple[int, int]:
        low, high = self.count.whole(scope)
        if high < max(low, 0):
            raise Stuck(f"{self.count.low.place}: {self.name} can have no length")
        return max(low, 0), high

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        low, high = self._ends(scope)
        count = low if low == high else habits.count(low, high)
        items = self._fill([], count, {}, habits, scope)
        if self.movable and count > 1 and not self.order:
            if habits.shape is Shape.DESCENDING:
                items.sort(key=lambda item: _rank(item[1]), reverse=True)
            elif (
                self.cell
                and habits.shape in WITH_HABITS
                and len(items[0][1]) == count
                and habits.rng.random() < PATTERN_RATE
            ):
                items = _patterned(self.cell, items, habits, scope)
            elif not habits.suspended:
                self._arrange(items, habits)
        text, values = self._finish(items, scope)
        return text + (self.stop.draw(habits, scope)[0] if self.stop else ""), values

    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        """An edit here is the new list of items, with None for each that is to be drawn."""
        low, high = self._ends(scope)
        wanted = edits.get(piece, piece.parts)
        count = max(low, min(len(wanted), high))
        text, values = self._finish(self._fill(wanted, count, edits, habits, scope), scope)
        if self.stop and piece.stop:
            text += self.stop.redraw(piece.stop, edits, habits, scope)[0]
        return text, values

    def _fill(
        self,
        kept: Sequence[Piece | None],
        count: int,
        edits: Edits,
        habits: Habits,
        scope: Scope,
    ) -> list[Drawn]:
        habits.spend(count, self.count.low.place)
        items: list[Drawn] = []
        values: list[Any] = []
        keys: set[Any] = set()
        scope = scope | {self.name: values}
        free = not (self.distinct or self.stop) and self.until is None
        if free and self.movable and not kept and not habits.counting:
            return self.item.draw_many(count, habits, scope)
        for index in range(count):
            scope["index"] = index
            if index < len(kept) and (piece := kept[index]):
                item = self.item.redraw(piece, edits, habits, scope)
                if not (free or self._admit(item, keys, scope)):
                    raise Stuck(f"{self.count.low.place}: an item of {self.name} repeats")
            elif free:
                item = self.item.draw(habits, scope)
            else:
                item = self._draw_admitted(keys, habits, scope)
            items.append(item)
            values.append(item[1])
        return items

    def _draw_admitted(self, keys: set[Any], habits: Habits, scope: Scope) -> Drawn:
        item = habits.retry(
            TRIES + 8 * len(keys),  # The last free value among n takes n draws on average.
            lambda: self.item.draw(habits, scope),
            lambda item: self._admit(item, keys, scope),
        )
        if item is None:
            raise Stuck(f"{self.count.low.place}: {self.name} ran out of different values")
        return item

    def _admit(self, item: Drawn, keys: set[Any], scope: Scope) -> bool:
        if self.until is not None and _is_sentinel(item[0].partition("\n")[0], self.until):
            return False
        if self.stop and _comes_next(self.stop, Cursor(item[0]), scope):
            return False
        if self.distinct:
            if (key := self.distinct.of(item[1], scope)) in keys:
                return False
            keys.add(key)
        return True

    def _arrange(self, items: list[Drawn], habits: Habits) -> None:
        """Now and then sorted or mirrored, which chance alone gives only to short lists."""
        roll = habits.rng.random()
        if roll < 0.16:
            items.sort(key=lambda item: _rank(item[1]), reverse=roll < 0.07)
        elif roll < 0.2 and not self.distinct:
            items[(len(items) + 1) // 2 :] = items[: len(items) // 2][::-1]

    def _finish(self, items: list[Drawn], scope: Scope) -> Drawn:
        if order := self.order:
            items.sort(key=lambda item: _rank(order.of(item[1], scope)), reverse=order.descending)
        texts = [text for text, _ in items]
        if self.until is not None:
            texts.append(self.until if self.separator else self.until + "\n")
        return self.separator.join(texts), [value for _, value in items]

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        low, high = self.count.whole(scope)
        counters = [cursor.numbers[name] for name in self.count.names if name in cursor.numbers]
        piece = Piece(self, [], counter=counters[0] if len(counters) == 1 else None)
        scope = scope | {self.name: piece.value}
        keys: set[Any] = set()
        while self._goes_on(cursor, len(piece.parts), low, min(high, MAX_VALUES)):
            if self.stop and _comes_next(self.stop, cursor, scope):
                break
            scope["index"] = len(piece.parts)
            item = self.item.read(cursor, scope)
            if self.distinct and not self._admit(("\0", item.value), keys, scope):
                raise Invalid("distinct")
            if piece.parts and not self._in_order(piece.value[-1], item.value, scope):
                raise Invalid("order")
            piece.parts.append(item)
            piece.value.append(item.value)
        if not low <= len(piece.parts) <= high:
            raise Invalid("count", value=len(piece.parts), low=low, high=high)
        piece.stop = self.stop.read(cursor, scope) if self.stop else None
        return piece

    def _goes_on(self, cursor: Cursor, read: int, low: int, high: int) -> bool:
        if self.until is not None:
            return not self._take_sentinel(cursor, self.until, needed=read >= high)
        if read < low or read >= high:
            return read < min(low, high)
        if self.separator:
            return cursor.left > self.leave
        return cursor.line < cursor.end

    def _take_sentinel(self, cursor: Cursor, sentinel: str, needed: bool) -> bool:
        if self.separator:
            ahead = cursor.token() if cursor.left else None
        else:
            ahead = cursor.next_line() if cursor.line < len(cursor.lines) else None
        if ahead is not None and _is_sentinel(ahead, sentinel):
            return True
        if ahead is None or needed:
            cursor.line += ahead is None and not self.separator
            raise Invalid("sentinel", value=sentinel)
        if self.separator:
            cursor.taken -= 1
        else:
            cursor.line -= 1
        return False

    def _in_order(self, earlier: Any, later: Any, scope: Scope) -> bool:
        if self.order is None:
            return True
        first, second = (_rank(self.order.of(value, scope)) for value in (earlier, later))
        return bool(first >= second if self.order.descending else first <= second)


def _patterned(cell: Value, rows: list[Drawn], habits: Habits, scope: Scope) -> list[Drawn]:
    """A square matrix made symmetric, triangular, diagonal or circulant."""
    zero, one = (cell.nearest(wish, habits, scope) for wish in (0, 1))
    old = [values for _, values in rows]
    pattern = habits.rng.choice(
        ("symmetric",) * 3 + ("upper", "lower", "diagonal", "left", "right")
    )
    diagonal = habits.rng.choice((None, zero, zero, one))

    def value(i: int, j: int) -> Any:
        if pattern in ("left", "right"):
            return old[0][(j + i if pattern == "left" else j - i) % len(old)]
        if i == j:
            return old[i][i] if diagonal is None else diagonal
        if pattern == "symmetric":
            return old[min(i, j)][max(i, j)]
        return old[i][j] if pattern == ("upper" if i < j else "lower") else zero

    matrix = [[value(i, j) for j in range(len(old))] for i in range(len(old))]
    return [(" ".join(map(cell.show, row)) + "\n", row) for row in matrix]


def _comes_next(node: Node, cursor: Cursor, scope: Scope) -> bool:
    start = cursor.mark()
    try:
        node.read(cursor, scope)
    except Invalid:
        return False
    finally:
        cursor.return_to(start)
    return True


def _is_sentinel(text: str, sentinel: str) -> bool:
    """A program that reads numbers takes 0.0 for the sentinel 0."""
    if text.split() == sentinel.split():
        return True
    try:
        return list(map(float, text.split())) == list(map(float, sentinel.split()))
    except ValueError:
        return False


def _rank(value: Any) -> Any:
    """A key that orders any values, even numbers among words."""
    if isinstance(value, (Record, list, tuple)):
        return 2, [_rank(each) for each in value]
    return isinstance(value, str), value
