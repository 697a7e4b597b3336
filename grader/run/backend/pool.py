"""Backends that stay warm between programs."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from grader.errors import MachineError
from grader.run.backend.job import Backend
from grader.run.execution import CompileError
from grader.run.toolchains import Workplace


class Pool:
    """It grows rather than waits, so a caller that holds one backend can always get another."""

    def __init__(self, start: Callable[[Workplace], Backend], *, most_idle: int) -> None:
        self._start = start
        self._most_idle = most_idle
        self._idle: defaultdict[Workplace, list[Backend]] = defaultdict(list)
        self._all: set[Backend] = set()
        self._closed = False
        self._lock = threading.Lock()

    def warm_up(self, place: Workplace, count: int) -> None:
        self._idle[place] += [self._new(place) for _ in range(count)]

    @contextmanager
    def lend(self, place: Workplace) -> Iterator[Backend]:
        with self._lock:
            idle = self._idle[place]
            backend = idle.pop() if idle else None
        backend = backend or self._new(place)
        is_sound = False
        try:
            yield backend
            is_sound = True
        except CompileError:
            is_sound = True
            raise
        finally:
            with self._lock:
                keep = is_sound and len(idle) < self._most_idle
                if keep:
                    idle.append(backend)
            if not keep:
                self._end([backend], wait=not is_sound)

    def close(self, *, wait: bool) -> None:
        with self._lock:
            self._closed = True
            self._most_idle = 0
            self._idle.clear()
        self._end(list(self._all), wait=wait)

    def _new(self, place: Workplace) -> Backend:
        with self._lock:
            if self._closed:
                raise MachineError("The runner has been closed.")
            try:
                backend = self._start(place)
            except OSError as error:
                raise MachineError(f"The sandbox could not start: {error}") from error
            self._all.add(backend)
        return backend

    def _end(self, backends: list[Backend], *, wait: bool) -> None:
        with self._lock:
            backends = [backend for backend in backends if backend in self._all]
            self._all.difference_update(backends)
        for backend in backends:
            backend.close()
        for backend in backends:
            if wait:
                backend.wait()
            else:  # An idle one runs no program, and the kernel is slow to take down its mounts.
                threading.Thread(target=backend.wait, daemon=True).start()
