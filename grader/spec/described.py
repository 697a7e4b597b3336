"""The inputs that an `input:` section describes."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from grader.errors import GraderError
from grader.spec.base import ALL_HIGHEST, ALL_LOWEST, LARGEST, SMALLEST, Inputs
from grader.spec.expressions.expression import Constant, Scope
from grader.spec.file.description import Steps
from grader.spec.file.model import ExerciseFile
from grader.spec.grammar.compiler import Compiler, Site
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.form import Form, form_of
from grader.spec.grammar.habits import Habits
from grader.spec.grammar.lists import MAX_VALUES, Many
from grader.spec.grammar.node import Edits, Piece
from grader.spec.grammar.problem import Invalid, Problem, Stuck, TooMany
from grader.spec.grammar.values.value import HIGHEST, LOWEST, Value
from grader.spec.grammar.values.words import Word
from grader.spec.shrink import Proposal
from grader.spec.shrink.edits import Editor, is_magnitude

DRAW_TRIES = 3000
TRIES_BEFORE_EXAMPLES = 200
WALK_STEPS = 8
MAX_WASTED = 1_000_000
EDIT_TRIES = 30
USUAL_VALUES = 5000  # In a sample; only the largest input goes further.
ROOMY_VALUES = 30_000  # In the largest input, if the true largest has more than MAX_VALUES.
MAX_CHARACTERS = 3_000_000
BOUNDARY_SIZE = 4
LONG_LINE = 1000  # Past this, offer the same counts with short values, which a terminal takes.


class DescribedInputs(Inputs):
    def __init__(self, spec: ExerciseFile, steps: Steps) -> None:
        compiler = Compiler(spec)
        self._root = compiler.compile(steps)
        self._values, self._lists = compiler.values, compiler.lists
        self._place, self._constants = spec.place("input"), compiler.constants
        site = Site(("edges",), "", compiler.names).seeing("text", "lines")
        self.edges = {name: compiler.expression(e, site.at(name)) for name, e in spec.edges.items()}
        self.examples = list(spec.examples.values())
        # Searches ask about one input many times in a row.
        self._editor = lru_cache(maxsize=16)(lambda text: Editor(self._read(text)))

    def sample(
        self, rng: random.Random, *, size: int | None = None, constants: Sequence[Constant] = ()
    ) -> str:
        favoured = (*constants, *self._constants)
        return self._draw(rng, USUAL_VALUES if size is None else size, favoured)

    def _draw(
        self,
        rng: random.Random,
        size: int,
        constants: Sequence[Constant] = (),
        extreme: int = 0,
        *,
        counting: bool = False,
    ) -> str:
        """After a failed try: smaller if the input outgrew its room, and in the end larger."""
        room = MAX_VALUES if extreme else max(USUAL_VALUES, 2 * size)
        reason, wasted = Stuck(), 0
        for attempt in range(TRIES_BEFORE_EXAMPLES if self.examples else DRAW_TRIES):
            habits = Habits(rng, size=size, room=room, constants=constants, extreme=extreme)
            habits.retries = attempt % 5  # Every fifth try is without habits.
            habits.counting |= counting
            try:
                return self._checked(self._root.draw(habits, {})[0])
            except Stuck as stuck:
                reason, wasted = stuck, wasted + habits.wasted
            if wasted > MAX_WASTED or (isinstance(reason, TooMany) and size == 0):
                break
            if isinstance(reason, TooMany):
                size = max(min(size, habits.longest) * 2 // 3, int(size > 1))
                room = min(room, ROOMY_VALUES) if size > 1 else MAX_VALUES
            elif extreme > 0 and size > BOUNDARY_SIZE:  # The conditions may rule this size out.
                size = min(size, habits.longest) * 4 // 5 if attempt % 5 == 4 else size
            elif attempt % 20 == 19:
                size, extreme = min(size + 2, 200), 0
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

    def _checked(self, text: str) -> str:
        if len(text) > MAX_CHARACTERS:
            raise TooMany(f"{self._place}: the input grew too large")
        if text.startswith(" "):
            raise Stuck(f"{self._place}: the input began with a space, which VPL would drop,")
        if problem := self.problem(text):  # One alternative can be taken for another, say.
            raise Stuck(f"{self._place}: what was drawn read as something else ({problem})")
        return text

    def boundaries(self, rng: random.Random) -> dict[str, str]:
        smallest = self._draw(rng, 0, extreme=-1)
        largest = self._draw(rng, MAX_VALUES + 1, extreme=1)
        few = self._draw(rng, BOUNDARY_SIZE - 1, extreme=1)
        found = {
            SMALLEST: self._with_all_values(smallest, 0, rng),
            LARGEST: largest,
            ALL_HIGHEST: self._with_all_values(few, HIGHEST, rng),
            ALL_LOWEST: self._with_all_values(few, LOWEST, rng),
            "counting up": self._draw(rng, USUAL_VALUES, extreme=1, counting=True),
            "the lowest values": self._with_all_values(largest, LOWEST, rng),
            "the highest values": self._with_all_values(largest, HIGHEST, rng),
        }
        for node, words in self._ranged():
            for end, word in zip((LOWEST, HIGHEST), words, strict=True):
                if text := self._boundary(node, end, rng):
                    found.setdefault(f"{word} {node.name}", text)
                    if max(map(len, text.split("\n"))) > LONG_LINE:
                        found[f"{word} {node.name}, in short"] = self._with_all_values(text, 0, rng)
        return found

    def _ranged(self) -> Iterator[tuple[Value | Many, tuple[str, str]]]:
        """Each part that has two ends, with what they are called."""
        for value in self._values:
            if value.kind != "choice":
                yield (
                    value,
                    ("shortest", "longest") if isinstance(value, Word) else ("lowest", "highest"),
                )
        yield from ((many, ("fewest", "most")) for many in self._lists if not many.count.exact)

    def _boundary(self, node: Value | Many, end: object, rng: random.Random) -> str | None:
        for _ in range(EDIT_TRIES):
            editor = self._editor(self.sample(rng, size=BOUNDARY_SIZE))
            pieces = [piece for piece in editor.values + editor.lists if piece.node is node]
            wish = end if isinstance(node, Value) else [None] * (end is HIGHEST) * ROOMY_VALUES
            if pieces and (text := self._edited(editor, {rng.choice(pieces): wish}, rng)):
                return text
        return None

    def _with_all_values(self, text: str, wish: object, rng: random.Random) -> str:
        editor = self._editor(text)
        edits = {piece: wish for piece in editor.values if is_magnitude(piece)}
        return self._edited(editor, edits, rng) or text

    def neighbour(self, text: str, rng: random.Random, constants: Sequence[Constant] = ()) -> str:
        try:
            editor = self._editor(text)
        except Invalid:
            return self.sample(rng, size=BOUNDARY_SIZE, constants=constants)
        for _ in range(EDIT_TRIES):
            habits = Habits(rng, size=BOUNDARY_SIZE, room=0, constants=constants)
            changed = self._edited(editor, editor.random_edit(habits), rng, constants)
            if changed is not None and changed != text:
                return changed
        return text

    def simplifications(self, text: str) -> Iterator[Proposal]:
        try:
            editor = self._editor(text)
        except Invalid:
            return
        rng = random.Random(0)
        yield from (partial(self._edited, editor, edits, rng) for edits in editor.simplifications())

    def _edited(
        self, editor: Editor, edits: Edits, rng: random.Random, constants: Sequence[Constant] = ()
    ) -> str | None:
        room = len(editor.values) + len(editor.lists) + 2 * ROOMY_VALUES
        habits = Habits(rng, size=BOUNDARY_SIZE, room=2 * room, constants=constants)
        try:
            return self._checked(self._root.redraw(editor.root, edits, habits, {})[0])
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

    def could_draw(self, text: str) -> bool:
        try:
            return self._edited(self._editor(text), {}, random.Random(0)) == text
        except Invalid:
            return False

    def values(self, text: str) -> Scope | None:
        try:
            named: Scope = self._read(text).value
        except Invalid:
            return None
        return {"text": text, "lines": text.splitlines()} | named

    def form(self) -> Form | None:
        return form_of(self._root)
