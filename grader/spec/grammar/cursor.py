"""A position in an input that is being read.

Spaces around values and blank lines at the end are forgiven, since real suites are full of them.
"""

from typing import TYPE_CHECKING

from grader.spec.grammar.problem import Invalid

if TYPE_CHECKING:
    from grader.spec.grammar.node import Piece

Mark = tuple[int, str, list[str], int, str]  # Only to be given back to `return_to`.


class Cursor:
    def __init__(self, text: str) -> None:
        self.lines = text.replace("\r\n", "\n").split("\n")
        if not self.lines[-1]:
            self.lines.pop()
        self.end = len(self.lines)  # Only blank lines follow.
        while self.end and not self.lines[self.end - 1].strip():
            self.end -= 1
        self.line = 0  # Lines taken.
        self.raw = ""  # The stretch being read: a line, or one value with parts of its own.
        self.tokens: list[str] = []
        self.taken = 0
        self.separator = " "
        self.numbers: dict[str, Piece] = {}  # The latest piece of each name.

    def mark(self) -> Mark:
        return self.line, self.raw, self.tokens, self.taken, self.separator

    def return_to(self, mark: Mark) -> None:
        self.line, self.raw, self.tokens, self.taken, self.separator = mark

    def next_line(self) -> str:
        self.line += 1
        if self.line > len(self.lines):
            raise Invalid("missing_line")
        return self.lines[self.line - 1]

    def open(self, raw: str, separator: str) -> None:
        self.raw, self.separator, self.taken = raw, separator, 0
        if separator == " " or not raw.strip():
            self.tokens = raw.split()
        else:
            self.tokens = [token.strip() for token in raw.split(separator.strip() or separator)]

    def close(self) -> None:
        if self.taken < len(self.tokens):
            raise Invalid("extra", value=self.separator.join(self.tokens[self.taken :]))

    def token(self) -> str:
        if self.taken >= len(self.tokens):
            raise Invalid("missing")
        self.taken += 1
        return self.tokens[self.taken - 1]

    def words(self, count: int) -> str:
        """The next `count` space-separated tokens, with the spaces between them as they stand."""
        if count <= 0:
            return ""
        rest = self.raw.split(None, self.taken)[-1]
        self.taken += count
        return rest.rsplit(None, len(self.tokens) - self.taken)[0] if self.left else rest.strip()

    @property
    def left(self) -> int:
        return len(self.tokens) - self.taken
