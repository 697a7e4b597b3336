"""Running the same few programs again and again, from any thread, without rebuilding them."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple, TypeVar

from grader.run.execution import Execution, Invocation
from grader.run.loaded import LoadedProgram
from grader.run.program import Program
from grader.run.runner import Runner

Item = TypeVar("Item")
Value = TypeVar("Value")

MOST_KEPT = 32  # Each holds a worker process.


class _Kept(NamedTuple):
    program: Program
    hash_seed: int
    loaded: LoadedProgram
    release: ExitStack


class WarmPrograms:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._idle: list[_Kept] = []  # The least recently used first.
        self._lock = threading.Lock()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().release.close()

    def invoke(
        self, program: Program, invocations: Sequence[Invocation], *, hash_seed: int = 0
    ) -> list[Execution]:
        if not invocations:
            return []
        with self.loaded(program, hash_seed) as loaded:
            return loaded.run(invocations)

    @contextmanager
    def loaded(self, program: Program, hash_seed: int = 0) -> Iterator[LoadedProgram]:
        kept = self._take(program, hash_seed)
        try:
            yield kept.loaded
        except BaseException:
            with kept.release:  # The runner sees the error, and discards its worker.
                raise
        self._keep(kept)

    def map(self, function: Callable[[Item], Value], items: Sequence[Item]) -> list[Value]:
        """On all cores, with the values in the items' order."""
        if len(items) < 2:
            return list(map(function, items))
        done = dict(self.runner.map(lambda pair: (pair[0], function(pair[1])), enumerate(items)))
        return [done[index] for index in range(len(items))]

    def share(
        self, function: Callable[[Sequence[Item]], list[Value]], items: Sequence[Item], least: int
    ) -> list[Value]:
        """Deal the items out to the cores, at least `least` to each, for a batched `function`."""
        hands = max(1, min(self.runner.jobs, len(items) // least))
        done = self.map(function, [items[first::hands] for first in range(hands)])
        return [done[index % hands][index // hands] for index in range(len(items))]

    def _take(self, program: Program, hash_seed: int) -> _Kept:
        with self._lock:
            for index, kept in enumerate(self._idle):
                if kept.hash_seed == hash_seed and kept.program == program:
                    return self._idle.pop(index)
        release = ExitStack()
        loaded = release.enter_context(self.runner.load(program, hash_seed=hash_seed))
        return _Kept(program, hash_seed, loaded, release)

    def _keep(self, kept: _Kept) -> None:
        with self._lock:
            self._idle.append(kept)
            if len(self._idle) > MOST_KEPT:
                self._idle.pop(0).release.close()
