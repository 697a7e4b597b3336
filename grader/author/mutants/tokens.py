"""What needs no syntax tree: a program's constants, and mutants for a language with no parser."""

import re
from collections.abc import Iterator

from grader.author.mutants.classic import DECIMAL, neighbours
from grader.author.mutants.edit import Edit, Topic
from grader.languages.lexer import Token, code_tokens
from grader.languages.text import text_with_lf
from grader.run.program import Program

_SWAPS = {
    Topic.BOUNDARIES: {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": ">=", "!=": ">"},
    Topic.CONDITIONS: {"&&": "||", "||": "&&", "==": "<=", "!": ""},
    Topic.ARITHMETIC: {"+": "-", "-": "+", "/": "*"},
    Topic.SIGNS: {"abs": ""},
    Topic.TEXT: {"tolower": "", "toupper": ""},
}
_PLAIN_NUMBER = re.compile(r"\d+(?:\.\d+)?(?=[fFlLuU]*$)")
_LONGEST_WORD = 12


def token_edits(program: Program) -> list[Edit]:
    """Each operator or number swapped for another. Every such mutant is a program of its own."""
    text, edits = text_with_lf(program.source), []
    for token in code_tokens(text, program.language):
        head, tail = text[: token.start], text[token.start + len(token.text) :]
        before, after = head.rpartition("\n")[2], tail.partition("\n")[0]
        if "<-" not in (token.text + tail[:1], head[-1:] + token.text):  # R's assignment.
            for topic, new in _replacements(token):
                lines = before + token.text + after, before + new + after
                edits.append(Edit(topic, token.line, *lines, (head + new + tail).encode()))
    return edits


def _replacements(token: Token) -> Iterator[tuple[Topic, str]]:
    yield from (
        (topic, swaps[token.text]) for topic, swaps in _SWAPS.items() if token.text in swaps
    )
    if token.kind == "number" and (number := _PLAIN_NUMBER.match(token.text)):
        yield from ((Topic.BOUNDARIES, near) for near in _beside(number[0])[:4])


def _beside(number: str) -> list[str]:
    return neighbours(number) if "." in number else [str(int(number) + 1), str(int(number) - 1)]


def numbers_in(program: Program) -> list[int | float]:
    tokens = code_tokens(text_with_lf(program.source), program.language)
    found = (_PLAIN_NUMBER.match(token.text) for token in tokens if token.kind == "number")
    return list(dict.fromkeys(_parsed(number[0]) for number in found if number))


def _parsed(number: str) -> int | float:
    return float(number) if "." in number else int(number)


def constants_of(program: Program) -> list[int | float | str]:
    """The numbers and short texts in a program, and the numbers beside them."""
    numbers, words = [], []
    for token in code_tokens(text_with_lf(program.source), program.language):
        if token.kind == "number" and (number := _PLAIN_NUMBER.match(token.text)):
            numbers.append(number[0])
        elif token.kind == "string" and not token.text.startswith(('"""', "'''")):
            text = token.text[1:-1]
            numbers += DECIMAL.findall(text)
            if 0 < len(text) <= _LONGEST_WORD and not re.search(r"[\\%{]", text):
                words += [text, text.swapcase()]
    # A number counts twice, so that it is drawn as often as its closest neighbours.
    spelt = [
        near for number in dict.fromkeys(numbers) for near in (number, number, *_beside(number))
    ]
    return [*map(_parsed, spelt), *dict.fromkeys(words)]
