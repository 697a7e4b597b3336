"""Where each function stands among a file's tokens, in any language."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from grader.languages.language import Language
from grader.languages.lexer import NESTING, Token, code_tokens

_NAMELESS = ("lambda", "function", "func", "async")
# In Go and Rust a condition has no brackets, so braces may follow a call as well.
_BEFORE_A_CALL = frozenset(
    "if while switch match range in for ! && || == != < <= >= + - % = := ..".split()
)
_LONGEST_QUALIFIERS = 30  # Tokens between a function's parameters and its body.


class Function(NamedTuple):
    name: str
    place: int  # Of its name, among the tokens.
    body: range  # With its braces, if it has any.


def functions_in(tokens: Sequence[Token], text: str, language: Language) -> Iterator[Function]:
    """Those with a name, methods and inner ones included. `tokens` are `code_tokens` of `text`."""
    ends = _closers(tokens)
    words = [*(token.text for token in tokens), "", "", ""]
    for at, token in enumerate(tokens):
        if token.kind != "name" or token.text in language.keywords:
            continue
        if language.indents_blocks and words[at - 1] == "def":
            start = ends.get(at + 1, at) + 1
            yield Function(token.text, at, range(start, _end_of_block(tokens, text, at, ends)))
        elif words[at + 1] in ("=", "<-", ":=") and _starts_function(words, at + 2, ends):
            yield Function(token.text, at, range(at + 2, _end_of_value(tokens, at + 2, ends)))
        elif not language.indents_blocks and words[at - 1] not in (".", "new"):
            opening = at + 1
            while words[at - 1] == "fn" and words[opening] not in ("(", ""):
                opening += 1  # Past its type parameters.
            if words[opening] == "(" and (body := _body_after(tokens, at, ends.get(opening), ends)):
                yield Function(token.text, at, body)


def defined_in(text: str, language: Language) -> set[str]:
    """The names of a file's functions and classes."""
    tokens = code_tokens(text, language)
    classes = {name.text for word, name in pairwise(tokens) if word.text == "class"}
    return classes | {function.name for function in functions_in(tokens, text, language)}


def _closers(tokens: Sequence[Token]) -> dict[int, int]:
    """For each opening bracket, the place of the one that closes it."""
    ends, opened = {}, []
    for at, token in enumerate(tokens):
        if (step := NESTING.get(token.text, 0)) > 0:
            opened.append(at)
        elif step and opened:
            ends[opened.pop()] = at
    return ends


def _starts_function(words: Sequence[str], at: int, ends: dict[int, int]) -> bool:
    return words[at] in _NAMELESS or words[ends.get(at, at) + 1] == "=>"


def _body_after(
    tokens: Sequence[Token], name: int, closer: int | None, ends: dict[int, int]
) -> range | None:
    """The braces that follow a function's parameters. None if those were a call's arguments."""
    if closer is None or (name and tokens[name - 1].text in _BEFORE_A_CALL):
        return None
    at = closer + 1
    while at < min(len(tokens), closer + _LONGEST_QUALIFIERS):
        token = tokens[at]
        if token.text == "{":
            return range(at, ends.get(at, len(tokens) - 1) + 1)
        starts_line = token.line > tokens[at - 1].line and token.text not in (
            ":",
            "throws",
            "where",
        )
        if token.text in (";", ")", "}", "]", "=", ".", "?") or starts_line:
            return None
        at = ends.get(at, at) + 1
    return None


def _end_of_value(tokens: Sequence[Token], at: int, ends: dict[int, int]) -> int:
    """The place after an expression, which goes on past a line's end at an operator or a brace."""
    while at < len(tokens) and tokens[at].text not in (";", ")", "}", "]"):
        last = ends.get(at, at)
        at = last + 1
        if at < len(tokens) and tokens[at].line > tokens[last].line:
            is_open = tokens[last].kind == "symbol" and tokens[last].text not in NESTING
            if not (is_open or tokens[at].text in ("{", "?", ":", ".")):
                break
    return at


def _end_of_block(tokens: Sequence[Token], text: str, name: int, ends: dict[int, int]) -> int:
    """The place of the first token after an indented block."""

    def indent(token: Token) -> int:
        line = text[text.rfind("\n", 0, token.start) + 1 : token.start + 1]
        return len(line) - len(line.lstrip())

    depth, at = indent(tokens[name]), name
    while (at := ends.get(at, at) + 1) < len(tokens):
        starts_line = "\n" in text[tokens[at - 1].end : tokens[at].start]
        if starts_line and tokens[at - 1].text != "\\" and indent(tokens[at]) <= depth:
            break
    return at
