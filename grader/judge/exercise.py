"""Everything that grading one exercise needs, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from grader.cases.case import Case, Evaluator
from grader.run.limits import Limits
from grader.run.program import Program


class Match(Enum):
    LINES = "lines"
    ENDING = "ending"
    NUMBERS = "numbers"
    CHECKER = "checker"


@dataclass(frozen=True)
class Mistake:
    """A mistake that the instructor named, known by what it prints."""

    name: str
    hint: str
    outputs: Mapping[str, str]  # From an input's fingerprint to that of the wrong output.


@dataclass(frozen=True)
class Rules:
    """What a `.cases` file cannot hold. It travels with the hook and the handout."""

    limits: Limits = field(default_factory=Limits)
    match: Match = Match.LINES  # `lines` and `ending` are spelt out in the cases themselves.
    tolerance: float = 0.0  # For `numbers`: absolute, or relative for values above 1.
    checker: Program | None = None
    mistakes: tuple[Mistake, ...] = ()
    weight: float = 1.0  # In the class's total.
    all_or_nothing: bool = False  # One failed case costs the whole grade.
    withheld_cases: int = 0  # Hidden cases that a handout leaves out.
    checks_memory: bool = False  # C and C++ fail a case on an unset variable or an overrun.


@dataclass(frozen=True)
class Exercise:
    name: str
    cases: tuple[Case, ...]  # Of every variation.
    rules: Rules = field(default_factory=Rules)
    files: Mapping[str, bytes] = field(default_factory=dict)  # Laid beside each program.
    evaluator: Evaluator = Evaluator.BIOTES
