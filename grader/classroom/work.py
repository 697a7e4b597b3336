"""One student's files, and which of them answers each exercise."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.classroom.entries import Entry, Refused, Unreadable, inside, with_zips_opened
from grader.classroom.layout import Handin
from grader.classroom.naming import Naming, program_name
from grader.classroom.notebooks import is_notebook, written_files
from grader.classroom.student import fold
from grader.errors import GraderError
from grader.judge.result import Status
from grader.run.limits import MIB
from grader.run.own_files import LARGEST_FILE, with_imports, with_own_files
from grader.run.program import Language, Program
from grader.run.source import C_FAMILY, defines_main, has_code

MAX_PROGRAM_BYTES = 2 * MIB
MAX_CANDIDATES = 30
_TEST_FILE = re.compile(r"tests?[_-]|conftest\.|.*[_.-]tests?\.", re.IGNORECASE)


class Found(NamedTuple):
    """The program for an exercise, or the status and the reason where there is none."""

    program: Program | None = None
    file: str = ""
    status: Status = Status.MISSING
    message: str = ""


class _File(NamedTuple):
    entry: Entry
    path: str  # As shown, with the attempt's folder.
    runs_as: str | None  # None if it is not a program.
    named: list[str]  # The exercises that its own name fits.
    filed: list[str]  # Otherwise, those that the nearest folder's name fits.


class _Folder(NamedTuple):
    """One folder of a student's work, as a program in it sees it."""

    entries: Mapping[tuple[str, ...], Entry]
    parts: tuple[str, ...]

    def paths(self, may_enter: Callable[[str], bool]) -> Iterator[str]:
        depth = len(self.parts)
        for parts in self.entries:
            if parts[:depth] == self.parts and all(map(may_enter, parts[depth:-1])):
                yield "/".join(parts[depth:])

    def read(self, path: str) -> bytes | None:
        entry = self.entries.get((*self.parts, *path.split("/")))
        return entry.content() if entry and entry.size <= LARGEST_FILE else None


