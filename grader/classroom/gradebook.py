"""A class's grades: a row for each student and exercise."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from grader.cases.case import Case
from grader.cases.read import select_variation
from grader.classroom.store import Store
from grader.classroom.student import KEYS, Student
from grader.classroom.table import csv_bytes
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.result import Result, Status
from grader.report.view import format_grade

GRADES_FILE = "grades.csv"
RESULTS_FILE = "results.json"
REPORT_FILE = "report.html"
FEEDBACK_FOLDER = "feedback"
FEEDBACK_ZIP = "feedback.zip"
WORKSHEET_FILE = "worksheet-filled.csv"
IDENTIFIED_FILE = "grades-identified.csv"


class Mark(NamedTuple):
    status: Status
    grade: float | None


class SetGrade(NamedTuple):
    """A row whose grade the instructor set."""

    note: str
    earned: Mark  # What it has again once the override is gone.


class Row(NamedTuple):
    result: Result  # Without its cases if there is a key: they are in the store.
    key: str = ""
    override: SetGrade | None = None
    fresh: bool = False  # The program was run this time.
    has_failures: bool = False

    @classmethod
    def of(cls, result: Result, key: str, *, fresh: bool = False) -> "Row":
        brief = replace(result, cases=(), diagnoses=(), message="") if key else result
        return cls(brief, key, fresh=fresh, has_failures=result.passed_cases < len(result.cases))


class Move(NamedTuple):
    student: str
    exercise: str
    before: float | None
    after: float | None


@dataclass
class Gradebook:
    out: Path
    students: list[Student]
    exercises: dict[str, Exercise]
    max_grade: float
    rows: dict[tuple[str, str], Row] = field(default_factory=dict)  # By label and exercise.
    unmatched: list[str] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    overrides: Path | None = None
    notes: list[str] = field(default_factory=list)  # What the instructor should look into.
    written: list[Path] = field(default_factory=list)

    @cached_property
    def store(self) -> Store:
        return Store(self.out)

    def rows_of(self, student: Student) -> list[Row]:
        return [self.rows[student.label, name] for name in self.exercises]

    def rows_for(self, exercise: str) -> list[Row]:
        return [self.rows[student.label, exercise] for student in self.students]

    def all_rows(self) -> Iterator[Row]:
        return (row for student in self.students for row in self.rows_of(student))

    def details(self, row: Row) -> Result:
        """The row's result with its cases."""
        full = self.store.result(row.key) if row.key else None
        if full is None:
            return row.result
        return replace(row.result, cases=full.cases, diagnoses=full.diagnoses, message=full.message)

    def cases_of(self, student: Student, exercise: str) -> tuple[Case, ...]:
        """Those of the student's variation."""
        try:
            return select_variation(self.exercises[exercise].cases, student.variation)
        except GraderError:
            return ()

    def total(self, student: Student, exercises: Iterable[str] = ()) -> float | None:
        names = list(exercises or self.exercises)
        grades = [self.rows[student.label, name].result.grade for name in names]
        return weighted_total(grades, [self.exercises[name].rules.weight for name in names])

    def totals(self) -> list[float | None]:
        return [self.total(student) for student in self.students]

    def ungraded(self) -> list[Result]:
        return [row.result for row in self.all_rows() if row.result.grade is None]

    def csv(self, students: Sequence[Student]) -> bytes:
        weights = {name: exercise.rules.weight for name, exercise in self.exercises.items()}
        return grades_csv(
            students, weights, {at: row.result.grade for at, row in self.rows.items()}
        )


def weighted_total(grades: Sequence[float | None], weights: Sequence[float]) -> float | None:
    """The weighted mean. There is none while a grade that counts is lacking."""
    counted = [(grade, weight) for grade, weight in zip(grades, weights, strict=True) if weight]
    known = [grade * weight for grade, weight in counted if grade is not None]
    if not counted or len(known) < len(counted):
        return None
    return round(sum(known) / sum(weights), 2)


def mean(grades: Iterable[float | None]) -> float | None:
    known = [grade for grade in grades if grade is not None]
    return sum(known) / len(known) if known else None


def grade_text(grade: float | None, *, lacking: str = "") -> str:
    return lacking if grade is None else format_grade(grade)


def grades_csv(
    students: Sequence[Student],
    weights: Mapping[str, float],
    grades: Mapping[tuple[str, str], float | None],
) -> bytes:
    """What Moodle's gradebook imports. `grades` are by student's label and exercise."""
    keys = [key for key in KEYS if any(getattr(student, key) for student in students)]
    lines = [["student", *keys, *weights, "total"]]
    for student in students:
        own = [grades.get((student.label, name)) for name in weights]
        own.append(weighted_total(own, list(weights.values())))
        lines.append(
            [student.label, *(getattr(student, key) for key in keys), *map(grade_text, own)]
        )
    return csv_bytes(lines)
