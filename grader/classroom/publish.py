"""Writing the grades: the gradebook, the worksheet and results.json."""

from collections.abc import Iterator

from grader.classroom.choices import Choices
from grader.classroom.gradebook import (
    FEEDBACK_ZIP,
    GRADES_FILE,
    IDENTIFIED_FILE,
    RESULTS_FILE,
    WORKSHEET_FILE,
    Gradebook,
)
from grader.classroom.plan import Plan
from grader.classroom.results import write_results
from grader.classroom.student import KEYS, Student
from grader.classroom.worksheet import filled_worksheet
from grader.files import replace_file
from grader.judge.result import Status

_NAMES_SHOWN = 10


def write_grades(plan: Plan) -> None:
    book = plan.book
    _write(book, GRADES_FILE, book.csv(book.students))
    _write_identified(book)
    if plan.roster and plan.roster.is_worksheet:
        _write(book, WORKSHEET_FILE, filled_worksheet(plan.roster, book, plan.chosen))
    write_results(book)
    book.written.append(book.out / RESULTS_FILE)
    book.moves += plan.moves()
    book.notes += _notes(plan)
    book.store.keep_only({row.key for row in book.rows.values()})


def _write(book: Gradebook, name: str, content: bytes) -> None:
    replace_file(book.out / name, content)
    book.written.append(book.out / name)


def _write_identified(book: Gradebook) -> None:
    """Moodle refuses a whole file for one row without a key, yet no student may be dropped."""
    by_key = ([student for student in book.students if getattr(student, key)] for key in KEYS)
    identified = max(by_key, key=len)
    if 0 < len(identified) < len(book.students):
        _write(book, IDENTIFIED_FILE, book.csv(identified))
        known = set(identified)
        others = [student for student in book.students if student not in known]
        book.notes.append(
            f"Moodle cannot tell who these are: {_names(others)}. Add them to the roster, or "
            f"import {IDENTIFIED_FILE}, which leaves them out, and enter their grades by hand."
        )
    else:
        (book.out / IDENTIFIED_FILE).unlink(missing_ok=True)


def _notes(plan: Plan) -> Iterator[str]:
    book = plan.book
    if plan.roster is None and any(student.participant for student in book.students):
        yield (
            "An Assignment download has no user ids. For grades that Moodle can import, give "
            "the grading worksheet or the participant list as --roster."
        )
    if book.moves and plan.choices.grades_only and (book.out / FEEDBACK_ZIP).exists():
        yield "The feedback and the report show the old grades. Run again without --grades-only."
    for name in plan.chosen if book.max_grade == Choices.max_grade else ():
        if any(
            case.reduction and not case.reduction.percent for case in book.exercises[name].cases
        ):
            yield (
                f"{name} has grade reductions in points, which were taken out of "
                f"{book.max_grade:g}. Give the VPL activity's maximum as --max-grade."
            )
    for name in plan.chosen if len(plan.chosen) > 1 else ():
        if all(row.result.status is Status.MISSING for row in book.rows_for(name)):
            yield f"Nobody sent {name}, which counts as 0. Choose exercises with --exercise."


def _names(students: list[Student]) -> str:
    shown = ", ".join(student.label for student in students[:_NAMES_SHOWN])
    more = len(students) - _NAMES_SHOWN
    return f"{shown} and {more} more" if more > 0 else shown
