"""What a launcher takes upon itself, for its cases to inherit."""

import os
import resource
import time

from grader.run.worker import bpf, landlock, seccomp, signals, syscalls, wire
from grader.run.worker.kernel import checked, libc, lower_limit

DESCRIPTORS = 256
# The supervisor measures time and resident memory, so these limits are only backstops. Memory has
# room for what runtimes reserve and never touch, and time for the launcher's own work.
RESERVED_MEMORY = 1 << 30
SPARE_SECONDS = 4


class Walls:
    def __init__(self, *, confined: bool, landlock_abi: int, ruleset: int) -> None:
        self._confined = confined
        self._landlock_abi = landlock_abi
        self._ruleset = ruleset
        self.each_case_adds_filter = False

    def enter(self) -> int | None:
        """Gives the listener on which the supervisor must rule on signals, if there is one."""
        os.setsid()
        if not self._confined:
            return None
        if self._landlock_abi:
            checked(libc.syscall(syscalls.LANDLOCK_RESTRICT_SELF, self._ruleset, 0))
        if self._landlock_abi < landlock.SIGNALS_ABI:
            asking = seccomp.launcher_filter(os.getpid(), bpf.ASK_SUPERVISOR)
            if (
                signals.can_be_handed_on()
                and (listener := bpf.install(asking, bpf.NEW_LISTENER)) >= 0
            ):
                return listener
            # The kernel is too old, or a container holds the only listener.
            self.each_case_adds_filter = True
        checked(bpf.install(seccomp.launcher_filter(os.getpid(), bpf.ALLOW)))
        return None


def add_case_filter() -> None:
    checked(bpf.install(seccomp.signals_only_to(os.getpid())))


def limit_resources(limits: "wire.Limits") -> None:
    seconds = int(time.process_time() + limits["cpu_seconds"]) + SPARE_SECONDS
    lower_limit(resource.RLIMIT_CPU, seconds)
    if not limits["reserves_memory"]:
        lower_limit(resource.RLIMIT_DATA, 2 * limits["memory_bytes"] + RESERVED_MEMORY)
    lower_limit(resource.RLIMIT_FSIZE, limits["disk_bytes"] + 1)
    lower_limit(resource.RLIMIT_NOFILE, DESCRIPTORS)
