"""Whose files are whose, in plain folders and in the downloads of VPL and Moodle Assignment."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grader.classroom.entries import (
    BAD_PATH,
    MAX_FILES,
    Entry,
    Refused,
    Unreadable,
    by_first_part,
    inside,
    open_zip,
)
from grader.classroom.naming import Naming, program_name
from grader.classroom.notebooks import is_notebook
from grader.classroom.student import Student

_ASSIGNMENT = re.compile(
    r"(?P<name>[^/]+?)(_(?P<participant>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?", re.DOTALL
)
_ATTEMPT = re.compile(r"\d{4}(-\d\d){5}")
_VPL_GROUP = re.compile(r"(?P<name>.+) Group \d+ ?")
_VPL_USER = re.compile(r"(?P<name>.*) (?P<userid>\d+) (?P<login>\S+)")
_VPL_OWN_FILES = {"Report.txt", "Errors.txt"}
_SOURCE_FOLDERS = {"src", "source", "code"}
_MAX_WRAPPERS = 5
_MAX_WRAPPED_FILES = 10 * MAX_FILES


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


def read_layout(entries: list[Entry], name: str, naming: Naming) -> Layout:
    return _moodle_layout(entries, name, _MAX_WRAPPERS) or _plain_layout(entries, name, naming)


def _moodle_layout(entries: list[Entry], name: str, levels: int) -> Layout | None:
    """One of Moodle's downloads, or a folder of them. None for anything else."""
    children = by_first_part(entries)
    if any(map(_ASSIGNMENT.fullmatch, children)):
        return _assignment_layout(children, name)
    if any(len(entry.parts) > 1 and _ATTEMPT.fullmatch(entry.parts[1]) for entry in entries):
        return _vpl_layout(children, name)
    merged = Layout()
    for child, own in children.items():
        if _is_loose(own):
            merged.strays.append(child)
        elif levels and (part := _moodle_layout(_opened(own), _stem(child), levels - 1)):
            merged.handins += part.handins
            merged.strays += part.strays
        else:
            return None
    return merged if merged.handins else None


def _assignment_layout(children: dict[str, list[Entry]], activity: str) -> Layout:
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
            handin.entries.extend(_contents(own))
    rest = _folder_each(others, activity)
    return Layout([*handins.values(), *rest.handins], rest.strays)


def _vpl_layout(children: dict[str, list[Entry]], activity: str) -> Layout:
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


def _plain_layout(entries: list[Entry], name: str, naming: Naming) -> Layout:
    children = by_first_part(_without_wrappers(entries, naming))
    layout = _folder_each(children, name)
    loose = {child: _stem(child) for child in layout.strays if _is_work(child)}
    if len(loose) <= len(layout.handins):
        return layout
    if not layout.handins and all(map(naming.spelt_by, loose.values())):  # One student's folder.
        return Layout([Handin(_named(_stem(name)), entries)])
    layout.handins += [Handin(_named(stem), children[child], name) for child, stem in loose.items()]
    return Layout(layout.handins, [child for child in layout.strays if child not in loose])


def _without_wrappers(entries: list[Entry], naming: Naming) -> list[Entry]:
    """Go down through a lone folder or zip that holds a class, not one student's work."""
    level = entries
    for _ in range(_MAX_WRAPPERS):
        folders = {name: own for name, own in by_first_part(level).items() if not _is_loose(own)}
        people = sum(
            name.lower() not in _SOURCE_FOLDERS and not naming.spelt_by(_stem(name))
            for name in folders
        )
        programs = sum(len(entry.parts) == 1 and _is_work(entry.parts[0]) for entry in level)
        if people > max(programs, 1):
            return level
        if len(folders) != 1:
            break
        [(name, own)] = folders.items()
        level = _opened(own)
        if level and _stem(name).lower() == "submissions":
            entries = level
    return entries


def _folder_each(children: dict[str, list[Entry]], activity: str) -> Layout:
    layout = Layout()
    for child, own in children.items():
        if _is_loose(own):
            layout.strays.append(child)
        else:
            name = _stem(child) if _is_zip(own) else child
            layout.handins.append(Handin(_named(name), _contents(own), activity))
    return layout


def _named(folder: str) -> Student:
    return Student(folder, folder=folder)


def _contents(own: list[Entry]) -> list[Entry]:
    """What a folder holds. A zip, or a link in a folder's place, stands for itself."""
    return inside(own) + [entry for entry in own if len(entry.parts) == 1 and not entry.is_folder]


def _opened(own: list[Entry]) -> list[Entry]:
    try:
        return inside(open_zip(own[0], _MAX_WRAPPED_FILES) if _is_zip(own) else own)
    except (Refused, Unreadable):
        return []  # Then it counts as one student's zip, whose row gives the reason.


def _is_zip(own: list[Entry]) -> bool:
    return len(own[0].parts) == 1 and own[0].is_zip


def _is_loose(own: list[Entry]) -> bool:
    """A single file, which cannot hold anyone's work."""
    entry = own[0]
    if len(own) > 1 or len(entry.parts) > 1 or entry.is_folder or entry.is_archive:
        return False
    return entry.problem in ("", BAD_PATH) or _is_work(entry.parts[0])


def _is_work(file_name: str) -> bool:
    return bool(program_name(file_name)) or is_notebook(file_name)


def _stem(name: str) -> str:
    if _is_work(name) or name.lower().endswith(".zip"):
        return (program_name(name) or name).rpartition(".")[0]
    return name
