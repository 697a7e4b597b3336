"""Not waiting out the whole limit on every case of a program that loops for ever."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.cases.text import encode
from grader.judge.trial.builds import Builds
from grader.run.execution import Ending, Execution, Invocation

FULL_TIMEOUTS = 2  # On small inputs, before the others get less.
SHORT_SECONDS = 0.1
_MARGIN = 10  # Times what the program needed on a case that it finished.
SMALL_BYTES = 1000
_SMALL_NUMBER = 10_000


class Timekeeper:
    """Runs one program's cases, and learns from each batch how long the next may take."""

    def __init__(self, builds: Builds) -> None:
        self._builds = builds
        self._small_timeouts = 0
        self._longest: float | None = None  # The CPU time of the slowest case that it finished.

    def run(
        self,
        invocations: Sequence[Invocation],
        on_run: Callable[[int, Execution], None] | None = None,
    ) -> list[Execution]:
        done: dict[int, Execution] = {}

        def run_some(places: list[int], *, seconds: float = 0, until_timeout: bool = False) -> None:
            chosen = [shortened(invocations[at], seconds) for at in places]
            executions = self._builds.run(chosen, until_timeout=until_timeout) if chosen else []
            for at, execution in zip(places, executions, strict=False):
                done[at] = execution
                self._note(invocations[at], execution)
                if on_run:
                    on_run(at, execution)

        def waiting() -> list[int]:
            return [at for at in range(len(invocations)) if at not in done]

        if self._small_timeouts < FULL_TIMEOUTS:
            run_some(waiting(), until_timeout=True)
        # The smallest first: a program that is only slow then shows how long it needs.
        while small := [at for at in waiting() if self._is_small(invocations[at])]:
            if self._small_timeouts >= FULL_TIMEOUTS:
                break
            run_some(sorted(small, key=lambda at: _size(invocations[at])), until_timeout=True)
        run_some([at for at in waiting() if at not in small])
        seconds = 0.0
        while small and seconds < self._allowance():  # A case that finishes may raise it.
            seconds = self._allowance()
            run_some(small, seconds=seconds)
            small = [at for at in small if done[at].ending is Ending.TIMEOUT]
            small = [at for at in small if seconds < invocations[at].limits.cpu_seconds]
        return [done[at] for at in range(len(invocations))]

    def _note(self, invocation: Invocation, execution: Execution) -> None:
        if execution.ending is Ending.TIMEOUT:
            self._small_timeouts += self._is_small(invocation)
        elif execution.ending is Ending.EXITED:
            self._longest = max(self._longest or 0, execution.cpu_seconds)

    def _allowance(self) -> float:
        return max(SHORT_SECONDS, _MARGIN * (self._longest or 0))

    def _is_small(self, invocation: Invocation) -> bool:
        """A short input with a large number may take long, if the program finishes any at all."""
        if len(invocation.stdin) + sum(map(len, invocation.files.values())) > SMALL_BYTES:
            return False
        return self._longest is None or _size(invocation)[0] <= _SMALL_NUMBER


def shortened(invocation: Invocation, seconds: float) -> Invocation:
    """With at most this much CPU time. Zero leaves it as it is."""
    if not 0 < seconds < invocation.limits.cpu_seconds:
        return invocation
    return replace(invocation, limits=replace(invocation.limits, cpu_seconds=seconds))


def _size(invocation: Invocation) -> tuple[int, int]:
    """The largest whole number in a short input, and its length."""
    text = b" ".join([invocation.stdin, *(encode(word) for word in invocation.arguments)])
    numbers = re.findall(rb"(?<![\d.])\d{1,30}", text)
    return max(map(int, numbers), default=0), len(text)
