"""Who is in the class: those who sent work, those on the roster, and those graded before."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.classroom.student import Student, differ, link, person_key, with_unique_labels
from grader.submission.naming import fold


class Member(NamedTuple):
    student: Student
    sender: int | None = None  # Position among those who sent work; None if they sent nothing.
    doubt: str = ""  # Why it is not known whether they did.
    earlier_label: str | None = None  # In the last run's results.
    is_kept: bool = False  # This run adds to those results of theirs.


def class_members(
    senders: Sequence[Student],
    listed: Sequence[Student],
    earlier: Sequence[Student],
    is_kept: Callable[[Student], bool],
) -> list[Member]:
    """Each person once, in alphabetical order. A team's work is each of its members'."""
    members = _team_members(senders, listed)
    teams = {member.sender for member in members}
    in_teams = {member.student.label for member in members}
    members += _individuals(
        {position: sender for position, sender in enumerate(senders) if position not in teams},
        [student for student in listed if student.label not in in_teams],
    )
    members = _with_history(_relabelled(members), earlier, is_kept)
    return sorted(_relabelled(members), key=lambda member: fold(member.student.label))


def _team_members(senders: Sequence[Student], listed: Sequence[Student]) -> list[Member]:
    people = {person_key(student.name) for student in listed}
    teams = {
        name: position
        for position, sender in enumerate(senders)
        if sender.name and not sender.userid and (name := person_key(sender.name)) not in people
    }
    members = []
    for student in listed:
        own = {teams[name] for name in map(person_key, student.groups) if name in teams}
        if len(own) == 1:
            team = own.pop()
            sender = senders[team]
            members.append(
                Member(replace(student, team=sender.label, download=sender.download), team)
            )
        elif own:
            members.append(Member(student, doubt="In several groups that each sent work."))
    return members


def _individuals(senders: dict[int, Student], listed: Sequence[Student]) -> list[Member]:
    pairs = link(list(senders.values()), listed)
    members = []
    unlinked = defaultdict(list)
    for place, (position, sender) in enumerate(senders.items()):
        if place in pairs:
            members.append(Member(_merged(sender, listed[pairs[place]]), position))
        else:
            members.append(Member(sender, position))
            unlinked[person_key(sender.name or sender.label)].append(sender)
    linked = set(pairs.values())
    absent = [student for place, student in enumerate(listed) if place not in linked]
    return members + [
        Member(student, doubt=_doubt(student, unlinked[person_key(student.name)]))
        for student in absent
    ]


def _merged(sender: Student, listed: Student) -> Student:
    """The roster's facts win. A folder keeps its name, unless that is only a person's."""
    label = listed.label if sender.participant else sender.label
    return replace(listed, label=label, folder=sender.folder).completed_by(sender)


def _doubt(student: Student, namesakes: list[Student]) -> str:
    folders = [other.folder for other in namesakes if not differ(student, other)]
    if not folders:
        return ""
    return (
        f"The roster does not tell whether this student sent {' or '.join(folders)}. "
        "Use the grading worksheet as the roster, or give it a column 'Folder'."
    )


def _with_history(
    members: list[Member], earlier: Sequence[Student], is_kept: Callable[[Student], bool]
) -> list[Member]:
    pairs = link([member.student for member in members], earlier)
    for position, place in pairs.items():
        member, before = members[position], earlier[place]
        student = member.student.completed_by(before) if is_kept(before) else member.student
        members[position] = member._replace(
            student=student, earlier_label=before.label, is_kept=is_kept(before)
        )
    found = set(pairs.values())
    absent = [one for place, one in enumerate(earlier) if place not in found and is_kept(one)]
    return members + [Member(one, earlier_label=one.label, is_kept=True) for one in absent]


def _relabelled(members: list[Member]) -> list[Member]:
    students = with_unique_labels(member.student for member in members)
    return [member._replace(student=one) for member, one in zip(members, students, strict=True)]
