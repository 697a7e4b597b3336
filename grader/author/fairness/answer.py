"""All that is known of one input's answer."""

from dataclasses import dataclass, field
from functools import cached_property

from grader.author.fairness.expected import Lines
from grader.author.fairness.form import OutputForm
from grader.author.harness.client import Observation
from grader.cases.case import Case, Input
from grader.spec.expressions.expression import Scope
from grader.spec.expressions.functions import answer_record


@dataclass(frozen=True, eq=False)
class Answer:
    """The reference's answers to an input, not yet checked against the programs in `right/`."""

    given: Input
    expected: tuple[Lines, ...] = ()  # A program must meet one of them.
    form: OutputForm = field(default_factory=OutputForm)
    readings: tuple[str, ...] = ("",)  # What each reading prints, the reference first.
    seen: Observation = field(default_factory=lambda: Observation(None))  # Of the reference.
    ties: tuple[int, ...] = ()  # Which of its numbers are exact rounding ties.
    is_plain: bool = True  # No tie or noise leaves a choice of digits.
    doubt: str = ""  # Why the input is unfair, if it is.
    fault: str = ""  # How the reference failed on it, or why it is no valid input.

    @property
    def is_fair(self) -> bool:
        return not (self.doubt or self.fault)

    @property
    def printed(self) -> str:
        return self.readings[0]

    @cached_property
    def case(self) -> Case:
        values = (value for lines in self.expected for value in lines.as_outputs(self.form))
        return self.given.as_case(tuple(dict.fromkeys(values)))

    @cached_property
    def scope(self) -> Scope:
        """What `answers:` and edges see."""
        values = self.given.parsed.values if self.given.parsed else {}
        return {"answer": answer_record(self.printed), **values}
