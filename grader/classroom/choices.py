"""What the instructor can choose about grading a class."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.cases.case import Evaluator


@dataclass(frozen=True)
class Choices:
    """Each is the option of `grader grade` that has its name."""

    exercises: Sequence[str] = ()
    layout: str | None = None
    roster: Path | None = None
    overrides: Path | None = None
    deadline: str | None = None
    max_grade: float | None = None  # 100.
    variation: str | None = None
    variation_column: str | None = None
    evaluator: Evaluator = Evaluator.BIOTES
    cluster: str | None = None
    python: str | None = None
    withdraw: bool = False
    remove: Sequence[str] = ()
    preview: bool = False
    force: bool = False
    grades_only: bool = False
    search_budget: float = 300.0  # Seconds, for the whole class.
    starter: Sequence[Path] = ()
    locale: str | None = None
