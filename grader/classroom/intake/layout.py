"""Whose files are whose in a download.

Its form says so if it is Moodle's, has one folder or file a student, or has only a wrapper around
one of these. Otherwise the instructor says so, with a layout such as `section/student`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, NoReturn

from grader.classroom.intake.moodle import moodle_activity
from grader.classroom.intake.sender import (
    Activity,
    Children,
    Sender,
    Version,
    folder_sender,
    holds_work,
    is_loose,
    opened,
    stem,
)
from grader.classroom.people.student import Student
from grader.errors import GraderError
from grader.submission.entries import Entry
from grader.submission.naming import Naming, is_work

MOST_LEVELS = 8  # Of folders around a class.
# Beside more folders than this, what looks like a download is something that one student sent.
MOST_FOLDERS_BESIDE_DOWNLOADS = 3
_LEVELS = ("section", "exercise", "*")


def parse_layout(typed: str) -> list[str]:
    """The levels of folders around the students."""
    levels = [level.strip() for level in re.split(r"[/\\]", typed.lower()) if level.strip()]
    around = levels[: levels.index("student")] if "student" in levels else ["?"]
    if set(around) - set(_LEVELS) or len(around) > MOST_LEVELS:
        raise GraderError(
            f"--layout {typed!r} is not a path such as 'section/student'. Its last part is "
            f"'student', and each folder before that is one of: {', '.join(_LEVELS)}."
        )
    return around


class LayoutReader(NamedTuple):
    naming: Naming
    is_known: Callable[[str], bool]  # Whether a folder is named after someone in the class.

    def as_told(self, children: Children, name: str, levels: Sequence[str]) -> list[Activity]:
        """A class's sections are one activity, so that a name must be unique among them all."""
        activities: dict[str, Activity] = {}
        for part in self._descend(children, name, levels, ""):
            whole = activities.setdefault(part.name, part)
            if whole is not part:
                whole.senders += part.senders
                whole.strays += part.strays
        return list(activities.values())

    def _descend(
        self, children: Children, name: str, levels: Sequence[str], section: str
    ) -> Iterator[Activity]:
        if not levels:
            download = moodle_activity(children, _joined(name, section) if section else name)
            yield download or self._plain(children, name, section)
            return
        for child, own in children.items():
            if is_loose(own):
                yield Activity(name, strays=[child])
                continue
            inner = stem(child)
            if levels[0] == "exercise" and not self.naming.exercises_of(inner):
                yield Activity(name, strays=[f"{child}/"])
            elif levels[0] == "section":
                yield from self._descend(opened(own), name, levels[1:], _joined(section, inner))
            else:
                activity = _joined(name, inner) if levels[0] == "*" else inner
                yield from self._descend(opened(own), activity, levels[1:], section)

    def by_form(self, children: Children, name: str, depth: int = 0) -> list[Activity]:
        if activities := _moodle_downloads(children, name, MOST_LEVELS - depth):
            return activities
        folders, programs = _work_in(children)
        if len(folders) == 1 and not programs:
            [(child, own)] = folders.items()
            others = {other: its for other, its in children.items() if other != child}
            if all(map(is_loose, others.values())) and self._wraps(child, own, name, depth):
                is_named = self.naming.exercises_of(stem(child))
                activities = self.by_form(opened(own), stem(child) if is_named else name, depth + 1)
                activities[0].strays += others
                return activities
        if not folders and programs and all(self.naming.spelt_by(stem(one)) for one in programs):
            entries = [entry for own in children.values() for entry in own]
            return [Activity(name, [Sender(Student(name, folder=name), name, [Version(entries)])])]
        self._refuse_doubt(folders, programs, name, depth)
        return [self._plain(children, name)]

    def _wraps(self, child: str, own: list[Entry], name: str, depth: int) -> bool:
        """Whether the only folder is around the class, and is not the only student's."""
        if depth == MOST_LEVELS or self.is_known(stem(child)):
            return False
        folders, programs = _work_in(opened(own))
        if self.naming.spelt_by(stem(child)) or (stem(child) == name and folders):
            return True
        names = [stem(one) for one in folders] + [self._author(one) for one in programs]
        if any(map(self.naming.spelt_by, names)):
            return False
        if any(map(self.is_known, names)):
            return True
        if not programs and len(folders) == 1:
            [(inner, its)] = folders.items()
            return self._wraps(inner, its, name, depth + 1)
        if programs and len(folders) > 1:
            _ask(f"{child} may be one student's folder, or hold the class", depth, "student")
        return len(names) > 1 and all(self._author(one) != stem(one) for one in programs)

    def _refuse_doubt(self, folders: Children, programs: list[str], name: str, depth: int) -> None:
        """Where reading a student into each folder or file would plainly be wrong."""
        if named := [child for child in folders if self.naming.spelt_by(stem(child))]:
            _ask(f"{named[0]} is named after an exercise", depth, "exercise/student")
        if not folders and any(self.naming.spelt_by(stem(one)) for one in programs):
            _ask(f"{name} may be one student's folder, or hold a file each", depth, "student")
        if len(folders) > 1 and not any(self.is_known(stem(child)) for child in folders):
            inner = (opened(own) for own in folders.values())
            if all(map(self._holds_people, inner)):
                _ask(f"{', '.join(folders)} seem to hold several students each", depth)

    def _holds_people(self, children: Children) -> bool:
        """Whether it has only folders, of someone in the class or with one file twice."""
        folders, programs = _work_in(children)
        names = Counter(
            name for own in folders.values() for name in {one.parts[-1] for one in own[:1000]}
        )
        is_repeated = any(count > 1 and is_work(name) for name, count in names.items())
        return not programs and (is_repeated or any(self.is_known(stem(one)) for one in folders))

    def _author(self, file: str) -> str:
        return self.naming.author_of(stem(file))

    def _owner_of_loose(self, file: str) -> str:
        """A document is someone's too, if it has their name, so that they get no zero for it."""
        if is_work(file):
            return "" if self.naming.spelt_by(stem(file)) else self._author(file)
        author = self.naming.author_of(file.rpartition(".")[0] or file)
        return author if self.is_known(author) else ""

    def _plain(self, children: Children, name: str, section: str = "") -> Activity:
        """A folder, a zip or loose programs for each student."""
        activity = Activity(name)
        senders: dict[str, Sender] = {}
        for child, own in children.items():
            if not is_loose(own):
                sender = folder_sender(child, own, section)
            elif not own[0].problem and (author := self._owner_of_loose(child)):
                sender = folder_sender(author, own, section)
            else:
                activity.strays.append(_joined(section, child))
                continue
            if senders.setdefault(sender.place, sender) is not sender:
                senders[sender.place].versions[0].entries.extend(sender.versions[0].entries)
        activity.senders += senders.values()
        return activity


