"""One student's files, and which of them answers each exercise."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.classroom.layout import Handin
from grader.judge.exercise import Exercise
from grader.judge.grade import without_program
from grader.judge.result import Status
from grader.run.program import Program
from grader.submission.choose import Choice, Outcome, Submission
from grader.submission.entries import Entry, inside
from grader.submission.naming import Naming


class Found(NamedTuple):
    """The program for an exercise, or the status and the reason where there is none."""

    program: Program | None = None
    file: str = ""
    status: Status = Status.MISSING
    message: str = ""


class Attempt(NamedTuple):
    """The files that count, of what a student sent to one activity."""

    entries: list[Entry]
    folder: str = ""  # As `2026-03-01-14-05-09/`, where there are several.
    objection: str = ""  # Why it is not graded, unless the instructor picks a file of it.
    status: Status = Status.ERROR  # Of an exercise whose program meets that objection.

    @classmethod
    def at(cls, time: str, entries: list[Entry]) -> "Attempt":
        return cls(inside(entries), f"{time}/")


def last_attempt(handin: Handin) -> Attempt:
    attempts = handin.attempts()
    return (
        Attempt.at(max(attempts), attempts[max(attempts)]) if attempts else Attempt(handin.entries)
    )


class Work:
    def __init__(
        self,
        handins: Sequence[Handin],
        naming: Naming,
        attempt_of: Callable[[Handin], Attempt] = last_attempt,
    ) -> None:
        attempts = [(attempt_of(handin), handin.activity) for handin in handins]
        self._sent = [(one, Submission(one.entries, naming, name)) for one, name in attempts]

    def find(self, exercise: str, *, alone: bool) -> Found:
        wanted = Exercise(exercise, ())
        found = [(attempt, sent.choose(wanted, alone=alone)) for attempt, sent in self._sent]
        found = [one for one in found if one[1].outcome is not Outcome.MISSING]
        if not found:
            return Found()
        attempt, choice = min(found, key=lambda one: (not one[1].program, one[0].objection))
        if attempt.objection:
            return Found(status=attempt.status, message=attempt.objection)
        return _found(attempt, choice)

    def pick(self, path: str) -> Found:
        picked = [
            _found(attempt, sent.pick(path.removeprefix(attempt.folder), Exercise("", ())))
            for attempt, sent in self._sent
        ]
        return min(picked, key=lambda found: not found.program, default=Found(status=Status.ERROR))

    def unmatched(self) -> list[str]:
        return [attempt.folder + path for attempt, sent in self._sent for path in sent.unused()]


def _found(attempt: Attempt, choice: Choice) -> Found:
    if choice.program:
        return Found(choice.program, attempt.folder + choice.file)
    return Found(status=without_program(choice, Exercise("", ())).status, message=choice.message)
