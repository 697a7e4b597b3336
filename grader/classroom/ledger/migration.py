"""Opening an output folder of release 0.1.0, which kept `results.json` and a store of files."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from grader.cases.read import select_variation
from grader.classroom.intake.moodle import attempt_time, vpl_student
from grader.classroom.ledger.database import insert
from grader.classroom.ledger.ledger import FOLDER, Ledger
from grader.classroom.ledger.records import FILES_GONE, Handin, Origin, Override, Suite
from grader.classroom.people.student import KEYS, Student
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.result import Result, Status
from grader.judge.stored import files_from_json
from grader.report.json import result_from_json
from grader.run.program import Program
from grader.submission.naming import program_name

RESULTS_FILE = "results.json"
OVERRIDES_FILE = "overrides.csv"
_OLD_FORMAT = 1
_UNKNOWN = "unknown"  # As a suite's digest, it has the attempt graded again.


def has_ledger(out: Path) -> bool:
    """Whether anything was ever graded into this folder."""
    return (out / FOLDER).exists() or (out / RESULTS_FILE).exists()


def open_ledger(out: Path, course: Course) -> Ledger:
    """The ledger of an output folder. A new one starts with what its `results.json` holds."""
    ledger = Ledger(out)
    try:
        if not ledger.note("is open"):
            with ledger.transaction(durable=(out / RESULTS_FILE).exists()):
                if not ledger.note("is open") and (out / RESULTS_FILE).exists():
                    _Importer(ledger, course).run()
                ledger.set_note("is open", True)
    except BaseException:
        ledger.close()
        raise
    return ledger


def drop_old_store(out: Path) -> None:
    """Once `results.json` has been written anew, nothing refers to it."""
    shutil.rmtree(out / FOLDER / "results", ignore_errors=True)


def complete_old_people(ledger: Ledger, students: Sequence[Student]) -> None:
    """Tell which of these records are of people whom that release knew by a name alone.

    It kept no participant's number, but marked namesakes with letters made from it. Nor did it
    say which names are groups'.
    """
    keyless = ledger.note("keyless", {})
    for student in students if keyless else ():
        digest = sha256(student.participant.encode()).hexdigest()
        letters = digest[:4].translate(str.maketrans("0123456789", "ghjkmnpqrs"))
        if found := ledger.person(keyless.pop(student.label if student.team else letters, -1)):
            ledger.edit(found[0], replace(student, former_keys=found[1].former_keys))
            ledger.set_note("keyless", keyless)


class _Importer:
    def __init__(self, ledger: Ledger, course: Course) -> None:
        self._ledger, self._course = ledger, course
        self._path = ledger.out / RESULTS_FILE
        self._suites: dict[str, Suite | None] = {}

    def run(self) -> None:
        try:
            self._import()
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise GraderError(
                f"{self._path} is not as this grader writes it ({error!r}). "
                "Move it away, or choose another folder with --out."
            ) from None

    def _import(self) -> None:
        def packed(data: dict[str, Any]) -> object:  # A large class has millions of cases.
            return json.dumps(data) if {"exercise", "cases"} <= data.keys() else data

        ledger = self._ledger
        data = json.loads(self._path.read_text(encoding="utf-8-sig"), object_hook=packed)
        if data["format"] != _OLD_FORMAT:
            raise ValueError(f"format {data['format']}")
        entries = {entry["student"]: entry for entry in data["students"]}
        enrolled = ledger.enrol(list(map(_student, entries.values())))  # The service's are there.
        people = {label: one.person for label, one in zip(entries, enrolled, strict=True)}
        shown: dict[str, dict[int, float | None]] = {}
        maximum = 100.0
        for entry in map(json.loads, data["submissions"]):
            person, maximum = people[entry["student"]], entry["max_grade"]
            shown.setdefault(entry["exercise"], {})[person] = entry["grade"]
            self._add(person, entry, entries[entry["student"]])
        for name in shown:
            ledger.set_note(f"terms of {name}", {"maximum": maximum})
        keyless = [label for label, entry in entries.items() if not any(map(entry.get, KEYS))]
        ledger.set_note("keyless", {_letters(entries[one]) or one: people[one] for one in keyless})
        ledger.set_note("shown", shown)
        ledger.set_note("maximum", maximum)
        named = [Path(data["overrides"])] if data["overrides"] else []
        # An output folder's is this one's own, or that of the folder that it was copied from.
        is_own = any(one.name == OVERRIDES_FILE and has_ledger(one.parent) for one in named)
        ledger.set_note("overrides", [] if is_own else list(map(str, named)))
        ledger.set_note("pages", list(_pages(entries)))

    def _add(self, person: int, entry: dict[str, Any], student: Mapping[str, Any]) -> None:
        ledger, name = self._ledger, entry["exercise"]
        if "override" in entry:
            override = Override(
                grade=entry["grade"], out_of=entry["max_grade"], note=entry["override"]
            )
            ledger.set_override(person, name, override, Origin.FILE)
        entry = {**entry, **entry.get("earned", {})}
        if entry["status"] == "late":
            entry["status"] = "graded" if entry["grade"] is not None else "error"
        result, program = result_from_json(entry), self._program(entry.get("digest", ""))
        is_doubt = result.message.startswith("The roster does not tell")
        if result.status is Status.MISSING or is_doubt:
            return
        sent = attempt_time(folder := result.file.partition("/")[0])
        inner = result.file.removeprefix(f"{folder}/" if sent else "")
        around, files = inner[: inner.rfind("/") + 1], {}
        if program:
            files = {around + path: content for path, content in program.files.items()}
            if program_name(inner.removeprefix(around)) == program.entry:  # As `a.py.txt` runs.
                files[inner] = files.pop(around + program.entry)
        handin = Handin(
            files,
            sent,
            source=str(self._path),
            folder=folder if sent else "",
            team=student.get("team", ""),
            has_history=False,
        )
        number = ledger.add_handin(person, handin)
        with ledger.transaction() as changes:
            attempt = insert(changes, "attempts", handin=number, exercise=name, alone=True)
        suite = _UNKNOWN if program else self._suite_of(result, student["variation"])
        ledger.record(attempt, result, suite, program=program, basis="" if program else FILES_GONE)

    def _program(self, digest: str) -> Program | None:
        with suppress(OSError, ValueError, LookupError):
            stored = self._ledger.out / FOLDER / "results" / f"{Path(digest).name}.result.json"
            data = json.loads(stored.read_bytes())
            return Program(data["entry"], files_from_json(data["files"]))
        return None

    def _suite_of(self, result: Result, variation: str) -> str:
        """Today's digest if nothing shows that the suite has changed since, since none was kept."""
        name = result.exercise
        if name not in self._suites:
            self._suites[name] = self._unchanged_suite(name)
        with suppress(GraderError):
            if suite := self._suites[name]:
                names = [one.name for one in select_variation(suite.exercise.cases, variation)]
                if not result.cases or names == [one.name for one in result.cases]:
                    return suite.digest(variation)
        return _UNKNOWN

    def _unchanged_suite(self, name: str) -> Suite | None:
        course, written = self._course, self._path.stat().st_mtime_ns
        with suppress(GraderError, OSError):
            paths = (course.cases_path(name), course.spec_path(name), course.settings_path())
            if all(path.stat().st_mtime_ns <= written for path in paths if path.exists()):
                return Suite(course.exercise(name))
        return None


