"""What a run learnt from its download and roster, besides what went into the ledger."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from grader.classroom.grading.chosen import ChosenPrograms
from grader.classroom.people.roster import Roster
from grader.classroom.people.worksheet import Worksheet


class Place(NamedTuple):
    """One sender's folder in an Assignment's download."""

    start: str  # Of its name, up to the kind of submission.
    team: str  # If a group sent it.
    people: list[int]


@dataclass
class Receipt:
    roster: Roster | None = None
    participants: dict[str, int] = field(default_factory=dict)  # The worksheet's, as people.
    places: list[Place] = field(default_factory=list)
    assignments: int = 0  # How many of Moodle's the download holds.
    handins: list[int] = field(default_factory=list)  # The download's.
    programs: ChosenPrograms = field(default_factory=ChosenPrograms)
    answered: set[str] = field(default_factory=set)  # The exercises that somebody sent in it.
    worksheet: Worksheet | None = None  # The roster, if it is one to fill in.
    exercises: list[str] = field(default_factory=list)  # Those of the worksheet's Assignment.
    unmatched: list[str] = field(default_factory=list)
    overrides_files: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
