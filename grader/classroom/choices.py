"""What the instructor can choose about grading a class."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.cases.case import Evaluator
from grader.errors import GraderError

_TIME = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)(?:[ T-](\d\d?)[:-](\d\d)(?:[:-](\d\d))?)?")


@dataclass(frozen=True)
class Choices:
    """Each is the option of `grader grade` that has its name."""

    exercises: Sequence[str] = ()
    roster: Path | None = None
    overrides: Path | None = None
    deadline: str | None = None
    max_grade: float = 100.0
    variation: str | None = None
    variation_column: str | None = None
    evaluator: Evaluator = Evaluator.BIOTES
    cluster: str | None = None
    python: str | None = None
    force: bool = False
    grades_only: bool = False
    search_budget: float = 300.0  # Seconds, for the whole class.
    starter: Sequence[Path] = ()
    locale: str | None = None


def attempt_time(deadline: str) -> str:
    """The deadline in the form of VPL's attempt folders. A day alone means its last second."""
    from datetime import datetime

    if match := _TIME.fullmatch(deadline.strip()):
        year, month, day, *time = (int(part or 0) for part in match.groups())
        hour, minute, second = time if match[4] else (23, 59, 59)
        try:
            return f"{datetime(year, month, day, hour, minute, second):%Y-%m-%d-%H-%M-%S}"
        except ValueError:
            pass
    raise GraderError(
        f"The deadline {deadline!r} is not a time such as '2026-03-01 23:59'. "
        "Give it by the Moodle server's clock, without a time zone."
    )
