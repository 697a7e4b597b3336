"""Which line prints the first wrong character, told by mutants that mark what a literal prints."""

import re
from collections.abc import Sequence

from grader.author.mutants.schemata.repairs import MARKS
from grader.judge.diff import first_difference

_OPEN, _CLOSE = MARKS
_SPAN = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def line_that_prints(
    expected: str, printed: bytes, marked: Sequence[tuple[int, bytes]]
) -> int | None:
    """`marked` has lines, each with the output when one of its literals is put between marks.

    Where the difference lies between two literals, something is missing after the first.
    """
    text = printed.decode(errors="replace")
    wrong = _first_wrong(expected, text)
    candidates = []
    for line, output in marked:
        shown = output.decode(errors="replace")
        if _SPAN.sub(r"\1", shown).split() == text.split():  # The marks changed nothing else.
            for count, span in enumerate(_SPAN.finditer(shown)):
                start = span.start() - 2 * count
                if start <= wrong <= start + len(span[1]):
                    candidates.append((start == wrong, -len(span[1]), line))
    return min(candidates)[2] if candidates else None


def _first_wrong(expected: str, printed: str) -> int:
    """Spaces at a line's end are no difference."""
    offset = 0
    for wanted, got in zip(expected.split("\n"), printed.split("\n"), strict=False):
        if wanted.rstrip() != got.rstrip():
            return offset + first_difference(wanted, got)
        offset += len(got) + 1
    return min(offset, len(printed))
