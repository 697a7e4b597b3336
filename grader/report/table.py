"""Expected beside printed, cut around the first difference."""

import unicodedata
from typing import NamedTuple

from grader.judge.diff import (
    OPEN_START,
    UNCOMPARED,
    differences,
    excerpt,
    excerpt_start,
    first_difference,
    forgiven_lengths,
    pairs_of,
    without_prompt,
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
    expected_mark: int | None = None  # Where the first difference of all is, in each cell.
    printed_mark: int | None = None
    is_gap: bool = False  # Then `expected` says how many lines are left out.


def visible(text: str) -> str:
    """Control and zero-width characters as symbols, which no terminal or page acts on."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else _picture(each) for each in text)


def _picture(character: str) -> str:
    return PICTURES.get(character) or f"<U+{ord(character):04X}>"


def rows_of(evidence: Evidence, say: Messages) -> list[Row]:
    pairs = pairs_of(evidence)
    wrong = (
        [False] * len(pairs) if evidence.comparison in UNCOMPARED else differences(pairs, evidence)
    )
    first = wrong.index(True) if any(wrong) else 0
    start = 0 if first < MOST_ROWS - ROWS_BEFORE else first - ROWS_BEFORE
    end = min(start + MOST_ROWS, len(pairs))
    opening = next((at for at, (expected, _) in enumerate(pairs) if expected is not None), 0)
    rows = []
    for at in range(start, end):
        expected, printed = pairs[at]
        if not wrong[at]:
            rows.append(Row(_plain_cell(expected), _plain_cell(printed)))
        elif not expected or not printed:
            rows.append(Row(_lone_cell(expected, say), _lone_cell(printed, say), differs=True))
        else:
            row = _marked_row(expected, printed, evidence, is_opening=at == opening)
            rows.append(row if at == first else Row(row.expected, row.printed, differs=True))
    return [*_gap(start, say), *rows, *_gap(len(pairs) - end, say)]


def _gap(count: int, say: Messages) -> list[Row]:
    return [Row(say("more_lines", count=count), "", is_gap=True)] if count else []


def _marked_row(expected: str, printed: str, evidence: Evidence, *, is_opening: bool) -> Row:
    """The marks skip what the comparison forgives, such as a prompt."""
    may_prompt = is_opening and evidence.comparison in OPEN_START
    answer = without_prompt(expected, printed) if may_prompt else printed
    forgiven, forgiven_printed = forgiven_lengths(expected, answer, evidence)
    wanted, got = expected[forgiven:], answer[forgiven_printed:]
    before, before_printed = expected.removesuffix(wanted), printed.removesuffix(got)
    wanted, got = _spelt_out(wanted, got), _spelt_out(got, wanted)
    at = first_difference(wanted, got)
    expected_cell, expected_mark = _marked_cell(visible(before), wanted, at)
    printed_cell, printed_mark = _marked_cell(visible(before_printed), got, at)
    return Row(expected_cell, printed_cell, True, expected_mark, printed_mark)


def _marked_cell(before: str, rest: str, at: int) -> tuple[str, int]:
    """The text cut around `rest[at]`, and that character's column in it."""
    position = len(before) + at
    column = position - excerpt_start(position, CELL_WIDTH)
    return excerpt(before + rest, position, CELL_WIDTH), column


def _plain_cell(line: str | None) -> str:
    return excerpt(visible(line or ""), 0, CELL_WIDTH)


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
