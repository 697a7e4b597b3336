"""Whose files are whose, in plain folders and in the downloads of VPL and Moodle Assignment."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grader.classroom.entries import Entry, by_first_part
from grader.classroom.folders import (
    Children,
    compete,
    contents,
    holds_work,
    is_class,
    is_loose,
    is_personal,
    is_work,
    is_zip,
    opened,
    stem,
)
from grader.classroom.naming import Naming
from grader.classroom.student import Student

_ASSIGNMENT = re.compile(
    r"(?P<name>[^/]+?)(_(?P<participant>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?", re.DOTALL
)
_ATTEMPT = re.compile(r"\d{4}(-\d\d){5}")
_VPL_GROUP = re.compile(r"(?P<name>.+) Group \d+ ?")
_VPL_USER = re.compile(r"(?P<name>.*) (?P<userid>\d+) (?P<login>\S+)")
_VPL_OWN_FILES = {"Report.txt", "Errors.txt"}
_MAX_WRAPPERS = 5
_MOST_FOLDERS_BESIDE_DOWNLOADS = 3  # With more, a download is something that one of them sent.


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


def read_layout(entries: list[Entry], name: str, naming: Naming) -> Layout:
    children = by_first_part(entries)
    return (
        _moodle_layout(children, name, _MAX_WRAPPERS)
        or _folder_per_exercise(children, name, naming)
        or _classes_within(children, naming, _MAX_WRAPPERS)
        or _plain_layout(children, name, naming)
    )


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
        if len(others) > _MOST_FOLDERS_BESIDE_DOWNLOADS:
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


def _folder_per_exercise(children: Children, name: str, naming: Naming) -> Layout | None:
    """`EP07_03/ana/…`, or one student's own `EP07_03/main.py`. None for anything else."""
    folders = {child: own for child, own in children.items() if holds_work(own)}
    if not folders or not all(naming.spelt_by(stem(child)) for child in folders):
        return None
    classes = {stem(child): opened(own) for child, own in folders.items()}
    names = [child for inner in classes.values() for child in inner if holds_work(inner[child])]
    if not all(classes.values()) or not all(is_personal(child, naming) for child in names):
        entries = [entry for own in children.values() for entry in own]
        return Layout([Handin(_named(stem(name)), entries)])
    layout = Layout(strays=[child for child in children if child not in folders])
    for exercise, inner in classes.items():
        layout.add(_moodle_layout(inner, exercise, 0) or _plain_layout(inner, exercise, naming))
    return layout


def _classes_within(children: Children, naming: Naming, levels: int) -> Layout | None:
    """Folders around a class, or around each of its sections. None if these are students."""
    layout, classes = Layout(), {}
    for child, own in children.items():
        if is_loose(own) or not holds_work(own):
            layout.strays.append(child)
        elif levels and (part := _class_in(opened(own), stem(child), naming, levels - 1)):
            classes[child] = part
        else:
            return None
    students = Counter(handin.student for part in classes.values() for handin in part.handins)
    rivals = sum(is_work(child) or not is_loose(children[child]) for child in layout.strays)
    are_sections = compete((children[child] for child in classes), naming)
    if len(students) <= rivals or (are_sections and 2 * len(students) <= students.total()):
        return None  # Folders whose names recur are the parts of each student's work.
    for child, part in classes.items():
        layout.add(_as_section(part, stem(child), students) if are_sections else part)
    return layout


def _class_in(children: Children, name: str, naming: Naming, levels: int) -> Layout | None:
    within = _classes_within(children, naming, levels)
    is_outermost = levels == _MAX_WRAPPERS - 1  # Further in, `src` may be some student's.
    is_no_ones = name.lower() == "submissions" or (is_outermost and not is_personal(name, naming))
    if within is None and is_class(children, naming, is_no_ones=is_no_ones):
        return _plain_layout(children, name, naming)
    return within


def _as_section(layout: Layout, section: str, students: Counter[Student]) -> Layout:
    """Namesakes in two sections are two students."""
    handins = [
        handin._replace(student=_named(f"{handin.student.label} ({section})"))
        if students[handin.student] > 1
        else handin
        for handin in layout.handins
    ]
    return Layout(handins, layout.strays)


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
