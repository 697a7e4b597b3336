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
_SMALL_BYTES, LARGE_BYTES = 1000, 10_000
_SMALL_NUMBER = 10_000


class Timekeeper:
    """Runs one program's cases, and learns from each batch how long the next may take.

    An input between small and large, or a short one with a large number, may rightly take long. It
    gets less only if the program has finished no case, and has used the whole limit on such a one.
    """

    def __init__(self, builds: Builds) -> None:
        self._builds = builds
        self._small_timeouts = 0
        self._other_timeouts = 0
        self._longest: float | None = None  # The CPU time of the slowest case that it finished.

    def run(
        self,
        invocations: Sequence[Invocation],
        on_run: Callable[[int, Execution], None] | None = None,
    ) -> list[Execution]:
        done: dict[int, Execution] = {}
        had: dict[int, float] = {}  # The CPU seconds that each case was given.

        def run_some(places: Sequence[int], *, until_timeout: bool) -> None:
            chosen = [self._allowed(invocations[at]) for at in places]
            executions = self._builds.run(chosen, until_timeout=until_timeout)
            for at, invocation, execution in zip(places, chosen, executions, strict=False):
                done[at], had[at] = execution, invocation.limits.cpu_seconds
                self._note(invocation, execution)
                if on_run:
                    on_run(at, execution)

        def is_owed_a_run(at: int) -> bool:
            """A case that finishes may raise the limit of those that were cut short."""
            return at not in done or (
                done[at].ending is Ending.TIMEOUT
                and had[at] < self._allowed(invocations[at]).limits.cpu_seconds
            )

        run_some(range(len(invocations)), until_timeout=not self._is_settled)
        while owed := [*filter(is_owed_a_run, range(len(invocations)))]:
            # The smallest first: a program that is only slow then shows how long it needs.
            owed.sort(key=lambda at: _size(invocations[at]))
            cut = [at for at in owed if self._allowed(invocations[at]).is_shortened]
            run_some(cut or owed, until_timeout=not (cut or self._is_settled))
        return [done[at] for at in range(len(invocations))]

    @property
    def _is_settled(self) -> bool:
        """Whether no further timeout can shorten a limit."""
        has_seen_enough = self._longest is not None or self._other_timeouts > 0
        return self._small_timeouts >= FULL_TIMEOUTS and has_seen_enough

    def _note(self, invocation: Invocation, execution: Execution) -> None:
        if execution.ending is Ending.EXITED:
            self._longest = max(self._longest or 0, execution.cpu_seconds)
        elif execution.ending is Ending.TIMEOUT and not invocation.is_shortened:
            is_short = _length(invocation) <= _SMALL_BYTES
            self._small_timeouts += _is_small(invocation) or (is_short and self._longest is None)
            self._other_timeouts += not _is_small(invocation)

    def _allowed(self, invocation: Invocation) -> Invocation:
        if self._small_timeouts < FULL_TIMEOUTS:
            return invocation
        is_hopeless = self._longest is None and self._other_timeouts > 0
        if _is_small(invocation) or (is_hopeless and _length(invocation) <= LARGE_BYTES):
            return shortened(invocation, max(SHORT_SECONDS, _MARGIN * (self._longest or 0)))
        return invocation


def shortened(invocation: Invocation, seconds: float) -> Invocation:
    """With at most this much CPU time. Zero leaves it as it is."""
    if not 0 < seconds < invocation.limits.cpu_seconds:
        return invocation
    limits = replace(invocation.limits, cpu_seconds=seconds)
    return replace(invocation, limits=limits, is_shortened=True)


def _length(invocation: Invocation) -> int:
    return len(invocation.stdin) + sum(map(len, invocation.files.values()))


def _is_small(invocation: Invocation) -> bool:
    return not _size(invocation)[0]


def _size(invocation: Invocation) -> tuple[bool, int, int]:
    """Whether it is more than small; its largest whole number, if it is short; and its length."""
    if (length := _length(invocation)) > _SMALL_BYTES:
        return True, 10**30, length
    text = b" ".join([invocation.stdin, *map(encode, invocation.arguments)])
    largest = max(map(int, re.findall(rb"(?<![\d.])\d{1,30}", text)), default=0)
    return largest > _SMALL_NUMBER, largest, length
