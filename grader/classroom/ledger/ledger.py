"""Adding to the ledger and reading it. Every method is safe in any thread and any process."""

import json
import sqlite3
import sys
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from grader.classroom.ledger.database import Database, insert
from grader.classroom.ledger.records import (
    FILES_GONE,
    INSTRUCTOR,
    Attempt,
    Handin,
    Origin,
    Override,
    digest_of,
)
from grader.classroom.ledger.schema import MIGRATIONS
from grader.classroom.people.identity import keys_of, link, merged
from grader.classroom.people.student import Student
from grader.judge.result import Result, Status, Verdict
from grader.languages.known import language_of
from grader.languages.language import Language
from grader.report.json import result_from_json, result_to_json
from grader.run.program import Program

FOLDER = ".grader"
_DETAILS = ("cases", "diagnoses")
_ATTEMPTS = """
    SELECT attempts.id, person, exercise, handin, alone, unplaced, sent, clock, has_history,
        folder, team, file, status, grade, maximum, timeouts, failures, suite, basis, result,
        deadline
    FROM handins JOIN attempts ON handin = handins.id
"""


class Enrolled(NamedTuple):
    person: int
    is_new: bool


class Ledger(Database):
    """The ledger of the output folder `out`, which is made if there is none."""

    def __init__(self, out: Path) -> None:
        self.out = out
        (out / FOLDER).mkdir(parents=True, exist_ok=True)
        super().__init__(out / FOLDER / "ledger.db", MIGRATIONS)

    # People. An id is never used again.

    def people(self) -> dict[int, Student]:
        """Namesakes have equal labels here; see `with_unique_labels`."""
        rows = self.rows("SELECT id, student FROM people WHERE student IS NOT NULL ORDER BY id")
        return {person: _student(stored) for person, stored in rows}

    def person(self, person: int) -> tuple[int, Student] | None:
        """With the id that they have now, which a merge changes. None if they were removed."""
        for stored, other in self.rows(
            "SELECT student, merged_into FROM people WHERE id = ?", person
        ):
            if stored:
                return person, _student(stored)
            if other:
                return self.person(other)
        return None

    def enrol(self, records: Sequence[Student]) -> list[Enrolled]:
        """Find or add each person of one roster or download, and keep what it says of them."""
        with self.transaction(durable=False):
            known = self.people()
            enrolled = []
            for record, found in zip(records, link(records, known), strict=True):
                if not found:
                    enrolled.append(Enrolled(self.add_person(record), True))
                    continue
                person, *others = sorted(found)
                for other in others:
                    self.merge(person, other)
                    known[person] = merged(known[other], known[person])
                if (student := merged(known[person], record)) != known[person]:
                    self.edit(person, student)
                enrolled.append(Enrolled(person, False))
            self._take_keys(records, enrolled)
        return enrolled

    def _take_keys(self, records: Sequence[Student], enrolled: Sequence[Enrolled]) -> None:
        """A folder that a roster now gives to someone else no longer finds its former owner."""
        owners = {
            f"folder:{record.folder}": person
            for record, (person, _) in zip(records, enrolled, strict=True)
            if record.folder and record.listed
        }
        for person, student in self.people().items() if owners else ():
            if lost := {key for key in keys_of(student) if owners.get(key, person) != person}:
                former = tuple(key for key in student.former_keys if key not in lost)
                if f"folder:{student.folder}" in lost:
                    student = replace(student, folder="", label=student.name or student.label)
                self.edit(person, replace(student, former_keys=former))

    def add_person(self, student: Student, *, id: int | None = None) -> int:
        """Add someone without looking for them first. `id` is used if it is free."""
        with self.transaction() as changes:
            return insert(changes, "people", id=self._free("people", id), student=_stored(student))

    def edit(self, person: int, student: Student) -> None:
        with self.transaction() as changes:
            changes.execute(
                "UPDATE people SET student = ? WHERE id = ? AND student IS NOT NULL",
                (_stored(student), person),
            )

    def merge(self, keep: int, other: int) -> None:
        """Make two people one, with the attempts and keys of both. The facts of `keep` win."""
        with self.transaction() as changes:
            ours, theirs = self.person(keep), self.person(other)
            if ours is None or theirs is None or ours[0] == theirs[0]:
                return
            ids = ours[0], theirs[0]
            self.edit(ours[0], merged(theirs[1], ours[1]))
            changes.execute("UPDATE handins SET person = ? WHERE person = ?", ids)
            changes.execute("UPDATE OR IGNORE overrides SET person = ? WHERE person = ?", ids)
            changes.execute("DELETE FROM overrides WHERE person = ?", ids[1:])
            changes.execute("UPDATE people SET student = NULL, merged_into = ? WHERE id = ?", ids)

    def remove(self, person: int) -> None:
        """Delete a student with all their work. `sweep` then deletes their files' contents."""
        with self.transaction() as changes:
            changes.execute("DELETE FROM people WHERE id = ? AND id != ?", (person, INSTRUCTOR))

    # Attempts.

    def add_attempt(
        self,
        person: int,
        exercise: str,
        files: Mapping[str, bytes],
        sent: datetime,
        *,
        id: int | None = None,
    ) -> int:
        """Files sent for one exercise, on the disk when this returns. `id` is used if free."""
        with self.transaction() as changes:
            return insert(
                changes,
                "attempts",
                id=self._free("attempts", id),
                handin=self.add_handin(person, Handin(files, sent)),
                exercise=exercise,
                alone=True,
            )

    def add_handin(self, person: int, handin: Handin) -> int:
        with self.transaction() as changes:
            files = self._add_blobs(changes, handin.files)
            return insert(
                changes,
                "handins",
                person=person,
                source=handin.source,
                sender=handin.sender,
                activity=handin.activity,
                folder=handin.folder,
                team=handin.team,
                sent=handin.sent and handin.sent.isoformat(),
                clock=handin.clock and handin.clock.isoformat(),
                has_history=handin.has_history,
                digest=handin_digest(handin),
                files=json.dumps(files),
                problems=json.dumps(dict(handin.problems)),
            )

    def attempts(self, *, person: int | None = None, exercise: str | None = None) -> list[Attempt]:
        """In the order in which they reached the ledger."""
        wanted = {"person": person, "exercise": exercise}
        given = {column: value for column, value in wanted.items() if value is not None}
        conditions = " AND ".join(f"{column} = ?" for column in given) or "1"
        return self.attempts_where(f"{conditions} ORDER BY handin", *given.values())

    def attempt(self, attempt: int) -> Attempt | None:
        return next(iter(self.attempts_where("attempts.id = ?", attempt)), None)

    def attempts_where(self, condition: str, *values: object) -> list[Attempt]:
        """`condition` is SQL on the fields of `Attempt`, and may go on to order and limit them."""
        return list(map(_attempt, self.rows(f"{_ATTEMPTS} WHERE {condition}", *values)))

    def handin(self, handin: int) -> Handin:
        """With the contents of its files."""
        [row] = self.rows("SELECT * FROM handins WHERE id = ?", handin)
        return Handin(
            self._blobs(json.loads(row["files"])),
            _time(row["sent"]),
            json.loads(row["problems"]),
            **{name: row[name] for name in ("source", "sender", "activity", "folder", "team")},
            clock=_time(row["clock"]),
            has_history=bool(row["has_history"]),
        )

    # Results.

    def record(
        self,
        attempt: int,
        result: Result,
        suite: str,
        *,
        program: Program | None = None,
        key: str = "",
        basis: str = "",
    ) -> None:
        """Give an attempt its result, which was graded by the suite with this digest.

        With a `key`, `reuse` can give it to other attempts.
        """
        head = result_to_json(result, fingerprints=True)
        details = json.dumps({name: head.pop(name) for name in _DETAILS}, ensure_ascii=False)
        verdicts = [case.verdict for case in result.cases]
        head.update(
            timeouts=verdicts.count(Verdict.TIMEOUT),
            failures=len(verdicts) - verdicts.count(Verdict.PASSED),
        )
        key = key or digest_of(head, details, program and _digests(program.files))
        packed = zlib.compress(details.encode(errors="replace"), 1)
        with self.transaction(durable=False) as changes:
            files = program and [program.entry, self._add_blobs(changes, program.files)]
            changes.execute(
                "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, NULL)",
                (key, json.dumps(head), packed, files and json.dumps(files)),
            )
            _point(changes, attempt, head, result.file, suite, basis, key)

    def reuse(self, attempt: int, key: str, file: str, suite: str, basis: str) -> bool:
        """Give an attempt the result that was recorded with this key, if one was."""
        query = "SELECT head FROM results WHERE key = ?"
        if not self.rows(query, key):  # Then there is no need to wait for a writer.
            return False
        with self.transaction(durable=False) as changes:
            for (head,) in self.rows(query, key):
                _point(changes, attempt, json.loads(head), file, suite, basis, key)
                return True
        return False

    def result(self, attempt: Attempt) -> Result | None:
        """The program's own result, before any penalty or override. None until it is graded."""
        if (stored := self.result_json(attempt)) is None:
            return None
        head, details = stored
        return result_from_json({**head, **json.loads(details)})

    def result_json(self, attempt: Attempt) -> tuple[dict[str, Any], bytes] | None:
        """The result's short fields, and the JSON text of an object that holds its long ones."""
        query = "SELECT head, details FROM results WHERE key = ?"
        for head, details in self.rows(query, attempt.result):
            return {**json.loads(head), "file": attempt.file}, zlib.decompress(details)
        return None

    def result_digest(self, attempt: Attempt) -> bytes:
        """Equal where `result` is, but for its file, as for most right programs. It is quicker."""
        rows = self.rows("SELECT head, details FROM results WHERE key = ?", attempt.result)
        return b"".join(sha256(head.encode() + details).digest() for head, details in rows)

    def program(self, attempt: Attempt, further: tuple[Language, ...] = ()) -> Program | None:
        """The one that was graded, if its language is a known one or among the `further` ones."""
        query = "SELECT program FROM results WHERE key = ? AND program IS NOT NULL"
        for (stored,) in self.rows(query, attempt.result):
            entry, files = json.loads(stored)
            if language_of(entry, further):
                return Program(entry, self._blobs(files), further_languages=further)
        return None

    def smallest(self, attempt: Attempt) -> Any:
        """What `set_smallest` was given for an attempt with this result, or None."""
        rows = self.rows("SELECT smallest FROM results WHERE key = ?", attempt.result)
        return json.loads(rows[0][0]) if rows and rows[0][0] else None

    def set_smallest(self, attempt: Attempt, found: object) -> None:
        with self.transaction(durable=False) as changes:
            changes.execute(
                "UPDATE results SET smallest = ? WHERE key = ?", (json.dumps(found), attempt.result)
            )

    # Overrides.

    def overrides(self, person: int | None = None) -> dict[tuple[int, str], dict[Origin, Override]]:
        """By person and exercise."""
        found: defaultdict[tuple[int, str], dict[Origin, Override]] = defaultdict(dict)
        query = "SELECT * FROM overrides WHERE person = coalesce(?, person)"
        for owner, exercise, origin, *fields in self.rows(query, person):
            found[owner, exercise][Origin(origin)] = Override(*fields)
        return dict(found)

    def set_override(
        self, person: int, exercise: str, override: Override | None, origin: Origin = Origin.PAGE
    ) -> None:
        """Replace the one of this origin, or with None remove it."""
        place = person, exercise, origin.value
        mine = "FROM overrides WHERE (person, exercise, origin) = (?, ?, ?)"
        with self.transaction() as changes:
            picks = "".join(file for (file,) in self.rows(f"SELECT file {mine}", *place))
            if picks != (override.file if override else ""):  # Results may be of another file.
                changes.execute(
                    """UPDATE attempts SET suite = '' WHERE exercise = ? AND basis IS NOT ?
                    AND handin IN (SELECT id FROM handins WHERE person = ?)""",
                    (exercise, FILES_GONE, person),
                )
            changes.execute(f"DELETE {mine}", place)
            if override is not None:
                changes.execute(
                    "INSERT INTO overrides VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*place, *override)
                )

    # What one run leaves for the next.

    def note(self, name: str, default: Any = None) -> Any:
        rows = self.rows("SELECT value FROM notes WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else default

    def set_note(self, name: str, value: object) -> None:
        with self.transaction(durable=False) as changes:
            changes.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, json.dumps(value)))

    def sweep(self, *, blobs: bool = True) -> None:
        """Delete the results, and the contents of files, that no attempt has any more."""
        with self.transaction(durable=False) as changes:
            changes.execute(
                "DELETE FROM results WHERE key NOT IN "
                "(SELECT result FROM attempts WHERE result IS NOT NULL)"
            )
            if blobs:
                changes.execute(
                    """DELETE FROM blobs WHERE digest NOT IN (
                        SELECT value FROM handins, json_each(files)
                        UNION SELECT value FROM results, json_each(program, '$[1]'))"""
                )

    def _free(self, table: str, wanted: int | None) -> int | None:
        is_free = wanted and not self.rows(f"SELECT 1 FROM {table} WHERE id = ?", wanted)
        return wanted if is_free else None

    def _add_blobs(self, changes: sqlite3.Connection, files: Mapping[str, bytes]) -> dict[str, str]:
        digests = _digests(files)
        changes.executemany(
            "INSERT OR IGNORE INTO blobs VALUES (?, ?)",
            [(digest, files[path]) for path, digest in digests.items()],
        )
        return digests

    def _blobs(self, digests: Mapping[str, str]) -> dict[str, bytes]:
        query = "SELECT content FROM blobs WHERE digest = ?"
        return {path: self.rows(query, digest)[0][0] for path, digest in digests.items()}


