"""Which lines print the wrong parts of an output, told by mutants that mark what they print."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from grader.author.mutants.schemata.repairs import MARKS
from grader.judge.diff import (
    OPEN_START,
    UNCOMPARED,
    differences,
    first_difference,
    pairs_of,
    without_prompt,
)
from grader.judge.result import Evidence

_MOST_PLACES = 6
_OPEN, _CLOSE = MARKS
_SPAN = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def lines_that_print(evidence: Evidence, marked: Sequence[tuple[int, bytes]]) -> Iterator[int]:
    """The line whose text stands at each wrong place of the output, where that can be told.

    `marked` has lines, each with the output when one of its texts is put between marks. A value
    that no text prints goes with the text beside it.
    """
    spans = []
    for line, output in marked:
        shown = output.decode(errors="replace")
        if _SPAN.sub(r"\1", shown).split() == evidence.printed.split():  # Only marks were added.
            found = enumerate(_SPAN.finditer(shown))
            spans += [(span.start() - 2 * count, len(span[1]), line) for count, span in found]
    for wrong in islice(_wrong_places(evidence), _MOST_PLACES):
        if near := [
            (not 0 <= wrong - start < size, size, line)
            for start, size, line in spans
            if -1 <= wrong - start <= size
        ]:
            yield min(near)[2]


def _wrong_places(evidence: Evidence) -> Iterator[int]:
    """The first and the last wrong character of each printed line that the comparison minds.

    Where something is missing, it is the character before the gap.
    """
    if evidence.comparison in UNCOMPARED:
        return
    pairs = pairs_of(evidence)
    lengths = (len(line) + 1 for line in evidence.printed.split("\n"))
    offset = 0
    for (wanted, got), differs in zip(pairs, differences(pairs, evidence), strict=True):
        if differs and wanted and got:
            answer = without_prompt(wanted, got) if evidence.comparison in OPEN_START else got
            start = offset + len(got) - len(answer)
            first = first_difference(wanted, answer)
            last = len(answer) - 1 - first_difference(wanted[first:][::-1], answer[first:][::-1])
            yield from (start + max(at, 0) for at in (min(first, last), last))
        elif differs:
            yield offset if got is not None else min(offset, len(evidence.printed)) - 1
        offset += 0 if got is None else next(lengths, 0)
