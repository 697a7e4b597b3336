"""Staying under the jail's memory limit.

Once a second the jail adds up the peak size of every process, the hook's too, and it returns no
result at all if that is too much. The runner's own limit is looser, and covers the program alone.
"""

import os
import threading

from grader.hook.processes import Family, Process, kill
from grader.run.limits import KIB, MIB

_MARGIN = 10 * MIB
_SAME_SIZE = 128 * KIB
_FASTEST_GROWTH = 20_000 * MIB  # In a second, by forking.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.001, 0.05


class MemoryGuard:
    """While it is open, it ends whatever is about to take the jail over its limit."""

    def __init__(self, limit: int) -> None:
        self._interventions = self._known_interventions = 0
        self._ceiling = limit - _MARGIN
        self._family = Family()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "MemoryGuard":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._thread.join()

    def has_intervened(self) -> bool:
        """Whether it has ended a process since this was last asked."""
        known, self._known_interventions = self._known_interventions, self._interventions
        return self._known_interventions > known

    def room(self) -> int:
        """The bytes that are left for a program."""
        return self._room_beside(self._family.members())

    def largest_worker(self) -> int:
        return max((process.peak_bytes for process in self._family.descendants()), default=0)

    def _room_beside(self, processes: list[Process]) -> int:
        """A child that `system()` has just started shows its parent's memory as its own.

        That lasts for an instant, which the jail is unlikely to see, and R does it at every
        start. Counting it would fail right programs at random.
        """
        peaks = {process.pid: process.peak_bytes for process in processes}
        mirrored = [
            process.peak_bytes
            for process in processes
            if abs(process.peak_bytes - peaks.get(process.parent, 0)) < _SAME_SIZE
        ]
        return self._ceiling - sum(peaks.values()) + max(mirrored, default=0)

    def _watch(self) -> None:
        pause = 0.0
        while not self._closed.wait(pause):
            members = self._family.members()
            room = self._room_beside(members)
            if room < 0:
                self._interventions += 1
                kill(_culprits(members))
            pause = min(max(room / _FASTEST_GROWTH, _SHORTEST_PAUSE), _LONGEST_PAUSE)


def _culprits(members: list[Process]) -> list[Process]:
    """The running program or compiler, else its launcher, else the workers, which do not fit."""
    living = [process for process in members if process.peak_bytes]
    others = [process for process in living if process.pid != os.getpid()]
    workers = {process.pid for process in others if process.parent == os.getpid()}
    try:
        sessions = {process: os.getsid(process.pid) for process in others}
    except ProcessLookupError:
        return []  # It has ended, which may have made room.
    # Each worker leads a session, and each launcher starts another for its cases.
    launched = [process for process in others if sessions[process] not in workers]
    programs = [process for process in launched if sessions[process] != process.pid]
    return programs or launched or others
