"""Whose files are whose, in plain folders and in the downloads of VPL and Moodle Assignment."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grader.classroom.folders import (
    MOST_FOLDERS_BESIDE_A_CLASS,
    MOST_LEVELS,
    Children,
    contents,
    holds_work,
    is_loose,
    is_work,
    is_zip,
    opened,
    stem,
)
from grader.classroom.student import Student
from grader.classroom.wrappers import Wrappers
from grader.submission.entries import Entry, by_first_part
from grader.submission.naming import Naming

_ASSIGNMENT = re.compile(
    r"(?P<name>[^/]+?)(_(?P<participant>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?", re.DOTALL
)
_ATTEMPT = re.compile(r"\d{4}(-\d\d){5}")
_VPL_GROUP = re.compile(r"(?P<name>.+) Group \d+ ?")
_VPL_USER = re.compile(r"(?P<name>.*) (?P<userid>\d+) (?P<login>\S+)")
_VPL_OWN_FILES = {"Report.txt", "Errors.txt"}


class Handin(NamedTuple):
    """What one student sent to one activity."""

    student: Student
    entries: list[Entry]  # From the student's folder down.
    activity: str = ""  # The name of the download that it came in.

    def attempts(self) -> dict[str, list[Entry]]:
        """VPL's attempts by time, in the form 2026-03-01-14-05-09, which sorts."""
        folders = by_first_part(self.entries)
        return {name: folders[name] for name in sorted(folders) if _ATTEMPT.fullmatch(name)}


@dataclass
class Layout:
    handins: list[Handin] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # Files that are nobody's.

    def add(self, other: "Layout") -> None:
        self.handins += other.handins
        self.strays += other.strays


def read_layout(
    entries: list[Entry], name: str, naming: Naming, roster: Sequence[Student] = ()
) -> Layout:
    return _Reader(naming, Wrappers(naming, roster)).read(by_first_part(entries), name, MOST_LEVELS)


class _Reader(NamedTuple):
    naming: Naming
    wrappers: Wrappers

    def read(self, children: Children, name: str, levels: int) -> Layout:
        """A folder that is known to hold students, at most `levels` folders further in."""
        return (
            _moodle_layout(children, name, levels)
            or (levels and self._by_exercise(children, name, levels - 1))
            or (levels and self._with_wrappers(children, name, levels - 1))
            or _plain_layout(children, name, self.naming)
        )

    def _by_exercise(self, children: Children, name: str, levels: int) -> Layout | None:
        """`EP07_03/ana/…`, or one student's own `EP07_03/main.py`. None for anything else."""
        folders = {child: own for child, own in children.items() if holds_work(own)}
        if not folders or not all(self.naming.spelt_by(stem(child)) for child in folders):
            return None
        classes = [(stem(child), opened(own)) for child, own in folders.items()]
        if not all(self._is_class(inner, exercise) for exercise, inner in classes):
            entries = [entry for own in children.values() for entry in own]
            return Layout([Handin(_named(stem(name)), entries)])
        layout = Layout(strays=[child for child in children if child not in folders])
        for exercise, inner in classes:
            part = self.read(inner, exercise, levels)
            part.handins = [handin._replace(activity=exercise) for handin in part.handins]
            layout.add(part)
        return layout

    def _is_class(self, children: Children, name: str) -> bool:
        """Most of its work bears people's names, where one student's has names like `main.py`."""
        working = [child for child, own in children.items() if holds_work(own)]
        personal = sum(map(self.wrappers.is_personal, working))
        return 2 * personal > len(working) or bool(self.wrappers.among(children, name))

    def _with_wrappers(self, children: Children, name: str, levels: int) -> Layout | None:
        """Folders around the class, or around some of it. None if there are none."""
        wrappers = {child: children[child] for child in self.wrappers.among(children, name)}
        if not wrappers:
            return None
        parts = [
            (stem(one), self.read(opened(wrappers[one]), stem(one), levels)) for one in wrappers
        ]
        if self.wrappers.compete(wrappers.values()):
            _mark_sections(parts)
        layout = Layout()
        for _, part in parts:
            layout.add(part)
        others = {child: own for child, own in children.items() if child not in wrappers}
        beside = _plain_layout(others, name, self.naming)
        has_folders = any(holds_work(own) and not is_loose(own) for own in others.values())
        if has_folders or len(beside.handins) > len(layout.handins):
            layout.add(beside)
        else:
            layout.strays += others
        return layout


