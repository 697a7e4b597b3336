"""The instructor and the students, each known by a key."""

import hmac
import secrets
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from grader.classroom.ledger.database import Database
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import INSTRUCTOR
from grader.classroom.people.identity import keys_of, merged
from grader.classroom.people.student import KEYS, Student, with_unique_labels
from grader.files import replace_file
from grader.service.models import StudentDetails
from grader.service.refusal import Refusal, check_text
from grader.submission.naming import fold

KEY_LENGTH = 40  # In hexadecimal digits. Mail programs cut punctuation from a link's end.


@dataclass(frozen=True)
class Person:
    id: int
    student: Student | None

    @property
    def is_instructor(self) -> bool:
        return self.id == INSTRUCTOR

    @property
    def name(self) -> str:
        return self.student.name or self.student.label if self.student else ""

    @property
    def account(self) -> str:
        one = self.student
        return one.email or one.username or one.idnumber or one.userid if one else ""


class People:
    """No key is stored. Each is made from a salt in the database and a secret outside it."""

    def __init__(self, database: Database, ledger: Ledger, folder: Path) -> None:
        self._database = database
        self._ledger = ledger
        self._secret = _private_key(folder / "links.secret").encode()
        self.instructor_key = _private_key(key_file := folder / "instructor.key")
        # Browsers share cookies between a host's ports, where other courses may be served.
        self.cookie_name = f"grader-{_digest(str(key_file.resolve()))[:8]}"

    def with_key(self, key: str) -> Person:
        if hmac.compare_digest(_digest(key), _digest(self.instructor_key)):
            return Person(INSTRUCTOR, None)
        for (person,) in self._database.rows(
            "SELECT person FROM keys WHERE digest = ?", _digest(key)
        ):
            if found := self._ledger.person(person):
                return Person(*found)
        raise Refusal("wrong_key" if key else "no_key")

    def with_id(self, person_id: int) -> Person:
        return Person(INSTRUCTOR, None) if person_id == INSTRUCTOR else self.student(person_id)

    def student(self, student_id: int) -> Person:
        if found := self._ledger.person(student_id):
            return Person(*found)
        raise Refusal("not_found")

    def students(self, sought: str = "") -> list[Person]:
        """In alphabetical order; only those whose name or accounts hold each word of `sought`."""
        found = []
        for number, student in with_unique_labels(self._ledger.people()).items():
            facts = fold(" ".join(getattr(student, key) for key in ("label", "name", *KEYS)))
            if all(word in facts for word in fold(sought).split()):
                found.append(Person(number, student))
        return sorted(found, key=lambda person: (fold(person.name), person.id))

    def enrol(self, listed: Sequence[Student]) -> list[tuple[Person, str]]:
        """Returns those who had no link, with their keys. The others keep their keys and work."""
        with self._database.transaction():
            with self._ledger.transaction():  # Durable, as the keys to these ids will be.
                enrolled = dict.fromkeys(person for person, _ in self._ledger.enrol(listed))
            holders = self._keys_by_person()
            return [
                (self.student(one), self._add_key(one)) for one in enrolled if one not in holders
            ]

    def keys(self) -> list[tuple[Person, str]]:
        """Every student's. One whose key cannot be made again gets a second."""
        with self._database.transaction():
            holders = self._keys_by_person()
            return [
                (person, self._shown_key(holders.get(person.id, {})) or self._add_key(person.id))
                for person in self.students()
            ]

    def replace_keys(self, student_ids: Collection[int]) -> list[tuple[Person, str]]:
        people = list(map(self.student, student_ids))
        with self._database.transaction() as changes:
            holders = self._keys_by_person()
            digests = [(digest,) for person in people for digest in holders.get(person.id, {})]
            changes.executemany("DELETE FROM keys WHERE digest = ?", digests)
            return [(person, self._add_key(person.id)) for person in people]

    def edit(self, student_id: int, details: StudentDetails) -> None:
        facts = {key: value.strip() for key, value in dict(details).items() if value is not None}
        check_text("".join(facts.values()))
        with self._ledger.transaction():
            person = self.student(student_id)
            assert person.student
            edited = replace(person.student, **facts)
            if person.student.label == person.student.name and edited.name:
                edited = replace(edited, label=edited.name)
            # A download that still has a former address is of the same person.
            edited = replace(edited, former_keys=merged(person.student, edited).former_keys)
            new = set(keys_of(edited)) - set(keys_of(person.student))
            for other in self.students():
                if other.id != person.id and other.student and new & set(keys_of(other.student)):
                    raise Refusal("account_taken", name=other.name)
            self._ledger.edit(person.id, edited)

    def merge(self, kept_id: int, other_id: int) -> None:
        """The links of both go on working."""
        self._ledger.merge(self.student(kept_id).id, self.student(other_id).id)

    def remove(self, student_id: int) -> None:
        """With all their work."""
        self._ledger.remove(self.student(student_id).id)
        self._ledger.sweep()

    def _keys_by_person(self) -> dict[int, dict[str, str | None]]:
        """Each key's salt, by its digest. A merge leaves keys under a former id."""
        holders: defaultdict[int, dict[str, str | None]] = defaultdict(dict)
        for digest, person, salt in self._database.rows("SELECT * FROM keys ORDER BY rowid"):
            if found := self._ledger.person(person):
                holders[found[0]][digest] = salt
        return dict(holders)

    def _shown_key(self, salts: dict[str, str | None]) -> str | None:
        keys = (self._key(salt) for salt in salts.values() if salt)
        return next((key for key in keys if _digest(key) in salts), None)

    def _add_key(self, person: int) -> str:
        key = self._key(salt := secrets.token_hex(16))
        with self._database.transaction() as changes:
            changes.execute("INSERT INTO keys VALUES (?, ?, ?)", (_digest(key), person, salt))
        return key

    def _key(self, salt: str) -> str:
        return hmac.new(self._secret, salt.encode(), sha256).hexdigest()[:KEY_LENGTH]


def _private_key(path: Path) -> str:
    if not path.exists() or not path.read_text().strip():
        replace_file(path, f"{secrets.token_hex(KEY_LENGTH // 2)}\n".encode())
        path.chmod(0o600)
    return path.read_text().strip()


def _digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
