"""How near a wrong output is to a right one, which guides the search for a mend."""

import re
from collections.abc import Sequence
from operator import eq
from typing import NamedTuple

from grader.cases.case import Case
from grader.judge.compare.verdict import Comparer
from grader.judge.diagnosis.wording import VALUE
from grader.judge.diff import OPEN_START
from grader.judge.evidence import evidence_for
from grader.judge.result import Comparison, Evidence, Verdict
from grader.run.execution import Ending, Execution

_BUT_FOR_FORMAT = 0.8
_WRONG = 0.5  # At most, for any other output that fails.
_MOST_CHECKER_RUNS = 300
_TOKEN = re.compile(r"""-?\d+(?:\.\d+)?|[^\W\d]+|[^\w\s.,:;!?()'"=-]""")


class _Text(NamedTuple):
    values: list[str]  # Its numbers, words and symbols, without punctuation.
    characters: str  # Without blanks.


class Gauge:
    """Measures one program's outputs, each once."""

    def __init__(self, comparer: Comparer) -> None:
        self._comparer = comparer
        self._checker_runs = 0
        self._known: dict[tuple[int, bytes], float] = {}
        self._wanted: dict[int, tuple[Comparison, _Text]] = {}

    def nearness(self, case: Case, printed: bytes | None) -> float:
        """1 if it passes, and down to 0. None stands for a crash."""
        if printed is None:
            return 0
        if (key := (id(case), printed)) not in self._known:
            self._known[key] = self._measure(case, printed)
        return self._known[key]

    def passes(self, case: Case, printed: bytes | None) -> bool:
        return self.nearness(case, printed) == 1

    def is_slip(self, case: Case, printed: bytes | None) -> bool:
        """Whether it fails only by its spacing, punctuation or letter case."""
        return self.nearness(case, printed) == _BUT_FOR_FORMAT

    def evidence(self, case: Case, printed: bytes) -> Evidence:
        return evidence_for(case, _exited(printed), self._comparer.rules)

    def _measure(self, case: Case, printed: bytes) -> float:
        self._checker_runs += self._comparer.rules.checker is not None
        if self._checker_runs > _MOST_CHECKER_RUNS or not case.outputs:
            return 0
        if self._comparer.verdict(case, _exited(printed)) is Verdict.PASSED:
            return 1
        if id(case) not in self._wanted:
            blank = self.evidence(case, b"")
            self._wanted[id(case)] = blank.comparison, _parsed(blank.expected, blank.comparison)
        comparison, wanted = self._wanted[id(case)]
        got = _parsed(printed.decode(errors="replace"), comparison)
        if comparison in OPEN_START:  # Prompts may come first, and do no harm.
            got = _Text(
                got.values[-len(wanted.values) :], got.characters[-len(wanted.characters) :]
            )
        if wanted.characters == got.characters or wanted.values == got.values != []:
            return _BUT_FOR_FORMAT
        return _WRONG * sum(map(_likeness, wanted, got)) / 2


def _exited(printed: bytes) -> Execution:
    return Execution(Ending.EXITED, 0, printed, b"", 0.0, 0)


def _parsed(text: str, comparison: Comparison) -> _Text:
    text = " ".join(VALUE.findall(text)) if comparison is Comparison.NUMBERS else text.casefold()
    return _Text(_TOKEN.findall(text), "".join(text.split()))


def _likeness(wanted: Sequence[str], got: Sequence[str]) -> float:
    """By the items that agree from either end. The right number of them is progress too."""
    alike = sum(map(eq, wanted, got)) + sum(map(eq, reversed(wanted), reversed(got)))
    return (alike + min(len(wanted), len(got))) / (3 * max(len(wanted), len(got), 1))