def handin_digest(handin: Handin) -> str:
    """Equal for hand-ins that hold the same files."""
    return digest_of(_digests(handin.files), sorted(handin.problems.items()))


def _digests(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: sha256(files[path]).hexdigest()[:32] for path in sorted(files)}


def _point(changes: sqlite3.Connection, attempt: int, head: dict[str, Any], *rest: str) -> None:
    outline = [head[name] for name in ("status", "grade", "max_grade", "timeouts", "failures")]
    changes.execute(
        """UPDATE attempts SET status = ?, grade = ?, maximum = ?, timeouts = ?, failures = ?,
        file = ?, suite = ?, basis = ?, result = ? WHERE id = ?""",
        (*outline, *rest, attempt),
    )


def _attempt(row: Sequence[Any]) -> Attempt:
    """A large class has many, so texts that repeat are shared."""
    number, person, exercise, handin, alone, unplaced, sent, clock, has_history = row[:9]
    folder, team, file, status, grade, maximum, timeouts, failures, suite, basis = row[9:-2]
    result, deadline = row[-2:]
    return Attempt(
        *(number, person, sys.intern(exercise), handin, bool(alone), bool(unplaced)),
        *(_time(sent), _time(clock), bool(has_history), folder, team, sys.intern(file)),
        *(status and Status(status), grade, maximum or 100.0, timeouts or 0, failures or 0),
        *(sys.intern(suite or ""), sys.intern(basis or ""), result or "", sys.intern(deadline)),
    )


def _time(stored: str | None) -> datetime | None:
    return datetime.fromisoformat(stored) if stored else None


def _stored(student: Student) -> str:
    return json.dumps({name: value for name, value in vars(student).items() if value})


def _student(stored: str) -> Student:
    fields = {"label": "", **json.loads(stored)}
    lists: dict[str, Any] = {
        name: tuple(value) for name, value in fields.items() if isinstance(value, list)
    }
    return Student(**{**fields, **lists})
