"""What a run has to grade, with everything that the instructor gave checked beforehand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from grader.cases.read import select_variation, variations_of
from grader.classroom.choices import Choices
from grader.classroom.discover import read_download
from grader.classroom.gradebook import FEEDBACK_FOLDER, FEEDBACK_ZIP, Gradebook, Move, Row
from grader.classroom.layout import Handin
from grader.classroom.marker import Task
from grader.classroom.members import Member, class_members
from grader.classroom.overrides import OVERRIDES_FILE, Override, read_overrides
from grader.classroom.results import read_results
from grader.classroom.roster import read_roster
from grader.classroom.student import Student
from grader.classroom.work import Attempt, Found, Work
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.result import Status
from grader.languages.text import text_of
from grader.report.messages import choose_locale
from grader.submission.naming import Naming

if TYPE_CHECKING:
    from grader.classroom.deadline import Deadline


class Plan:
    """`book` starts with the rows that a partial run keeps; `tasks` gives the rest."""

    def __init__(self, course: Course, submissions: Path, out: Path, choices: Choices) -> None:
        in_course = course.require_names()
        self.choices = choices
        self.chosen = sorted(set(map(course.require_name, choices.exercises))) or in_course
        self.locale = choose_locale(choices.locale)
        self.starter = [text for path in choices.starter for text in _texts_in(path)]
        self.roster = None
        if choices.roster:
            self.roster = read_roster(choices.roster, variation_column=choices.variation_column)
        listed = self.roster.students if self.roster else []
        ours = [out, out / FEEDBACK_FOLDER, out / FEEDBACK_ZIP]  # It may be the class's folder.
        self._naming = Naming(in_course)
        self._download = read_download(submissions, self._naming, roster=listed, skip=ours)
        self._deadline = self._read_deadline()
        self.earlier = read_results(out, choices.max_grade)
        self._earlier_downloads = {student.download for student in self.earlier.students}
        self._kept = {name for _, name in self.earlier.rows} & {*in_course} - {*self.chosen}
        self.members = self._members(listed)
        names = sorted({*self.chosen, *self._kept})
        self.book = Gradebook(
            out,
            [member.student for member in self.members],
            {name: course.exercise(name, evaluator=choices.evaluator) for name in names},
            choices.max_grade,
            unmatched=list(self._download.strays),
            overrides=choices.overrides or self._overrides_in_use(out),
        )
        self._overrides = self._read_overrides()
        self._check_variations()
        self._keep_rows()

    def tasks(self) -> Iterator[Task]:
        """A student's files are read only when their turn comes."""
        for member in self.members:
            student, work = member.student, self._work_of(member)
            for name, exercise in self.book.exercises.items():
                if (student.label, name) not in self.book.rows:
                    override = self._overrides.get((student.label, name), Override())
                    found = self._find(member, work, name, override)
                    yield Task(student, exercise, found, override)
            self.book.unmatched += (f"{student.label}/{path}" for path in work.unmatched())

    def moves(self) -> Iterator[Move]:
        """Once the book is full, the grades that differ from the last run's, or are gone."""
        labels = {member.earlier_label: member.student.label for member in self.members}
        for (earlier_label, name), row in self.earlier.rows.items():
            now = self.book.rows.get((labels.get(earlier_label, ""), name))
            before, after = row.result.grade, now.result.grade if now else None
            if before != after:
                yield Move(labels.get(earlier_label, earlier_label), name, before, after)

    def _read_deadline(self) -> "Deadline | None":
        if self.choices.deadline is None:
            return None
        from grader.classroom.deadline import Deadline  # Most runs need not wait for it.

        handins = chain.from_iterable(self._download.handins)
        return Deadline(self.choices.deadline, handins, self.roster)

    def _handins_of(self, member: Member) -> list[Handin]:
        return [] if member.sender is None else self._download.handins[member.sender]

    def _work_of(self, member: Member) -> Work:
        handins = self._handins_of(member)
        if self._deadline is None:
            return Work(handins, self._naming)
        return Work(handins, self._naming, partial(self._deadline.attempt, student=member.student))

    def _find(self, member: Member, work: Work, exercise: str, override: Override) -> Found:
        if member.doubt:
            return Found(status=Status.AMBIGUOUS, message=member.doubt)
        if override.file:
            return self._picked(member, work, override.file)
        return work.find(exercise, alone=self.chosen == [exercise])

    def _picked(self, member: Member, work: Work, path: str) -> Found:
        """A path that starts with the folder of one of VPL's attempts picks that attempt."""
        time = path.replace("\\", "/").partition("/")[0]
        if handins := [one for one in self._handins_of(member) if time in one.attempts()]:
            work = Work(handins, self._naming, lambda one: Attempt.at(time, one.attempts()[time]))
        return work.pick(path)

    def _members(self, listed: list[Student]) -> list[Member]:
        senders = [replace(one, download=self._download.name) for one in self._download.senders]
        members = class_members(senders, listed, self.earlier.students, self._is_kept)
        default = self.choices.variation
        return [
            member._replace(student=replace(member.student, variation=default))
            if default and not member.student.variation
            else member
            for member in members
        ]

    def _is_kept(self, earlier: Student) -> bool:
        """A partial run adds to the last one, unless it is that same run again."""
        sources = {earlier.download} if earlier.download else self._earlier_downloads
        return bool(self._kept or (self.choices.exercises and self._download.name not in sources))

    def _overrides_in_use(self, out: Path) -> Path | None:
        """A file named once stays in use for as long as it exists."""
        paths = (self.earlier.overrides, out / OVERRIDES_FILE)
        return next((path for path in paths if path and path.is_file()), None)

    def _read_overrides(self) -> dict[tuple[str, str], Override]:
        book = self.book
        if book.overrides is None:
            return {}
        return read_overrides(book.overrides, book.students, self._naming, book.max_grade)

    def _check_variations(self) -> None:
        """One student without a variation gets an error; a class without any is bad input."""
        for name in self.chosen:
            cases = self.book.exercises[name].cases
            known = variations_of(cases)
            if known and self.choices.variation:
                select_variation(cases, self.choices.variation)
            if known and not any(student.variation for student in self.book.students):
                raise GraderError(
                    f"{name} has the variations {', '.join(known)}. Give each student's in a "
                    "column 'Variation' of --roster, or one for all with --variation."
                )

    def _keep_rows(self) -> None:
        """A partial run keeps other exercises, and all of whoever is not in this download."""
        for member in self.members:
            if member.is_kept:
                label = member.student.label
                is_absent = member.sender is None and not member.doubt
                for name in self.book.exercises if is_absent else self._kept:
                    if row := self.earlier.rows.get((member.earlier_label or "", name)):
                        self.book.rows[label, name] = self._kept_row(row, label)

    def _kept_row(self, row: Row, label: str) -> Row:
        override = self._overrides.get((label, row.result.exercise), Override())
        return override.applied_to(row._replace(result=replace(row.result, student=label)))


def _texts_in(path: Path) -> list[str]:
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    return [text_of(file.read_bytes()) for file in files]
