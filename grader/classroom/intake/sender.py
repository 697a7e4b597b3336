"""What a download says of each person or group in it, and its entries seen a folder at a time."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from grader.classroom.people.student import Student
from grader.submission.entries import (
    BAD_PATH,
    MAX_FILES,
    Entry,
    Refused,
    Unreadable,
    by_first_part,
    inside,
    open_zip,
)
from grader.submission.naming import is_work, program_name

# A folder's files and folders by name, each with its own entries, whose paths start with that name.
Children = dict[str, list[Entry]]

_MAX_WRAPPED_FILES = 10 * MAX_FILES


class Version(NamedTuple):
    """The files that were sent at one time."""

    entries: list[Entry]
    folder: str = ""  # Of one of VPL's attempts.
    sent: datetime | None = None


class Sender(NamedTuple):
    student: Student
    place: str  # Their folder's name, or how their files' names start.
    versions: list[Version]  # The oldest first.


@dataclass
class Activity:
    """One of Moodle's downloads, or one class of plain folders. Nobody is in it twice."""

    name: str
    senders: list[Sender] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # Files that are nobody's.
    is_assignment: bool = False
    clock: datetime | None = None  # When VPL's server made it.
    has_history: bool = False  # It holds earlier attempts too.


def holds_work(own: list[Entry]) -> bool:
    return any(one.problem or one.is_archive or is_work(one.parts[-1]) for one in own)


def contents(own: list[Entry]) -> list[Entry]:
    """What a folder holds. A zip, or a link in a folder's place, stands for itself."""
    return inside(own) + [entry for entry in own if len(entry.parts) == 1 and not entry.is_folder]


def opened(own: list[Entry]) -> Children:
    """Zips are opened one deep here, since no student's limits bound the work yet."""
    if not is_zip(own):
        return by_first_part(inside(own))
    if own[0].is_repacked:
        return {}
    try:
        return by_first_part(inside(open_zip(own[0], _MAX_WRAPPED_FILES)))
    except (Refused, Unreadable):
        return {}  # Then it counts as one student's zip, whose row gives the reason.


def is_zip(own: list[Entry]) -> bool:
    return len(own[0].parts) == 1 and own[0].is_zip


def is_loose(own: list[Entry]) -> bool:
    """Whether it is a single file, and neither a folder nor an archive."""
    entry = own[0]
    if len(own) > 1 or len(entry.parts) > 1 or entry.is_folder or entry.is_archive:
        return False
    return entry.problem in ("", BAD_PATH) or is_work(entry.parts[0])


def stem(name: str) -> str:
    """A file's name without its extension. A folder's stays whole."""
    return (program_name(name) or name).rpartition(".")[0] if is_work(name) else name


def folder_sender(child: str, own: list[Entry], section: str = "") -> Sender:
    name = stem(child) if len(own[0].parts) == 1 and own[0].is_archive else child
    folder = f"{section}/{name}" if section else name
    return Sender(Student(name, folder=folder), folder, [Version(contents(own))])
