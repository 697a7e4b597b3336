"""The instructor and the students, each known by a key."""

import json
import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path

from grader.classroom.student import Student, link
from grader.files import replace_file
from grader.service.database import Database, insert
from grader.service.refusal import Refusal

INSTRUCTOR_ID = 0


@dataclass(frozen=True)
class Person:
    id: int
    student: Student | None

    @property
    def is_instructor(self) -> bool:
        return self.id == INSTRUCTOR_ID

    @property
    def name(self) -> str:
        return self.student.label if self.student else ""


class People:
    """The database holds only digests, so a student's key is seen once, when it is made."""

    def __init__(self, database: Database, key_file: Path) -> None:
        self._database = database
        self.instructor_key = _instructor_key(key_file)
        # Browsers share cookies between a host's ports, where other courses may be served.
        self.cookie_name = f"grader-{_digest(str(key_file.resolve()))[:8]}"
        with database.transaction() as changes:
            changes.execute(
                "INSERT INTO people VALUES (?, '', NULL, ?) "
                "ON CONFLICT (id) DO UPDATE SET key_digest = excluded.key_digest",
                (INSTRUCTOR_ID, _digest(self.instructor_key)),
            )

    def with_key(self, key: str) -> Person:
        for row in self._database.rows("SELECT * FROM people WHERE key_digest = ?", _digest(key)):
            return _person(row)
        raise Refusal("wrong_key" if key else "no_key")

    def with_id(self, person_id: int) -> Person:
        for row in self._database.rows("SELECT * FROM people WHERE id = ?", person_id):
            return _person(row)
        raise Refusal("not_found")

    def students(self) -> dict[int, Student]:
        people = map(_person, self._database.rows("SELECT * FROM people ORDER BY id"))
        return {person.id: person.student for person in people if person.student}

    def enrol(self, listed: Sequence[Student]) -> list[tuple[Person, str]]:
        """Returns the newcomers with their keys. Those already known keep their keys and work."""
        newcomers = []
        with self._database.transaction() as changes:
            known = self._known_among(listed)
            for position, student in enumerate(listed):
                if position in known:
                    person_id, earlier = known[position]
                    changes.execute(
                        "UPDATE people SET name = ?, student = ? WHERE id = ?",
                        (*_columns(student.completed_by(earlier)), person_id),
                    )
                else:
                    key = _new_key()
                    person_id = insert(
                        changes,
                        "INSERT INTO people VALUES (NULL, ?, ?, ?)",
                        *_columns(student),
                        _digest(key),
                    )
                    newcomers.append((Person(person_id, student), key))
        return newcomers

    def replace_key(self, student_id: int) -> tuple[Person, str]:
        person, key = self.with_id(student_id), _new_key()
        if person.is_instructor:
            raise Refusal("not_found")
        with self._database.transaction() as changes:
            changes.execute(
                "UPDATE people SET key_digest = ? WHERE id = ?", (_digest(key), person.id)
            )
        return person, key

    def _known_among(self, listed: Sequence[Student]) -> dict[int, tuple[int, Student]]:
        known = list(self.students().items())
        pairs = link(listed, [student for _, student in known])
        return {new: known[old] for new, old in pairs.items()}


def _instructor_key(path: Path) -> str:
    if not path.exists() or not path.read_text().strip():
        replace_file(path, f"{_new_key()}\n".encode())
        path.chmod(0o600)
    return path.read_text().strip()


def _new_key() -> str:
    return secrets.token_hex(20)  # No punctuation, which mail programs cut from a link's end.


def _digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def _columns(student: Student) -> tuple[str, str]:
    return student.label, json.dumps(asdict(student))


def _person(row: sqlite3.Row) -> Person:
    if row["student"] is None:
        return Person(row["id"], None)
    fields = json.loads(row["student"])
    return Person(row["id"], Student(**{**fields, "groups": tuple(fields["groups"])}))
