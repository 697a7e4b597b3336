"""The class as the ledger has it now: where each student stands in each exercise."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from grader.cases.case import Case, Evaluator
from grader.cases.read import select_variation
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Attempt, Origin, Override, Suite
from grader.classroom.ledger.standing import WAITING, Standing, policy_extensions, standing
from grader.classroom.people.doubts import doubts, stand_ins
from grader.classroom.people.student import Student, with_unique_labels
from grader.course.folder import Course
from grader.course.policy import Policy
from grader.errors import GraderError
from grader.judge.result import GradeRange, Result, Status
from grader.report.view import format_grade
from grader.run.program import Program
from grader.submission.naming import fold

_STATUSES = {status.value for status in Status}
_MISSING = Standing(Status.MISSING.value, 0.0)


class Terms(NamedTuple):
    """The options of the last run that brought work for an exercise."""

    maximum: float = 100.0
    evaluator: str = Evaluator.BIOTES.value

    @classmethod
    def of(cls, ledger: Ledger, name: str, evaluator: Evaluator = Evaluator.BIOTES) -> "Terms":
        return cls(**{"evaluator": evaluator.value, **ledger.note(f"terms of {name}", {})})

    def save(self, ledger: Ledger, name: str) -> None:
        if ledger.note(f"terms of {name}") != self._asdict():
            ledger.set_note(f"terms of {name}", self._asdict())


def last_maximum(ledger: Ledger) -> float:
    """What the grades that were last written are out of."""
    return float(ledger.note("maximum", 100.0))


def attempted(ledger: Ledger) -> set[str]:
    """The exercises in which some student has an attempt or a grade."""
    rows = ledger.rows(
        """SELECT DISTINCT exercise FROM attempts JOIN handins ON handin = handins.id
        WHERE person AND NOT unplaced
        UNION SELECT exercise FROM overrides WHERE grade NOTNULL OR file != ''"""
    )
    return {name for (name,) in rows}


class Column(NamedTuple):
    """One exercise of the gradebook."""

    suite: Suite | None  # None if it cannot be read now.
    policy: Policy
    terms: Terms
    fault: str = ""

    @classmethod
    def of(cls, course: Course, name: str, terms: Terms) -> "Column":
        exercise = course.exercise(name, evaluator=Evaluator(terms.evaluator))
        return cls(Suite(exercise), course.policy(name), terms)

    @property
    def weight(self) -> float:
        return self.suite.exercise.rules.weight if self.suite else 1.0

    def variation_of(self, student: Student) -> str:
        return student.variation or student.default_variation

    def cases_of(self, student: Student) -> tuple[Case, ...]:
        try:
            cases = self.suite.exercise.cases if self.suite else ()
            return select_variation(cases, self.variation_of(student))
        except GraderError:
            return ()


class Move(NamedTuple):
    student: str
    exercise: str
    before: float | None
    after: float | None
    cause: str = ""  # In a preview.


@dataclass
class Gradebook:
    ledger: Ledger
    columns: dict[str, Column]
    max_grade: float
    students: dict[int, Student] = field(default_factory=dict)  # In the order of their labels.
    stand_ins: dict[int, Student] = field(default_factory=dict)  # See `doubts.stand_ins`.
    overrides: Mapping[tuple[int, str], Mapping[Origin, Override]] = field(default_factory=dict)
    # What a run of `grade_class` adds:
    ran: set[int] = field(default_factory=set)  # The attempts whose programs it had to run.
    moves: list[Move] = field(default_factory=list)
    unmatched: list[str] = field(default_factory=list)
    overrides_files: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # What the instructor should look into.
    written: list[Path] = field(default_factory=list)
    _standings: dict[str, dict[int, Standing]] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        ledger: Ledger,
        course: Course,
        *,
        evaluator: Evaluator = Evaluator.BIOTES,
        chosen: Mapping[str, Column] | None = None,
        max_grade: float = 100.0,
    ) -> "Gradebook":
        """With the `chosen` exercises, and every other that has an attempt or a grade."""
        columns = dict(chosen or {})
        others = attempted(ledger) - columns.keys()
        gone = sorted(others - set(course.names()))
        for name in others.difference(gone):
            terms = Terms.of(ledger, name, evaluator)
            try:
                columns[name] = Column.of(course, name, terms)
            except (GraderError, OSError) as error:
                columns[name] = Column(None, _policy_or_default(course, name), terms, str(error))
        book = cls(ledger, dict(sorted(columns.items())), max_grade)
        if gone:
            book.notes.append(
                f"The course no longer has {', '.join(gone)}. The ledger keeps that work, and "
                "shows its grades again if the suite comes back."
            )
        book.refresh()
        return book

    @property
    def out(self) -> Path:
        return self.ledger.out

    def refresh(self) -> None:
        """Read the ledger again."""
        self._standings.clear()
        people, self.overrides = self.ledger.people(), self.ledger.overrides()
        senders = {person for (person,) in self.ledger.rows("SELECT DISTINCT person FROM handins")}
        hidden = stand_ins(people, senders | {person for person, _ in self.overrides})
        self.stand_ins = {person: people.pop(person) for person in hidden}
        labelled = with_unique_labels(people).items()
        self.students = dict(sorted(labelled, key=lambda pair: (fold(pair[1].label), pair[0])))
        attempts: defaultdict[str, defaultdict[int, list[Attempt]]]
        attempts = defaultdict(lambda: defaultdict(list))
        for person in self.students:
            for attempt in self.ledger.attempts(person=person):
                attempts[attempt.exercise][person].append(attempt)
        fits_nobody = not any(people[one].listed for one in senders & people.keys())
        for name in self.columns:
            doubted = doubts(self.students, attempts[name].keys(), fits_nobody=fits_nobody)
            self._standings[name] = self._stand(name, attempts.pop(name), doubted)

    def _stand(
        self, name: str, attempts: Mapping[int, list[Attempt]], doubted: Mapping[int, str]
    ) -> dict[int, Standing]:
        column = self.columns[name]
        extensions = policy_extensions(column.policy, self.students)
        found = {}
        for person, student in self.students.items():
            overrides = self.overrides.get((person, name))
            if person in attempts or overrides:
                found[person] = standing(
                    attempts.get(person, ()),
                    column.policy,
                    column.suite.digest(column.variation_of(student)) if column.suite else "gone",
                    overrides=overrides,
                    extension=extensions.get(person),
                    maximum=self.max_grade,
                )
            if person in doubted and found.get(person, _MISSING).override is None:
                found[person] = Standing(Status.AMBIGUOUS.value, None, message=doubted[person])
        return found

    def standing(self, person: int, exercise: str) -> Standing:
        return self._standings[exercise].get(person, _MISSING)

    def standings(self) -> Iterator[tuple[int, str, Standing]]:
        """Each with its person and exercise, a student at a time."""
        for person in self.students:
            yield from ((person, name, self.standing(person, name)) for name in self.columns)

    def result(self, person: int, exercise: str) -> Result:
        """The whole result of the attempt that counts, with the grade that it counts for."""
        result = self.result_of(exercise, self.standing(person, exercise))
        return replace(result, student=self.students[person].label)

    def result_of(self, exercise: str, found: Standing) -> Result:
        own = self.ledger.result(found.attempt) if found.attempt and found.is_judged else None
        earned = (found.earned or found).status
        status = Status(earned) if earned in _STATUSES else Status.ERROR
        result = own or Result(exercise, status, None, message=self.reason(found))
        scale = GradeRange(0.0, self.max_grade)
        return replace(result, grade=found.grade, grade_range=scale)

    def program(self, attempt: Attempt) -> Program | None:
        """The one that was graded."""
        suite = self.columns[attempt.exercise].suite
        return self.ledger.program(attempt, suite.exercise.rules.setup.languages if suite else ())

    def reason(self, found: Standing) -> str:
        """Why there is no grade, or a lower one than the program earned."""
        if found.status == WAITING:
            return "It is waiting to be graded."
        if found.message or not found.attempt:
            return found.message
        rows = self.ledger.rows("SELECT head FROM results WHERE key = ?", found.attempt.result)
        return str(json.loads(rows[0][0])["message"]) if rows else ""

    def judged(self, exercise: str) -> Iterator[tuple[int, Attempt]]:
        """Each student whose standing rests on a result, with the attempt that has it."""
        for person in self.students:
            if (found := self.standing(person, exercise)).attempt and found.is_judged:
                yield person, found.attempt

    def total(self, person: int, exercises: Iterable[str] = ()) -> float | None:
        names = list(exercises or self.columns)
        grades = [self.standing(person, name).grade for name in names]
        return weighted_total(grades, [self.columns[name].weight for name in names])

    def ungraded(self) -> Iterator[tuple[str, str, str]]:
        """The student, the exercise and the reason, wherever there is no grade."""
        for person, name, found in self.standings():
            if found.grade is None:
                yield self.students[person].label, name, self.reason(found)


def _policy_or_default(course: Course, name: str) -> Policy:
    """An exercise file that cannot be read leaves the course's policy."""
    try:
        return course.policy(name)
    except GraderError:
        return course.settings().policy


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
