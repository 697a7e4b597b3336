"""Telling code from comments and strings, in any language, from the patterns of its record."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from grader.languages.language import Language

Kind = Literal["comment", "string", "name", "number", "symbol", "newline"]

NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}

_CODE = (
    r"(?P<name>(?:[^\W\d]|\$)[\w$]*)"
    r"|(?P<number>\.?\d(?:[eEpP][-+]|\w|\.(?!\.))*)"
    r"|(?P<newline>\n)"
)
_SYMBOLS = r"===|!==|<<=|>>=|\*\*=?|//=?|\+\+|--|&&|\|\||<<|>>|->|=>|[-+*/%<>=!&|^:]=|\S"


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    line: int  # From 1.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokens(text: str, language: Language) -> Iterator[Token]:
    """Every token but blanks. Any text has tokens, whether or not it compiles."""
    line = 1
    symbols = "|".join([*map(re.escape, language.own_symbols), _SYMBOLS])
    for found in re.finditer(f"{_not_code(language)}|{_CODE}|(?P<symbol>{symbols})", text, re.S):
        kind: Kind = found.lastgroup  # type: ignore[assignment]
        yield Token(kind, found[0], found.start(), line)
        line += found[0].count("\n")


def code_tokens(text: str, language: Language) -> list[Token]:
    """The tokens without comments and line ends."""
    return [token for token in tokens(text, language) if token.kind not in ("comment", "newline")]


def without_comments(text: str, language: Language) -> str:
    """The text with each comment blanked. Positions and lines stay as they are."""

    def kept(found: re.Match[str]) -> str:
        return _blanked(found[0]) if found.lastgroup == "comment" else found[0]

    return re.sub(_not_code(language), kept, text, flags=re.S)


def bare_code(text: str, language: Language) -> str:
    """The text with each comment and string blanked. Positions and lines stay as they are."""
    return re.sub(_not_code(language), lambda found: _blanked(found[0]), text, flags=re.S)


def _not_code(language: Language) -> str:
    return f"(?P<comment>{language.comments})|(?P<string>{language.strings})"


def _blanked(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))
