"""The regular expression that makes stock VPL compare line by line: writing it, and knowing it.

A pattern of this form is matched by comparing text, with no regular expression engine.
"""

import re
from typing import NamedTuple

from grader.cases.syntax import biotes, giotes
from grader.cases.text import BLANKS, encode, trim

_LINE_END = " *\n"
TEXT_END = "[[:space:]]*$"
BLANK_START = "^[[:space:]]*"  # In place of `^`, where blank lines and spaces may come first.
_TAG_BREAKER = "x{0}"
_ESCAPES = {"\\": "[\\]"} | {special: "\\" + special for special in ".[()*+?{|^$"}
_ESCAPE_TABLE = str.maketrans(_ESCAPES)
# What may come before an answer that follows a prompt, by the answer's first character, so that
# `15` and `-5` do not pass for `5`, nor `invalid` for `valid`. Python reads these as POSIX does.
_GUARDS = {
    "[0-9]": "(^|[^0-9.,-]|[^0-9][.,])",
    "[a-z]": "(^|[^A-Za-z])",
    "[A-Z]": "(^|[^A-Z])",
}
_LONGEST_GUARD = 2


def looks_like_tag(line: str) -> bool:
    """Whether either evaluator would end an `output` value at this line."""
    return biotes.tag_of(line) in biotes.TAGS_THAT_END["output"] or bool(giotes.tag_of(line))


def tidy(text: str) -> str:
    """Without what the comparison ignores: spaces at a line's end, and blanks at the very end."""
    text = text.rstrip(BLANKS)
    return "\n".join(line.rstrip(" ") for line in text.split("\n")) if " \n" in text else text


def strict_pattern(text: str, *, ending: bool) -> str:
    """`text` is tidy. With `ending`, anything may come before it."""
    return (_guard_for(text) if ending else "^") + _spell(text) + TEXT_END


def _guard_for(text: str) -> str:
    return next((guard for first, guard in _GUARDS.items() if re.match(first, text)), "")


def _spell(text: str) -> str:
    first, *rest = escaped(text).split("\n")
    rest = [_TAG_BREAKER + line if "=" in line and looks_like_tag(line) else line for line in rest]
    return _LINE_END.join([first, *rest])


def _unspell(body: str) -> str:
    return unescaped(body.replace(_LINE_END + _TAG_BREAKER, "\n").replace(_LINE_END, "\n"))


def escaped(text: str) -> str:
    return text.translate(_ESCAPE_TABLE)


def unescaped(text: str) -> str:
    # NUL is in no pattern, so it can stand for a backslash while the escapes are dropped.
    return text.replace("[\\]", "\0").replace("\\", "").replace("\0", "\\")


class StrictLines(NamedTuple):
    text: bytes
    head: str  # `^`, `BLANK_START`, or what must stand before the text.

    def search(self, printed: bytes) -> bool:
        printed = printed.rstrip()
        if printed == self.text:
            return True
        if not printed.endswith(self.text[self.text.rfind(b"\n") + 1 :]):
            return False
        if b" \n" in printed:
            printed = b"\n".join(line.rstrip(b" ") for line in printed.split(b"\n"))
        if not printed.endswith(self.text):
            return False
        start = len(printed) - len(self.text)
        if self.head == "^" or start == 0:
            return start == 0
        if self.head == BLANK_START:
            return printed[:start].isspace()
        guard = re.compile(encode(self.head) + rb"\Z")
        return guard.search(printed, max(start - _LONGEST_GUARD, 0), start) is not None


def recognise(pattern: str) -> StrictLines | None:
    """The lines that the pattern asks for, if it is exactly what would be written for them."""
    if not pattern.endswith(TEXT_END):
        return None
    head = next(filter(pattern.startswith, (BLANK_START, "^", *_GUARDS.values(), "")))
    body = pattern[len(head) : -len(TEXT_END)]
    text = _unspell(body)
    if (
        tidy(text) != text
        or _spell(text) != body
        or (head in _GUARDS.values() and trim(text[:1]) == "")
    ):
        return None
    return StrictLines(encode(text), head)
