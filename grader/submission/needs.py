"""Gathering the files that a program needs from those around it.

One folder often holds the programs of several exercises, so only what a program may need is taken.
A file too many does no harm: the compiler and the linker have the last word.
"""

import posixpath
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from grader.languages.imports import computes_module_names, imported_paths
from grader.languages.known import is_source, language_of
from grader.languages.language import Language
from grader.languages.lexer import without_comments
from grader.languages.outline import Outline
from grader.languages.text import text_with_lf
from grader.run.program import Program, is_plain_name
from grader.submission.folders import DiskTree, Tree
from grader.submission.notebooks import is_notebook

_LONGEST_PATH = 200  # In bytes.
_MOST_ROUNDS = 50
_MOST_FOLDERS = 200  # In one search, for a program that lies in a home folder.
_MOST_LINKED = 200
_SOURCE_FOLDER = "src"  # Its project's headers and libraries lie beside it.
_PACKAGE_ENTRIES = ("__init__", "index")

# The last part of a relative path in quotes, or of one such as `folder + "/name"`.
_QUOTED_NAME = r"""["'`](?:/|[^"'`/\n][^"'`\n]*/)?(\w[\w .-]*)(?=["'`])"""
# The extension of a name that is put together, as in `f"table{n}.csv"` or `name + ".csv"`.
_COMPUTED_NAME = r"""(?:[}*"']|%\w)(\.\w+)["'`]"""
_IMPORT = r"\b(?:from|import|require|source)\b(?:\([^()]*\)|[^;\n])*"


def read_program(path: Path, further_languages: tuple[Language, ...] = ()) -> Program:
    """A file, with the modules and data around it that it needs."""
    return with_needs_from_disk(Program.from_file(path, further_languages), path.parent)


def with_needs_from_disk(program: Program, folder: Path) -> Program:
    """The program with what it needs, as if it lay in this folder."""
    tree = DiskTree(folder)
    return Needs(program, tree.home, tree).program()


