"""What the runner needs to know of a language."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from grader.run.job import Job, Script
from grader.run.languages.cache import ToolchainCache
from grader.run.limits import Limits
from grader.run.program import Program, language_of
from grader.run.resident import Resident


class Toolbox(NamedTuple):
    """What programs share, to be built sooner."""

    cache: ToolchainCache
    resident: Resident | None


class Recipe(ABC):
    tool_name: str  # Looked for on PATH.
    sample: Program  # Must compile: it tells a broken toolchain from a broken program.
    out_of_memory: tuple[bytes, ...] = ()  # What the runtime prints when it has none left.
    startup_seconds = 0.0  # Added to the time limits.

    def __init__(self, program: Program, tool: str, toolbox: Toolbox) -> None:
        self.program = program
        self.tool = tool
        self.toolbox = toolbox

    @abstractmethod
    def build(self, limits: Limits) -> Job:
        """Compiles the program, or checks its syntax."""

    @abstractmethod
    def command(self, built: str, limits: Limits) -> list[str]:
        """Runs it, given the folder that holds what was built."""

    def files(self) -> Mapping[str, bytes]:
        """What it finds in its scratch folder."""
        return self.program.files

    def script(self, build_output: bytes) -> Script | None:
        """The program for a warm interpreter, if the language has one."""
        return None

    def data_files(self) -> dict[str, bytes]:
        files = self.program.files.items()
        return {name: data for name, data in files if language_of(name) != self.program.language}


def as_path(name: str) -> str:
    """A file's name, such that no tool takes it for an option."""
    return f"./{name}" if name.startswith(("-", "@")) else name
