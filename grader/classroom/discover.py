"""Finding the students and their programs in a folder or a zip."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from grader.classroom.entries import MAX_CLASS_FILES, Refused, Unreadable, list_folder, list_zip
from grader.classroom.layout import Handin, read_layout
from grader.classroom.naming import Naming
from grader.classroom.student import Student, link
from grader.classroom.work import Work
from grader.errors import GraderError
from grader.run.program import Program


class Download(NamedTuple):
    """Only names are held: a student's files are read when `work` is called."""

    senders: list[Student]
    handins: list[list[Handin]]  # Of each sender.
    strays: list[str]
    naming: Naming

    @property
    def has_times(self) -> bool:
        """Not so if one of several downloads is an Assignment's, whose late work would count."""
        handins = [handin for own in self.handins for handin in own]
        is_assignment = any(handin.student.participant for handin in handins)
        return not is_assignment and any(handin.attempts() for handin in handins)

    def work(self, sender: int | None, deadline: str | None = None) -> Work:
        return Work([] if sender is None else self.handins[sender], self.naming, deadline)


@contextmanager
def open_download(
    path: Path, exercises: Iterable[str], *, skip: Iterable[Path] = ()
) -> Iterator[Download]:
    """`exercises` are all those of the course. Folders in `skip` are nobody's."""
    if not path.exists():
        raise GraderError(f"{path} does not exist. Name the folder or the zip of the submissions.")
    with ExitStack() as stack:
        try:
            if path.is_dir():
                entries = list_folder(path, skip)
            else:
                entries = list_zip(stack.enter_context(path.open("rb")), str(path), MAX_CLASS_FILES)
        except (Refused, Unreadable) as error:
            raise GraderError(f"{error} Name a folder, or the zip that Moodle gives.") from None
        naming = Naming(exercises)
        layout = read_layout(entries, path.resolve().name, naming)
        if not layout.handins:
            raise GraderError(
                f"{path} holds no submissions. Put each student's files in a folder of their own, "
                "or name the zip that Moodle gives."
            )
        yield Download(*_by_student(layout.handins), layout.strays, naming)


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
    with open_download(path, {exercise, *exercises}) as download:
        for sender in range(len(download.senders)):
            if program := download.work(sender).find(exercise, alone=alone).program:
                yield program
