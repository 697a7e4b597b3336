"""What is known of one student, and what the output files call them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from grader.submission.naming import words

KEYS = ("userid", "username", "email", "idnumber")  # What Moodle's gradebook knows users by.


@dataclass(frozen=True)
class Student:
    label: str  # What the output files call the student.
    name: str = ""  # As Moodle shows it.
    sort_name: str = ""  # The last name first, as in VPL's folders.
    userid: str = ""
    username: str = ""
    email: str = ""
    idnumber: str = ""
    participant: str = ""  # Moodle's number for a user in one Assignment. Not a user id.
    assignment: str = ""  # The Assignment that the number is of.
    folder: str = ""  # In a download of plain folders.
    login: str = ""  # The username in VPL's folder name, where punctuation has become `_`.
    team: str = ""  # Set if this record is no person but a group, which sent work as one.
    former_keys: tuple[str, ...] = ()  # As `identity.keys_of` gives them.
    groups: tuple[str, ...] = ()
    variation: str = ""
    default_variation: str = ""  # The `--variation` of the last download that held them.
    listed: bool = False  # On a roster.


def name_key(name: str) -> str:
    """Without accents, letter case or punctuation, some of which Moodle drops from file names."""
    return " ".join(words(name))


def with_unique_labels(students: Mapping[int, Student]) -> dict[int, Student]:
    """Namesakes get their account or their number after the name. The keys are ledger ids."""
    counts = Counter(student.label for student in students.values())
    taken = set(counts)
    distinct = {}
    for number, student in students.items():
        if counts[student.label] > 1:
            marks = [student.username, student.email, student.userid, student.idnumber]
            marks += [student.participant, student.folder.rpartition("/")[0], f"#{number}"]
            labels = [f"{student.label} ({mark})" for mark in marks if mark]
            label = next((label for label in labels if label not in taken), labels[-1])
            student = replace(student, label=label)
            taken.add(student.label)
        distinct[number] = student
    return distinct
