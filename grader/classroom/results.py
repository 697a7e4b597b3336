"""results.json: written after each run, and read by the next."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from grader.classroom.gradebook import RESULTS_FILE, Gradebook, Row
from grader.classroom.store import Store
from grader.classroom.student import KEYS, Student
from grader.errors import GraderError
from grader.files import replacing
from grader.judge.result import GradeRange
from grader.report.json import result_from_json, result_to_json

FORMAT = 1
_STUDENT_FIELDS = ("name", *KEYS, "login", "team")


@dataclass
class Earlier:
    """What the last run wrote."""

    students: list[Student] = field(default_factory=list)
    rows: dict[tuple[str, str], Row] = field(default_factory=dict)
    overrides: Path | None = None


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
    yield f',\n"{name}": ['.encode()
    for position, item in enumerate(items):
        line = json.dumps(item, ensure_ascii=False).encode(errors="replace")
        yield (b",\n" if position else b"\n") + line
    yield b"]"


def _entry(book: Gradebook, row: Row) -> dict[str, Any]:
    entry = result_to_json(book.details(row), fingerprints=True)
    if row.override is not None:
        entry["override"] = row.override
    if row.key:
        entry["digest"] = row.key
    return entry


def read_results(out: Path, max_grade: float) -> Earlier:
    """With the grades scaled to `max_grade`."""
    path, store = out / RESULTS_FILE, Store(out)
    if not path.exists():
        return Earlier()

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
    grade = None if result.grade is None else round(result.grade * scale, 2)
    result = replace(result, grade=grade, grade_range=GradeRange(0.0, max_grade))
    key = entry.get("digest", "")
    row = Row.of(result, key if store.has(key) else "")
    return replace(row, override=entry.get("override"))
