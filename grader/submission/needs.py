"""Reading a program with the files around it that it needs. VPL would lay all of them beside it.

One folder often holds the programs of several exercises, so only what a program mentions is taken.
"""

import os
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

from grader.languages.known import CPP, JAVA, JAVASCRIPT, PYTHON, C, is_source, language_of
from grader.languages.language import Language
from grader.languages.text import text_of
from grader.run.limits import MIB
from grader.run.preload import imported_names
from grader.run.program import Program, is_plain_name
from grader.run.source import C_FAMILY, QUOTED_FILE, bare_code

LARGEST_FILE = 16 * MIB
_LONGEST_PATH = 200  # In bytes.
_MOST_ROUNDS = 10
# A program may lie in a course's root, beside the answers and other people's work.
_PRIVATE_FOLDERS = {"casos", "generators", "reference", "submissions", "results"}
_PACKAGE_ENTRIES = ("__init__", "index")

# The last part of a relative path in quotes, or of one such as `folder + "/name"`.
_QUOTED_NAME = r"""[{0}](?:/|[^{0}/\n][^{0}\n]*/)?(\w[\w .-]*)(?=[{0}])"""
_IMPORT = r"\b(?:from|import|require|source)\b(?:\([^()]*\)|[^;\n])*"
_FUNCTION = r"\b(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^;{}()]*\)[\s\w]*\{"
_MODULE_LOADERS = ("import_module", "__import__", "run_module")
_SCRIPT_LOADERS = ("exec(", "run_path", "spec_from_file_location", "subprocess")
_LOADER_CALL = rf"\b(?:{'|'.join(_MODULE_LOADERS)})\(\s*(?:\w+\s*=\s*)?"
_MODULE_IN_QUOTES = r"""["']([\w.]+)["']\s*[,)]"""
_SCRIPT_IN_QUOTES = r"""["'](?:\./)?([\w/ -]+)\.py["']"""


class Folder(Protocol):
    """The folder that holds a program. Paths are relative to it, with `/`."""

    def paths(self, may_enter: Callable[[str], bool]) -> Iterator[str]:
        """Its files, and those of the folders in it whose names `may_enter` accepts."""

    def read(self, path: str) -> bytes | None: ...


class DiskFolder(NamedTuple):
    """It never gives a course's own files, nor anything through a link."""

    root: Path

    def paths(self, may_enter: Callable[[str], bool]) -> Iterator[str]:
        for folder, folders, names in os.walk(self.root):
            folders[:] = filter(may_enter, folders)
            prefix = "".join(f"{part}/" for part in Path(folder).relative_to(self.root).parts)
            yield from (prefix + name for name in names)

    def read(self, path: str) -> bytes | None:
        if path.lower().endswith(".cases") or _PRIVATE_FOLDERS.intersection(path.split("/")):
            return None
        file = self.root.resolve() / path
        if file.is_file() and file.resolve() == file and file.stat().st_size <= LARGEST_FILE:
            return file.read_bytes()
        return None


def read_program(path: Path) -> Program:
    """A file, with the modules and data around it that it needs."""
    return with_own_files(Program.from_file(path), DiskFolder(path.parent))


def with_own_files(program: Program, folder: Folder) -> Program:
    """Add all that the program may need. A file too many does no harm."""
    for _ in range(_MOST_ROUNDS):
        program = with_imports(program, folder)
        needed = _mentioned_files(program, folder) or _missing_functions(program, folder)
        if not needed:
            break
        program = program.with_files(needed)
    return program


def with_imports(program: Program, folder: Folder) -> Program:
    """Add only the files that the program plainly imports or includes."""
    files = dict(program.files)
    unread = [path for path in files if is_source(path)]
    while unread:
        for path in sorted(_imported(files[unread.pop()], program.language) - files.keys()):
            if (content := _read(folder, path)) is not None:
                files[path] = content
                unread.append(path)
    return Program(program.entry, files)


def _read(folder: Folder, path: str) -> bytes | None:
    is_usable = is_plain_name(path) and len(path.encode(errors="replace")) < _LONGEST_PATH
    return folder.read(path) if is_usable else None


