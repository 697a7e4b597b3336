"""What diagnosis reads, and what it finds."""

from collections.abc import Mapping
from typing import NamedTuple

from grader.cases.case import Case
from grader.cases.text import decode
from grader.judge.diff import excerpt, first_difference
from grader.judge.result import Evidence, Verdict
from grader.run.execution import Execution

LONGEST_EXAMPLE = 60


class Attempt(NamedTuple):
    """One judged case. Unlike a `CaseResult` it has a hidden case's evidence, so it stays here."""

    case: Case
    execution: Execution
    verdict: Verdict
    evidence: Evidence | None
    checker_word: str = ""

    @property
    def stdout(self) -> str:
        return decode(self.execution.stdout)


class Finding(NamedTuple):
    """A cause in one case. The details are dropped if that case is hidden."""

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
