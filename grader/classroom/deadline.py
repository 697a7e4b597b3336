"""Which of a student's attempts counts, where there is a deadline.

Times have the form of VPL's attempt folders, 2026-03-01-14-05-09, which sorts.
"""

import re
from collections.abc import Iterable
from datetime import datetime

from grader.classroom.layout import Handin
from grader.classroom.roster import Roster, participant_of
from grader.classroom.student import Student
from grader.classroom.table import Line, Table
from grader.classroom.work import Attempt, last_attempt
from grader.errors import GraderError
from grader.judge.result import Status
from grader.submission.naming import fold

_FORM = "%Y-%m-%d-%H-%M-%S"
_TYPED = r"(\d{4})-(\d\d?)-(\d\d?)(?:[ T-](\d\d?)[:-](\d\d)(?:[:-](\d\d))?)?"
# How each month starts in English, Portuguese, Spanish, French and Italian.
_MONTHS = (
    *("jan|ene|gen", "feb|fev", "mar", "apr|abr|avr", "may|mai|mag", "jun|juin|giu"),
    *("jul|juil|lug", "aug|ago|aou", "sep|set", "oct|out|ott", "nov", "dec|dez|dic"),
)
_DECIDE = "Pick the file in the overrides file to grade it all the same, or set a grade there."


def attempt_time(typed: str) -> str:
    """A day alone means its last second."""
    if time := _typed_time(typed):
        return time
    raise GraderError(
        f"The deadline {typed!r} is not a time such as '2026-03-01 23:59'. "
        "Give it by the Moodle server's clock, without a time zone."
    )


class Deadline:
    """VPL's download has each attempt's time. An Assignment's has one attempt and no time, but
    its grading worksheet says when that was last changed."""

    def __init__(self, typed: str, handins: Iterable[Handin], roster: Roster | None) -> None:
        self._time = attempt_time(typed)
        self._changed = _times_in(roster.table) if roster else {}
        handins = list(handins)
        # VPL's "Download submissions" has only the last attempts, and does not say so.
        self._complete = {handin.activity for handin in handins if len(handin.attempts()) > 1}
        from_assignment = any(handin.student.participant for handin in handins)
        if not self._changed and (from_assignment or not any(map(Handin.attempts, handins))):
            raise GraderError(
                "--deadline needs the time of each attempt, which only VPL's download has. For an "
                "Assignment, give as --roster its grading worksheet, with the column 'Last "
                "modified (submission)'. Or leave it out, and set late grades in an overrides file."
            )

    def attempt(self, handin: Handin, student: Student) -> Attempt:
        """Where the attempt that would count may be lacking, there is no grade, and not a zero."""
        if attempts := handin.attempts():
            if in_time := [time for time in attempts if time <= self._time]:
                return Attempt.at(in_time[-1], attempts[in_time[-1]])
            if handin.activity in self._complete:
                late = f"The first attempt, {min(attempts)}, came after the deadline."
                return last_attempt(handin)._replace(objection=late, status=Status.MISSING)
            objection = (
                f"The attempt {max(attempts)} came after the deadline, and this download has no "
                "one's earlier attempts. Use VPL's 'Download all submissions'."
            )
        elif (changed := self._time_of(handin, student)) is None:
            objection = "Nothing tells whether this work came by the deadline."
        elif changed > self._time:
            objection = (
                f"Last changed at {changed}, after the deadline. No earlier version is here."
            )
        else:
            return last_attempt(handin)
        return last_attempt(handin)._replace(objection=f"{objection} {_DECIDE}")

    def _time_of(self, handin: Handin, student: Student) -> str | None:
        """A team's number is no participant's, and another Assignment's is not in the worksheet."""
        return self._changed.get(
            student.participant if student.team else handin.student.participant
        )


def _times_in(worksheet: Table) -> dict[str, str]:
    """By participant. Moodle writes `-` for those who sent nothing."""
    return {
        participant: _time_on(worksheet, line)
        for line in worksheet.lines
        if worksheet.cell(line, "submitted").strip("-")
        if (participant := participant_of(worksheet, line))
    }


def _time_on(worksheet: Table, line: Line) -> str:
    text = worksheet.cell(line, "submitted")
    if time := _typed_time(text) or _spelt_time(fold(text)):
        return time
    raise GraderError(
        f"{worksheet.path}:{line.number}: {text!r} is not a time with the month's name, or one "
        "such as '2026-03-01 23:59'. Use the worksheet as Moodle gives it."
    )


def _typed_time(text: str) -> str | None:
    if not (match := re.fullmatch(_TYPED, text.strip())):
        return None
    year, month, day, *clock = (int(part or 0) for part in match.groups())
    return _checked(year, month, day, *(clock if match[4] else (23, 59, 59)))


def _spelt_time(text: str) -> str | None:
    """As in `sunday, 1 march 2026, 2:05 pm` or `martes, 3 de febrero de 2026, 14:05`."""
    if not (match := re.fullmatch(r"(.*)\b(\d{4})\D+(\d\d?)[:h](\d\d)\s*([ap]\W*m\W*)?", text)):
        return None
    date, year, hour, minute, half = match.groups()
    days = re.findall(r"\d+", date)
    months = [
        number
        for word in re.findall("[a-z]+", date)
        for number, start in enumerate(_MONTHS, 1)
        if re.match(start, word)
    ]
    if len(days) != 1 or not months:
        return None
    hours = int(hour) % 12 + 12 * half.startswith("p") if half else int(hour)
    month = months[-1]  # The weekday comes first, and `martes` is no month.
    return _checked(int(year), month, int(days[0]), hours, int(minute), 0)


def _checked(year: int, month: int, day: int, hour: int, minute: int, second: int) -> str | None:
    try:
        return datetime(year, month, day, hour, minute, second).strftime(_FORM)
    except ValueError:
        return None
