"""Spreading a slow program's cases over the cores that other programs leave idle."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

from grader.errors import MachineError
from grader.run.execution import CompileError, Ending, Execution, Invocation
from grader.run.loaded import LoadedProgram
from grader.run.parallel import in_parallel

Run = Callable[[Sequence[Invocation]], list[Execution]]
Load = Callable[[], AbstractContextManager[LoadedProgram]]  # Builds it again, on another worker.

_SLEEPERS_PER_JOB = 4  # Cases of one program that wait out their time together.
_HELPERS_PER_JOB = 8  # For all programs together.


class Spreader:
    """Knows which threads have a program to run, and lends further workers while cores are idle."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._programs: Counter[int] = Counter()  # By thread, which runs one at a time.
        self._helpers = 0
        self._lock = threading.Lock()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Count this thread as the user of a core."""
        thread = Counter([threading.get_ident()])
        with self._lock:
            self._programs += thread
        try:
            yield
        finally:
            with self._lock:
                self._programs -= thread

    def run(
        self,
        load: Load,
        own: Run,
        invocations: Sequence[Invocation],
        *,
        sleeps: bool,
        until_timeout: bool,
    ) -> list[Execution]:
        """The runs of the first so many invocations: none, if no further worker is to be had."""
        waiting = deque(enumerate(invocations))
        done: dict[int, Execution] = {}

        def work(is_helper: bool) -> None:
            with ExitStack() as builds:
                try:
                    run = builds.enter_context(load()).run if is_helper else own
                except (CompileError, MachineError):  # The others take its share.
                    return
                for at, invocation in _taken_from(waiting):
                    (done[at],) = run([invocation])
                    if until_timeout and done[at].ending is Ending.TIMEOUT:
                        waiting.clear()

        with self._lend(len(invocations) - 1, sleeps=sleeps) as helpers:
            if helpers:
                list(in_parallel(work, [False, *[True] * helpers], helpers + 1))
        return [done[at] for at in range(len(done))]

    @contextmanager
    def _lend(self, wanted: int, *, sleeps: bool) -> Iterator[int]:
        with self._lock:
            idle = self._jobs - len(self._programs) - self._helpers
            room = _SLEEPERS_PER_JOB * self._jobs - 1 if sleeps else idle
            granted = max(min(wanted, room, _HELPERS_PER_JOB * self._jobs - self._helpers), 0)
            self._helpers += granted
        try:
            yield granted
        finally:
            with self._lock:
                self._helpers -= granted


def _taken_from(waiting: deque[tuple[int, Invocation]]) -> Iterator[tuple[int, Invocation]]:
    with suppress(IndexError):  # Another thread may take the last one.
        while True:
            yield waiting.popleft()