def _moodle_downloads(children: Children, name: str, levels: int) -> list[Activity]:
    """One of Moodle's downloads, or a folder of them. Empty for anything else."""
    if activity := moodle_activity(children, name):
        return [activity]
    downloads, rest = [], Activity(name)
    for child, own in children.items():
        if found := levels and _moodle_downloads(opened(own), stem(child), levels - 1):
            downloads += found
        elif is_loose(own) or not holds_work(own):
            rest.strays.append(child)
        else:
            rest.senders.append(folder_sender(child, own))
        if len(rest.senders) > MOST_FOLDERS_BESIDE_DOWNLOADS:
            return []
    is_class = sum(len(activity.senders) for activity in downloads) > len(rest.senders)
    return [*downloads, rest] if is_class else []


def _work_in(children: Children) -> tuple[Children, list[str]]:
    """The folders and zips that hold work, and the loose programs."""
    working = {child: own for child, own in children.items() if holds_work(own)}
    programs = [child for child, own in working.items() if is_loose(own) and is_work(child)]
    return {child: own for child, own in working.items() if not is_loose(own)}, programs


def _joined(section: str, name: str) -> str:
    return f"{section}/{name}" if section else name


def _ask(doubt: str, depth: int, layout: str = "section/student") -> NoReturn:
    around = "*/" * depth
    other = "*/student" if layout == "student" else "student"
    raise GraderError(
        f"{doubt}. Say where the students are, with --layout '{around}{layout}' or "
        f"--layout '{around}{other}'."
    )
