"""One student's files, and which of them answers each exercise."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.classroom.layout import Handin
from grader.errors import GraderError
from grader.judge.result import Status
from grader.languages.known import JAVA
from grader.run.limits import MIB
from grader.run.program import Program, has_code
from grader.run.source import C_FAMILY, defines_main
from grader.submission.entries import Entry, Refused, Unreadable, inside, with_zips_opened
from grader.submission.naming import Naming, fold, program_name
from grader.submission.needs import LARGEST_FILE, with_imports, with_own_files
from grader.submission.notebooks import is_notebook, written_files

MAX_PROGRAM_BYTES = 2 * MIB
MAX_CANDIDATES = 30
_TEST_FILE = r"(?i)tests?[_-]|conftest\.|.*[_.-]tests?\."


class Found(NamedTuple):
    """The program for an exercise, or the status and the reason where there is none."""

    program: Program | None = None
    file: str = ""
    status: Status = Status.MISSING
    message: str = ""


class Attempt(NamedTuple):
    """The files that count, of what a student sent to one activity."""

    entries: list[Entry]
    folder: str = ""  # As `2026-03-01-14-05-09/`, where there are several.
    objection: str = ""  # Why it is not graded, unless the instructor picks a file of it.
    status: Status = Status.ERROR  # Of an exercise whose program meets that objection.

    @classmethod
    def at(cls, time: str, entries: list[Entry]) -> "Attempt":
        return cls(inside(entries), f"{time}/")


def last_attempt(handin: Handin) -> Attempt:
    attempts = handin.attempts()
    return (
        Attempt.at(max(attempts), attempts[max(attempts)]) if attempts else Attempt(handin.entries)
    )


class _File(NamedTuple):
    attempt: Attempt
    entry: Entry
    path: str  # As shown, with the attempt's folder.
    runs_as: str | None  # None if it is not a program.
    named: list[str]  # The exercises that its own name fits.
    filed: list[str]  # Otherwise, those that the nearest folder's name fits.


class _Folder(NamedTuple):
    """One folder of a student's work, as a program in it sees it."""

    entries: Mapping[str, Entry]  # By their paths in it.

    def paths(self, may_enter: Callable[[str], bool]) -> Iterator[str]:
        return (path for path in self.entries if all(map(may_enter, path.split("/")[:-1])))

    def read(self, path: str) -> bytes | None:
        entry = self.entries.get(path)
        return entry.content() if entry and entry.size <= LARGEST_FILE else None


class _Candidate(NamedTuple):
    file: _File
    program: Program


