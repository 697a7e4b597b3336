"""The limits on a case that has run long enough to be worth a look."""

import time

from grader.run.worker import wire
from grader.run.worker.launcher_pool import LauncherHandle
from grader.run.worker.scratch import Scratch
from grader.run.worker.usage import Usage

INTERVAL = 0.02
LOOKS_PER_THOROUGH_LOOK = 3


class Watch:
    def __init__(
        self, launcher: LauncherHandle, limits: "wire.Limits", scratch: Scratch, start: float
    ):
        self._launcher = launcher
        self._limits = limits
        self._scratch = scratch
        self._start = self._last_look = start
        self._asleep = 0.0
        self._looks = 0
        self._own_seconds: dict[str, float] = {}

    def broken_limit(self) -> str:
        """The value of the `Ending` that the case has earned, or "" to let it go on."""
        limits = self._limits
        usage = Usage(self._launcher.pid, with_leader=self._launcher.compiles)
        now = time.monotonic()
        # Sampled rather than timed, so that waiting for a core costs a program nothing.
        if not usage.is_busy():
            self._asleep += min(now - self._last_look, 5 * INTERVAL)
        self._last_look = now
        self._looks += 1
        if usage.threads > limits["processes"]:
            return "process_limit"
        if usage.holds_more_than(limits["memory_bytes"]):
            return "memory_limit"
        # A child that nobody waits for takes its time with it, so what was seen of each is kept.
        self._own_seconds |= usage.own_seconds
        used = max(usage.cpu_seconds, sum(self._own_seconds.values()))
        if (
            used > limits["cpu_seconds"]
            or used + self._asleep > limits["wall_seconds"]
            or now - self._start > limits["backstop_seconds"]
        ):
            return "timeout"
        if self._looks % LOOKS_PER_THOROUGH_LOOK == 0:
            if usage.unlisted_memory() > limits["memory_bytes"]:
                return "memory_limit"
            if self._scratch.holds_more_than(limits["disk_bytes"] - usage.deleted_file_bytes()):
                return "disk_limit"
        return ""
