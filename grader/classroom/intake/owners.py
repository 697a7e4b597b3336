"""Enrolling a download's senders, and finding the members of its groups."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.classroom.intake.download import Download
from grader.classroom.intake.moodle import team
from grader.classroom.intake.sender import Activity, Sender, Version
from grader.classroom.ledger.ledger import Enrolled, Ledger
from grader.classroom.ledger.migration import complete_old_people
from grader.classroom.people.identity import differ, keys_of, link
from grader.classroom.people.roster import Roster, assignment_of
from grader.classroom.people.student import Student, name_key


class Owned(NamedTuple):
    sender: Sender
    owners: list[int]  # The student, the members of the group, or the group if they are unknown.


def settle_numbers(download: Download, roster: Roster | None, known: Sequence[Student]) -> None:
    """Decide whether each Assignment's numbers are its participants' or its groups'."""
    people = [student for student in (roster.students if roster else known) if student.listed]
    groups = {name_key(group) for student in people for group in student.groups}
    groups -= {name_key(student.name) for student in people}
    for activity in download.activities:
        numbered = [one.student for one in activity.senders if one.student.participant]
        has_team = any(sender.student.team for sender in activity.senders)
        if numbered and (has_team or any(name_key(one.name) in groups for one in numbered)):
            activity.senders = [
                one._replace(student=team(one.student.label)) if one.student.participant else one
                for one in activity.senders
            ]


def is_worksheet_of(roster: Roster | None, activity: Activity) -> bool:
    """A group's number is no participant's, so there the groups' names tell."""
    if roster is None or roster.worksheet is None or not activity.is_assignment:
        return False
    groups = {name_key(group) for student in roster.students for group in student.groups}
    students = (sender.student for sender in activity.senders)
    return any(
        one.participant in roster.worksheet.listings or one.team in groups for one in students
    )


def enrol_roster(ledger: Ledger, roster: Roster, download: Download | None) -> list[int]:
    """Returns the person of each of its students."""
    students = roster.students
    for activity in download.activities if download else ():
        if is_worksheet_of(roster, activity):
            students = [replace(one, assignment=assignment_of(activity.name)) for one in students]
    complete_old_people(ledger, students)
    enrolled = ledger.enrol(students)
    if download:
        _settle_claims(ledger, enrolled, [sender.student for _, sender in download.senders()])
    return [person for person, _ in enrolled]


def _settle_claims(ledger: Ledger, roster: Sequence[Enrolled], senders: Sequence[Student]) -> None:
    """Settle each sender who is on this roster, and by a key is someone on an earlier one only.

    If the class is the same and only the email differs, the address has changed. Otherwise the two
    are namesakes, as in two sections, and this download's folder is of the one on its roster.
    """
    people, is_new = ledger.people(), dict(roster)
    former = {one: people[one] for one in people if people[one].listed and one not in is_new}
    if not former:
        return
    current = {person: people[person] for person in is_new}
    is_same_class = 2 * (sum(is_new.values()) - 1) < len(is_new)
    matches = zip(senders, link(senders, current), link(senders, former), strict=True)
    for sender, now, before in matches:
        if now and before and set(keys_of(sender)) & set(keys_of(people[before[0]])):
            student, earlier = people[now[0]], people[before[0]]
            if is_same_class and is_new[now[0]] and not differ(replace(earlier, email=""), student):
                ledger.merge(now[0], before[0])
            elif sender.folder and not student.folder:
                ledger.enrol([replace(student, folder=sender.folder)])


def owners_in(ledger: Ledger, activity: Activity, listed: Mapping[int, Student]) -> Iterator[Owned]:
    """`listed` are the people whose groups are known."""
    teams = {sender.student.team: sender for sender in activity.senders if sender.student.team}
    members: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for person, student in listed.items() if teams else ():
        if own := tuple(sorted(teams.keys() & map(name_key, student.groups))):
            members[own].append(person)
    for own, people in members.items():
        yield Owned(_together([teams[name] for name in own]) if own[1:] else teams[own[0]], people)
    others = [sender for sender in activity.senders if (sender.student.team,) not in members]
    complete_old_people(ledger, [sender.student for sender in others])
    enrolled = ledger.enrol([sender.student for sender in others]) if others else []
    yield from (Owned(sender, [one.person]) for sender, one in zip(others, enrolled, strict=True))


def _together(teams: Sequence[Sender]) -> Sender:
    """Someone in several groups has the work of each, for the instructor to pick from."""
    entries = [
        entry.moved((sender.student.label, *entry.parts))
        for sender in teams
        for entry in sender.versions[-1].entries
    ]
    name = " + ".join(sender.student.label for sender in teams)
    times = [sent for sender in teams if (sent := sender.versions[-1].sent)]
    return Sender(team(name), name, [Version(entries, sent=min(times, default=None))])
