"""Where each function stands among a file's tokens, in any language."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from grader.languages.language import Language
from grader.languages.lexer import NESTING, Token, code_tokens

# In Go and Rust a condition has no brackets, so braces may follow a call as well.
_BEFORE_A_CALL = frozenset(
    "if while switch match range in for ! && || == != < <= >= + - % = := ..".split()
)
_QUALIFIERS = ("throws", "where", "const", "noexcept", "override")
_LONGEST_QUALIFIERS = 30  # Tokens between a function's parameters and its body.


class Function(NamedTuple):
    name: str
    place: int  # Of its name, among the tokens.
    body: range  # With its braces, if it has any.


def functions_in(tokens: Sequence[Token], text: str, language: Language) -> Iterator[Function]:
    """Those with a name, methods and inner ones included. `tokens` are `code_tokens` of `text`."""
    ends = _closers(tokens)
    words = [*(token.text for token in tokens), "", "", ""]
    arrow = "->" if language.links == "types" else "=>"
    for at, token in enumerate(tokens):
        if token.kind != "name" or (token.text in language.keywords and token.text != "operator"):
            continue
        body: range | None = None
        if language.indents_blocks and words[at - 1] == "def":
            body = range(ends.get(at + 1, at) + 1, _end_of_block(tokens, text, at, ends))
        elif language.headers and words[at - 2 : at] == ["#", "define"]:
            body = range(at + 1, _end_of_directive(tokens, at))
        elif start := _body_of_value(words, at, ends, arrow):
            body = range(start, _end_of_value(tokens, start, ends))
        elif not language.indents_blocks and words[at - 1] not in (".", "new", *_BEFORE_A_CALL):
            closer = _end_of_parameters(words, at, ends)
            body = _body_after(tokens, closer, ends, language) if closer else None
        if body:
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


def _body_of_value(words: Sequence[str], name: int, ends: dict[int, int], arrow: str) -> int | None:
    """Where the body starts, if the name is given a function as its value."""
    at = name + 1
    if words[at] == ":" and words[name - 1] in ("const", "let", "var"):  # Past its type.
        at = _place_of(("=",), words, at, ends) or at
    if words[at] not in ("=", "<-", ":=") and (
        words[at] != ":" or words[name - 1] not in ("{", ",")
    ):
        return None
    at += 1 + (words[at + 1] in ("async", "move"))
    first, after = words[at], ends.get(at, at) + 1
    if first in ("lambda", "|"):
        return _place_of((":" if first == "lambda" else "|",), words, at + 1, ends)
    if first in ("function", "func", "\\") or (first == "[" and words[after] == "("):
        opening = _place_of(("(",), words, at, ends)
        return ends.get(opening, opening) + 1 if opening else None
    if first == "<" or (first == "(" and words[after] == ":"):  # TypeScript's types.
        return _place_of(("=>",), words, at, ends)
    return after if words[after] == arrow else None


def _place_of(
    wanted: Sequence[str], words: Sequence[str], at: int, ends: dict[int, int]
) -> int | None:
    """That of the next of these words in a function's head, outside any further brackets."""
    for _ in range(_LONGEST_QUALIFIERS):
        if words[at] in (*wanted, ";", ")", "}", "]", ""):
            break
        at = ends.get(at, at) + 1
    return at if words[at] in wanted else None


def _end_of_parameters(words: Sequence[str], name: int, ends: dict[int, int]) -> int | None:
    """The place of the bracket that closes those that follow a name."""
    opening: int | None = name + 1
    if words[name] == "operator":
        opening = _place_of(("(",), words, name + 3 if words[name + 1] == "(" else name, ends)
    elif words[name - 1] in ("fn", "func", "function"):  # Past its type parameters.
        opening = _place_of(("(",), words, name, ends)
    return ends.get(opening) if opening and words[opening] == "(" else None


def _body_after(
    tokens: Sequence[Token], closer: int, ends: dict[int, int], language: Language
) -> range | None:
    """The braces that follow a function's parameters. None if those were a call's arguments."""
    needs_semicolons = language.starts_at_main and not language.ends_statements_at_lines
    at = closer + 1
    for _ in range(_LONGEST_QUALIFIERS):
        if at >= len(tokens):
            break
        token, last = tokens[at], ends.get(at, len(tokens) - 1)
        if token.text == "{" and [one.text for one in tokens[last + 1 : last + 2]] != ["{"]:
            return range(at, last + 1)  # Braces that others follow are those of its type.
        is_new = at == closer + 1 and token.kind == "name" and token.text not in _QUALIFIERS
        has_ended = token.line > tokens[at - 1].line and (is_new or not needs_semicolons)
        goes_on = at == closer + 1 and token.text in (".", "?", ",", "&&", "||")
        if token.text in (";", ")", "}", "]", "=", "#") or has_ended or goes_on:
            break
        at = ends.get(at, at) + 1
    return None


def _end_of_directive(tokens: Sequence[Token], at: int) -> int:
    while (at := at + 1) < len(tokens):
        if tokens[at].line > tokens[at - 1].line and tokens[at - 1].text != "\\":
            break
    return at


def _end_of_value(tokens: Sequence[Token], at: int, ends: dict[int, int]) -> int:
    """The place after an expression, which goes on past a line's end at an operator or a brace."""
    while at < len(tokens) and tokens[at].text not in (";", ",", ")", "}", "]"):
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
