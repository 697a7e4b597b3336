"""Reading a folder or a zip of submissions."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grader.classroom.intake.layout import LayoutReader, parse_layout
from grader.classroom.intake.sender import Activity, Sender, stem
from grader.classroom.people.identity import Directory
from grader.classroom.people.student import Student
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.languages.text import text_of
from grader.run.program import Program
from grader.submission.choose import Submission
from grader.submission.entries import (
    MAX_CLASS_FILES,
    Refused,
    Unreadable,
    by_first_part,
    list_folder,
    list_zip,
)
from grader.submission.naming import Naming


class Download(NamedTuple):
    """Only names are held: a file is read when its entry is asked for its content."""

    path: Path
    activities: list[Activity]
    folders: set[str]  # The end of each path that a layout could take for a student's folder.

    def senders(self) -> Iterator[tuple[Activity, Sender]]:
        return ((activity, sender) for activity in self.activities for sender in activity.senders)


def source_of(path: Path) -> str:
    """What the ledger knows a download by."""
    return text_of(os.fsencode(path.resolve()))


def read_download(
    path: Path,
    naming: Naming,
    *,
    layout: str | None = None,
    people: Sequence[Student] = (),
    skip: Iterable[Path] = (),
) -> Download:
    """`people` are known to be in the class. Folders in `skip` are nobody's."""
    levels = None if layout is None else parse_layout(layout)
    if not path.exists():
        raise GraderError(f"{path} does not exist. Name the folder or the zip of the submissions.")
    try:
        if path.is_dir():
            entries = list_folder(path, skip)
        else:
            entries = list_zip(str(path), str(path), MAX_CLASS_FILES)
    except (Refused, Unreadable) as error:
        raise GraderError(f"{error} Name a folder, or the zip that Moodle gives.") from None
    directory = cache(lambda: Directory(dict(enumerate(people))))
    reader = LayoutReader(naming, lambda folder: bool(people and directory().find(folder)))
    children, name = by_first_part(entries), stem(source_of(path).rpartition("/")[2])
    if levels is None:
        activities = reader.by_form(children, name)
    else:
        activities = reader.as_told(children, name, levels)
    paths = {entry.parts[:-1] for entry in entries}
    folders = {"/".join(parts[at:end]) for parts in paths for end in (1, 2, 3) for at in range(end)}
    download = Download(path, activities, folders)
    if not any(download.senders()):
        raise GraderError(
            f"{path} holds no submissions{f' as in {layout}' if layout else ''}. Put each "
            "student's files in a folder of their own, or name the zip that Moodle gives."
        )
    return download


def discover_programs(
    path: Path, exercise: str, exercises: Iterable[str] = (), *, alone: bool = True
) -> Iterator[Program]:
    """Each student's last program for `exercise`, and none that is named after other `exercises`.

    With `alone`, a student's lone program counts whatever its name.
    """
    naming = Naming({exercise, *exercises})
    for activity, sender in read_download(path, naming).senders():
        submission = Submission(sender.versions[-1].entries, naming, activity.name)
        if program := submission.choose(Exercise(exercise, ()), alone=alone).program:
            yield program
