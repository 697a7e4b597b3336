"""The lines that a right program prints, with the numbers that may differ."""

import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.author.fairness.form import OutputForm
from grader.author.fairness.numbers import NUMBER, OpenNumber
from grader.cases.text import decode
from grader.judge.answers import lines_of
from grader.judge.compare.expectation import Decision

_MOST_LISTED = 8


@dataclass(frozen=True)
class Lines:
    """An `Expectation`. If it has open numbers, its parts are text and numbers by turns."""

    parts: Sequence[str | OpenNumber]

    @property
    def open_numbers(self) -> list[OpenNumber]:
        return [part for part in self.parts if isinstance(part, OpenNumber)]

    def check(self, printed: bytes) -> Decision:
        return Decision(self.accepts("\n".join(lines_of(decode(printed)))))

    def accepts(self, text: str) -> bool:
        if len(self.parts) == 1:
            return text == self.parts[0]
        pieces = NUMBER.split(text)
        return len(pieces) == len(self.parts) and all(
            piece == part if isinstance(part, str) else part.accepts(piece)
            for part, piece in zip(self.parts, pieces, strict=True)
        )

    def examples(self) -> list[str]:
        """The reference's text, and that with each open number at its last spelling."""
        spellings = [(part,) if isinstance(part, str) else part.spellings for part in self.parts]
        return list(dict.fromkeys("".join(each[end] for each in spellings) for end in (0, -1)))

    def as_outputs(self, form: OutputForm) -> list[str]:
        """Its `output=` values: each answer in turn, or one pattern where they are many."""
        spellings = [(part,) if isinstance(part, str) else part.spellings for part in self.parts]
        numbers = self.open_numbers
        if math.prod(map(len, spellings)) <= _MOST_LISTED and not any(n.ranges for n in numbers):
            texts = map("".join, itertools.product(*spellings))
            return [value for text in texts for value in form.values(text)]
        # The mark begins as a number does, so that the pattern treats it as one.
        marked = "".join(part if isinstance(part, str) else "0\0" for part in self.parts)
        patterns = [_filled(pattern, numbers) for pattern in form.patterns(marked)]
        return [*form.values(self.examples()[0]), *patterns]


def _filled(pattern: str, numbers: Sequence[OpenNumber]) -> str:
    waiting = iter(numbers)
    return re.sub("0\0", lambda _: next(waiting).pattern, pattern)
