"""A program's token fingerprints, which survive renaming, reordering, comments and layout.

A program is cut into statements, and a fingerprint is a short run of tokens within one, so order
does not matter. A name of the student's own stands for its role: one of the places where it is
used, chosen in a way that depends on neither its spelling nor the order of the statements.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from grader.languages.language import Language
from grader.languages.lexer import tokens

RUN_LENGTH = 5
LONGEST_TEXT = 100_000

# Kept as they are, like a language's keywords: students do not choose these names.
_LIBRARY_WORDS = frozenset(
    """abs all any bool cat cin console cout dict endl enumerate filter float input int len list map
    Math max min open print printf range require reversed round Scanner scanf set sorted sprintf std
    str string String sum System tuple vector zip""".split()
)
_INCLUDE = re.compile(r"(?m)^[ \t]*#[ \t]*include.*")
_NESTING = {"(": 1, "[": 1, ")": -1, "]": -1}
_HEADS = ("if", "for", "while")
_OWN_NAME = "own "  # No token has a space.


class _Statement(NamedTuple):
    words: list[str]
    lines: list[int]  # Of each token.
    shape: int  # Equal for statements that differ only in own names.


def fingerprints(text: str, language: Language) -> Iterator[tuple[int, int, int]]:
    """Each with its statement's shape, and the number of the line where it starts."""
    statements = list(_statements(text[:LONGEST_TEXT], language))
    codes = _codes(statements)
    for words, lines, shape in statements:
        coded = tuple([codes[token] for token in words])
        for start in range(max(len(coded) - RUN_LENGTH, 0) + 1):
            yield hash(coded[start : start + RUN_LENGTH]), shape, lines[start]


def _statements(text: str, language: Language) -> Iterator[_Statement]:
    """A condition is a statement by itself, so that adding braces changes nothing."""
    ends = {";", "else", "\n"} if language.ends_statements_at_lines else {";", "else"}
    words: list[str] = []
    lines: list[int] = []
    depth = 0
    for token, line in _words(text, language):
        depth = 0 if token in "{}" else max(depth + _NESTING.get(token, 0), 0)
        is_end = token in "{}" or (depth == 0 and token in ends)
        if not is_end and token != "\n":
            words.append(token)
            lines.append(line)
            is_end = token == ")" and depth == 0 and words[0] in _HEADS and words[1] == "("
        if is_end:
            if len(words) > 1:
                nameless = [_OWN_NAME if one.startswith(_OWN_NAME) else one for one in words]
                yield _Statement(words, lines, crc32(" ".join(nameless).encode()))
            words, lines = [], []


def _words(text: str, language: Language) -> Iterator[tuple[str, int]]:
    """Each with its line. A method's name is kept, since it is mostly a library's."""
    found = [one for one in tokens(_INCLUDE.sub("", text), language) if one.kind != "comment"]
    texts = [*(token.text for token in found), ""]
    for at, (kind, word, _, line) in enumerate(found):
        if kind == "string":
            yield '"', line
        elif kind == "symbol":
            yield from () if _is_method(texts, at + 1) else ((sign, line) for sign in word)
        elif kind != "name" or word in language.keywords or word in _LIBRARY_WORDS:
            yield word, line
        else:
            yield ("." if _is_method(texts, at) else _OWN_NAME) + word, line
    yield ";", 0


def _is_method(texts: list[str], at: int) -> bool:
    return texts[at - 1 : at + 2 : 2] == [".", "("]


def _codes(statements: list[_Statement]) -> dict[str, int]:
    """A number for each token. An own name gets the least of the numbers of its places."""
    codes: dict[str, int] = {}
    for words, _, shape in statements:
        for position, token in enumerate(words):
            if token.startswith(_OWN_NAME):
                place = hash((shape, position))
                codes[token] = min(place, codes.get(token, place))
            elif token not in codes:
                codes[token] = crc32(token.encode())
    return codes
