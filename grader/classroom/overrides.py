"""The instructor's own decisions: which file to grade, or what grade to give."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.classroom.gradebook import Mark, Row, SetGrade
from grader.classroom.student import KEYS, Student, person_key
from grader.classroom.table import parse_number, read_table
from grader.errors import GraderError
from grader.judge.grade import NO_GRADE
from grader.judge.result import Status
from grader.submission.naming import Naming

OVERRIDES_FILE = "overrides.csv"
_COLUMNS = ("student", "exercise", "file", "grade", "note")


class Override(NamedTuple):
    file: str = ""
    grade: float | None = None
    note: str = ""

    def applied_to(self, row: Row) -> Row:
        """In place of any that the row had."""
        if self.grade is None and row.override is None:
            return row
        earned = row.override.earned if row.override else Mark(row.result.status, row.result.grade)
        if self.grade is None:
            mark, override = earned, None
        else:
            status = Status.GRADED if earned.status in NO_GRADE else earned.status
            mark, override = Mark(status, self.grade), SetGrade(self.note, earned)
        result = replace(row.result, status=mark.status, grade=mark.grade)
        return row._replace(result=result, override=override)


def read_overrides(
    path: Path, students: Sequence[Student], naming: Naming, max_grade: float
) -> dict[tuple[str, str], Override]:
    """By student's label and exercise."""
    table = read_table(path, {column: [column] for column in _COLUMNS})
    if not {"student", "exercise"} <= set(table.columns):
        raise GraderError(f"{path}: its first line must be the column titles {','.join(_COLUMNS)}.")
    labels = _labels_by_alias(students)
    overrides = {}
    for line in table.lines:
        student, exercise, file, grade, note = (table.cell(line, column) for column in _COLUMNS)
        place = f"{path}:{line.number}"
        if any(line.cells[len(table.header) :]):
            raise GraderError(f"{place}: more cells than titles. Put a comma inside quotes.")
        key = _student(student, labels, place), _exercise(exercise, naming, place)
        if key in overrides:
            raise GraderError(f"{place}: a second line for {student} and {exercise}. Keep one.")
        if not file and not grade:
            raise GraderError(f"{place}: it gives neither a file nor a grade. Add one.")
        overrides[key] = Override(file, _grade(grade, max_grade, place), note)
    return overrides


def _labels_by_alias(students: Sequence[Student]) -> dict[str, set[str]]:
    labels = defaultdict(set)
    for student in students:
        aliases = [student.label, student.name, student.folder, student.login]
        for alias in filter(None, aliases + [getattr(student, key) for key in KEYS]):
            labels[person_key(alias)].add(student.label)
    return labels


def _student(typed: str, labels: dict[str, set[str]], place: str) -> str:
    fitting = labels[person_key(typed)]
    if typed in fitting:
        return typed
    if len(fitting) == 1:
        return min(fitting)
    problem = f"fits {' and '.join(sorted(fitting))}" if fitting else "is not in this class"
    raise GraderError(
        f"{place}: the student {typed!r} {problem}. Write the name as it is in grades.csv."
    )


def _exercise(typed: str, naming: Naming, place: str) -> str:
    fitting = naming.spelt_by(typed)
    if len(fitting) != 1:
        raise GraderError(f"{place}: there is no exercise {typed!r}. Use a name from casos/.")
    return fitting[0]


def _grade(typed: str, max_grade: float, place: str) -> float | None:
    grade = parse_number(typed)
    if typed and (grade is None or grade > max_grade):
        raise GraderError(f"{place}: the grade {typed!r} is not a number from 0 to {max_grade:g}.")
    return grade
