"""The regular expression that makes stock VPL ask for the same lines with any spacing.

A pattern of this form is matched token by token, with no regular expression engine.
"""

import re
from typing import NamedTuple

from grader.cases.matching.strict import BLANK_START, TEXT_END, escaped, unescaped
from grader.cases.text import encode

_ANY, _SOME = "[ \t]*", "[ \t]+"
_TOKEN = re.compile(r"([ \t]*)((?:(?<!\w)-)?[0-9][0-9\0]*(?:\.[0-9]+)?|[^\W0-9]+|.)", re.DOTALL)
_GAP = re.compile(r"\[ \t\]([*+])")
_BLANKS = re.compile(rb"[ \t]*")


def spaced_pattern(text: str) -> str:
    """Space is needed between two numbers or words that have it, and is free elsewhere."""
    pieces, follows_word = ["^"], False
    for gap, token in _TOKEN.findall(text):
        is_word = token[-1].isalnum() or token[-1] == "\0"
        pieces += _SOME if gap and is_word and follows_word else _ANY, escaped(token)
        follows_word = is_word
    return "".join(pieces) + TEXT_END


class SpacedTokens(NamedTuple):
    tokens: list[tuple[bool, bytes]]  # Each with whether space must come before it.
    skips_blank_start: bool

    def search(self, printed: bytes) -> bool:
        position = len(printed) - len(printed.lstrip()) if self.skips_blank_start else 0
        for needs_space, token in self.tokens:
            start = _BLANKS.match(printed, position).end()  # type: ignore[union-attr]
            if (needs_space and start == position) or not printed.startswith(token, start):
                return False
            position = start + len(token)
        return not printed[position:].strip()


def recognise_spaced(pattern: str) -> SpacedTokens | None:
    """The tokens that the pattern asks for, if it has no other operator than the gaps."""
    head, *pieces = _GAP.split(pattern.removesuffix(TEXT_END))
    if not (pattern.startswith(("^" + _ANY, BLANK_START + _ANY)) and pattern.endswith(TEXT_END)):
        return None
    if head == BLANK_START and pieces[1][:1].isspace():
        return None
    texts = list(map(unescaped, pieces[1::2]))
    if list(map(escaped, texts)) != pieces[1::2] or any(text[:1] in " \t" for text in texts):
        return None
    gaps = [gap == "+" for gap in pieces[::2]]
    return SpacedTokens(list(zip(gaps, map(encode, texts), strict=True)), head != "^")
