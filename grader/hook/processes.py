"""The processes under the hook, as /proc shows them."""

import os
import re
import signal
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from grader.run.limits import KIB

_FIELD = re.compile(rb"^(PPid|VmHWM):\s*(\d+)", re.M)


class Process(NamedTuple):
    pid: int
    parent: int
    peak_bytes: int


class Family:
    """This process and the descendants that it has from now on."""

    def __init__(self) -> None:
        self._strangers = _pids() - {os.getpid()}  # Never read again: a busy jail has many.

    def members(self) -> list[Process]:
        pids = _pids()
        self._strangers &= pids
        seen = {pid: process for pid in pids - self._strangers if (process := _read(pid))}
        ours = {os.getpid()}
        while children := {pid for pid in seen.keys() - ours if seen[pid].parent in ours}:
            ours |= children
        # One whose parent has just ended may yet turn out to be ours.
        self._strangers |= {
            pid
            for pid in seen.keys() - ours
            if seen[pid].parent == 0 or seen[pid].parent in self._strangers
        }
        return [seen[pid] for pid in ours]

    def descendants(self) -> list[Process]:
        return [process for process in self.members() if process.pid != os.getpid()]

    def end_descendants(self) -> None:
        """The caller is a subreaper, so it has a child for as long as it has any descendant."""
        with suppress(ChildProcessError):
            while True:
                kill(self.descendants())
                os.wait()


def kill(processes: Iterable[Process]) -> None:
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process.pid, signal.SIGKILL)


def _pids() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()}


def _read(pid: int) -> Process | None:
    try:
        with open(f"/proc/{pid}/status", "rb", buffering=0) as status:
            fields = dict(_FIELD.findall(status.read()))
    except OSError:
        return None
    return Process(pid, int(fields.get(b"PPid", 0)), int(fields.get(b"VmHWM", 0)) * KIB)
