"""One student's files, and the program among them that answers each exercise."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from grader.errors import GraderError
from grader.languages.known import extension_of, is_source, language_in, language_of
from grader.languages.language import Language
from grader.languages.text import text_of, text_with_lf
from grader.run.limits import MIB
from grader.run.program import Program, has_code
from grader.submission.asked import Asked, Wanted
from grader.submission.clutter import is_leftover, worth_keeping
from grader.submission.entries import Entry, Refused, Unreadable, list_files, with_zips_opened
from grader.submission.folders import HeapTree
from grader.submission.naming import (
    ONLINE_TEXT,
    Naming,
    fold,
    is_other_language,
    program_name,
    stem_of,
)
from grader.submission.notebooks import is_notebook, notebook_files
from grader.submission.rivals import Fit, Source, best_of

MAX_PROGRAM_BYTES = 2 * MIB
MAX_CANDIDATES = 100
_MOST_NAMED = 30
NOT_GRADED = "Not graded."


class Outcome(Enum):
    FOUND = "found"
    MISSING = "missing"  # Nothing could be the answer. Only this outcome earns a zero.
    AMBIGUOUS = "ambiguous"
    UNREADABLE = "unreadable"
    UNPLACED = "unplaced"  # A file may be the answer to this exercise, or to another.


class Choice(NamedTuple):
    outcome: Outcome
    program: Program | None = None
    file: str = ""  # The entry's path as it was sent.
    files: tuple[str, ...] = ()  # Those that the message is about.
    message: str = ""

    @classmethod
    def between(cls, rivals: tuple[str, ...]) -> "Choice":
        message = f"{len(rivals)} files could be the one: {', '.join(rivals)}"
        return cls(Outcome.AMBIGUOUS, files=rivals, message=message)

    @property
    def is_undecided(self) -> bool:
        """Whether programs were read, and nothing says which is the answer."""
        is_stray = self.outcome is Outcome.UNPLACED and not self.message.startswith(NOT_GRADED)
        return is_stray or self.outcome is Outcome.AMBIGUOUS


class _File(NamedTuple):
    entry: Entry  # With the name under which it would run.
    sent_as: str
    is_program: bool  # Whether its name is that of a source file that could be run.
    exercises: list[str]  # Those that its name fits, or else the nearest folder's.
    fit: Fit


class Submission:
    """The files of one attempt, as they were sent. `activity` names the download that held them."""

    def __init__(self, entries: Iterable[Entry], naming: Naming, activity: str = "") -> None:
        self._naming = naming
        self._refusal = ""
        self._activity = activity
        self._opened: list[tuple[Entry, str]] = []
        try:
            unpacked = worth_keeping(with_zips_opened(entries))
            self._opened = [one for entry in unpacked for one in _opened(entry)]
        except (Refused, Unreadable) as refusal:
            self._refusal = f"{NOT_GRADED} {refusal}"
        self._used: set[str] = set()
        self._read_with(())

    @classmethod
    def of(cls, files: Mapping[str, bytes], naming: Naming) -> "Submission":
        return cls(list_files(files), naming)

    def choose(self, exercise: Wanted, *, alone: bool) -> Choice:
        """The exercise's program. With `alone` no other is being graded, so any name may do."""
        if self._refusal:
            return Choice(Outcome.UNREADABLE, message=self._refusal)
        try:
            return self._choose(self._read_for(exercise), alone)
        except (Unreadable, GraderError) as error:
            return Choice(Outcome.UNREADABLE, message=f"{NOT_GRADED} {error}")

    def pick(self, path: str, exercise: Wanted) -> Choice:
        """The file that the instructor chose, by its path or the end of it."""
        asked = self._read_for(exercise)
        wanted = "/" + fold(path).replace("\\", "/").strip("/")
        programs = [file for file in self._files if file.is_program]
        files = [file for file in programs if f"/{fold(file.sent_as)}" == wanted] or [
            file for file in programs if f"/{fold(file.sent_as)}".endswith(wanted)
        ]
        try:
            if files:
                return self._decide(dict.fromkeys(map(self._source, files), Fit.SPELT), asked)
        except (Unreadable, GraderError) as error:
            return Choice(Outcome.UNREADABLE, message=f"{NOT_GRADED} {error}")
        known = ", ".join(_paths(programs)) or "none"
        message = f"The override picks {path}, which is not there. Programs: {known}."
        return Choice(Outcome.UNREADABLE, message=self._refusal or message)

    def unused(self) -> list[str]:
        """Once each exercise was looked for, the files that have to do with none."""
        return sorted(
            f"{file.sent_as} ({file.entry.problem})" if file.entry.problem else file.sent_as
            for file in self._files
            if file.entry.path not in self._used and not (file.is_program and file.exercises)
        )

    def _read_for(self, exercise: Wanted) -> Asked:
        asked = exercise.asked
        if asked.further_languages != self._further:
            self._read_with(asked.further_languages)
        return asked

    def _read_with(self, further: tuple[Language, ...]) -> None:
        """Tell the programs from the other files, given the course's own languages."""
        self._further = further
        self._at = _by_path([self._file(*one) for one in self._opened])
        self._files = list(self._at.values())
        self._tree = HeapTree(file.entry for file in self._files)
        self._sources: dict[str, Source] = {}

    def _file(self, entry: Entry, sent_as: str) -> _File:
        *folders, name = entry.parts
        runs_as = None if entry.problem else program_name(name, self._further)
        stem = stem_of(name)
        exercises = self._naming.exercises_of(stem)
        fit = Fit.SPELT if self._naming.spelt_by(stem) else Fit.MENTIONED
        if not exercises:
            names = [
                folder.removesuffix(".ipynb") for folder in (*reversed(folders), self._activity)
            ]
            exercises = next(filter(None, map(self._naming.exercises_of, names)), [])
            fit = Fit.BY_FOLDER if exercises else Fit.NONE
        return _File(
            entry.moved((*folders, runs_as or name)), sent_as, bool(runs_as), exercises, fit
        )

    def _choose(self, exercise: Asked, alone: bool) -> Choice:
        files = [
            file
            for file in self._files
            if exercise.name in (file.exercises or [exercise.name])
            and not self._is_the_courses(file, exercise)
        ]
        fits = self._candidates([file for file in files if file.is_program], exercise, alone)
        if exercise.drivers:
            fits |= self._headers(files, exercise)
        choice = self._decide(fits, exercise) if fits else Choice(Outcome.MISSING)
        if choice.outcome is Outcome.AMBIGUOUS:
            return choice
        if choice.program and has_code(choice.program):
            # Beside a script of another name, the answer is the one in another language.
            is_named = any(file.exercises for file in files if file.sent_as == choice.file)
            others = (one for one in files if one.exercises and not one.is_program)
            foreign = [one for one in others if is_other_language(one.sent_as)]
            return choice if is_named or not foreign else _unreadable(foreign)
        return self._doubt(files, alone or bool(exercise.targets), alone) or choice

    def _candidates(self, files: list[_File], exercise: Asked, alone: bool) -> dict[Source, Fit]:
        """The sources that could be the answer, of those that are named after no other exercise."""
        if len(files) > MAX_CANDIDATES:
            files = [file for file in files if file.exercises] or files
        if len(files) > MAX_CANDIDATES:
            raise Unreadable(f"More than {MAX_CANDIDATES} source files could be the answer.")
        named = {self._source(file): file.fit for file in files if file.exercises}
        fits = dict(named)
        for file in files:
            may_count = alone or named or exercise.targets
            if not file.exercises and may_count and file.entry.size <= MAX_PROGRAM_BYTES:
                source = self._source(file)
                if any(map(source.uses, named)) or source.count_defined(exercise.targets):
                    fits[source] = Fit.BY_MODULE
                elif alone:
                    fits[source] = Fit.NONE
        return fits

    def _headers(self, files: list[_File], exercise: Asked) -> dict[Source, Fit]:
        """Headers that define what a driver calls, each as a source in the driver's language."""
        fits = {}
        for language in filter(None, map(language_of, exercise.drivers)):
            for file in files:
                name = file.entry.parts[-1] + language.extensions[0]
                if file.entry.read and file.entry.path.endswith(language.headers):
                    program = Program(name, {name: file.entry.content()[:MAX_PROGRAM_BYTES]})
                    source = Source(file.entry.path, program, self._tree)
                    if source.count_defined(exercise.targets):
                        fits[source] = max(file.fit, Fit.BY_MODULE)
        return fits

    def _decide(self, fits: dict[Source, Fit], exercise: Asked) -> Choice:
        def is_minor(source: Source) -> bool:
            parts = source.path.split("/")
            is_given = parts[-1] in exercise.files and fits[source] < Fit.MENTIONED
            is_built = is_leftover(parts) and fits[source] is not Fit.BY_FOLDER
            allowed = exercise.allowed_languages
            is_barred = bool(allowed) and source.alone.language.name not in allowed
            return is_given or is_built or is_barred or parts[-1].startswith(ONLINE_TEXT)

        rivals = best_of(fits, is_minor, exercise.targets)
        self._used.update(source.path for source in rivals)
        files = [self._at[source.path] for source in rivals]
        if len(rivals) > 1:
            return Choice.between(_paths(files))
        [source] = rivals
        if len(self._files) == 1:
            return Choice(Outcome.FOUND, source.alone, files[0].sent_as)
        self._used |= source.needs.origins
        return Choice(Outcome.FOUND, source.needs.program(), files[0].sent_as)

    def _doubt(self, files: list[_File], were_all_tried: bool, alone: bool) -> Choice | None:
        """Why a zero would be unjust: the answer may be in a file that was not read or placed."""
        placed = [file for file in self._files if file.is_program and file.exercises]
        unread = [
            file
            for file in files
            if not file.is_program
            and (file.entry.size or file.entry.problem)
            and (file.exercises or not placed or _may_hold_code(file))
        ]
        if sure := [file for file in unread if alone or file.exercises]:
            self._used.update(file.entry.path for file in sure)
            return _unreadable(sure)
        if (
            strays := []
            if were_all_tried
            else [one for one in files if self._is_stray(one, placed)]
        ):
            names = _paths(strays)
            message = f"{', '.join(names)} may be the answer, but is not named after an exercise."
            return Choice(Outcome.UNPLACED, files=names, message=message)
        return _unreadable(unread)._replace(outcome=Outcome.UNPLACED) if unread else None

    def _is_stray(self, file: _File, placed: list[_File]) -> bool:
        """Whether it is a program that belongs to no exercise, by its name or by what it uses."""
        if not file.is_program or file.exercises:
            return False
        source, others = self._source(file), list(map(self._source, placed))
        if others and (is_leftover(file.entry.parts) or not source.reads):
            return False
        return source.is_program and not any(source.uses(one) or one.uses(source) for one in others)

    def _is_the_courses(self, file: _File, exercise: Asked) -> bool:
        """Whether it is a copy of one of the files that the exercise gives to every program."""
        if not exercise.files or not file.entry.read or file.entry.size > MAX_PROGRAM_BYTES:
            return False
        text = text_with_lf(file.entry.content()).strip()
        sized = (one for one in exercise.files.values() if len(text) <= len(one))
        is_copy = bool(text) and any(text_with_lf(one).strip() == text for one in sized)
        if is_copy:
            self._used.add(file.entry.path)
        return is_copy

    def _written_by(self, file: _File) -> dict[str, bytes]:
        """What a notebook's ordinary cells find beside them, because other cells wrote it."""
        if not is_notebook(file.sent_as):
            return {}
        folder = f"{file.sent_as}/"
        written = (one for one in self._files if one.sent_as.startswith(folder))
        return {one.sent_as.removeprefix(folder): one.entry.content() for one in written}

    def _source(self, file: _File) -> Source:
        path, name = file.entry.path, file.entry.parts[-1]
        if path not in self._sources:
            if file.entry.size > MAX_PROGRAM_BYTES:
                raise Unreadable(f"{file.sent_as} is larger than {MAX_PROGRAM_BYTES // MIB} MiB.")
            files = {name: file.entry.content(), **self._written_by(file)}
            self._sources[path] = Source(
                path, Program(name, files, further_languages=self._further), self._tree
            )
        return self._sources[path]


