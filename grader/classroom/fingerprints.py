"""A program's token fingerprints, which survive renaming, reordering, comments and layout.

A program is cut into statements, and a fingerprint is a short run of tokens within one, so order
does not matter. A name of the student's own stands for its role: one of the places where it is
used, chosen in a way that depends on neither its spelling nor the order of the statements.
"""

import builtins
import keyword
import re
from collections.abc import Iterator
from zlib import crc32

from grader.run.program import Language
from grader.run.source import HASH_COMMENT, LITERAL, SLASH_COMMENT

RUN_LENGTH = 5
LONGEST_TEXT = 100_000

_REST = rf"""(?P<text>'''.*?(?:'''|\Z)|{LITERAL}|`[^`]*`)|(?P<name>[^\W\d]\w*)|\d[\w.]*|\S|\n"""
_BY_LINES = re.compile(rf"(?P<comment>{HASH_COMMENT})|{_REST}", re.DOTALL)
_BY_BRACES = re.compile(rf"(?P<comment>{SLASH_COMMENT}|#include[^\n]*)|{_REST}", re.DOTALL)
_PYTHON_WORDS = frozenset([*keyword.kwlist, *dir(builtins)]) - {"main", "id", "_"}
_OTHER_WORDS = frozenset(
    """if else for while do switch case default break continue return function class struct new
    const let var static public private void int long float double char bool boolean unsigned auto
    string String true false null try catch throw of in import using include printf scanf cin cout
    endl std vector System Math Scanner console require cat sprintf""".split()
)
_OWN_NAME = "\0"

Statement = tuple[list[str], list[int]]  # The tokens, and the line of each.


def fingerprints(text: str, language: Language) -> Iterator[tuple[int, int]]:
    """Each with the number of the line where it starts."""
    statements = list(_statements(text[:LONGEST_TEXT], language))
    codes = _codes(statements)
    for tokens, lines in statements:
        coded = tuple([codes[token] for token in tokens])
        for start in range(max(len(coded) - RUN_LENGTH, 0) + 1):
            yield hash(coded[start : start + RUN_LENGTH]), lines[start]


def _statements(text: str, language: Language) -> Iterator[Statement]:
    by_lines = language in (Language.PYTHON, Language.R)
    pattern, ends = (_BY_LINES, ("\n", ";")) if by_lines else (_BY_BRACES, ("{", "}", ";"))
    known = _PYTHON_WORDS if language is Language.PYTHON else _OTHER_WORDS
    tokens: list[str] = []
    lines: list[int] = []
    line, depth = 1, 0
    for match in pattern.finditer(text):
        token, kind = match[0], match.lastgroup
        if kind == "name":
            is_given = token in known or (tokens and tokens[-1] == ".")
            token = token if is_given else _OWN_NAME + token
        elif kind is not None:
            line += token.count("\n")
            if kind == "comment":
                continue
            token = '"'
        elif token in "([":
            depth += 1
        elif token in ")]":
            depth = max(depth - 1, 0)
        elif token in ends and (depth == 0 or token in "{}"):
            if len(tokens) > 1:
                yield tokens, lines
            tokens, lines = [], []
            line += token == "\n"
            continue
        elif token == "\n":
            line += 1
            continue
        tokens.append(token)
        lines.append(line)
    if len(tokens) > 1:
        yield tokens, lines


def _codes(statements: list[Statement]) -> dict[str, int]:
    """A number for each token. An own name gets the least of the numbers of its places."""
    codes: dict[str, int] = {}
    for tokens, _ in statements:
        shape = crc32(" ".join([_OWN_NAME if t[0] == _OWN_NAME else t for t in tokens]).encode())
        for position, token in enumerate(tokens):
            if token[0] == _OWN_NAME:
                place = hash((shape, position))
                codes[token] = min(place, codes.get(token, place))
            elif token not in codes:
                codes[token] = crc32(token.encode())
    return codes
