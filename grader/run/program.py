"""A program as plain data, so that it can be hashed, stored and sent to another machine."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from grader.errors import GraderError


class Language(Enum):
    PYTHON = "Python"
    C = "C"
    CPP = "C++"
    JAVA = "Java"
    JAVASCRIPT = "JavaScript"
    R = "R"


EXTENSIONS = {
    ".py": Language.PYTHON,
    ".c": Language.C,
    ".cpp": Language.CPP,
    ".cc": Language.CPP,
    ".cxx": Language.CPP,
    ".java": Language.JAVA,
    ".js": Language.JAVASCRIPT,
    ".mjs": Language.JAVASCRIPT,
    ".cjs": Language.JAVASCRIPT,
    ".r": Language.R,
}


def language_of(file_name: str) -> Language | None:
    return EXTENSIONS.get("." + file_name.rpartition(".")[2].lower()) if "." in file_name else None


def is_plain_name(name: str) -> bool:
    """A relative path that stays in its folder, on any system."""
    return "\0" not in name and "\\" not in name and {"", ".", ".."}.isdisjoint(name.split("/"))


@dataclass(frozen=True)
class Program:
    """The file to run, among the files that it finds beside it.

    Names are relative paths with `/`. In C, C++ and Java the other sources are compiled too,
    apart from those that are programs of their own.
    """

    entry: str
    files: Mapping[str, bytes]

    def __post_init__(self) -> None:
        if language_of(self.entry) is None:
            raise GraderError(
                f"{self.entry}: not a program in a known language. "
                f"Its name must end in one of {', '.join(EXTENSIONS)}."
            )
        for name in self.files:
            if not is_plain_name(name):
                raise GraderError(f"{name!r} is not a plain relative file name. Rename the file.")

    @classmethod
    def from_file(cls, path: Path) -> "Program":
        return cls(path.name, {path.name: path.read_bytes()})

    @property
    def language(self) -> Language:
        language = language_of(self.entry)
        assert language is not None
        return language

    @property
    def source(self) -> bytes:
        return self.files[self.entry]

    def with_files(self, files: Mapping[str, bytes]) -> "Program":
        """Add an exercise's files. As in VPL they win a clash of names, except with the entry."""
        return Program(self.entry, {**self.files, **files, self.entry: self.source})
