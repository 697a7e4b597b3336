"""Where a roster and a download may hold the same person, and no key says so."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from grader.classroom.people.identity import differ, resemblances, same_names
from grader.classroom.people.student import Student

_MOST_NAMED = 3


def stand_ins(people: Mapping[int, Student], senders: Collection[int]) -> set[int]:
    """Namesakes on the roster for whom as many senders of their name have rows already.

    Each of them sent something, and nothing says which. Their own rows would count them twice.
    """
    unlinked = {person: people[person] for person in people if not people[person].listed}
    absent = {one: people[one] for one in people if people[one].listed and one not in senders}
    matches: defaultdict[int, set[int]] = defaultdict(set)
    for person, sender in same_names(absent, unlinked):
        matches[person].add(sender)
    claims: defaultdict[frozenset[int], set[int]] = defaultdict(set)
    for person, own in matches.items():
        claims[frozenset(own)].add(person)
    return {person for own, them in claims.items() if len(own) >= len(them) > 1 for person in them}


def doubts(
    people: Mapping[int, Student], senders: Collection[int], *, fits_nobody: bool
) -> dict[int, str]:
    """Those on the roster who may be among an exercise's `senders` under another name, and why.

    If the roster `fits_nobody` who ever sent anything, it lacks the key that the downloads use.
    """
    unlinked = [people[one] for one in senders if one in people and not people[one].listed]
    absent = {one: people[one] for one in people if people[one].listed and one not in senders}
    if not unlinked or not absent:
        return {}
    teams = [sender for sender in unlinked if sender.team]
    by_word = defaultdict(list)
    for sender in unlinked:
        for word in () if sender.team else resemblances(sender):
            by_word[word].append(sender)
    found = {}
    for person, student in absent.items():
        alike = [sender for word in sorted(resemblances(student)) for sender in by_word[word]]
        others = [one for one in alike or unlinked * fits_nobody if not differ(student, one)]
        if others:
            found[person] = (
                f"The roster does not tell whether this student is {_names(others)}. Use the "
                "grading worksheet as the roster, give it a column 'Folder', 'Username' or "
                "'User ID', or set the grade."
            )
        elif teams and (fits_nobody or not student.groups):
            found[person] = (
                f"The roster does not tell whether this student is in {_names(teams)}. Use the "
                "grading worksheet as the roster, give it a column 'Group', or set the grade."
            )
    return found


def _names(students: list[Student]) -> str:
    labels = list(dict.fromkeys(student.label for student in students))
    return " or ".join(labels[:_MOST_NAMED]) + " or another" * (len(labels) > _MOST_NAMED)