def _mark_sections(sections: Sequence[tuple[str, Layout]]) -> None:
    """Namesakes in two sections are two students, unless Moodle's numbers say otherwise."""
    counts = Counter(handin.student for _, layout in sections for handin in layout.handins)
    for section, layout in sections:
        for position, handin in enumerate(layout.handins):
            student = handin.student
            if not student.userid and not student.participant:
                folder = f"{section}/{student.folder}" if counts[student] > 1 else student.folder
                path = f"{section}/{student.section}".rstrip("/")
                student = replace(student, section=path, folder=folder)
                layout.handins[position] = handin._replace(student=student)


def _moodle_layout(children: Children, name: str, levels: int) -> Layout | None:
    """One of Moodle's downloads, or a folder of them. None for anything else."""
    if any(map(_ASSIGNMENT.fullmatch, children)):
        return _assignment_layout(children, name)
    paths = (entry.parts for own in children.values() for entry in own)
    if any(len(path) > 1 and _ATTEMPT.fullmatch(path[1]) for path in paths):
        return _vpl_layout(children, name)
    downloads, others = Layout(), {}
    for child, own in children.items():
        if part := levels and _moodle_layout(opened(own), stem(child), levels - 1):
            downloads.add(part)
        elif is_loose(own) or not holds_work(own):
            downloads.strays.append(child)
        else:
            others[child] = own
        if len(others) > MOST_FOLDERS_BESIDE_A_CLASS:
            return None
    if len(downloads.handins) <= len(others):
        return None
    downloads.add(_folder_each(others, name))
    return downloads


def _assignment_layout(children: Children, activity: str) -> Layout:
    handins: dict[tuple[str, str], Handin] = {}
    others = {}
    for child, own in children.items():
        if not (match := _ASSIGNMENT.fullmatch(child)):
            others[child] = own
            continue
        name, participant, file = match["name"], match["participant"] or "", match["file"] or ""
        student = Student(name, name, participant=participant, folder=child.removesuffix(file))
        handin = handins.setdefault((name, participant), Handin(student, [], activity))
        if file:
            handin.entries.extend(entry.moved((file, *entry.parts[1:])) for entry in own)
        else:
            handin.entries.extend(contents(own))
    rest = _folder_each(others, activity)
    return Layout([*handins.values(), *rest.handins], rest.strays)


def _vpl_layout(children: Children, activity: str) -> Layout:
    theirs = {child: own for child, own in children.items() if child not in _VPL_OWN_FILES}
    layout = _folder_each(theirs, activity)
    layout.handins = [
        Handin(_vpl_student(handin.student), handin.entries, activity) for handin in layout.handins
    ]
    return layout


def _vpl_student(plain: Student) -> Student:
    if match := _VPL_GROUP.fullmatch(plain.label):
        return replace(plain, name=match["name"])
    if match := _VPL_USER.fullmatch(plain.label):
        return replace(plain, name=match["name"], userid=match["userid"], login=match["login"])
    return plain


def _plain_layout(children: Children, activity: str, naming: Naming) -> Layout:
    """A folder each; where programs outnumber the folders, a program each too."""
    layout = _folder_each(children, activity)
    loose = [child for child in layout.strays if is_work(child)]
    if len(loose) > len(layout.handins):
        layout.strays = [child for child in layout.strays if not is_work(child)]
        layout.handins += [
            Handin(_named(naming.author_of(stem(child))), children[child], activity)
            for child in loose
        ]
    return layout


def _folder_each(children: Children, activity: str) -> Layout:
    layout = Layout()
    for child, own in children.items():
        if is_loose(own):
            layout.strays.append(child)
        else:
            name = stem(child) if is_zip(own) else child
            layout.handins.append(Handin(_named(name), contents(own), activity))
    return layout


def _named(folder: str) -> Student:
    return Student(folder, folder=folder)