class Needs:
    """What one program needs of a tree, in whose folder `home` it lies."""

    def __init__(self, program: Program, home: str, tree: Tree) -> None:
        self._program = program
        self._language = program.language
        self._home = home
        self._tree = tree
        self._entry = posixpath.join(home, program.entry)
        self._files: dict[str, bytes] = {}  # By the path at which the program looks for each.
        self._code: dict[str, str] = {}  # Of its sources, without comments.
        self._unread: list[str] = []
        self._outlines: dict[str, Outline] = {}
        self.origins: set[str] = set()  # Where its files lie in the tree.
        for name in dict.fromkeys([program.entry, *program.files]):
            path = posixpath.join(home, name)
            self._add(path, program.files[name], path)
        for _ in range(_MOST_ROUNDS):
            while self._unread:
                self._follow_imports(self._unread.pop())
            count = len(self._files)
            self._add_mentioned()
            self._add_linked()
            if len(self._files) == count:
                break

    def program(self) -> Program:
        """The program, with paths from the deepest folder that holds all its files."""
        if len(self._files) == 1:
            return self._program
        root = posixpath.commonpath([posixpath.dirname(path) for path in self._files])
        files = {_inside(root, path): content for path, content in self._files.items()}
        for path in self._files.keys() - self._code.keys():
            if path.startswith(f"{self._home}/"):  # It runs in `root`, and opens data from there.
                files.setdefault(_inside(self._home, path), self._files[path])
        return replace(self._program, entry=_inside(root, self._entry), files=files)

    def outlines(self) -> list[Outline]:
        """The outline of each of its sources, the entry's first."""
        return [self._outline(path, self._files[path]) for path in self._code]

    def _add(self, path: str, content: bytes, origin: str) -> None:
        self._files[path] = content
        self.origins.add(origin)
        if is_source(path) or self._language_of(path):
            self._code[path] = without_comments(text_with_lf(content), self._language)
            self._unread.append(path)

    def _take(self, origin: str, *, as_path: str = "") -> bool:
        """Add a file of the tree if it is there, and say whether the program now has it."""
        path = as_path or origin
        if path in self._files:
            return True
        length = len(posixpath.relpath(f"/{path}", f"/{self._home}").encode(errors="replace"))
        is_usable = is_plain_name(path) and length < _LONGEST_PATH
        content = self._tree.read(origin) if is_usable else None
        if content is not None:
            self._add(path, content, origin)
        return content is not None

    def _follow_imports(self, importer: str) -> None:
        here, found = posixpath.dirname(importer), set()
        for name in dict.fromkeys(imported_paths(self._code[importer], self._language)):
            if name.startswith("/") or name.count("../") > 1 + _depth_in(self._home, here):
                continue
            paths = [
                posixpath.normpath(posixpath.join(folder, name + ending))
                for folder in (here, self._home)
                for ending in self._language.module_files
            ]
            taken = [path for path in paths if self._take(path)]
            # In `from a import b`, b may be a function of a's.
            if taken or posixpath.dirname(name) in found:
                found.add(name)
            else:
                self._take_misplaced(name, here)

    def _take_misplaced(self, name: str, here: str) -> None:
        """Look for a file that is not where its import says, and lay it there.

        Moodle flattens folders, Windows ignores letter case, and a project's tools add to the
        search path.
        """
        language, parts = self._language, [part for part in name.split("/") if part.strip(".")]
        if not parts or (language.imports_by_module and parts[0] in sys.stdlib_module_names):
            return
        folder = here if name.startswith(".") else self._home
        spelling: Callable[[str], str] = str if language.imports_by_module else str.casefold
        endings = [ending for ending in language.module_files if "/" not in ending]
        wanted = {spelling(parts[-1] + ending): ending for ending in endings}
        for origin in self._search_path():
            ending = wanted.get(spelling(posixpath.basename(origin)))
            if ending is None or origin == self._entry or not is_source(origin):
                continue
            path = posixpath.normpath(posixpath.join(folder, name + ending))
            if language.links or self._may_stand_for(origin, path):
                is_header = bool(language.headers) and origin.endswith(f"/{name}")
                self._take(origin, as_path=origin if is_header else path)
                return

    def _may_stand_for(self, origin: str, path: str) -> bool:
        """Whether a module lies where its import says but for the first folders, or above home."""
        is_above = not f"/{origin}".startswith(f"/{self._home}/".replace("//", "/"))
        return is_above or f"/{path}".casefold().endswith(
            f"/{_inside(self._home, origin)}".casefold()
        )

    def _search_path(self) -> Iterator[str]:
        """The files among which an import may be found, the nearest first."""
        may_enter = _anywhere if self._language.links else self._mentions_folder
        yield from self._walk(self._home, may_enter)
        above, name = posixpath.split(self._home)
        is_widened = is_notebook(name) or any("sys.path" in code for code in self._code.values())
        if name and (is_widened or (name == _SOURCE_FOLDER and self._language.links)):
            yield from self._walk(above, may_enter)

    def _walk(self, top: str, may_enter: Callable[[str], bool]) -> Iterator[str]:
        folders = [top]
        for folder in islice(folders, _MOST_FOLDERS):
            listing = self._tree.listing(folder)
            yield from (posixpath.join(folder, name) for name in listing.files)
            folders += [posixpath.join(folder, name) for name in listing.folders if may_enter(name)]

    def _mentions_folder(self, name: str) -> bool:
        word = rf"(?<![\w-]){re.escape(name)}(?![\w-])"
        return any(name in code and re.search(word, code) for code in self._code.values())

    def _add_mentioned(self) -> None:
        """Add the data that the code names, and the modules of folders that it names."""
        code = "\n".join(self._code.values())
        others = set(self._walk(self._home, self._mentions_folder)) - self.origins
        if not others:
            return
        quoted = {*re.findall(_QUOTED_NAME, code), *self._language.project_files}
        computed = tuple(re.findall(_COMPUTED_NAME, code))
        imported = set(re.findall(r"[\w-]+", " ".join(re.findall(_IMPORT, code))))
        takes_all = self._language.imports_by_module and computes_module_names(code)
        for path in sorted(others):
            folder, name = posixpath.split(_inside(self._home, path))
            nearest, stem = posixpath.basename(folder), name.rpartition(".")[0]
            if not self._language_of(name):
                is_needed = name in quoted or (name.endswith(computed) and not is_source(name))
            elif language_of(name) != self._language or self._language.links:
                is_needed = False
            else:  # A folder in quotes may be put on the search path.
                is_searched = nearest in imported or nearest in quoted
                is_needed = takes_all or (is_searched and stem in (*imported, *_PACKAGE_ENTRIES))
            if is_needed:
                self._take(path)

    def _add_linked(self) -> None:
        """Add the sources that define what the program uses, where no import need say so."""
        if self._language.links == "types":
            self._add_types()
        elif self._language.links == "symbols":
            self._add_symbols()
        elif self._language.links:
            self._add_neighbours()

    def _add_neighbours(self) -> None:
        """Go builds a folder as one. Of a course's own language, a file may be named anywhere."""
        names = set().union(*(re.findall(r"\w+", code) for code in self._code.values()))
        for path, outline in self._other_sources(self._walk(self._home, lambda _: False)).items():
            if _stem(path) in names if self._language.links == "names" else not outline.is_program:
                self._take(path)

    def _language_of(self, path: str) -> Language | None:
        return language_of(path, self._program.further_languages)

    def _add_types(self) -> None:
        others = self._other_sources(self._walk(self._home, self._mentions_folder))
        package = self._outline(self._entry, self._program.source).package.replace(".", "/")
        if package and f"/{self._home}".endswith(f"/{package}"):
            root = self._home.removesuffix(package).rstrip("/")
            others |= self._other_sources(self._walk(root, self._mentions_folder))
        own = self.outlines()
        used = set().union(*(outline.names for outline in own))
        defined = {(outline.package, name) for outline in own for name in outline.types}
        # Of two files with one class, the file that is named after it counts.
        for path in sorted(others, key=lambda path: _stem(path) not in others[path].types):
            types = {(others[path].package, name) for name in others[path].types or [_stem(path)]}
            if any(name in used for _, name in types - defined) and self._take(path):
                defined |= types

    def _add_symbols(self) -> None:
        """A source without `main` may be needed for anything, so all those beside it are taken."""
        has_headers = len(self._code) > 1 or "extern" in self._code[self._entry]
        around = self._search_path() if has_headers else self._walk(self._home, lambda _: False)
        if not (others := self._other_sources(around)):
            return
        own = self.outlines()
        wanted = set().union(*(outline.wanted for outline in own))
        wanted -= {"main"}.union(*(outline.definitions for outline in own))
        stems = {_stem(path) for path in self._code if not language_of(path)}
        for path, outline in sorted(others.items(), key=lambda item: item[1].is_program):
            is_library = not outline.is_program and posixpath.dirname(path) == self._home
            if is_library or _stem(path) in stems or not wanted.isdisjoint(outline.definitions):
                self._take(path)
                wanted -= outline.definitions.keys()

    def _other_sources(self, paths: Iterator[str]) -> dict[str, Outline]:
        """The outlines of the sources that could be built together with the program."""
        links = self._language.links
        kin = (path for path in paths if (one := self._language_of(path)) and one.links == links)
        new = islice((path for path in kin if path not in self.origins), _MOST_LINKED)
        contents = {path: self._tree.read(path) for path in new}
        return {path: self._outline(path, code) for path, code in contents.items() if code}

    def _outline(self, path: str, content: bytes) -> Outline:
        if path not in self._outlines:
            self._outlines[path] = Outline(text_with_lf(content), self._language)
        return self._outlines[path]


def _anywhere(folder: str) -> bool:
    return True


def _stem(path: str) -> str:
    return posixpath.basename(path).rpartition(".")[0]


def _inside(folder: str, path: str) -> str:
    return path.removeprefix(f"{folder}/") if folder else path


def _depth_in(home: str, folder: str) -> int:
    return max(f"/{folder}".rstrip("/").count("/") - f"/{home}".rstrip("/").count("/"), 0)