class Work:
    """`deadline` is in the form of VPL's attempt folders."""

    def __init__(self, handins: Sequence[Handin], naming: Naming, deadline: str | None) -> None:
        self._naming = naming
        self._files: list[_File] = []
        self._used: set[str] = set()
        self._refusal = self._lateness = ""
        for handin in handins:
            try:
                self._files += self._files_of(handin, deadline)
            except Refused as refusal:
                self._refusal = f"Not graded. {refusal}"
        self._by_run_path = {
            (*file.entry.parts[:-1], file.runs_as or file.entry.parts[-1]): file.entry
            for file in self._files
        }

    def _files_of(self, handin: Handin, deadline: str | None) -> list[_File]:
        entries, prefix = handin.entries, ""
        if attempts := handin.attempts():
            in_time = [time for time in attempts if deadline is None or time <= deadline]
            if not in_time:
                self._lateness = f"The first attempt, {min(attempts)}, came after the deadline."
                return []
            entries, prefix = inside(attempts[in_time[-1]]), f"{in_time[-1]}/"
        return [
            self._file(entry, prefix, handin.activity)
            for packed in with_zips_opened(entries)
            for entry in (written_files(packed) or [packed] if _is_notebook(packed) else [packed])
        ]

    def _file(self, entry: Entry, prefix: str, activity: str) -> _File:
        *folders, name = entry.parts
        runs_as = program_name(name)
        named = self._naming.exercises_of((runs_as or name).rpartition(".")[0])
        by_folder = map(self._naming.exercises_of, (*reversed(folders), activity))
        filed = next(filter(None, by_folder), []) if runs_as and not named else []
        return _File(entry, prefix + entry.path, runs_as, named, filed)

    def find(self, exercise: str, *, alone: bool) -> Found:
        """`alone`: no other exercise is being graded, so a program of any name may be this one."""
        if self._refusal:
            return Found(status=Status.ERROR, message=self._refusal)
        programs = [file for file in self._files if file.runs_as]
        tiers = [
            [file for file in programs if exercise in file.named],
            [file for file in programs if exercise in file.filed],
            [file for file in programs if alone and not file.named and not file.filed],
        ]
        empty = None
        for found in map(self._choose, filter(None, tiers)):
            if found.program is None or has_code(found.program):
                return found
            empty = empty or found
        return empty or self._nothing(exercise)

    def pick(self, path: str) -> Found:
        """The file that the instructor chose, by its path or the end of it."""
        wanted = "/" + fold(path).replace("\\", "/").strip("/")
        programs = [file for file in self._files if file.runs_as]
        files = [file for file in programs if f"/{fold(file.path)}" == wanted] or [
            file for file in programs if f"/{fold(file.path)}".endswith(wanted)
        ]
        if files:
            return self._choose(files)
        known = ", ".join(file.path for file in programs[:MAX_CANDIDATES]) or "none"
        message = f"The overrides file picks {path}, which is not there. Programs: {known}."
        return Found(status=Status.ERROR, message=self._refusal or message)

    def unmatched(self) -> list[str]:
        """Once each exercise was looked for, the files that have to do with none."""
        return [
            f"{file.path} ({file.entry.problem})" if file.entry.problem else file.path
            for file in self._files
            if file.path not in self._used and not (file.runs_as and (file.named or file.filed))
        ]

    def _choose(self, files: list[_File]) -> Found:
        self._used.update(file.path for file in files)
        if len(files) > MAX_CANDIDATES:
            return _ambiguous(files)
        try:
            candidates = [(file, self._program(file)) for file in files]
            (file, program), *rivals = self._real_rivals(candidates) if files[1:] else candidates
            if rivals:
                return _ambiguous([file, *(rival for rival, _ in rivals)])
            program = with_own_files(program, self._folder_of(file))
        except (Unreadable, GraderError) as error:
            return Found(status=Status.ERROR, message=f"Not graded. {error}")
        folder = file.path.removesuffix(file.entry.parts[-1])
        self._used.update(folder + name for name in program.files)
        return Found(program, file.path)

    def _program(self, file: _File) -> Program:
        assert file.runs_as is not None
        if file.entry.size > MAX_PROGRAM_BYTES:
            raise Unreadable(f"{file.path} is larger than {MAX_PROGRAM_BYTES // MIB} MiB.")
        program = Program(file.runs_as, {file.runs_as: file.entry.content()})
        return with_imports(program, self._folder_of(file))

    def _folder_of(self, file: _File) -> _Folder:
        return _Folder(self._by_run_path, file.entry.parts[:-1])

    def _real_rivals(self, rivals: list[tuple[_File, Program]]) -> list[tuple[_File, Program]]:
        """Leave out what cannot be the answer: blanks, tests, modules and exact copies."""
        rivals = [(file, code) for file, code in rivals if has_code(code)] or rivals[:1]
        rivals = [rival for rival in rivals if not _TEST_FILE.match(rival[1].entry)] or rivals
        imported = {name for _, code in rivals for name in code.files if name != code.entry}
        rivals = [rival for rival in rivals if not self._is_module(rival[1], imported)] or rivals
        distinct: dict[object, tuple[_File, Program]] = {}
        for file, code in sorted(rivals, key=lambda rival: len(rival[0].path)):
            distinct.setdefault(_content(code), (file, code))
        return list(distinct.values())

    def _is_module(self, program: Program, imported: set[str]) -> bool:
        if program.language in (*C_FAMILY, Language.JAVA):
            return not defines_main(program.source)
        is_named = self._naming.spelt_by(program.entry.rpartition(".")[0])
        return program.entry in imported and not is_named

    def _nothing(self, exercise: str) -> Found:
        """A zero would be unjust where the program may be in something that cannot be read."""
        for file in self._files:
            if file.entry.problem and exercise in (file.named or [exercise]):
                message = f"Not graded. {file.path} {file.entry.problem}."
                return Found(status=Status.ERROR, message=message)
        return Found(message=self._lateness)


def _is_notebook(entry: Entry) -> bool:
    return not entry.problem and is_notebook(entry.parts[-1])


def _ambiguous(files: Sequence[_File]) -> Found:
    names = ", ".join(sorted(file.path for file in files)[:MAX_CANDIDATES])
    return Found(status=Status.AMBIGUOUS, message=f"{len(files)} files could be the one: {names}")


def _content(program: Program) -> object:
    """Equal for copies of a program under different names."""
    others = sorted(item for item in program.files.items() if item[0] != program.entry)
    return program.language, program.source.replace(b"\r\n", b"\n").rstrip(), tuple(others)
