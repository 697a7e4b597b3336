"""Sharing the cores among people, so that no one's work holds up another's.

Owners take turns, and each has one task running at most. A task that outlasts `patience`
(an endless loop, a batch job) goes on running, but gives up its place to the next in line.
That changes no grade, since limits count CPU time.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")
Task = tuple[Callable[[], Any], Future[Any]]

THREADS_A_PLACE = 4  # Bounds the memory that slow programs can take together.
GLANCE_SECONDS = 1
CALM_SECONDS = 2


class FairScheduler:
    def __init__(self, places: int, *, patience: float = 0.5) -> None:
        self._places = places
        self._patience = patience
        self._tasks: dict[Hashable, deque[Task]] = {}  # Of each owner in line or running.
        self._line: deque[Hashable] = deque()
        self._started: dict[Hashable, float] = {}
        self._changed = threading.Condition()
        self._crowded_until = 0.0
        self.closed = False
        for _ in range(places * THREADS_A_PLACE):
            threading.Thread(target=self._work, daemon=True).start()

    def submit(self, owner: Hashable, function: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        with self._changed:
            if owner not in self._tasks:
                self._line.append(owner)
            self._tasks.setdefault(owner, deque()).append((function, future))
            self._changed.notify()
        return future

    @property
    def is_crowded(self) -> bool:
        """Whether any task has had to wait for a place of late."""
        return time.monotonic() < self._crowded_until

    async def wait(
        self, work: Future[Any] | None, seconds: float, has_news: Callable[[], bool] = bool
    ) -> None:
        """Until the work is over or has news, or the time is up. It holds no thread."""
        if work is None or not seconds:
            return
        over, deadline = asyncio.wrap_future(work), time.monotonic() + seconds
        while (
            not (over.done() or self.closed or has_news())
            and (left := deadline - time.monotonic()) > 0
        ):
            await asyncio.wait([over], timeout=min(left, GLANCE_SECONDS))

    def close(self) -> None:
        """Start nothing more. Running tasks are not waited for."""
        with self._changed:
            self.closed = True
            self._changed.notify_all()

    def _work(self) -> None:
        while turn := self._next_turn():
            owner, (function, future) = turn
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function())
                except Exception as error:
                    future.set_exception(error)
            self._end_turn(owner)

    def _next_turn(self) -> tuple[Hashable, Task] | None:
        with self._changed:
            while not self.closed:
                delay = self._seconds_until_a_place() if self._line else None
                if delay == 0:
                    owner = self._line.popleft()
                    self._started[owner] = time.monotonic()
                    if self._line:
                        self._changed.notify()  # Another thread keeps watch over the line.
                    return owner, self._tasks[owner].popleft()
                if delay:
                    self._crowded_until = time.monotonic() + delay + CALM_SECONDS
                self._changed.wait(delay)
        return None

    def _seconds_until_a_place(self) -> float:
        if len(self._started) < self._places:
            return 0
        oldest_with_a_place = sorted(self._started.values())[-self._places]
        return max(0, oldest_with_a_place + self._patience - time.monotonic())

    def _end_turn(self, owner: Hashable) -> None:
        with self._changed:
            del self._started[owner]
            if self._tasks[owner]:
                self._line.append(owner)
            else:
                del self._tasks[owner]
