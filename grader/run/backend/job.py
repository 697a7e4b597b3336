"""What a backend is asked to run, and what a backend is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from grader.run.execution import Ending, Execution, Feed
from grader.run.limits import Limits
from grader.run.worker.wire import SLOW_SECONDS


class Job(NamedTuple):
    command: Sequence[str]
    files: Mapping[str, bytes]
    limits: Limits
    stdin: bytes = b""
    builds: bool = False  # What it writes to `wire.OUTPUT_FOLDER` replaces the backend's `built`.
    # These let a warm backend skip starting Python. Others just run the command.
    compiles_python: bool = False  # A warm backend prints the bytecode of the last argument.
    runs_script: bool = False
    written: tuple[str, ...] = ()
    feed: Feed = Feed.PIPE
    is_paced: bool = False
    reserves_memory: bool = False  # It maps far more than it touches, as a sanitizer does.


class Script(NamedTuple):
    """A Python program, as a warm backend runs it."""

    bytecode: bytes
    libraries: list[list[str]]  # To import beforehand, in stages.
    shadowed: list[str]  # If they import any of these, the program must do without them.


class Confinement(NamedTuple):
    """The kernel's means that a sandbox may use, or does use."""

    seccomp: bool = True
    landlock_abi: int = 6  # 0 for none.
    namespaces: bool = True

    @property
    def is_sandbox(self) -> bool:
        return self.seccomp and (self.landlock_abi > 0 or self.namespaces)


UNCONFINED = Confinement(seccomp=False, landlock_abi=0, namespaces=False)


class Backend(Protocol):
    """Runs one job at a time, each in a fresh scratch folder."""

    @property
    def built(self) -> str: ...

    @property
    def confinement(self) -> Confinement: ...

    def run(
        self, jobs: Sequence[Job], script: Script | None = None, *, until_slow: bool = False
    ) -> list[Execution]:
        """Run them in turn. With `until_slow`, stop after the first that `is_slow`."""

    def prepare(self, job: Job, script: Script | None) -> None:
        """Do now what would come before the job, such as loading its libraries."""

    def close(self) -> None: ...

    def wait(self) -> None: ...


def is_slow(execution: Execution) -> bool:
    return execution.ending is Ending.TIMEOUT or execution.cpu_seconds > SLOW_SECONDS
