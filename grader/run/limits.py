"""What one run of a program may use."""

from dataclasses import dataclass

KIB = 1024
MIB = 1024 * KIB


@dataclass(frozen=True)
class Limits:
    """Java and R get a fixed allowance for their start-up on top of the time limits."""

    cpu_seconds: float = 2.0
    wall_seconds: float = 6.0  # Running or asleep; time spent waiting for a core does not count.
    memory_bytes: int = 512 * MIB  # Resident, over all the program's processes.
    output_bytes: int = 256 * KIB
    disk_bytes: int = 64 * MIB
    processes: int = 64  # Threads included.
    clock_seconds: float | None = None  # Real time, for a caller that has a deadline of its own.

    @property
    def backstop_seconds(self) -> float:
        """The real time after which a run ends, however busy the machine is."""
        return 10 * self.wall_seconds + 30 if self.clock_seconds is None else self.clock_seconds
