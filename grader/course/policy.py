"""The grading policy: when work is due, what lateness costs, and which attempt counts."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from typing import Any, NamedTuple

from grader.course.times import (
    parse_deadline,
    parse_duration,
    parse_extension,
    parse_start,
    parse_zone,
)

Extension = datetime | timedelta  # A deadline of one's own, or how much later it is.


class Penalty(NamedTuple):
    """A percentage of the grade earned, taken once or for each period begun."""

    percent: float
    period: timedelta | None = None


@dataclass(frozen=True)
class Policy:
    """Each field is the key of `course.yaml`, and of an exercise file, that has its name."""

    timezone: tzinfo | None = None  # Of the times here, and of Moodle's, that name none.
    opens: datetime | None = None
    deadline: datetime | None = None
    grace: timedelta = timedelta()
    late_penalty: Penalty | None = None  # Without one, late work earns nothing.
    extensions: Mapping[str, Extension] = field(default_factory=dict)  # By student, as typed.
    attempt: str = "last"  # Or "best".
    grade: str = "by cases"  # Or "all or nothing".
    hints: str = "on"  # Or "off".

    @property
    def zone(self) -> tzinfo | None:
        return self.timezone or (self.deadline.tzinfo if self.deadline else None)

    def zoned(self, time: datetime) -> datetime:
        """The time with a zone: its own, the policy's, or else this machine's."""
        if time.tzinfo:
            return time
        return time.replace(tzinfo=self.zone) if self.zone else time.astimezone()

    def is_open(self, now: datetime) -> bool:
        return self.opens is None or self.zoned(now) >= self.zoned(self.opens)

    def due(self, extension: Extension | None = None) -> datetime | None:
        """The deadline of a student who has this extension. An extension never shortens it."""
        if self.deadline is None:
            return None
        deadline = self.zoned(self.deadline)
        if isinstance(extension, datetime):
            return max(deadline, self.zoned(extension))
        return deadline + (extension or timedelta())

    def lateness(self, sent: datetime, extension: Extension | None = None) -> timedelta:
        """How long after the deadline; zero up to the end of the grace period."""
        if (due := self.due(extension)) is None:
            return timedelta()
        # Subtracting times of one zone would overlook a change to summer time.
        late = timedelta(seconds=self.zoned(sent).timestamp() - due.timestamp())
        return late if late > self.grace else timedelta()

    def share_kept(self, late: timedelta) -> float:
        """What work that is so late keeps of its grade, from 0 to 1."""
        if not late:
            return 1.0
        if self.late_penalty is None:
            return 0.0
        percent, period = self.late_penalty
        return max(1 - percent * (math.ceil(late / period) if period else 1) / 100, 0.0)


def _penalty(text: str) -> Penalty:
    match = re.fullmatch(r"(?i)(\d+(?:[.,]\d+)?) *%(?: *(?:an?|per|each|every|/) *(.+))?", text)
    if match is None or (percent := float(match[1].replace(",", "."))) > 100:
        raise ValueError(f"{text!r} is not a penalty such as '20%' or '10% a day'.")
    if match[2] is None:
        return Penalty(percent)
    if not (period := parse_duration(match[2] if match[2][0].isdigit() else f"1 {match[2]}")):
        raise ValueError(f"{text!r} has no length, unlike a penalty such as '20%' or '10% a day'.")
    return Penalty(percent, period)


def _one_of(*choices: str) -> Callable[[str], str]:
    def choose(text: str) -> str:
        if (typed := " ".join(re.split(r"[\s_-]+", text.lower()))) not in choices:
            raise ValueError(f"{text!r} is neither {' nor '.join(map(repr, choices))}.")
        return typed

    return choose


def _switch(text: str) -> str:
    spellings = {"true": "on", "yes": "on", "false": "off", "no": "off"}
    return _one_of("on", "off")(spellings.get(text.lower(), text))


# What reads each key's value. A function in a dict reads every value of a mapping.
POLICY_KEYS: Mapping[str, Any] = {
    "timezone": parse_zone,
    "opens": parse_start,
    "deadline": parse_deadline,
    "grace": parse_duration,
    "late_penalty": _penalty,
    "extensions": {str: parse_extension},
    "attempt": _one_of("last", "best"),
    "grade": _one_of("by cases", "all or nothing"),
    "hints": _switch,
}