def _imported(source: bytes, language: Language) -> set[str]:
    if language == PYTHON:
        return _imported_by_python(text_of(source))
    if language == JAVA:
        return {f"{name}.java" for name in re.findall(r"\b[A-Z]\w*", bare_code(source))}
    names = set(re.findall(QUOTED_FILE, text_of(source)))
    if language in C_FAMILY:
        headers = {name for name in names if name.endswith(CPP.headers)}
        ending = ".c" if language == C else ".cpp"
        names |= {name.rpartition(".")[0] + ending for name in headers}
        return {name for name in names if name in headers or language_of(name) in C_FAMILY}
    if language == JAVASCRIPT:
        names |= {f"{name}.js" for name in names}
    return {name for name in names if language_of(name) is language}


def _imported_by_python(code: str) -> set[str]:
    modules = list(imported_names(code.encode()))
    if _has_any(code, _MODULE_LOADERS):
        modules += re.findall(_LOADER_CALL + _MODULE_IN_QUOTES, code)
    stems = set(re.findall(_SCRIPT_IN_QUOTES, code) if _has_any(code, _SCRIPT_LOADERS) else ())
    for module in modules:
        parts = module.split(".")
        stems |= {"/".join(parts[: end + 1]) for end in range(len(parts))}
    return {stem + ending for stem in stems for ending in (".py", "/__init__.py")}


def _has_any(code: str, words: tuple[str, ...]) -> bool:
    return any(word in code for word in words)


class _Mentions:
    """What a program's code names. Most names are not in it at all, which is quick to see."""

    def __init__(self, program: Program) -> None:
        self._language, self._code = program.language, _code(program)

    def has_folder(self, name: str) -> bool:
        return name in self._code and self._words.issuperset(name.split())

    def has_file(self, path: str) -> bool:
        folder, _, name = path.rpartition("/")
        language, stem = language_of(name), name.rpartition(".")[0]
        if language is None:
            return name in self._code and name in self._quoted
        if language is not self._language:
            return False
        if language == PYTHON and self._computes_module_names:
            return True
        if not folder:
            return False  # `with_imports` finds those, and is not misled by a comment.
        if language == JAVA:  # `import lib.*` names no class.
            return stem in self._words and self._imported.issuperset(folder.split("/"))
        nearest = folder.rpartition("/")[2]  # In quotes, it may be put on the search path.
        is_searched = nearest in self._imported or nearest in self._quoted
        return is_searched and (stem in self._imported or stem in _PACKAGE_ENTRIES)

    @cached_property
    def _words(self) -> set[str]:
        return set(re.findall(r"[\w-]+", self._code))

    @cached_property
    def _quoted(self) -> set[str]:
        quotes = "\"'`" if self._language == JAVASCRIPT else "\"'"
        return set(re.findall(_QUOTED_NAME.format(quotes), self._code))

    @cached_property
    def _imported(self) -> set[str]:
        return set(re.findall(r"[\w-]+", " ".join(re.findall(_IMPORT, self._code))))

    @cached_property
    def _computes_module_names(self) -> bool:
        if not _has_any(self._code, _MODULE_LOADERS):
            return False
        calls = re.findall(f"{_LOADER_CALL}(?:{_MODULE_IN_QUOTES})?", self._code)
        return not all(calls)


def _mentioned_files(program: Program, folder: Folder) -> dict[str, bytes]:
    """Data and headers that the code names, and the modules of its packages."""
    mentions = _Mentions(program)
    new = (path for path in folder.paths(mentions.has_folder) if path not in program.files)
    contents = {path: _read(folder, path) for path in sorted(filter(mentions.has_file, new))}
    return {path: content for path, content in contents.items() if content is not None}


def _missing_functions(program: Program, folder: Folder) -> dict[str, bytes]:
    """In C and C++, the first file that defines what the program calls and does not define."""
    if program.language not in C_FAMILY:
        return {}
    beside = set(folder.paths(lambda name: False)) - program.files.keys()
    others = sorted(path for path in beside if language_of(path) is program.language)
    code = bare_code(_code(program).encode()) if others else ""
    missing = set(re.findall(r"\b(\w+)\s*\(", code)) - set(re.findall(_FUNCTION, code))
    for path in others:
        if source := _read(folder, path):
            defined = set(re.findall(_FUNCTION, bare_code(source)))
            if defined & missing and "main" not in defined:
                return {path: source}
    return {}


def _code(program: Program) -> str:
    return "\n".join(text_of(program.files[path]) for path in program.files if is_source(path))
