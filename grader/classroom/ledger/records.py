"""What goes into the ledger, and what comes out."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from hashlib import sha256
from typing import NamedTuple

from grader.cases.read import variations_of
from grader.judge.exercise import Exercise
from grader.judge.result import Status
from grader.judge.stored import exercise_to_json

INSTRUCTOR = 0  # A person whose attempts are kept, and appear in no gradebook.
FILES_GONE = "files gone"  # The basis of an older release's result that cannot be graded again.


@dataclass(frozen=True)
class Handin:
    """Everything that one person or group sent at one time. Zips are not opened."""

    files: Mapping[str, bytes]
    sent: datetime | None = None  # Without a zone if it was read off Moodle's clock.
    problems: Mapping[str, str] = field(default_factory=dict)  # Why a path could not be read.
    source: str = ""  # The path of the download that held it; empty if sent to the service.
    sender: str = ""  # What the download calls its owner.
    activity: str = ""  # The name of the download or folder, which may be an exercise's.
    folder: str = ""  # Of one of VPL's attempts.
    team: str = ""  # The group that sent it, if one did.
    clock: datetime | None = None  # A reading of the server's clock, with its offset from UTC.
    has_history: bool = True  # Earlier versions, if there were any, are in the ledger too.


class Attempt(NamedTuple):
    """A hand-in as an answer to one exercise, with the outline of its result."""

    id: int
    person: int
    exercise: str
    handin: int
    alone: bool  # It was sent for this exercise only, so a program of any name may be the answer.
    unplaced: bool  # It holds something that may be for this exercise, or for another.
    sent: datetime | None
    clock: datetime | None
    has_history: bool
    folder: str
    team: str
    file: str  # The one that was graded.
    status: Status | None  # None until it is graded.
    grade: float | None
    maximum: float
    timeouts: int  # How many cases ran out of time.
    failures: int
    suite: str  # The `Suite.digest` that it was graded by.
    basis: str  # A digest of all else that the result rests on, for whoever graded it.
    result: str  # The key of the whole result.
    deadline: str = ""  # The `--deadline` of the last download that held this student's work.


class Origin(Enum):
    """Where an override was made. Of two that say the same thing, the later here wins."""

    WORKSHEET = "worksheet"  # Its grade stands only for someone who sent nothing.
    FILE = "file"
    PAGE = "page"


class Override(NamedTuple):
    """The instructor's own decision about one student's exercise."""

    file: str = ""  # The one to grade, by its path or the end of it.
    grade: float | None = None
    out_of: float = 100.0
    note: str = ""
    extension: str = ""  # As `parse_extension` reads it.


def digest_of(*facts: object) -> str:
    return sha256(json.dumps(facts).encode()).hexdigest()[:32]


class Suite:
    """An exercise as it is today."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.variations = variations_of(exercise.cases)
        unweighted = replace(exercise, rules=replace(exercise.rules, weight=1.0))
        self._digest = digest_of(exercise_to_json(unweighted))  # A weight bears only on the total.

    def digest(self, variation: str | None) -> str:
        """Equal for as long as a program's result stays true for a student of this variation."""
        return f"{self._digest} {variation or ''}" if self.variations else self._digest
