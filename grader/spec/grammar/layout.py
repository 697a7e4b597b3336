"""How values make lines, and lines an input: groups, alternatives and conditions."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.spec.expressions.expression import Expression, Scope
from grader.spec.expressions.functions import ABSENT, Record
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.habits import TRIES_WITH_HABITS, Habits
from grader.spec.grammar.node import Drawn, Edits, Node, Piece
from grader.spec.grammar.problem import Invalid, Stuck

TRIES = 60


@dataclass(eq=False)
class Line(Node):
    inner: Node
    separator: str

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        text, value = self.inner.draw(habits, scope)
        return text + "\n", value

    def draw_many(self, count: int, habits: Habits, scope: Scope) -> list[Drawn]:
        return [(text + "\n", value) for text, value in self.inner.draw_many(count, habits, scope)]

    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        text, value = self.inner.redraw(piece, edits, habits, scope)
        return text + "\n", value

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        try:
            cursor.open(cursor.next_line(), self.separator)
            piece = self.inner.read(cursor, scope)
            cursor.close()
        except Invalid as invalid:
            invalid.line = cursor.line
            invalid.progress = invalid.progress or cursor.taken
            raise
        return piece


class Compound(Line):
    """One value with parts of its own, such as 10:30."""

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        return self.inner.draw(habits, scope)

    def draw_many(self, count: int, habits: Habits, scope: Scope) -> list[Drawn]:
        return self.inner.draw_many(count, habits, scope)

    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        return self.inner.redraw(piece, edits, habits, scope)

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        token = cursor.token()
        outer = cursor.mark()
        try:
            cursor.open(token, self.separator)
            piece = self.inner.read(cursor, scope)
            cursor.close()
        finally:
            cursor.return_to(outer)
        return piece


@dataclass(eq=False)
class Member:
    name: str  # Empty for a line of several values, whose names join those of the group.
    node: Node
    when: Expression | None = None


@dataclass(eq=False)
class Group(Node):
    """Named parts, each of which sees the values before it."""

    members: Sequence[Member]
    separator: str  # Empty between lines, which bring their own ends.

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        return self.redraw(None, {}, habits, scope)

    def redraw(self, piece: Piece | None, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        scope, record, texts = scope.copy(), Record(), []
        for at, member in enumerate(self.members):
            if member.when and not member.when.holds(scope):
                continue
            if piece is None or piece.parts[at].value is ABSENT:
                text, value = member.node.draw(habits, scope)
            else:
                text, value = member.node.redraw(piece.parts[at], edits, habits, scope)
            if text or (value == "" and self.separator.strip()):
                texts.append(text)
            if member.name:
                scope[member.name] = record[member.name] = value
            else:
                scope |= value
                record |= value
        return self.separator.join(texts), record

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        scope, piece = scope.copy(), Piece(self, Record())
        for member in self.members:
            if member.when and not member.when.holds(scope):
                piece.parts.append(Piece(self, ABSENT))
                continue
            try:
                part = member.node.read(cursor, scope)
            except Invalid as invalid:
                invalid.field = invalid.field or member.name
                raise
            piece.parts.append(part)
            cursor.numbers[member.name] = part
            named = {member.name: part.value} if member.name else part.value
            scope |= named
            piece.value |= named
        return piece


@dataclass(eq=False)
class Check(Node):
    """A `where` between the lines. If it fails, the input is drawn afresh."""

    condition: Expression

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        if not self.condition.holds(scope):
            raise self.failure()
        return "", {}

    def failure(self) -> Stuck:
        return Stuck(f"{self.condition.place}: the condition {self.condition.source} failed")

    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        return self.draw(habits, scope)

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        if not self.condition.holds(scope):
            raise Invalid("condition", condition=self.condition.source)
        return Piece(self, {})


@dataclass(eq=False)
class Guarded(Node):
    """A `where` on one value or row, which alone is drawn again until it holds."""

    inner: Node
    check: Check
    name: str  # Its own name, if that means the value; in a list it means the earlier items.

    def _scope(self, scope: Scope, value: object) -> Scope:
        return scope | {"value": value, self.name: value} | names_in(value)

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        condition = self.check.condition
        drawn = habits.retry(
            TRIES,
            lambda: self.inner.draw(habits, scope),
            lambda drawn: condition.holds(self._scope(scope, drawn[1])),
        )
        if drawn is None:
            raise self.check.failure()
        return drawn

    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        text, value = self.inner.redraw(piece, edits, habits, scope)
        self.check.draw(habits, self._scope(scope, value))
        return text, value

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        piece = self.inner.read(cursor, scope)
        self.check.read(cursor, self._scope(scope, piece.value))
        return piece


def names_in(value: object) -> Scope:
    return value if isinstance(value, dict) else {}


@dataclass(eq=False)
class Either(Node):
    """The first alternative that fits is the one that is read."""

    alternatives: Sequence[Member]
    weights: Sequence[float]
    place: str

    def _open(self, scope: Scope) -> list[Node]:
        return [each.node for each in self.alternatives if not each.when or each.when.holds(scope)]

    def draw(self, habits: Habits, scope: Scope) -> Drawn:
        pick = habits.of(self, lambda habits: habits.weighted(self.alternatives, self.weights))
        stuck = Stuck(f"{self.place}: no alternative applies")
        for attempt in range(TRIES):
            if habits.suspended or attempt >= TRIES_WITH_HABITS:
                [chosen] = habits.rng.choices(self.alternatives, self.weights)
            else:
                chosen = pick()
            try:
                if not chosen.when or chosen.when.holds(scope):
                    return chosen.node.draw(habits, scope)
            except Stuck as reason:
                stuck = reason
        raise stuck

    def redraw(self, piece: Piece, edits: Edits, habits: Habits, scope: Scope) -> Drawn:
        """An edit here is the position of the alternative to change to."""
        wanted = edits.get(piece)
        node = piece.alternative if wanted is None else self.alternatives[wanted].node
        if node is None or node not in self._open(scope):
            raise Stuck(f"{self.place}: the alternative no longer applies")
        if piece in edits:
            return (self if wanted is None else node).draw(habits, scope)
        return node.redraw(piece.parts[0], edits, habits, scope)

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        start, failures = cursor.mark(), []
        for node in self._open(scope):
            try:
                inner = node.read(cursor, scope)
            except Invalid as invalid:
                invalid.progress = invalid.progress or cursor.taken
                failures.append(invalid)
                cursor.return_to(start)
            else:
                return Piece(self, inner.value, [inner], alternative=node)
        raise _furthest(failures)


def _furthest(failures: list[Invalid]) -> Invalid:
    """The failure of the alternative that was meant; if all are unknown commands, all the names."""
    if not failures:
        return Invalid("condition", condition="'when'")
    best = max(failures, key=lambda each: (each.line or 0, each.progress, each.kind != "choice"))
    if best.kind == "choice":
        alike = [
            each for each in failures if (each.kind, each.progress) == ("choice", best.progress)
        ]
        best.details["choices"] = ", ".join(str(each.details["choices"]) for each in alike)
    return best
