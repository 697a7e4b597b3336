"""results.json: written after each run, and read by the next."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from grader.classroom.gradebook import RESULTS_FILE, Gradebook, Mark, Row, SetGrade
from grader.classroom.store import RESULT, Store
from grader.classroom.student import KEYS, Student
from grader.errors import GraderError
from grader.files import replacing
from grader.judge.result import GradeRange, Status
from grader.report.json import result_from_json, result_to_json

FORMAT = 1
_STUDENT_FIELDS = ("name", *KEYS, "login", "team", "section", "download")


class Earlier(NamedTuple):
    """What the last run wrote."""

    students: list[Student]
    rows: dict[tuple[str, str], Row]
    overrides: Path | None


def write_results(book: Gradebook) -> None:
    """An entry at a time, each on its line."""
    students = (
        {"student": student.label, "total": book.total(student), "variation": student.variation}
        | {name: value for name in _STUDENT_FIELDS if (value := getattr(student, name))}
        for student in book.students
    )
    overrides = json.dumps(book.overrides and str(book.overrides.absolute()))
    with replacing(book.out / RESULTS_FILE) as file:
        file.write(f'{{"format": {FORMAT}, "overrides": {overrides}'.encode())
        file.writelines(_array("submissions", (_entry(book, row) for row in book.all_rows())))
        file.writelines(_array("students", students))
        file.writelines(_array("unmatched", book.unmatched))
        file.write(b"}\n")


def _array(name: str, items: Iterable[object]) -> Iterator[bytes]:
    encoder = json.JSONEncoder(ensure_ascii=False, check_circular=False)
    yield f',\n"{name}": ['.encode()
    for position, item in enumerate(items):
        line = encoder.encode(item).encode(errors="replace")
        yield (b",\n" if position else b"\n") + line
    yield b"]"


def _entry(book: Gradebook, row: Row) -> dict[str, Any]:
    """The store has the bulk of it as JSON data already."""
    entry = result_to_json(row.result, fingerprints=True)
    if stored := row.key and book.store.read(row.key, RESULT):
        entry.update({name: stored[name] for name in ("cases", "diagnoses", "message")})
    if row.override:
        status, grade = row.override.earned
        entry.update(override=row.override.note, earned={"status": status.value, "grade": grade})
    if row.key:
        entry["digest"] = row.key
    return entry


def read_results(out: Path, max_grade: float) -> Earlier:
    """With the grades scaled to `max_grade`."""
    path, store = out / RESULTS_FILE, Store(out)
    if not path.exists():
        return Earlier([], {}, None)

    def slimmed(data: dict[str, Any]) -> object:
        return _row(data, store, max_grade) if {"exercise", "cases"} <= data.keys() else data

    try:
        with path.open(encoding="utf-8-sig") as file:
            data = json.load(file, object_hook=slimmed)
        if data["format"] != FORMAT:
            raise ValueError(f"format {data['format']}")
        return Earlier(
            [
                Student(entry["student"], **{name: entry.get(name, "") for name in _STUDENT_FIELDS})
                for entry in data["students"]
            ],
            {(row.result.student, row.result.exercise): row for row in data["submissions"]},
            Path(data["overrides"]) if data["overrides"] else None,
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise GraderError(
            f"{path} is not as this grader writes it ({error!r}). "
            "Move it away, or choose another folder with --out."
        ) from None


def _row(entry: dict[str, Any], store: Store, max_grade: float) -> Row:
    result = result_from_json(entry)
    scale = max_grade / result.grade_range.maximum

    def scaled(grade: float | None) -> float | None:
        return None if grade is None else round(grade * scale, 2)

    result = replace(result, grade=scaled(result.grade), grade_range=GradeRange(0.0, max_grade))
    key = entry.get("digest", "")
    row = Row.of(result, key if store.has(key) else "")
    if "override" not in entry:
        return row
    earned = Mark(Status(entry["earned"]["status"]), scaled(entry["earned"]["grade"]))
    return row._replace(override=SetGrade(entry["override"], earned))
