"""One judged case, before anything is withheld from the student."""

from typing import NamedTuple

from grader.cases.case import Case
from grader.cases.text import decode
from grader.judge.result import Evidence, Verdict
from grader.run.execution import Execution


class Attempt(NamedTuple):
    """Unlike a `CaseResult` it has a hidden case's evidence, so it never leaves the judge."""

    case: Case
    execution: Execution
    verdict: Verdict
    evidence: Evidence | None
    checker_message: str = ""

    @property
    def stdout(self) -> str:
        return decode(self.execution.stdout)
