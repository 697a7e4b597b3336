"""The inputs that an `input:` section describes."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache

from grader.errors import GraderError
from grader.spec.base import FormField, Inputs
from grader.spec.choice import Choice
from grader.spec.compiler import Compiler, Site
from grader.spec.cursor import Cursor
from grader.spec.description import Steps
from grader.spec.edits import Editor
from grader.spec.expression import Constant, Scope
from grader.spec.form import form_of
from grader.spec.lists import MAX_VALUES, Many, TooMany
from grader.spec.model import Spec
from grader.spec.node import Edits, Node, Piece
from grader.spec.numbers import Integer
from grader.spec.problem import Invalid, Problem, Stuck
from grader.spec.shrink import size_of
from grader.spec.temperament import Temperament
from grader.spec.value import HIGHEST, LOWEST, Value

DRAW_TRIES = 3000
EDIT_TRIES = 30
USUAL_VALUES = 5000  # In a sample; only the largest input goes further.
LARGEST_VALUES = 100_000
BOUNDARY_SIZE = 4


class DescribedInputs(Inputs):
    def __init__(self, spec: Spec, steps: Steps) -> None:
        compiler = Compiler(spec)
        self._root = compiler.compile(steps)
        self._values, self._lists = compiler.values, compiler.lists
        self._checks_draws = compiler.ambiguous
        site = Site(("edges",), "", compiler.names).seeing("text", "lines")
        self.edges = {name: compiler.expression(e, site.at(name)) for name, e in spec.edges.items()}
        self.examples = list(spec.examples.values())
        # Searches ask about one input many times in a row.
        self._editor = lru_cache(maxsize=16)(lambda text: Editor(self._read(text)))

    def sample(
        self, rng: random.Random, *, size: int | None = None, constants: Sequence[Constant] = ()
    ) -> str:
        return self._draw(rng, USUAL_VALUES if size is None else size, constants)

    def _draw(
        self, rng: random.Random, size: int, constants: Sequence[Constant] = (), extreme: int = 0
    ) -> str:
        room = LARGEST_VALUES if extreme else max(USUAL_VALUES, 2 * size)
        reason = Stuck("")
        for attempt in range(DRAW_TRIES):
            mood = Temperament(rng, size=size, room=room, constants=constants, extreme=extreme)
            mood.tame = attempt % 4 == 3
            try:
                return self._checked(self._root.draw(mood, {})[0])
            except TooMany as stuck:
                reason = stuck
                if size <= 1 and room == MAX_VALUES:
                    break
                size, room = min(size, mood.longest) * 2 // 3, room if size > 1 else MAX_VALUES
            except Stuck as stuck:
                reason = stuck
                if attempt % 20 == 19:  # The conditions may rule this size out.
                    size, extreme = (size * 2 // 3, 1) if extreme > 0 else (min(size + 2, 200), 0)
        raise GraderError(
            f"{reason}, in every try to make an input. Narrow the ranges, or let them use "
            "earlier values, as in 'b: {int: [a + 1, 100]}'."
        )

    def _checked(self, text: str) -> str:
        if self._checks_draws and (problem := self.problem(text)):
            raise Stuck(f"{self._checks_draws}: what was drawn reads as something else ({problem})")
        return text

    def boundaries(self, rng: random.Random) -> dict[str, str]:
        smallest = self._draw(rng, 0, extreme=-1)
        largest = self._draw(rng, LARGEST_VALUES, extreme=1)
        found = {
            "the smallest input": self._at_end(smallest, self._plain_values(), LOWEST, rng),
            "the largest input": largest,
            "the largest values": self._at_end(largest, self._plain_values(), HIGHEST, rng),
        }
        open_lists = [many for many in self._lists if not many.count.exact]
        nodes: list[Value | Many] = [*self._values, *open_lists]
        for node in nodes:
            for end, word in ((LOWEST, "lowest"), (HIGHEST, "highest")):
                if text := self._boundary(node, end, rng):
                    found.setdefault(f"{word} {node.name}", text)
        return found

    def _plain_values(self) -> list[Node]:
        return [
            node
            for node in self._values
            if not isinstance(node, Choice) and not (isinstance(node, Integer) and node.is_count)
        ]

    def _boundary(self, node: Value | Many, end: object, rng: random.Random) -> str | None:
        if isinstance(node, Choice) and len(node.options) == 1:
            return None
        for _ in range(EDIT_TRIES):
            editor = self._editor(self.sample(rng, size=BOUNDARY_SIZE))
            pieces = [piece for piece in editor.values + editor.lists if piece.node is node]
            wish = end if isinstance(node, Value) else [None] * (end is HIGHEST) * LARGEST_VALUES
            if pieces and (text := self._edited(editor, {rng.choice(pieces): wish}, rng)):
                return text
        return None

    def _at_end(self, text: str, nodes: list[Node], end: object, rng: random.Random) -> str:
        editor = self._editor(text)
        edits = {piece: end for piece in editor.values if piece.node in nodes}
        return self._edited(editor, edits, rng) or text

    def neighbour(self, text: str, rng: random.Random, constants: Sequence[Constant] = ()) -> str:
        try:
            editor = self._editor(text)
        except Invalid:
            return self.sample(rng, size=BOUNDARY_SIZE, constants=constants)
        for _ in range(EDIT_TRIES):
            mood = Temperament(rng, size=BOUNDARY_SIZE, room=0, constants=constants)
            changed = self._edited(editor, editor.random_edit(mood), rng, constants)
            if changed is not None and changed != text:
                return changed
        return text

    def smaller(self, text: str) -> Iterator[str]:
        try:
            editor = self._editor(text)
        except Invalid:
            return
        seen, size, rng = {text}, size_of(text), random.Random(0)
        for edits in editor.simplifications():
            candidate = self._edited(editor, edits, rng)
            if candidate is not None and candidate not in seen and size_of(candidate) < size:
                seen.add(candidate)
                yield candidate

    def _edited(
        self, editor: Editor, edits: Edits, rng: random.Random, constants: Sequence[Constant] = ()
    ) -> str | None:
        mood = Temperament(rng, size=BOUNDARY_SIZE, room=MAX_VALUES, constants=constants)
        try:
            return self._checked(self._root.redraw(editor.root, edits, mood, {})[0])
        except Stuck:
            return None

    def _read(self, text: str) -> Piece:
        cursor = Cursor(text)
        try:
            piece = self._root.read(cursor, {})
            if cursor.line < cursor.end:
                cursor.next_line()
                raise Invalid("extra_line")
        except Invalid as invalid:
            invalid.line = invalid.line or cursor.line
            raise
        return piece

    def problem(self, text: str) -> Problem | None:
        try:
            self._read(text)
        except Invalid as invalid:
            return invalid.as_problem()
        return None

    def values(self, text: str) -> Scope | None:
        try:
            named: Scope = self._read(text).value
        except Invalid:
            return None
        return {"text": text, "lines": text.splitlines()} | named

    def fields(self) -> list[list[FormField]]:
        return form_of(self._root)
