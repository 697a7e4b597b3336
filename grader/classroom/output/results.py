"""results.json, for the instructor's own scripts."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from grader.classroom.gradebook import Gradebook
from grader.classroom.ledger.standing import Standing
from grader.classroom.people.student import KEYS
from grader.report.json import result_to_json

FORMAT = 1
_STUDENT_FIELDS = ("name", "sort_name", *KEYS, "login", "folder", "participant")
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def write_results(book: Gradebook, file: BinaryIO) -> None:
    """An entry at a time, each on its line."""
    overrides = next((str(path.absolute()) for path in reversed(book.overrides_files)), None)
    file.write(f'{{"format": {FORMAT}, "overrides": {json.dumps(overrides)}'.encode())
    file.writelines(_array("submissions", (_entry(book, *row) for row in book.standings())))
    file.writelines(_array("students", (_json(_student(book, one)) for one in book.students)))
    file.writelines(_array("unmatched", map(_json, book.unmatched)))
    file.write(b"}\n")


def _json(data: object) -> bytes:
    return _encode(data).encode(errors="replace")


def _array(name: str, items: Iterable[bytes]) -> Iterator[bytes]:
    yield f',\n"{name}": ['.encode()
    for position, item in enumerate(items):
        yield b",\n" if position else b"\n"
        yield item
    yield b"]"


def _student(book: Gradebook, person: int) -> dict[str, Any]:
    student = book.students[person]
    entry = {"student": student.label, "total": book.total(person), "listed": student.listed}
    entry["variation"] = student.variation or student.default_variation
    entry |= {name: value for name in _STUDENT_FIELDS if (value := getattr(student, name))}
    attempts = (book.standing(person, name).attempt for name in book.columns)
    teams = [attempt.team for attempt in attempts if attempt and attempt.team]
    return entry | {"team": teams[-1]} if teams else entry


def _entry(book: Gradebook, person: int, exercise: str, found: Standing) -> bytes:
    """The ledger has the bulk of it as JSON text already."""
    stored = book.ledger.result_json(found.attempt) if found.attempt and found.is_judged else None
    entry, details = stored or (result_to_json(book.result(person, exercise)), b"")
    entry.update(student=book.students[person].label, status=found.status, grade=found.grade)
    entry.update(max_grade=book.max_grade, message=entry["message"] or found.message)
    if found.attempt and found.attempt.sent:
        entry["sent"] = found.attempt.sent.isoformat()
    if found.late:
        entry["late_seconds"] = round(found.late.total_seconds())
    if found.outdated:
        entry["outdated"] = True
    if found.override and found.earned:
        earned = {"status": found.earned.status, "grade": found.earned.grade}
        entry.update(override=found.override.note, earned=earned)
    return _json(entry)[:-1] + b", " + details[1:] if details else _json(entry)
