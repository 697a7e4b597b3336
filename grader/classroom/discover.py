"""Finding the students and their programs in a folder or a zip."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.classroom.layout import Handin, read_layout
from grader.classroom.student import Student, link
from grader.classroom.work import Work
from grader.errors import GraderError
from grader.run.program import Program
from grader.submission.entries import MAX_CLASS_FILES, Refused, Unreadable, list_folder, list_zip
from grader.submission.naming import Naming


class Download(NamedTuple):
    """Only names are held: a student's files are read when a `Work` is made of their handins."""

    name: str
    senders: list[Student]
    handins: list[list[Handin]]  # Of each sender.
    strays: list[str]


def read_download(
    path: Path, naming: Naming, *, roster: Sequence[Student] = (), skip: Iterable[Path] = ()
) -> Download:
    """Folders in `skip` are nobody's."""
    if not path.exists():
        raise GraderError(f"{path} does not exist. Name the folder or the zip of the submissions.")
    try:
        if path.is_dir():
            entries = list_folder(path, skip)
        else:
            entries = list_zip(str(path), str(path), MAX_CLASS_FILES)
    except (Refused, Unreadable) as error:
        raise GraderError(f"{error} Name a folder, or the zip that Moodle gives.") from None
    name = path.resolve().name
    layout = read_layout(entries, name, naming, roster)
    if not layout.handins:
        raise GraderError(
            f"{path} holds no submissions. Put each student's files in a folder of their own, "
            "or name the zip that Moodle gives."
        )
    return Download(name, *_by_student(layout.handins), layout.strays)


def _by_student(handins: Sequence[Handin]) -> tuple[list[Student], list[list[Handin]]]:
    """A folder of downloads, one for each activity, holds a student several times."""
    activities: dict[str, dict[Student, list[Handin]]] = defaultdict(dict)
    for handin in handins:  # A zip and its unpacked copy have equal students.
        activities[handin.activity].setdefault(handin.student, []).append(handin)
    senders: list[Student] = []
    theirs: list[list[Handin]] = []
    for activity in activities.values():
        known = link(list(activity), senders)
        for position, (student, own) in enumerate(activity.items()):
            if position in known:
                theirs[known[position]] += own
            else:
                senders.append(student)
                theirs.append(own)
    return senders, theirs


def discover_programs(
    path: Path, exercise: str, exercises: Iterable[str] = (), *, alone: bool = True
) -> Iterator[Program]:
    """Each student's program for `exercise`. Files named after other `exercises` are left out.

    With `alone`, a student's lone program counts whatever its name.
    """
    naming = Naming({exercise, *exercises})
    for handins in read_download(path, naming).handins:
        if program := Work(handins, naming).find(exercise, alone=alone).program:
            yield program
