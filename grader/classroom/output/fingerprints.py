"""A program's token fingerprints, which survive renaming, reordering, comments and layout.

A program is cut into statements, and a fingerprint is a short run of tokens within one, so order
does not matter. A name of the student's own stands for its role: one of the places where it is
used, chosen in a way that depends on neither its spelling nor the order of the statements.
"""

import builtins
import keyword
import re
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from grader.languages.known import PYTHON, R
from grader.languages.language import HASH_COMMENT, QUOTES, SLASH_COMMENTS, Language

RUN_LENGTH = 5
LONGEST_TEXT = 100_000

_TEXT = rf"""'''.*?(?:'''|\Z)|\"{{3}}.*?(?:\"{{3}}|\Z)|{QUOTES}|`[^`]*`"""
_METHOD = r"\.[^\W\d]\w*(?=\()"  # Mostly a library's, so it is kept as it is.
_REST = rf"(?P<text>{_TEXT})|(?P<name>[^\W\d]\w*)|{_METHOD}|\d[\w.]*|\S|\n"
_HASH_COMMENTED = re.compile(rf"(?P<comment>{HASH_COMMENT})|{_REST}", re.DOTALL)
_SLASH_COMMENTED = re.compile(rf"(?P<comment>{SLASH_COMMENTS}|#include[^\n]*)|{_REST}", re.DOTALL)
_PYTHON_WORDS = frozenset([*keyword.kwlist, *dir(builtins)]) - {"main", "id", "_"}
_OTHER_WORDS = frozenset(
    """if else for while do switch case default break continue return function class struct new
    const let var static public private void int long float double char bool boolean unsigned auto
    string String true false null try catch throw of in import using include printf scanf cin cout
    endl std vector System Math Scanner console require cat sprintf""".split()
)
_LINE_LANGUAGES = (PYTHON, R)
_NESTING = {"(": 1, "[": 1, ")": -1, "]": -1}
_HEADS = ("if", "for", "while")
_OWN_NAME = "own "  # No token has a space.


class _Statement(NamedTuple):
    tokens: list[str]
    lines: list[int]  # Of each token.
    shape: int  # Equal for statements that differ only in own names.


def fingerprints(text: str, language: Language) -> Iterator[tuple[int, int, int]]:
    """Each with its statement's shape, and the number of the line where it starts."""
    statements = list(_statements(text[:LONGEST_TEXT], language))
    codes = _codes(statements)
    for tokens, lines, shape in statements:
        coded = tuple([codes[token] for token in tokens])
        for start in range(max(len(coded) - RUN_LENGTH, 0) + 1):
            yield hash(coded[start : start + RUN_LENGTH]), shape, lines[start]


def _statements(text: str, language: Language) -> Iterator[_Statement]:
    """A condition is a statement by itself, so that adding braces changes nothing."""
    ends = {";", "else", "\n"} if language in _LINE_LANGUAGES else {";", "else"}
    tokens: list[str] = []
    lines: list[int] = []
    depth = 0
    for token, line in _tokens(text, language):
        depth = 0 if token in "{}" else max(depth + _NESTING.get(token, 0), 0)
        is_end = token in "{}" or (depth == 0 and token in ends)
        if not is_end and token != "\n":
            tokens.append(token)
            lines.append(line)
            is_end = token == ")" and depth == 0 and tokens[0] in _HEADS and tokens[1] == "("
        if is_end:
            if len(tokens) > 1:
                nameless = [_OWN_NAME if one.startswith(_OWN_NAME) else one for one in tokens]
                yield _Statement(tokens, lines, crc32(" ".join(nameless).encode()))
            tokens, lines = [], []


def _tokens(text: str, language: Language) -> Iterator[tuple[str, int]]:
    pattern = _HASH_COMMENTED if language in _LINE_LANGUAGES else _SLASH_COMMENTED
    known = _PYTHON_WORDS if language == PYTHON else _OTHER_WORDS
    line = 1
    for match in pattern.finditer(text + "\n;"):
        token, kind = match[0], match.lastgroup
        if kind == "name":
            yield token if token in known else _OWN_NAME + token, line
        elif kind != "comment":
            yield '"' if kind == "text" else token, line
        line += token.count("\n")


def _codes(statements: list[_Statement]) -> dict[str, int]:
    """A number for each token. An own name gets the least of the numbers of its places."""
    codes: dict[str, int] = {}
    for tokens, _, shape in statements:
        for position, token in enumerate(tokens):
            if token.startswith(_OWN_NAME):
                place = hash((shape, position))
                codes[token] = min(place, codes.get(token, place))
            elif token not in codes:
                codes[token] = crc32(token.encode())
    return codes
