"""A cause found in one case, with a short example."""

from collections.abc import Mapping
from typing import NamedTuple

from grader.judge.diff import excerpt, first_difference

LONGEST_EXAMPLE = 60


class Finding(NamedTuple):
    """The details are dropped if the case is hidden."""

    kind: str
    details: Mapping[str, str]


def plain(kind: str) -> Finding:
    return Finding(kind, {})


def with_line(kind: str, line: str) -> Finding:
    return Finding(kind, {"line": excerpt(line, 0, LONGEST_EXAMPLE)})


def with_difference(kind: str, expected: str, printed: str) -> Finding:
    at = first_difference(expected, printed)
    expected, printed = (excerpt(text, at, LONGEST_EXAMPLE) for text in (expected, printed))
    return Finding(kind, {"expected": expected, "printed": printed})
