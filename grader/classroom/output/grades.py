"""The gradebook as CSV, of which only what is safe to import is offered to Moodle.

On import an empty cell erases a grade, and one row without a key, or one grade above the maximum,
fails the whole file.
"""

from collections.abc import Iterator, Sequence

from grader.classroom.gradebook import Gradebook, grade_text
from grader.classroom.people.student import KEYS
from grader.classroom.table import csv_bytes

GRADES_FILE = "grades.csv"
IDENTIFIED_FILE = "grades-identified.csv"
WAITING_FILE = "grades-waiting.csv"


def grades_csv(book: Gradebook) -> bytes:
    """Every student but those who are `held_back`."""
    return _csv(book, _offered(book))


def grade_files(book: Gradebook) -> Iterator[tuple[str, bytes]]:
    yield GRADES_FILE, grades_csv(book)
    if others := unidentified(book):
        yield IDENTIFIED_FILE, _csv(book, [one for one in _offered(book) if one not in others])
    if waiting := held_back(book):
        yield WAITING_FILE, _csv(book, waiting, lacking="no grade yet")


def held_back(book: Gradebook) -> list[int]:
    """Those who lack a grade, in a class that Moodle could import."""
    if not _keys(book):
        return []
    return [
        person
        for person in book.students
        if any(book.standing(person, name).grade is None for name in book.columns)
    ]


def import_key(book: Gradebook) -> str:
    """The key that the most students have. Empty if nobody has one."""
    students = [book.students[person] for person in _offered(book)]
    return max(
        _keys(book), key=lambda key: sum(bool(getattr(s, key)) for s in students), default=""
    )


def unidentified(book: Gradebook) -> set[int]:
    """Those in `grades.csv` who lack the key that the most have."""
    key = import_key(book)
    return {person for person in _offered(book) if key and not getattr(book.students[person], key)}


def _offered(book: Gradebook) -> list[int]:
    waiting = set(held_back(book))
    return [person for person in book.students if person not in waiting]


def _keys(book: Gradebook) -> list[str]:
    return [key for key in KEYS if any(getattr(one, key) for one in book.students.values())]


def _csv(book: Gradebook, people: Sequence[int], *, lacking: str = "") -> bytes:
    keys, has_total = _keys(book), any(column.weight for column in book.columns.values())
    lines = [["student", *keys, *book.columns, *["total"] * has_total, "by an older suite"]]
    for person in people:
        student = book.students[person]
        own = {name: book.standing(person, name) for name in book.columns}
        grades = [one.grade for one in own.values()] + [book.total(person)] * has_total
        capped = (grade and min(grade, book.max_grade) for grade in grades)
        lines.append(
            [
                student.label,
                *(getattr(student, key) for key in keys),
                *(grade_text(grade, lacking=lacking) for grade in capped),
                " ".join(name for name, one in own.items() if one.outdated),
            ]
        )
    has_outdated = any(line[-1] for line in lines[1:])
    return csv_bytes(lines if has_outdated else (line[:-1] for line in lines))
