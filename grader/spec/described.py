"""The inputs that an `input:` section describes."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from grader.errors import GraderError
from grader.spec.base import Inputs
from grader.spec.boundaries import boundaries
from grader.spec.expressions.expression import Constant, Scope
from grader.spec.file.description import Steps
from grader.spec.file.model import ExerciseFile
from grader.spec.grammar.compiler import Compiler
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.form import Form, form_of
from grader.spec.grammar.habits import Habits, Shape
from grader.spec.grammar.lists import MAX_VALUES, Many
from grader.spec.grammar.node import Edits, Piece
from grader.spec.grammar.problem import Invalid, Problem, Stuck, TooMany
from grader.spec.grammar.values.value import Value
from grader.spec.shrink import Proposal
from grader.spec.shrink.edits import Editor, is_magnitude

END = "∎"  # A line that ends a list, in a description that was rewritten. No program sees it.
DRAW_TRIES = 3000
TRIES_BEFORE_EXAMPLES = 200
WALK_STEPS = 8
MAX_WASTED = 1_000_000
EDIT_TRIES = 30
USUAL_VALUES = 5000  # In a sample; only the largest input goes further.
ROOMY_VALUES = 30_000  # In the largest input, if the true largest has more than MAX_VALUES.
MAX_CHARACTERS = 3_000_000
EDIT_SIZE = 4
REMEMBERED_CHARACTERS = 8_000_000


class DescribedInputs(Inputs):
    def __init__(self, spec: ExerciseFile, steps: Steps) -> None:
        compiler = Compiler(spec)
        self._root = compiler.compile(steps)
        self._place, self._constants = spec.place("input"), compiler.constants
        self._may_misread = compiler.may_misread
        self._compile_conditions(spec, compiler.names, compiler.fields)
        self.examples = list(map(self.typed, spec.examples.values()))
        self.ranged_nodes: list[Value | Many] = [
            *(value for value in compiler.values if value.kind != "choice"),
            *(many for many in compiler.lists if not many.count.exact),
        ]
        # Searches ask about one input many times in a row.
        self.editor = lru_cache(maxsize=64)(lambda text: Editor(self._read(text)))
        self._drawn: dict[str, Scope] = {}  # So that what was just drawn need not be parsed.
        self._remembered = 0

    def sample(
        self, rng: random.Random, *, size: int | None = None, constants: Sequence[Constant] = ()
    ) -> str:
        favoured = (*constants, *self._constants)
        return self.draw(rng, USUAL_VALUES if size is None else size, favoured)

    def full(self, rng: random.Random, shape: Shape, size: int | None = None) -> str:
        return self.draw(rng, MAX_VALUES + 1 if size is None else size, self._constants, shape)

    def draw(
        self,
        rng: random.Random,
        size: int,
        constants: Sequence[Constant] = (),
        shape: Shape = Shape.ANY,
    ) -> str:
        """After a failed try: smaller if the input outgrew its room, and in the end larger."""
        room = MAX_VALUES if size > USUAL_VALUES else max(USUAL_VALUES, 2 * size)
        reason, wasted = Stuck(), 0
        for attempt in range(TRIES_BEFORE_EXAMPLES if self.examples else DRAW_TRIES):
            habits = Habits(rng, size=size, room=room, constants=constants, shape=shape)
            habits.retries = attempt % 5  # Every fifth try is without habits.
            try:
                return self._checked(*self._root.draw(habits, {}))
            except Stuck as stuck:
                reason, wasted = stuck, wasted + habits.wasted
            if wasted > MAX_WASTED or (isinstance(reason, TooMany) and size == 0):
                break
            if isinstance(reason, TooMany):
                size = max(min(size, habits.longest) * 2 // 3, int(size > 1))
                room = min(room, ROOMY_VALUES) if size > 1 else MAX_VALUES
            elif habits.is_full and size > EDIT_SIZE:  # The conditions may rule this size out.
                size = min(size, habits.longest) * 4 // 5 if attempt % 5 == 4 else size
            elif attempt % 20 == 19:
                size, shape = min(size + 2, 200), Shape.ANY
        return self._from_examples(rng, constants, reason)

    def _from_examples(self, rng: random.Random, constants: Sequence[Constant], why: Stuck) -> str:
        """The conditions are seldom met by chance, so walk from where they are known to hold."""
        if not self.examples:
            raise GraderError(
                f"{why} in every try to make an input. Narrow the ranges, or let them use earlier "
                "values, as in 'b: {int: [a + 1, 100]}'; or give 'examples' to start from."
            )
        text = rng.choice(self.examples)
        for _ in range(rng.randint(1, WALK_STEPS)):
            text = self.neighbour(text, rng, constants)
        return text

    def _checked(self, text: str, values: Scope) -> str:
        if len(text) > MAX_CHARACTERS:
            raise TooMany(f"{self._place}: the input grew too large")
        if text.startswith(" "):
            raise Stuck(f"{self._place}: the input began with a space, which VPL would drop,")
        if self._may_misread:
            try:
                values = self.editor(text).root.value
            except Invalid as invalid:
                raise Stuck(
                    f"{self._place}: what was drawn read as something else ({invalid.as_problem()})"
                ) from None
        self._remembered += len(text) + 200
        if self._remembered > REMEMBERED_CHARACTERS:
            self._drawn, self._remembered = {}, 0
        self._drawn[text] = values
        return text

    def boundaries(self, rng: random.Random, constants: Sequence[Constant] = ()) -> dict[str, str]:
        return {name: text for name, text in boundaries(self, rng, constants) if text is not None}

    def with_magnitudes(self, text: str, wish: object, rng: random.Random) -> str:
        editor = self.editor(text)
        edits = {piece: wish for piece in editor.values if is_magnitude(piece)}
        return self.edited(editor, edits, rng) or text

    def joined(self, first: str, second: str, rng: random.Random, inside: bool) -> str | None:
        try:
            editor, other = self.editor(first), self.editor(second)
        except Invalid:
            return None
        return self.edited(editor, editor.joined_with(other, inside=inside), rng)

    def variations(self, text: str, rng: random.Random, constants: Sequence[Constant]) -> list[str]:
        try:
            editor = self.editor(text)
        except Invalid:
            return []
        return list(
            filter(None, (self.edited(editor, e, rng) for e in editor.variations(constants)))
        )

    def neighbour(self, text: str, rng: random.Random, constants: Sequence[Constant] = ()) -> str:
        try:
            editor = self.editor(text)
        except Invalid:
            return self.sample(rng, size=EDIT_SIZE, constants=constants)
        for _ in range(EDIT_TRIES):
            habits = Habits(rng, size=EDIT_SIZE, room=0, constants=constants)
            changed = self.edited(editor, editor.random_edit(habits), rng, constants)
            if changed is not None and changed != text:
                return changed
        return text

    def simplifications(self, text: str) -> Iterator[Proposal]:
        try:
            editor = self.editor(text)
        except Invalid:
            return
        rng = random.Random(0)
        yield from (partial(self.edited, editor, edits, rng) for edits in editor.simplifications())

    def edited(
        self, editor: Editor, edits: Edits, rng: random.Random, constants: Sequence[Constant] = ()
    ) -> str | None:
        room = len(editor.values) + len(editor.lists) + 2 * ROOMY_VALUES
        habits = Habits(rng, size=EDIT_SIZE, room=2 * room, constants=constants)
        edits = editor.with_lengths(edits)
        try:
            return self._checked(*self._root.redraw(editor.root, edits, habits, {}))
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
        named = self.named_values(text)
        return None if named is None else {"text": text, "lines": text.splitlines()} | named

    def named_values(self, text: str) -> Scope | None:
        try:
            return self._drawn.get(text) or self._read(text).value
        except Invalid:
            return None

    def form(self) -> Form | None:
        return form_of(self._root)
