"""Sharing the activity's time among the cases, so that one endless loop cannot cost the others."""

import time
from collections.abc import Callable, Sequence

from grader.run.execution import Ending, Execution, Invocation

Run = Callable[[Invocation, float], Execution]  # Given the seconds that it may take.

_NOT_RUN = Execution(Ending.TIMEOUT, -9, b"", b"", 0.0, 0)
_WORTH_ANOTHER_TRY = 1.2


class Schedule:
    """The visible cases get their share of the time, and the hidden ones all that is left."""

    def __init__(self, deadline: float, hidden_share: float) -> None:
        self.cut_short: set[tuple[bytes, tuple[str, ...]]] = set()  # Inputs that a deadline ended.
        self._last_deadline = deadline
        self._hidden_share = hidden_share
        self._deadlines = deadline, deadline

    def begin(self, *, hidden: bool) -> None:
        """What the visible cases leave goes to the hidden ones, so they may borrow from them."""
        end = self._last_deadline
        kept = 0 if hidden else (end - time.monotonic()) * self._hidden_share
        self._deadlines = end - kept, end - kept / 2

    def run(
        self, invocations: Sequence[Invocation], run: Run, *, until_timeout: bool = False
    ) -> list[Execution]:
        """First an equal share for each, then what is left for those that needed more."""
        executions = [_NOT_RUN] * len(invocations)
        cut_after = dict.fromkeys(range(len(invocations)), 0.0)  # Seconds, of the unfinished.
        for deadline in self._deadlines:
            waiting = [at for at in cut_after if at < len(executions)]
            for count, at in enumerate(waiting):
                start = time.monotonic()
                share = (deadline - start) / (len(waiting) - count)
                if share <= cut_after[at] * _WORTH_ANOTHER_TRY:
                    continue
                executions[at] = run(invocations[at], share)
                if executions[at].ending is Ending.TIMEOUT and time.monotonic() - start >= share:
                    cut_after[at] = share
                    continue
                del cut_after[at]
                if until_timeout and executions[at].ending is Ending.TIMEOUT:
                    del executions[at + 1 :]
                    break
            until_timeout = False
        unfinished = (invocations[at] for at in cut_after if at < len(executions))
        self.cut_short.update((one.stdin, one.arguments) for one in unfinished)
        return executions
