"""One of a list: written out, or taken from earlier values."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from grader.errors import GraderError
from grader.spec.expressions.expression import NUMERAL, Expression, Scope, Undefined
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.habits import Habits
from grader.spec.grammar.problem import Invalid, Stuck
from grader.spec.grammar.values.value import HIGHEST, Style, Value

MAX_LISTED = 12


class Choice(Value):
    """If every option is a number, expressions see numbers. The input has them as written."""

    kind = "choice"

    def __init__(self, texts: Sequence[str]) -> None:
        values: list[Any] = list(texts)
        if all(NUMERAL.fullmatch(text) for text in texts):
            numbers = [Decimal(text) if "." in text else int(text) for text in texts]
            values = numbers if len(set(numbers)) == len(set(texts)) else values
        self.texts = dict(zip(values, texts, strict=True))
        self.values = {text: value for value, text in self.texts.items()}
        self.options = list(self.texts)
        self.family = frozenset(texts)
        self._word_counts = sorted({len(text.split()) for text in texts}, reverse=True)

    def style(self, habits: Habits) -> Style:
        pick = habits.weighted(self.options)
        avoid = habits.rng.random() < 0.1  # Differ from the field before: all answers wrong, say.
        seen = habits.seen[self.family]

        def draw(scope: Scope) -> Any:
            value = pick()
            if avoid and seen and value == seen[-1]:
                return self.options[self.options.index(value) - 1]
            return value

        return draw

    def plain(self, habits: Habits, scope: Scope) -> Any:
        return habits.rng.choice(self.options)

    def nearest(self, wish: Any, habits: Habits, scope: Scope) -> Any:
        if wish in self.texts:
            return self.values[self.texts[wish]]
        return self.options[-1 if wish is HIGHEST else 0]

    def parse(self, cursor: Cursor, scope: Scope) -> Any:
        start = cursor.taken
        for count in self._word_counts if cursor.separator == " " else [1]:
            text = " ".join(cursor.tokens[start : start + count])
            if count <= cursor.left and text in self.values:
                cursor.taken += count
                return self.values[text]
        raise _not_among(cursor, list(self.values))

    def show(self, value: Any) -> str:
        return self.texts[value]

    def simpler(self, value: Any) -> Iterator[Any]:
        yield from self.options[: min(self.options.index(value), MAX_LISTED)]

    def nearby(self, value: Any, habits: Habits) -> Any:
        return habits.rng.choice([option for option in self.options if option != value] or [value])


class EarlierChoice(Value):
    kind = "choice"

    def __init__(self, source: Expression) -> None:
        self.source = source
        self.family = source.source

    def _options(self, scope: Scope) -> list[Any]:
        try:
            options = self.source(scope)
        except Undefined:
            return []
        listed = list(options) if isinstance(options, list | tuple | range | set) else [[]]
        if not all(isinstance(option, int | str | Decimal) for option in listed):
            raise GraderError(
                f"{self.source.place}: {self.source.source!r} must give a list of single values."
            )
        return sorted(listed, key=str) if isinstance(options, set) else listed

    def style(self, habits: Habits) -> Style:
        return lambda scope: self.plain(habits, scope)

    def plain(self, habits: Habits, scope: Scope) -> Any:
        if not (options := self._options(scope)):
            raise Stuck(f"{self.source.place}: {self.name} has nothing to choose from")
        return habits.rng.choice(options)

    def nearest(self, wish: Any, habits: Habits, scope: Scope) -> Any:
        options = self._options(scope)
        if wish in options:
            return options[options.index(wish)]
        return options[-1 if wish is HIGHEST else 0] if options else self.plain(habits, scope)

    def parse(self, cursor: Cursor, scope: Scope) -> Any:
        options = {self.show(option): option for option in self._options(scope)}
        for count in range(cursor.left if cursor.separator == " " else 1, 0, -1):
            start = cursor.taken
            text = cursor.words(count) if cursor.separator == " " else cursor.token()
            if text in options:
                return options[text]
            cursor.taken = start
        raise _not_among(cursor, list(options))

    def show(self, value: Any) -> str:
        return f"{value:f}" if isinstance(value, Decimal) else str(value)

    def simpler(self, value: Any) -> Iterator[Any]:
        yield ""  # Not an option, so the first one is taken.

    def nearby(self, value: Any, habits: Habits) -> None:
        return None


def _not_among(cursor: Cursor, options: list[str]) -> Invalid:
    listed = ", ".join(options[:MAX_LISTED]) + (", …" if len(options) > MAX_LISTED else "")
    return Invalid("choice", value=cursor.token(), choices=listed)
