"""What needs no syntax tree: mutants and constants of a program in any language."""

import re
from collections.abc import Iterator

from grader.author.mutants.classic import DECIMAL, neighbours
from grader.author.mutants.edit import Edit, Topic
from grader.cases.text import decode, encode
from grader.languages.known import PYTHON, R
from grader.run.program import Program

_CODE = r"""
    (?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')
    |(?P<number>(?<![\w.])\d+(?:\.\d+)?(?![\w.]))
    |(?P<word>[A-Za-z_]\w*(?:<[\w\s,:<>]*>)?)
    |(?P<operator><<-|<-|->|=>|<<|>>|\+\+|--|&&|\|\||[-+*/%<>=!]=?=?)
"""
_HASH_COMMENTS = re.compile(r'\#[^\n]*|""".*?"""|' + _CODE, re.VERBOSE | re.DOTALL)
_SLASH_COMMENTS = re.compile(r"\#include[^\n]*|//[^\n]*|/\*.*?\*/|" + _CODE, re.VERBOSE | re.DOTALL)
_SWAPS = {
    Topic.BOUNDARIES: {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": ">=", "!=": ">"},
    Topic.CONDITIONS: {"&&": "||", "||": "&&", "==": "<=", "===": "<=", "!==": ">", "!": ""},
    Topic.ARITHMETIC: {"+": "-", "-": "+", "/": "*", "%": "/", "+=": "=", "-=": "+="},
    Topic.SIGNS: {"abs": "", "fabs": ""},
    Topic.TEXT: {"tolower": "", "toupper": ""},
    Topic.STEPS: {"break": "continue", "else": "", "while": "if"},
}
_EQUALS = re.compile(
    r"(?<![.>%*/+-])(?<![%*/+-] )(?P<left>\w+\s*===?\s*)(?P<number>\d+)(?=\s*[)&|?;])"
)
_PUNCTUATION = re.compile(r"&&|\|\||[][();,?:]")
_LONGEST_WORD = 12


def _tokens(program: Program) -> Iterator[re.Match[str]]:
    has_hashes = program.language in (PYTHON, R)
    pattern = _HASH_COMMENTS if has_hashes else _SLASH_COMMENTS
    return (token for token in pattern.finditer(decode(program.source)) if token.lastgroup)


def token_edits(program: Program) -> list[Edit]:
    edits, has_bars = [], program.language != PYTHON
    for token in _tokens(program):
        text, start = token.string, token.start()
        changes = [(token.end(), *change) for change in _replacements(token)]
        for end, topic, new in (*changes, *(_conditions(token) if has_bars else ())):
            head, tail = text[:start], text[end:]
            before, after = head.rpartition("\n")[2], tail.partition("\n")[0]
            lines = before + text[start:end] + after, before + new + after
            edits.append(Edit(topic, head.count("\n") + 1, *lines, encode(head + new + tail)))
    return edits


def _conditions(token: re.Match[str]) -> Iterator[tuple[int, Topic, str]]:
    """A condition that lacks a part, or takes in one more value. Each with where it ends."""
    text, start = token.string, token.start()
    if token[0] in ("&&", "||"):
        yield _operand_end(text, token.end()), Topic.CONDITIONS, ""
    elif token.lastgroup == "word" and (test := _EQUALS.match(text, start)):
        for near in _beside(test["number"]):
            if not re.search(rf"{re.escape(test['left'])}{near}\b", text):
                yield test.end(), Topic.BOUNDARIES, f"({test[0]} || {test['left']}{near})"


def _operand_end(text: str, start: int) -> int:
    depth = 0
    for mark in _PUNCTUATION.finditer(text, start):
        if not depth and mark[0] not in "([":
            return mark.start()
        depth += (mark[0] in "([") - (mark[0] in ")]")
    return len(text)


def _replacements(token: re.Match[str]) -> Iterator[tuple[Topic, str]]:
    text = token[0]
    yield from ((topic, swaps[text]) for topic, swaps in _SWAPS.items() if text in swaps)
    if token.lastgroup == "number":
        yield from ((Topic.BOUNDARIES, near) for near in _beside(text)[:4])
    elif re.fullmatch(r"'\w'", text):
        yield Topic.TEXT, f"'{chr(ord(text[1]) + 1)}'"


def _beside(number: str) -> list[str]:
    return neighbours(number) if "." in number else [str(int(number) + 1), str(int(number) - 1)]


def constants_of(program: Program) -> list[int | float | str]:
    """The numbers and short texts in a program, and the numbers beside them."""
    numbers, words = [], []
    for token in _tokens(program):
        if token.lastgroup == "number":
            numbers.append(token[0])
        elif token.lastgroup == "text":
            text = token[0][1:-1]
            numbers += DECIMAL.findall(text)
            if 0 < len(text) <= _LONGEST_WORD and not re.search(r"[\\%{]", text):
                words += [text, text.swapcase()]
    # A number counts twice, so that it is drawn as often as its closest neighbours.
    spelt = [
        near for number in dict.fromkeys(numbers) for near in (number, number, *_beside(number))
    ]
    return [*(float(each) if "." in each else int(each) for each in spelt), *dict.fromkeys(words)]