def _opened(entry: Entry) -> list[tuple[Entry, str]]:
    """The files that an entry stands for, each with the path by which people know it."""
    name = entry.parts[-1]
    if not entry.problem and is_notebook(name):
        return [
            (file, file.path if len(file.parts) > len(entry.parts) else entry.path)
            for file in notebook_files(entry)
        ] or [(entry, entry.path)]
    if not entry.problem and name == f"{ONLINE_TEXT}html" and entry.size <= MAX_PROGRAM_BYTES:
        from grader.submission.online_text import typed_code  # Few classes need an HTML parser.

        text = typed_code(text_of(entry.content()))
        language, code = language_in(text), text.strip("\n").encode()
        name = ONLINE_TEXT[:-1] + language.extensions[0] if language else name
        return [(Entry((*entry.parts[:-1], name), len(code), partial(bytes, code)), entry.path)]
    return [(entry, entry.path)]


def _by_path(files: list[_File]) -> dict[str, _File]:
    """Each file at a path of its own, where `a.py` and `a.py.txt` would both run as `a.py`."""
    found: dict[str, _File] = {}
    for count, file in enumerate(sorted(files, key=lambda file: (len(file.sent_as), file.sent_as))):
        if file.entry.path in found:
            *folders, name = file.entry.parts
            file = file._replace(entry=file.entry.moved((*folders, f"{count} {name}")))
        found[file.entry.path] = file
    return found


def _may_hold_code(file: _File) -> bool:
    return bool(file.entry.problem) or is_other_language(file.sent_as)


def _paths(files: Sequence[_File]) -> tuple[str, ...]:
    return tuple(sorted({file.sent_as for file in files}))[:_MOST_NAMED]


def _unreadable(files: Sequence[_File]) -> Choice:
    files = sorted(files, key=lambda file: not _may_hold_code(file))[:_MOST_NAMED]
    causes = " ".join(f"{file.sent_as} {_problem_of(file)}." for file in files)
    return Choice(Outcome.UNREADABLE, files=_paths(files), message=f"{NOT_GRADED} {causes}")


def _problem_of(file: _File) -> str:
    if file.entry.problem:
        return file.entry.problem
    if is_source(file.sent_as):
        return "is only a header"
    if not extension_of(file.sent_as):
        return "has no extension to tell its language"
    return "is not a program in a language that can be graded here"
