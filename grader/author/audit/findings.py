"""What an audit finds, and the findings that are about single cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from grader.author.fairness.leeway import printed_by
from grader.author.fairness.oracle import Answer, Oracle, why_unfit_for_terminal
from grader.author.reference.faults import fault_of, quoted
from grader.cases.case import Case
from grader.cases.expected import readable
from grader.cases.kind import Kind, kind_of


class Flaw(Enum):
    PASSES = "wrong program passes"
    BRANCH = "branch never run"
    INVALID = "invalid input"
    DISAGREES = "expected output disagrees"
    UNFAIR = "unfair case"
    LOOSE = "loose matcher"
    DIFFERENT = "evaluators differ"
    MISREAD = "misread line"


@dataclass(frozen=True)
class Finding:
    kind: Flaw
    message: str
    line: int = 0  # In the suite's file.
    case: str = ""
    input: str | None = None  # The smallest found that shows it.
    fails: bool = True  # False for what no valid input is known to mend.


def case_findings(oracle: Oracle, cases: Sequence[Case]) -> list[list[Finding]]:
    """For each case: an invalid input, a wrong expectation, or a right answer that it rejects."""
    answers = oracle.answers([case.input for case in cases])
    objections = oracle.objections(cases)
    label = oracle.sources.reference_label
    failures = [dict(oracle.failures(each, cases)) for each in oracle.sources.readings.values()]

    def about(case: Case, answer: Answer) -> Iterator[tuple[Flaw, str]]:
        if problem := oracle.inputs.problem(case.input):
            yield Flaw.INVALID, f"{problem}."
        if all(case in failed for failed in failures):
            execution = failures[0][case]
            expected = "".join(map(readable, case.outputs[:1]))
            difference = _difference(expected, printed_by(execution) or "")
            yield Flaw.DISAGREES, fault_of(label, case.input, execution) or difference
        elif reason := _unfairness(oracle, case, answer, objections.get(case.input)):
            yield Flaw.UNFAIR, reason

    return [
        [Finding(kind, message, case.line, case.name) for kind, message in about(case, answer)]
        for case, answer in zip(cases, answers, strict=True)
    ]


def _difference(expected: str, printed: str) -> str:
    return f"It expects:\n{quoted(expected)}\nThe reference prints:\n{quoted(printed)}"


def _unfairness(oracle: Oracle, case: Case, answer: Answer, objector: str | None) -> str | None:
    if reason := why_unfit_for_terminal(case.input):
        return f"{reason}."
    if case.arguments or case.program or case.exit_code is not None:
        return None  # The oracle answers an input alone.
    for value in answer.outputs:
        if kind_of(value) is Kind.EXACT and not oracle.accepts(case, readable(value)):
            return (
                f"It rejects an answer that a right program may print:\n{quoted(readable(value))}"
            )
    return objector and f"{objector} fails it."
