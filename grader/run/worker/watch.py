"""The limits on a case that has run long enough to be worth a look."""

import time

from grader.run.worker import wire
from grader.run.worker.scratch import Scratch
from grader.run.worker.usage import Usage

INTERVAL = 0.02
LOOKS_PER_THOROUGH_LOOK = 3


class Watch:
    def __init__(self, group: int, limits: wire.LimitValues, scratch: Scratch, start: float):
        self._group = group
        self._limits = limits
        self._scratch = scratch
        self._start = self._last_look = start
        self._asleep = 0.0
        self._looks = 0

    def broken_limit(self) -> str:
        """The value of the `Ending` that the case has earned, or "" to let it go on."""
        cpu, wall, memory, _, disk, processes, clock = self._limits
        usage = Usage(self._group)
        now = time.monotonic()
        # Sampled rather than timed, so that waiting for a core costs a program nothing.
        if not usage.is_busy():
            self._asleep += min(now - self._last_look, 5 * INTERVAL)
        self._last_look = now
        self._looks += 1
        if usage.threads > processes:
            return "process_limit"
        if usage.holds_more_than(memory):
            return "memory_limit"
        used = usage.cpu_seconds
        if used > cpu or used + self._asleep > wall or now - self._start > clock:
            return "timeout"
        if self._looks % LOOKS_PER_THOROUGH_LOOK == 0:
            if usage.unlisted_memory() > memory:
                return "memory_limit"
            if self._scratch.holds_more_than(disk - usage.deleted_file_bytes()):
                return "disk_limit"
        return ""
