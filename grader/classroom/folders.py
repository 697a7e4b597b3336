"""A download's entries, seen a folder at a time. A zip counts as a folder."""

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
from grader.submission.naming import program_name
from grader.submission.notebooks import is_notebook

# A folder's files and folders by name, each with its own entries, whose paths start with that name.
Children = dict[str, list[Entry]]

_MAX_WRAPPED_FILES = 10 * MAX_FILES
MOST_LEVELS = 8  # Of folders around a class.
# Beside more folders than this, what looks like a class is something that one student sent.
MOST_FOLDERS_BESIDE_A_CLASS = 3


def holds_work(own: list[Entry]) -> bool:
    return any(map(may_be_work, own))


def may_be_work(entry: Entry) -> bool:
    return bool(entry.problem) or entry.is_archive or is_work(entry.parts[-1])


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
    """A single file, and neither a folder nor an archive."""
    entry = own[0]
    if len(own) > 1 or len(entry.parts) > 1 or entry.is_folder or entry.is_archive:
        return False
    return entry.problem in ("", BAD_PATH) or is_work(entry.parts[0])


def is_work(file_name: str) -> bool:
    return bool(program_name(file_name)) or is_notebook(file_name)


def stem(name: str) -> str:
    if is_work(name) or name.lower().endswith(".zip"):
        return (program_name(name) or name).rpartition(".")[0]
    return name
