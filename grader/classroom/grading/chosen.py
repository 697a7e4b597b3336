"""The programs that were found while a download was taken in, kept for when they are graded."""

from grader.classroom.ledger.records import Attempt
from grader.run.limits import KIB, MIB
from grader.submission.choose import Choice

_ROOM_BYTES = 16 * MIB


def bytes_of(choice: Choice) -> int:
    """About how much memory it takes."""
    return KIB + (sum(map(len, choice.program.files.values())) if choice.program else 0)


class ChosenPrograms:
    """It holds only so much. What does not fit is found again from the ledger's files."""

    def __init__(self) -> None:
        self._choices: dict[tuple[int, str, bool], Choice] = {}
        self._room = _ROOM_BYTES

    def keep(self, handin: int, exercise: str, alone: bool, choice: Choice) -> None:
        if choice.program and (size := bytes_of(choice)) <= self._room:
            self._choices[handin, exercise, alone] = choice
            self._room -= size

    def take(self, attempt: Attempt) -> Choice | None:
        return self._choices.pop((attempt.handin, attempt.exercise, attempt.alone), None)
