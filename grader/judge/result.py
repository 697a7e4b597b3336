"""The one record of a graded program, from which every report is made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    PASSED = "passed"
    WRONG_OUTPUT = "wrong_output"
    CRASHED = "crashed"
    TIMEOUT = "timeout"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"


class Status(Enum):
    GRADED = "graded"
    MISSING = "missing"
    EMPTY = "empty"
    COMPILE_ERROR = "compile_error"
    AMBIGUOUS = "ambiguous"  # No grade.
    ERROR = "error"  # A fault of the grader or its machine; no grade.


@dataclass(frozen=True)
class GradeRange:
    minimum: float = 0.0
    maximum: float = 100.0


class Comparison(Enum):
    """How closely a case reads the output. Reports blame only differences that count."""

    LINES = "lines"
    ENDING = "ending"
    TOLERANCE = "tolerance"
    CHECKER = "checker"
    EXACT = "exact"  # This and the rest are VPL's own matchers.
    EXACT_ENDING = "exact_ending"
    WORDS = "words"
    NUMBERS = "numbers"
    PATTERN = "pattern"
    NONE = "none"  # The case has no `output=`, so no output passes it.


@dataclass(frozen=True)
class Evidence:
    """What a student may see of a failed case."""

    input: str
    expected: str
    printed: str
    stderr: str = ""
    exit_code: int = 0
    comparison: Comparison = Comparison.LINES
    tolerance: float = 0.0
    arguments: tuple[str, ...] = ()
    expected_exit_code: int | None = None


class Failure(NamedTuple):
    evidence: Evidence
    verdict: Verdict


@dataclass(frozen=True)
class CaseResult:
    name: str
    verdict: Verdict
    hidden: bool = False
    evidence: Evidence | None = None  # Never for a hidden case, so no renderer can leak one.
    message: str = ""  # The instructor's fail message, or the checker's on a visible case.
    # Of a failure: equal for programs that fail the case in the same way. For the instructor alone.
    fingerprint: str = field(default="", repr=False)


def visible_failures(cases: Sequence[CaseResult]) -> dict[int, Failure]:
    """By their positions."""
    return {
        position: Failure(case.evidence, case.verdict)
        for position, case in enumerate(cases)
        if case.evidence and not case.hidden
    }


@dataclass(frozen=True)
class Diagnosis:
    """One cause, said once for all the cases that share it."""

    kind: str  # A key of `report/locales/*/diagnosis.py`.
    details: Mapping[str, str] = field(default_factory=dict)  # Fills the message.
    cases: tuple[int, ...] = ()  # Positions in `Result.cases`, of visible cases only.
    line: int | None = None  # In the student's file, from 1.
    # What a stored result said, to be shown if its kind has no message any more.
    stored_text: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Result:
    exercise: str
    status: Status
    grade: float | None
    grade_range: GradeRange = field(default_factory=GradeRange)
    student: str = ""
    file: str = ""
    language: str = ""
    cases: tuple[CaseResult, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    message: str = ""  # The compiler's words, the ambiguous candidates, or the fault.
    withheld_cases: int = 0
    unread_files: tuple[str, ...] = ()  # With no program: those that may have held the answer.
    failing_input: Failure | None = None  # A hint: a small one that is not from a hidden case.

    @property
    def passed_cases(self) -> int:
        return sum(case.verdict is Verdict.PASSED for case in self.cases)

    @property
    def passed(self) -> bool:
        """Whether the program ran, passed every case and kept every rule on its source."""
        has_passed = self.status is Status.GRADED and self.passed_cases == len(self.cases)
        return has_passed and not self.broken_rules

    @property
    def broken_rules(self) -> list[Diagnosis]:
        return [one for one in self.diagnoses if one.kind.startswith(("forbidden_", "required_"))]
