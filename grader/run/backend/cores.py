"""A core for each busy worker.

A Python case starts on its worker's core, where its pages are in the cache. Left to the kernel, two
workers often settle on one core while another stands idle.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager


def usable_cores() -> list[int]:
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


class Cores:
    def __init__(self) -> None:
        cores = usable_cores()
        first = os.getpid() % len(cores)  # Several graders must not all start on the same one.
        self._users = dict.fromkeys(cores[first:] + cores[:first], 0)
        self._lock = threading.Lock()

    @contextmanager
    def lend(self, wished: int | None) -> Iterator[int]:
        """The least used, and among those the one that is wished for."""
        with self._lock:
            core = min(self._users, key=lambda each: (self._users[each], each != wished))
            self._users[core] += 1
        try:
            yield core
        finally:
            with self._lock:
                self._users[core] -= 1
