"""The gradebook and what needs attention, as text for a terminal."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from grader.classroom.gradebook import Gradebook, Move, grade_text, mean
from grader.classroom.ledger.migration import OVERRIDES_FILE
from grader.classroom.ledger.standing import LATE, Standing
from grader.course.times import duration_text
from grader.judge.result import Status
from grader.report.table import visible

_MOST_STUDENTS = 60
_MOST_ITEMS = 30
_WIDEST_NAME = 40


def render_summary(book: Gradebook) -> str:
    overrides = next(reversed(book.overrides_files), book.out / OVERRIDES_FILE)
    moves = list(map(_move, book.moves))
    sections = [
        _table(book),
        _counts(book),
        _listed("Grades that moved", moves, most=len(moves)),
        _listed(
            f"No grade yet (pick a file or set a grade in {overrides})",
            [f"{student} {exercise}: {reason}" for student, exercise, reason in book.ungraded()],
        ),
        _listed("Late", list(_late(book))),
        _listed(
            "Out of time (if the machine was busy, grade again with --force)", list(_timeouts(book))
        ),
        _listed("Files that match no exercise", book.unmatched),
    ]
    blocks = ("\n".join(map(visible, lines)) for lines in sections)
    return "\n\n".join(filter(None, blocks))


def render_preview(book: Gradebook) -> str:
    moves = _listed("Grades that would move", list(map(_move, book.moves)), most=len(book.moves))
    return "\n".join(map(visible, moves)) or "No grade would move."


def _move(move: Move) -> str:
    change = f"{move.student} {move.exercise}: {_grade(move.before)} -> {_grade(move.after)}"
    return f"{change}: {move.cause}" if move.cause else change


def tags_of(found: Standing) -> list[str]:
    """What there is to say of a grade, besides its number."""
    tags = [found.status.replace("_", " ")] * (found.status != Status.GRADED.value)
    if found.status == LATE:
        tags = [f"late {duration_text(found.late)}"]
    tags += ["timeout"] * bool(found.is_judged and found.attempt and found.attempt.timeouts)
    return tags + ["old suite"] * found.outdated


def _table(book: Gradebook) -> Iterator[str]:
    lines = [["student", *book.columns, "total"]]
    for person, student in islice(book.students.items(), _MOST_STUDENTS):
        cells = (_cell(book.standing(person, name)) for name in book.columns)
        lines.append([student.label[:_WIDEST_NAME], *cells, _grade(book.total(person))])
    if len(book.students) > _MOST_STUDENTS:
        more = f"({len(book.students) - _MOST_STUDENTS} more)"
        lines.append([more, *[""] * (len(book.columns) + 1)])
    means = [mean(book.standing(one, name).grade for one in book.students) for name in book.columns]
    lines.append(["mean", *map(_grade, [*means, mean(map(book.total, book.students))])])
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    for label, *rest in lines:
        yield "  ".join([label.ljust(first), *map(str.rjust, rest, widths)]).rstrip()


def _cell(found: Standing) -> str:
    if found.override is not None:
        return f"(set) {_grade(found.grade)}"
    tags = ", ".join(tags_of(found))
    if found.status == Status.GRADED.value or found.grade:
        return f"({tags}) {_grade(found.grade)}" if tags else _grade(found.grade)
    return tags


def _grade(grade: float | None) -> str:
    return grade_text(grade, lacking="-")


def _counts(book: Gradebook) -> Iterator[str]:
    statuses = Counter(found.status for _, _, found in book.standings())
    counts = [f"{count} {status.replace('_', ' ')}" for status, count in statuses.most_common()]
    yield f"Students: {len(book.students)}. Submissions: {', '.join(counts) or 'none'}."
    programs = {one.result for *_, own in book.standings() for one in own.considered if one.file}
    if len(book.ran) < len(programs):
        yield (
            f"Ran {len(book.ran)} of {len(programs)} programs; the results of the others were "
            "already known."
        )
    if book.overrides_files:
        yield f"Overrides: {', '.join(map(str, book.overrides_files))}"


def _late(book: Gradebook) -> Iterator[str]:
    for person, name, found in book.standings():
        if found.late and found.grade is not None:
            yield f"{book.students[person].label} {name}: {found.message}"
        elif found.newer:
            late = found.newer_late
            which = f"{duration_text(late)} late" if late else "that came with no time"
            yield f"{book.students[person].label} {name}: an attempt {which} does not count."


def _timeouts(book: Gradebook) -> Iterator[str]:
    for person, name, found in book.standings():
        if found.is_judged and found.attempt and (count := found.attempt.timeouts):
            yield f"{book.students[person].label} {name}: {count} case{'s' * (count > 1)}"


def _listed(title: str, items: list[str], *, most: int = _MOST_ITEMS) -> Iterator[str]:
    if items:
        yield f"{title}:"
        yield from (f"  {item}" for item in items[:most])
    if len(items) > most:
        yield f"  and {len(items) - most} more, in results.json"