def _letters(entry: Mapping[str, Any]) -> str:
    match = re.search(r" \(([a-hjkmnp-s]{4})\)$", entry["student"])
    return match[1] if match and not any(map(entry.get, (*KEYS, "section"))) else ""


def _student(entry: Mapping[str, Any]) -> Student:
    """Its label was the student's folder or name, with a mark after it if two had the same."""
    label, name, section = entry["student"], entry.get("name", ""), entry.get("section", "")
    keys = {key: entry.get(key, "") for key in KEYS}
    marks = [f" ({mark})" for mark in (*keys.values(), section) if mark]
    if "listed" in entry:  # Written by this release, whose ledger was then deleted.
        facts = {key: value for key, value in entry.items() if key in Student.__annotations__}
        return Student(label, **{**facts, "team": ""})
    plain = next((label.removesuffix(mark) for mark in marks if label.endswith(mark)), label)
    student = Student(plain, name, default_variation=entry["variation"], **keys)
    if _letters(entry):  # An overrides file may name them so.
        return replace(student, former_keys=(f"label:{label}",))
    student = replace(student, listed=any(keys[key] for key in KEYS[1:]) or "download" not in entry)
    if entry.get("login"):
        sort_name = vpl_student(plain).sort_name
        name = "" if name == sort_name else name
        return replace(student, name=name, sort_name=sort_name, login=entry["login"])
    if (sender := vpl_student(plain)).team:
        return sender
    if "download" in entry and "team" not in entry and plain != name:
        folder = f"{section}/{plain}" if section and plain != label else plain
        return replace(student, folder=folder)
    return student


def _pages(labels: Sequence[str] | Mapping[str, object]) -> Iterator[str]:
    """The names that it gave to the feedback pages."""
    for label in labels:
        yield (re.sub(r"[^\w ()@.'-]", "_", label)[:60].strip(". ") or "_") + ".html"
