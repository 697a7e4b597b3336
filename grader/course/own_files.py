"""The files of a student's own that their program needs. VPL would lay all of them beside it.

One folder often holds the programs of several exercises, so only what a program mentions is taken.
"""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Protocol

from grader.course.folder import REFERENCES, SPECS, SUITES
from grader.run.limits import MIB
from grader.run.program import Program, is_plain_name, language_of
from grader.run.source import C_FAMILY, HEADERS, bare_code, is_own_file, text_of, with_neighbours

LARGEST_FILE = 16 * MIB
_MOST_ROUNDS = 10
_COURSE_FOLDERS = {SUITES, SPECS, REFERENCES, "submissions", "results"}
_PACKAGE_ENTRIES = ("__init__", "index")
# The last part of a relative path in quotes, or of one such as `folder + "/name"`.
_QUOTED_NAME = re.compile(r"""["'`](?:/|[^"'`/\n][^"'`\n]*/)?(\w[\w .-]*)(?=["'`])""")
_IMPORT = re.compile(r"\b(?:from|import|require|source)\b(?:\([^()]*\)|[^;\n])*")
_WORD = re.compile(r"[\w-]+")
_FUNCTION = re.compile(r"\b(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^;{}()]*\)[\s\w]*\{")


class Folder(Protocol):
    """The folder that holds a program. Paths are relative to it, with `/`."""

    def paths(self, may_enter: Callable[[str], bool]) -> Iterator[str]:
        """Its files, and those of the folders in it whose names `may_enter` accepts."""

    def read(self, path: str) -> bytes | None: ...


class DiskFolder(NamedTuple):
    """It may be a course's root, so the course's own files are never given. Nor are links."""

    root: Path

    def paths(self, may_enter: Callable[[str], bool]) -> Iterator[str]:
        for folder, folders, names in os.walk(self.root):
            folders[:] = filter(may_enter, folders)
            yield from (Path(folder, name).relative_to(self.root).as_posix() for name in names)

    def read(self, path: str) -> bytes | None:
        if path.lower().endswith(".cases") or _COURSE_FOLDERS.intersection(path.split("/")):
            return None
        file = self.root / path
        is_usable = is_own_file(self.root, path) and file.stat().st_size <= LARGEST_FILE
        return file.read_bytes() if is_usable else None


def read_submission(path: Path) -> Program:
    """A student's file, with the modules and data around it that it needs."""
    return with_own_files(Program.from_file(path), DiskFolder(path.parent))


def with_own_files(program: Program, folder: Folder) -> Program:
    program = with_neighbours(program, folder.read)
    for _ in range(_MOST_ROUNDS):
        needed = dict(_named_files(program, folder)) or _missing_functions(program, folder)
        if not needed:
            break
        program = program.with_files(needed)
    return program


def _named_files(program: Program, folder: Folder) -> Iterator[tuple[str, bytes]]:
    """Data and headers that the code names, and the modules of its packages."""
    code = _code(program)
    words, quoted = set(_WORD.findall(code)), set(_QUOTED_NAME.findall(code))
    imported = {*_PACKAGE_ENTRIES, *_WORD.findall(" ".join(_IMPORT.findall(code)))}
    for path in folder.paths(lambda name: words.issuperset(name.split())):
        file, language = PurePosixPath(path), language_of(path)
        if language is None:
            is_needed = file.name in quoted
        else:
            is_imported = imported.issuperset(file.with_suffix("").parts)
            is_needed = is_imported and "/" in path and language is program.language
        is_new = is_needed and path not in program.files and is_plain_name(path)
        if is_new and (content := folder.read(path)) is not None:
            yield path, content


def _missing_functions(program: Program, folder: Folder) -> dict[str, bytes]:
    """In C and C++, the first file that defines what the program calls and does not define."""
    if program.language not in C_FAMILY:
        return {}
    code = bare_code(_code(program).encode())
    missing = set(re.findall(r"\b(\w+)\s*\(", code)) - set(_FUNCTION.findall(code))
    for path in sorted(folder.paths(lambda name: False)):
        source = folder.read(path) if language_of(path) is program.language else None
        if source:
            defined = set(_FUNCTION.findall(bare_code(source)))
            if defined & missing and "main" not in defined:
                return {path: source}
    return {}


def _code(program: Program) -> str:
    sources = [name for name in program.files if language_of(name) or name.endswith(HEADERS)]
    return "\n".join(text_of(program.files[name]) for name in sources)
