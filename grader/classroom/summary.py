"""The gradebook and what needs attention, as text for a terminal."""

from collections import Counter
from collections.abc import Iterator

from grader.classroom.gradebook import Gradebook, Row, grade_text, mean
from grader.classroom.overrides import OVERRIDES_FILE
from grader.judge.result import Status
from grader.report.table import visible

_MOST_STUDENTS = 60
_MOST_ITEMS = 30
_WIDEST_NAME = 40


def render_summary(book: Gradebook) -> str:
    overrides = book.overrides or book.out / OVERRIDES_FILE
    sections = [
        _table(book),
        _counts(book),
        _listed(
            "Grades that moved",
            [
                f"{move.student} {move.exercise}: {_grade(move.before)} -> {_grade(move.after)}"
                for move in book.moves
            ],
            most=len(book.moves),
        ),
        _listed(
            f"No grade yet (pick a file or set a grade in {overrides})",
            [f"{result.student} {result.exercise}: {result.message}" for result in book.ungraded()],
        ),
        _listed("Files that match no exercise", book.unmatched),
    ]
    blocks = ("\n".join(map(visible, lines)) for lines in sections)
    return "\n\n".join(filter(None, blocks))


def _table(book: Gradebook) -> Iterator[str]:
    lines = [["student", *book.exercises, "total"]]
    for student in book.students[:_MOST_STUDENTS]:
        cells = map(_cell, book.rows_of(student))
        lines.append([student.label[:_WIDEST_NAME], *cells, _grade(book.total(student))])
    if len(book.students) > _MOST_STUDENTS:
        more = f"({len(book.students) - _MOST_STUDENTS} more)"
        lines.append([more, *[""] * (len(book.exercises) + 1)])
    means = [mean(row.result.grade for row in book.rows_for(name)) for name in book.exercises]
    lines.append(["mean", *map(_grade, [*means, mean(book.totals())])])
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    for label, *rest in lines:
        yield "  ".join([label.ljust(first), *map(str.rjust, rest, widths)]).rstrip()


def _cell(row: Row) -> str:
    if row.override is not None:
        return f"(set) {_grade(row.result.grade)}"
    status = row.result.status
    return _grade(row.result.grade) if status is Status.GRADED else status.value.replace("_", " ")


def _grade(grade: float | None) -> str:
    return grade_text(grade, lacking="-")


def _counts(book: Gradebook) -> Iterator[str]:
    rows = book.rows.values()
    statuses = Counter(row.result.status for row in rows)
    counts = [f"{statuses[one]} {one.value.replace('_', ' ')}" for one in Status if statuses[one]]
    yield f"Students: {len(book.students)}. Submissions: {', '.join(counts)}."
    fresh, stored = sum(row.fresh for row in rows), sum(bool(row.key) for row in rows)
    if fresh < stored:
        yield f"Ran {fresh} of {stored} programs; the results of the others were already known."
    if book.overrides:
        yield f"Overrides: {book.overrides}"


def _listed(title: str, items: list[str], *, most: int = _MOST_ITEMS) -> Iterator[str]:
    if items:
        yield f"{title}:"
        yield from (f"  {item}" for item in items[:most])
    if len(items) > most:
        yield f"  and {len(items) - most} more, in results.json"
