"""Sharing the activity's time among the cases, so that one endless loop cannot cost the others."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.cases.case import Case
from grader.run.execution import Ending, Execution

RunCase = Callable[[Case, float], Execution]  # Given the seconds that it may take.

_NOT_RUN = Execution(Ending.TIMEOUT, -9, b"", b"", 0.0, 0)
_WORTH_ANOTHER_TRY = 1.2


class Runs(NamedTuple):
    executions: list[Execution]  # One for each case.
    cut_short: int  # How many of them the deadline ended.


def run_by_deadline(cases: Sequence[Case], run: RunCase, deadline: float) -> Runs:
    """No visible case runs after a hidden one.

    Without Landlock a program can keep files between cases, and could otherwise print a hidden
    input where the student sees it.
    """
    visible = [index for index, case in enumerate(cases) if not case.hidden]
    hidden = [index for index, case in enumerate(cases) if case.hidden]
    schedule = _Schedule(cases, run)
    # What the visible cases leave goes to the hidden ones, so they may borrow from them.
    hidden_share = (deadline - time.monotonic()) * len(hidden) / len(cases)
    schedule.run_all(visible, deadline - hidden_share, deadline - hidden_share / 2)
    schedule.run_all(hidden, deadline, deadline)
    return Runs(schedule.executions, len(schedule.cut_after))


class _Schedule:
    def __init__(self, cases: Sequence[Case], run: RunCase) -> None:
        self.executions = [_NOT_RUN] * len(cases)
        self.cut_after = dict.fromkeys(range(len(cases)), 0.0)  # Seconds, of the unfinished cases.
        self._cases = cases
        self._run = run

    def run_all(self, indexes: list[int], deadline: float, second_deadline: float) -> None:
        """First an equal share for each, then what is left for those that needed more."""
        self._round(indexes, deadline)
        self._round([index for index in indexes if index in self.cut_after], second_deadline)

    def _round(self, indexes: list[int], deadline: float) -> None:
        for position, index in enumerate(indexes):
            start = time.monotonic()
            share = (deadline - start) / (len(indexes) - position)
            if share > self.cut_after[index] * _WORTH_ANOTHER_TRY:
                execution = self.executions[index] = self._run(self._cases[index], share)
                if execution.ending is Ending.TIMEOUT and time.monotonic() - start >= share:
                    self.cut_after[index] = share
                else:
                    del self.cut_after[index]
