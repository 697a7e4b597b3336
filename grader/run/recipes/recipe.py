"""How one program is built and run."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grader.languages.known import language_of
from grader.run.backend.job import Job, Script
from grader.run.backend.resident import Resident
from grader.run.limits import Limits
from grader.run.program import Program
from grader.run.recipes.cache import ToolchainCache

EXECUTABLE = "program.exe"  # Windows needs the ending, and other systems do not mind it.


class Toolbox(NamedTuple):
    """What programs share, to be built sooner."""

    cache: ToolchainCache
    resident: Resident | None


class Recipe(ABC):
    def __init__(self, program: Program, tool: str, toolbox: Toolbox) -> None:
        self.program = program
        self.tool = tool
        self.toolbox = toolbox

    @abstractmethod
    def builds(self, limits: Limits) -> Iterator[Job]:
        """Ways to compile the program or check its syntax. Each is tried if the others failed."""

    @abstractmethod
    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        """Runs it, given the folder that holds what was built."""

    @property
    def reserves_memory(self) -> bool:
        """Whether it maps far more memory than it touches."""
        return False

    def files(self) -> Mapping[str, bytes]:
        """What it finds in its scratch folder."""
        return self.program.files

    def script(self, build_output: bytes) -> Script | None:
        """The program for a warm interpreter, if the language has one."""
        return None

    def data_files(self) -> dict[str, bytes]:
        sources = self.sources()
        return {name: data for name, data in self.program.files.items() if name not in sources}

    def sources(self) -> list[str]:
        """The files in the program's language, the entry first."""
        program = self.program
        others = sorted(program.files.keys() - {program.entry})
        languages = {name: language_of(name, program.further_languages) for name in others}
        return [program.entry, *(name for name in others if languages[name] == program.language)]


def as_path(name: str) -> str:
    """A file's name, such that no tool takes it for an option."""
    return f"./{name}" if name.startswith(("-", "@")) else name
