"""How near a wrong output is to a right one, which guides the search for a mend."""

import re
from functools import cache

from grader.cases.case import Case
from grader.cases.expected import readable
from grader.judge.compare.verdict import Comparer
from grader.judge.result import Verdict
from grader.run.execution import Ending, Execution

BUT_FOR_FORMAT = 0.8  # The right words and numbers, in any spacing and punctuation.
_WRONG = 0.5  # At most, for other ones.
_MOST_CHECKER_RUNS = 300
_VALUE = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d]+|[*#]")


class Gauge:
    """Measures one program's outputs, each once."""

    def __init__(self, comparer: Comparer) -> None:
        self._comparer = comparer
        self._checker_runs = 0
        self._known: dict[tuple[int, bytes], float] = {}
        self._wanted = cache(lambda answer: _values(readable(answer)))

    def nearness(self, case: Case, printed: bytes | None) -> float:
        """1 if it passes. None stands for a crash."""
        if printed is None:
            return 0
        if (key := (id(case), printed)) not in self._known:
            self._known[key] = self._measure(case, printed)
        return self._known[key]

    def _measure(self, case: Case, printed: bytes) -> float:
        self._checker_runs += self._comparer.rules.checker is not None
        if self._checker_runs > _MOST_CHECKER_RUNS or not case.outputs:
            return 0
        run = Execution(Ending.EXITED, 0, printed, b"", 0.0, 0)
        if self._comparer.verdict(case, run) is Verdict.PASSED:
            return 1
        wanted, got = self._wanted(case.outputs[0]), _values(printed.decode(errors="replace"))
        if wanted == got:
            return BUT_FOR_FORMAT
        longest = max(len(wanted), len(got))
        alike = sum(map(str.__eq__, wanted, got)) + sum(map(str.__eq__, wanted[::-1], got[::-1]))
        # The right number of values is progress too.
        return _WRONG * (alike + min(len(wanted), len(got))) / (3 * longest)


def _values(text: str) -> list[str]:
    return _VALUE.findall(text.casefold())
