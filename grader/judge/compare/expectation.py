"""What a case expects of a run. A case passes if the run meets any one of its expectations."""

from typing import NamedTuple, Protocol

from grader.cases.case import Evaluator
from grader.cases.matching.match import matches
from grader.cases.text import decode
from grader.judge.compare.tolerance import within_tolerance


class Decision(NamedTuple):
    is_right: bool
    message: str = ""  # What a checker says of a wrong answer.


class Expectation(Protocol):
    def check(self, printed: bytes) -> Decision: ...


class VplOutput(NamedTuple):
    """An `output=` value, matched as VPL matches it."""

    value: str
    evaluator: Evaluator = Evaluator.BIOTES

    def check(self, printed: bytes) -> Decision:
        return Decision(matches(self.value, printed, evaluator=self.evaluator))


class Numbers(NamedTuple):
    """The lines and words of `text`, with each number within the tolerance."""

    text: str
    tolerance: float

    def check(self, printed: bytes) -> Decision:
        return Decision(within_tolerance(self.text, decode(printed), self.tolerance))
