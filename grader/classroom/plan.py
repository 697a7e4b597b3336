"""What a run has to grade, with everything that the instructor gave checked beforehand."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from grader.cases.read import select_variation, variations_of
from grader.classroom.choices import Choices, attempt_time
from grader.classroom.discover import Download
from grader.classroom.gradebook import Gradebook, Move
from grader.classroom.marker import Task
from grader.classroom.members import Member, class_members
from grader.classroom.overrides import OVERRIDES_FILE, Override, read_overrides
from grader.classroom.results import read_results
from grader.classroom.roster import read_roster
from grader.classroom.work import Found, Work
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.result import Status
from grader.report.messages import choose_locale
from grader.run.source import text_of


class Plan:
    """`book` starts with the rows that a partial run keeps; `tasks` gives the rest."""

    def __init__(self, course: Course, download: Download, out: Path, choices: Choices) -> None:
        self._download = download
        self.choices = choices
        self.chosen = _chosen_exercises(course, choices)
        self.locale = choose_locale(choices.locale)
        self.starter = [text for path in choices.starter for text in _texts_in(path)]
        self._deadline = _deadline(download, choices)
        self.roster = choices.roster and read_roster(
            choices.roster, variation_column=choices.variation_column
        )
        self.earlier = read_results(out, choices.max_grade)
        self._kept = {name for _, name in self.earlier.rows} & set(course.names()) - {*self.chosen}
        self.members = self._members()
        names = sorted({*self.chosen, *self._kept})
        self.book = Gradebook(
            out,
            [member.student for member in self.members],
            {name: course.exercise(name, evaluator=choices.evaluator) for name in names},
            choices.max_grade,
            unmatched=list(download.strays),
            overrides=choices.overrides or self._overrides_in_use(out),
        )
        self._overrides = self._read_overrides()
        self._check_variations()
        self._keep_rows()

    def tasks(self) -> Iterator[Task]:
        """One student's files are in memory at a time."""
        for member in self.members:
            student = member.student
            work = self._download.work(member.sender, self._deadline)
            for name, exercise in self.book.exercises.items():
                if (student.label, name) not in self.book.rows:
                    override = self._overrides.get((student.label, name), Override())
                    yield Task(
                        student, exercise, self._find(member, work, name, override), override
                    )
            self.book.unmatched += (f"{student.label}/{path}" for path in work.unmatched())

    def moves(self) -> Iterator[Move]:
        """Once the book is full, the grades that differ from the last run's."""
        for member in self.members:
            for name in self.chosen:
                before = self.earlier.rows.get((member.earlier_label or "", name))
                after = self.book.rows[member.student.label, name].result.grade
                if before and before.result.grade != after:
                    yield Move(member.student.label, name, before.result.grade, after)

    def _find(self, member: Member, work: Work, exercise: str, override: Override) -> Found:
        if member.doubt:
            return Found(status=Status.AMBIGUOUS, message=member.doubt)
        if override.file:
            return work.pick(override.file)
        return work.find(exercise, alone=self.chosen == [exercise])

    def _members(self) -> list[Member]:
        listed = self.roster.students if self.roster else []
        members = class_members(
            self._download.senders, listed, self.earlier.students, keep_earlier=bool(self._kept)
        )
        default = self.choices.variation or ""
        return [
            member
            if member.student.variation
            else replace(member, student=replace(member.student, variation=default))
            for member in members
        ]

    def _overrides_in_use(self, out: Path) -> Path | None:
        """A file named once stays in use for as long as it exists."""
        paths = (self.earlier.overrides, out / OVERRIDES_FILE)
        return next((path for path in paths if path and path.is_file()), None)

    def _read_overrides(self) -> dict[tuple[str, str], Override]:
        book = self.book
        if book.overrides is None:
            return {}
        return read_overrides(book.overrides, book.students, self._download.naming, book.max_grade)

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
        for member in self.members if self._kept else ():
            label = member.student.label
            for name in self.book.exercises if member.sender is None else self._kept:
                if row := self.earlier.rows.get((member.earlier_label or "", name)):
                    row = replace(row, result=replace(row.result, student=label))
                    override = self._overrides.get((label, name), Override())
                    self.book.rows[label, name] = override.applied_to(row)


def _chosen_exercises(course: Course, choices: Choices) -> list[str]:
    typed = choices.exercises or course.names() or [""]  # An empty course gets its own message.
    return sorted(set(map(course.require_name, typed)))


def _deadline(download: Download, choices: Choices) -> str | None:
    if choices.deadline is None:
        return None
    deadline = attempt_time(choices.deadline)
    if not download.has_times:
        raise GraderError(
            "--deadline needs the time of each attempt, which only VPL's download has. "
            "Leave it out, and set the grades of late work in an overrides file."
        )
    return deadline


def _texts_in(path: Path) -> list[str]:
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    return [text_of(file.read_bytes()) for file in files]
