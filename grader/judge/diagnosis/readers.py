"""Several buffered readers of standard input, of which the first takes what the others need."""

from collections.abc import Sequence

from grader.judge.diagnosis.places import tokens_of
from grader.languages.known import language_of
from grader.languages.lexer import Token
from grader.run.program import Program

_LOOPS = ("for", "while", "do")
_BRANCHES = ("if", "switch", "try", "catch", "synchronized")
_MOST_CALLERS = 4  # How far up the calls are followed.


def opens_input_twice(program: Program) -> bool:
    """Whether `System.in` is wrapped in two places, or in one that can run twice."""
    sources = [name for name in program.files if language_of(name) is program.language]
    code = [token for name in sources for token in tokens_of(program, name)]
    texts = [token.text for token in code]
    places = [at for at in range(len(code)) if texts[at : at + 4] == ["(", "System", ".", "in"]]
    return _can_run_twice(places, code, _MOST_CALLERS)


def _can_run_twice(places: Sequence[int], code: Sequence[Token], callers: int) -> bool:
    if len(places) != 1 or not callers:
        return len(places) > 1
    for head in _heads_around(places[0], code):
        name = code[head].text
        if name in _LOOPS:
            return True
        if code[head].kind == "name" and name not in (*_BRANCHES, "else", "finally"):
            calls = [
                at
                for at, token in enumerate(code[:-1])
                if token.text == name and code[at + 1].text == "(" and at != head
            ]
            return _can_run_twice(calls, code, callers - 1)
    return False


def _heads_around(place: int, code: Sequence[Token]) -> list[int]:
    """For each block around `place`, innermost first, its keyword or its method's name."""
    blocks: list[int] = []
    brackets: list[int] = []
    head = None  # Of the last brackets that were closed in this statement.
    for at, token in enumerate(code[:place]):
        if token.text == "(":
            brackets.append(at - 1)
        elif token.text == ")" and brackets:
            head = brackets.pop()
        elif token.text == "{":
            blocks.append(at - 1 if head is None else head)
        elif token.text == "}":
            del blocks[-1:]
        if token.text in ("{", "}", ";"):
            head = None
    return blocks[::-1]
