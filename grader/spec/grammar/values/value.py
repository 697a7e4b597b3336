"""What single values share: numbers, choices, words and text."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from grader.spec.expressions.expression import Scope
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.habits import Habits, Shape
from grader.spec.grammar.node import Drawn, Edits, Node, Piece

Style = Callable[[Scope], Any]
LOWEST, HIGHEST = object(), object()  # Wishes that every kind of value can meet.
_ENDS = {Shape.LOWEST: LOWEST, Shape.HIGHEST: HIGHEST}


class Value(Node):
    kind: str
    family: Hashable  # Values of one family are copied from field to field.
    name: str
    label: str

    @abstractmethod
    def style(self, habits: Habits) -> Style:
        """This input's way to make new values."""

    @abstractmethod
    def plain(self, habits: Habits, scope: Scope) -> Any:
        """A value drawn evenly from all that are allowed."""

    @abstractmethod
    def nearest(self, wish: Any, habits: Habits, scope: Scope) -> Any:
        """The valid value that is most like `wish`, which may be of any kind."""

    @abstractmethod
    def parse(self, cursor: Cursor, scope: Scope) -> Any: ...

    @abstractmethod
    def simpler(self, value: Any) -> Iterator[Any]:
        """Wishes for values that are easier to read, boldest first."""

    @abstractmethod
    def nearby(self, value: Any, habits: Habits) -> Any:
        """A wish for a slightly different value."""

    def show(self, value: Any) -> str:
        return str(value)

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        if not habits.suspended:
            value = habits.of(self, self._habit)(scope)
        elif habits.shape in _ENDS and self.kind != "choice" and not habits.retries:
            value = self.nearest(_ENDS[habits.shape], habits, scope)
        elif habits.shape is Shape.ALIKE and not habits.retries:
            first = habits.of((self, "first"), lambda habits: self.plain(habits, scope))
            value = self.nearest(first, habits, scope)
        else:
            value = self.plain(habits, scope)
        return self.show(value), value

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        return Piece(self, self.parse(cursor, scope))

    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        wish = edits.get(piece, piece.value)
        if wish is None:
            return self.draw(habits, scope)
        value = self.nearest(wish, habits, scope)
        return self.show(value), value

    def _habit(self, habits: Habits) -> Style:
        recall, fresh = habits.recaller(self.family), self.style(habits)
        remember = habits.seen[self.family].append

        def draw(scope: Scope) -> Any:
            earlier = recall()
            if earlier is None or (value := self.nearest(earlier, habits, scope)) != earlier:
                value = fresh(scope)
            remember(value)
            return value

        return draw
