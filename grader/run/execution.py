"""What goes into one run of a program, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from grader.run.limits import Limits


class Feed(Enum):
    """How a program gets its standard input. Without the warm worker, it is always a file."""

    PIPE = "pipe"
    LINES = "lines"  # A pipe from which one read returns one line, as from a terminal.
    FILE = "file"
    TERMINAL = "terminal"  # For all three streams.


@dataclass(frozen=True)
class Invocation:
    stdin: bytes = b""
    arguments: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    files: Mapping[str, bytes] = field(default_factory=dict)  # In the scratch folder, this once.
    command: str = ""  # VPL's `program to run`. It finds the program as `./vpl_test`.
    written: tuple[str, ...] = ()  # Files that the program writes. They follow its stdout.
    feed: Feed = Feed.PIPE
    is_paced: bool = False  # With lines or a terminal: each line waits until the program does.
    filling: int = 0  # What unset variables hold, from 0 to 2, in a program that checks its memory.
    is_shortened: bool = False  # It gets half the usual allowance for a runtime's start.


class Ending(Enum):
    EXITED = "exited"
    SIGNALLED = "signalled"
    TIMEOUT = "timeout"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    DISK_LIMIT = "disk_limit"
    PROCESS_LIMIT = "process_limit"


@dataclass(frozen=True)
class Execution:
    ending: Ending
    exit_code: int  # Minus the signal's number if one ended the program.
    stdout: bytes
    stderr: bytes
    cpu_seconds: float
    peak_memory_bytes: int
    pauses: tuple[int, ...] = ()  # If it was paced: the size of stdout as it waited for each line.

    @property
    def succeeded(self) -> bool:
        return self.ending is Ending.EXITED and self.exit_code == 0


class CompileError(Exception):
    """The program does not compile. The message is the compiler's."""


class CompileLimitError(CompileError):
    """The compiler was stopped at a limit."""
