"""The downloads of Moodle's Assignment and of VPL, known by their forms."""

import re
from contextlib import suppress
from datetime import datetime

from grader.classroom.intake.sender import (
    Activity,
    Children,
    Sender,
    Version,
    contents,
    folder_sender,
    is_loose,
)
from grader.classroom.people.roster import assignment_of
from grader.classroom.people.student import Student, name_key
from grader.submission.entries import Entry, Unreadable, by_first_part, inside

_ASSIGNMENT = re.compile(
    r"(?P<place>(?P<name>[^/]+?)(_(?P<number>\d+))?_assignsubmission_)[a-z]+(_(?P<file>.*))?",
    re.DOTALL,
)
_ATTEMPT = re.compile(r"\d{4}(-\d\d){5}")
_VPL_GROUP = re.compile(r"(?P<name>.+) Group \d+ ?")
_VPL_USER = re.compile(r"(?P<name>.*) (?P<userid>\d+) (?P<login>\S+)")
_VPL_OWN_FILES = ("Report.txt", "Errors.txt")
_FEWEST_ANONYMOUS = 3  # Fewer with one name may be namesakes.


def moodle_activity(children: Children, name: str) -> Activity | None:
    """None unless the folder is one of Moodle's downloads."""
    if any(map(_ASSIGNMENT.fullmatch, children)):
        return _assignment(children, name)
    paths = (entry.parts for own in children.values() for entry in own)
    if any(len(path) > 1 and _ATTEMPT.fullmatch(path[1]) for path in paths):
        return _vpl(children, name)
    return None


def team(name: str) -> Student:
    return Student(name, name, team=name_key(name) or name)


def vpl_student(folder: str) -> Student:
    if match := _VPL_GROUP.fullmatch(folder):
        return team(match["name"])
    if match := _VPL_USER.fullmatch(folder):
        name, userid, login = match.groups()
        return Student(folder, sort_name=name, userid=userid, login=login)
    return Student(folder, folder=folder)


def attempt_time(folder: str) -> datetime | None:
    """Of one of VPL's attempts, whose folder is named as in `2026-03-01-14-05-09`."""
    with suppress(ValueError):
        if _ATTEMPT.fullmatch(folder):
            year, month, day, hour, minute, second = map(int, folder.split("-"))
            return datetime(year, month, day, hour, minute, second) if year > 1970 else None
    return None


def _assignment(children: Children, name: str) -> Activity:
    """Its numbers are participants' or groups', which only the roster tells apart."""
    activity = Activity(name, is_assignment=True)
    matches = {child: match for child in children if (match := _ASSIGNMENT.fullmatch(child))}
    places = {match["place"]: match for match in matches.values()}
    is_blind = len(places) >= _FEWEST_ANONYMOUS and len({m["name"] for m in places.values()}) == 1
    senders = {}
    for place, match in places.items():
        shown, number = match["name"], match["number"]
        student = Student(
            f"{shown} {number}" if is_blind else shown,
            "" if is_blind else shown,
            participant=number,
            assignment=assignment_of(name),
        )
        senders[place] = Sender(student if number else team(shown), place, [Version([])])
    for child, own in children.items():
        if child in matches:
            file, [version] = matches[child]["file"], senders[matches[child]["place"]].versions
            flat = (entry.moved((file, *entry.parts[1:])) for entry in own)
            version.entries.extend(flat if file else contents(own))
        elif is_loose(own):
            activity.strays.append(child)
        else:
            senders[child] = folder_sender(child, own)
    activity.senders += senders.values()
    return activity


def _vpl(children: Children, name: str) -> Activity:
    activity = Activity(name, clock=_clock(children.get(_VPL_OWN_FILES[0], [])))
    for child, own in children.items():
        if not is_loose(own):
            sender = folder_sender(child, own)
            [whole] = sender.versions
            versions = [
                Version(inside(entries), folder, sent)
                for folder, entries in sorted(by_first_part(whole.entries).items())
                if (sent := attempt_time(folder))
            ]
            student = vpl_student(sender.place)
            activity.senders.append(sender._replace(student=student, versions=versions or [whole]))
        elif child not in _VPL_OWN_FILES:
            activity.strays.append(child)
    # "Download submissions" has only the last attempts, and does not say so.
    activity.has_history = any(sender.versions[1:] for sender in activity.senders)
    return activity


def _clock(report: list[Entry]) -> datetime | None:
    with suppress(Unreadable, ValueError):
        for entry in report:
            text = entry.content() if entry.size < 10_000 else b""
            if stated := re.search(rb"\d{4}-\d\d-\d\dT[\d:]{8}[+-]\d\d:\d\d", text):
                return datetime.fromisoformat(stated[0].decode())
    return None
