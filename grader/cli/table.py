"""A table in the terminal."""

from collections.abc import Sequence

from grader.judge.evidence import showable
from grader.report.table import visible


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """The first row is the heading. The last column is as long as it needs to be."""
    rows = [[visible(showable(" ".join(cell.split()))) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
