"""Expected beside printed, cut around the first difference."""

import unicodedata
from typing import NamedTuple

from grader.judge.diff import (
    UNCOMPARED,
    Pair,
    align,
    differences,
    excerpt,
    excerpt_start,
    first_difference,
    lines_to_compare,
)
from grader.judge.result import Evidence
from grader.report.messages import Messages

CELL_WIDTH = 46
MOST_ROWS = 18
ROWS_BEFORE = 3
PICTURES = {"\t": "→", "\r": "␍", "\n": "␊", "\x1b": "␛", "\0": "␀", "\xa0": "⍽"}


class Row(NamedTuple):
    expected: str
    printed: str
    differs: bool = False
    column: int | None = None  # Of the first difference of all, in both cells.
    is_gap: bool = False  # Then `expected` says how many lines are left out.


def visible(text: str) -> str:
    """Control and zero-width characters as symbols, which no terminal or page acts on."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else _picture(each) for each in text)


def _picture(character: str) -> str:
    return PICTURES.get(character) or f"<U+{ord(character):04X}>"


def rows_of(evidence: Evidence, say: Messages) -> list[Row]:
    pairs = align(*lines_to_compare(evidence))
    marks = (
        [False] * len(pairs) if evidence.comparison in UNCOMPARED else differences(pairs, evidence)
    )
    first = marks.index(True) if any(marks) else 0
    start = 0 if first < MOST_ROWS - ROWS_BEFORE else first - ROWS_BEFORE
    end = min(start + MOST_ROWS, len(pairs))
    rows = [_row(pairs[at], marks[at], at == first, say) for at in range(start, end)]
    return [*_gap(start, say), *rows, *_gap(len(pairs) - end, say)]


def _gap(count: int, say: Messages) -> list[Row]:
    return [Row(say("more_lines", count=count), "", is_gap=True)] if count else []


def _row(pair: Pair, differs: bool, is_first: bool, say: Messages) -> Row:
    if not differs:
        wanted, got = (excerpt(visible(line or ""), 0, CELL_WIDTH) for line in pair)
        return Row(wanted, got)
    expected, printed = pair
    if not expected or not printed:
        wanted, got = (_lone_cell(line, say) for line in pair)
        return Row(wanted, got, differs=True)
    wanted, got = _spelt_out(expected, printed), _spelt_out(printed, expected)
    at = first_difference(wanted, got)
    column = at - excerpt_start(at, CELL_WIDTH) if is_first else None
    return Row(excerpt(wanted, at, CELL_WIDTH), excerpt(got, at, CELL_WIDTH), True, column)


def _lone_cell(line: str | None, say: Messages) -> str:
    if not line:
        return say("no_line" if line is None else "blank_line")
    return excerpt(_spelt_out(line, line), 0, CELL_WIDTH)


def _spelt_out(line: str, other: str) -> str:
    """With whatever makes the line differ from `other` plain to see."""
    if line.replace(" ", "") == other.replace(" ", "") and (line != other or line.isspace()):
        return visible(line.replace(" ", "·"))
    if line != other and unicodedata.normalize("NFC", line) == unicodedata.normalize("NFC", other):
        line = "".join(_picture(each) if unicodedata.combining(each) else each for each in line)
    return visible(line)