class Work:
    def __init__(
        self,
        handins: Sequence[Handin],
        naming: Naming,
        attempt_of: Callable[[Handin], Attempt] = last_attempt,
    ) -> None:
        self._naming = naming
        self._files: list[_File] = []
        self._used: set[str] = set()
        self._refusal = ""
        for handin in handins:
            self._add(attempt_of(handin), handin.activity)

    def _add(self, attempt: Attempt, activity: str) -> None:
        try:
            self._files += [
                self._file(attempt, entry, activity)
                for packed in with_zips_opened(attempt.entries)
                for entry in _with_notebook_opened(packed)
            ]
        except Refused as refusal:
            self._refusal = f"Not graded. {refusal}"

    def _file(self, attempt: Attempt, entry: Entry, activity: str) -> _File:
        *folders, name = entry.parts
        runs_as = program_name(name)
        named = self._naming.exercises_of((runs_as or name).rpartition(".")[0])
        by_folder = map(self._naming.exercises_of, (*reversed(folders), activity))
        filed = next(filter(None, by_folder), []) if runs_as and not named else []
        return _File(attempt, entry, attempt.folder + entry.path, runs_as, named, filed)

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
        for found in map(self._choose_in_time, filter(None, tiers)):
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

    def _choose_in_time(self, files: list[_File]) -> Found:
        if in_time := [file for file in files if not file.attempt.objection]:
            return self._choose(in_time)
        self._used.update(file.path for file in files)
        return Found(status=files[0].attempt.status, message=files[0].attempt.objection)

    def _choose(self, files: list[_File]) -> Found:
        self._used.update(file.path for file in files)
        if len(files) > MAX_CANDIDATES:
            return _ambiguous(files)
        try:
            rivals = self._real_rivals(files) if len(files) > 1 else files
            if len(rivals) > 1:
                return _ambiguous(rivals)
            [file] = rivals
            program, folder = _program_in(file), self._folder_of(file)
            if len(folder.entries) > 1:
                program = with_own_files(program, folder)
        except (Unreadable, GraderError) as error:
            return Found(status=Status.ERROR, message=f"Not graded. {error}")
        prefix = file.path.removesuffix(file.entry.parts[-1])
        self._used.update(prefix + name for name in program.files)
        return Found(program, file.path)

    def _folder_of(self, program: _File) -> _Folder:
        """Two activities may each hold a `helper.py`, so only the same attempt's files count."""
        *around, _ = program.entry.parts
        entries = {}
        for file in self._files:
            *folders, name = file.entry.parts
            if file.attempt is program.attempt and folders[: len(around)] == around:
                entries["/".join([*folders[len(around) :], file.runs_as or name])] = file.entry
        return _Folder(entries)

    def _real_rivals(self, files: list[_File]) -> list[_File]:
        """Leave out what cannot be the answer: blanks, tests, modules and exact copies."""
        rivals = [
            _Candidate(file, with_imports(_program_in(file), self._folder_of(file)))
            for file in files
        ]
        rivals = [one for one in rivals if has_code(one.program)] or rivals[:1]
        rivals = [one for one in rivals if not re.match(_TEST_FILE, one.program.entry)] or rivals
        imported = {name for _, code in rivals for name in code.files if name != code.entry}
        rivals = [one for one in rivals if not self._is_module(one.program, imported)] or rivals
        distinct: dict[object, _File] = {}
        for file, program in sorted(rivals, key=lambda one: len(one.file.path)):
            distinct.setdefault(_content(program), file)
        return list(distinct.values())

    def _is_module(self, program: Program, imported: set[str]) -> bool:
        if program.language in (*C_FAMILY, JAVA):
            return not defines_main(program.source)
        is_named = self._naming.spelt_by(program.entry.rpartition(".")[0])
        return program.entry in imported and not is_named

    def _nothing(self, exercise: str) -> Found:
        """A zero would be unjust where the program may be in something that cannot be read."""
        for file in self._files:
            if file.entry.problem and exercise in (file.named or [exercise]):
                message = f"Not graded. {file.path} {file.entry.problem}."
                return Found(status=Status.ERROR, message=message)
        return Found()


def _with_notebook_opened(entry: Entry) -> list[Entry]:
    """One that writes no file stands for itself, to be listed as matching nothing."""
    is_readable_notebook = not entry.problem and is_notebook(entry.parts[-1])
    return (written_files(entry) if is_readable_notebook else []) or [entry]


def _program_in(file: _File) -> Program:
    assert file.runs_as is not None
    if file.entry.size > MAX_PROGRAM_BYTES:
        raise Unreadable(f"{file.path} is larger than {MAX_PROGRAM_BYTES // MIB} MiB.")
    return Program(file.runs_as, {file.runs_as: file.entry.content()})


def _ambiguous(files: Sequence[_File]) -> Found:
    names = ", ".join(sorted(file.path for file in files)[:MAX_CANDIDATES])
    return Found(status=Status.AMBIGUOUS, message=f"{len(files)} files could be the one: {names}")


def _content(program: Program) -> object:
    """Equal for copies of a program under different names."""
    others = sorted(item for item in program.files.items() if item[0] != program.entry)
    return program.language, program.source.replace(b"\r\n", b"\n").rstrip(), tuple(others)
