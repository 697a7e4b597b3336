"""A student, and how to tell that two records are of the same person."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from grader.submission.naming import words


@dataclass(frozen=True)
class Student:
    label: str  # What the output files call the student. Unique in a class.
    name: str = ""
    userid: str = ""
    username: str = ""
    email: str = ""
    idnumber: str = ""
    participant: str = ""  # Moodle Assignment's number, which is not a user id.
    folder: str = ""  # As the download names it.
    login: str = ""  # The username in VPL's folder name, which may have been altered.
    groups: tuple[str, ...] = ()
    download: str = ""  # The name of the folder or zip that last held the student's work.
    section: str = ""  # The folder around the student's, where a class has several.
    team: str = ""  # The group that sent the student's work, if one did.
    variation: str = ""

    def completed_by(self, other: "Student") -> "Student":
        return replace(other, **{name: value for name, value in vars(self).items() if value})


KEYS = ("userid", "username", "email", "idnumber")  # What Moodle's gradebook knows users by.


def person_key(name: str) -> str:
    """VPL puts the last name first, and Moodle drops punctuation from folder names."""
    return " ".join(sorted(words(name)))


def _numbers(student: Student) -> set[str]:
    known = {"participant": student.participant, "userid": student.userid}
    return {f"{kind} {number}" for kind, number in known.items() if number}


def _as_folder(account: str) -> str:
    return re.sub(r"[?.,:*\\<>|/]", "_", account.casefold())


def _accounts(student: Student) -> set[str]:
    accounts = (student.username, student.email, student.idnumber, student.login, student.folder)
    return {_as_folder(account) for account in accounts if account}


def _mailboxes(student: Student) -> set[str]:
    """An address's first part is often the username."""
    accounts = (student.email.partition("@")[0], student.login, student.folder)
    return {_as_folder(account) for account in accounts if account}


def _names(student: Student) -> set[str]:
    return {person_key(student.name or student.label)} - {""}


def _names_with_mailboxes(student: Student) -> set[str]:
    return {f"{name}@{box}" for name in _names(student) for box in _mailboxes(student)}


def _labels(student: Student) -> set[str]:
    return {student.label, student.userid} - {""}


_CLUES = (_numbers, _accounts, _names_with_mailboxes, _names, _mailboxes, _labels)


class FolderNames:
    """The names that these students' folders may have: `"ana" in FolderNames(roster)`."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._values = [{value for one in students for value in clue(one)} for clue in _CLUES]

    def __bool__(self) -> bool:
        return any(self._values)

    def __contains__(self, folder: str) -> bool:
        owner = Student(folder, folder=folder)
        return any(clue(owner) & values for clue, values in zip(_CLUES, self._values, strict=True))


def differ(one: Student, other: Student, *, same_assignment: bool = False) -> bool:
    """Whether the two are known to be different people."""
    facts = [
        (one.userid, other.userid),
        (one.email, other.email),
        (one.idnumber.lstrip("0"), other.idnumber.lstrip("0")),  # A spreadsheet drops zeros.
        (one.section, other.section),
        (one.username or one.login, other.username or other.login),
    ]
    if same_assignment:
        facts.append((one.participant, other.participant))
    return any(ours and theirs and _as_folder(ours) != _as_folder(theirs) for ours, theirs in facts)


def link(left: Sequence[Student], right: Sequence[Student]) -> dict[int, int]:
    """Pair positions by the surest clue first. A clue that fits two people pairs nobody."""
    shared = {one.participant for one in left} & {other.participant for other in right}
    same_assignment = bool(shared - {""})
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for clue in _CLUES:
        if len(pairs) == min(len(left), len(right)):
            break
        holders = _holders(right, clue, taken)
        for value, (one, *rivals) in _holders(left, clue, set(pairs)).items():
            if rivals or one in pairs or len(holders[value]) != 1:
                continue
            [other] = holders[value]
            apart = differ(left[one], right[other], same_assignment=same_assignment)
            if other not in taken and not apart:
                pairs[one] = other
                taken.add(other)
    return pairs


def _holders(
    students: Sequence[Student], clue: Callable[[Student], set[str]], taken: set[int]
) -> dict[str, list[int]]:
    holders = defaultdict(list)
    for position, student in enumerate(students):
        if position not in taken:
            for value in sorted(clue(student)):
                holders[value].append(position)
    return holders


def with_unique_labels(students: Iterable[Student]) -> list[Student]:
    """Namesakes get a mark that stays theirs from run to run."""
    students = list(students)
    counts = Counter(student.label for student in students)
    taken = set(counts)
    distinct = []
    for student in students:
        label = student.label
        if counts[label] > 1:
            label += f" ({_mark(student)})"
            while label in taken:
                label += "'"
            taken.add(label)
            student = replace(student, label=label)
        distinct.append(student)
    return distinct


def _mark(student: Student) -> str:
    anonymous = sha256((student.participant or student.folder).encode()).hexdigest()
    letters = anonymous[:4].translate(str.maketrans("0123456789", "ghjkmnpqrs"))
    account = student.username or student.email or student.userid or student.idnumber
    return account or student.section or letters
