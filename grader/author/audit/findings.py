"""What an audit finds, and the findings that are about single cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from grader.author.fairness.answer import Answer
from grader.author.fairness.oracle import BREAKS_ANSWERS, Oracle, why_unfit_for_terminal
from grader.author.reference.faults import fault_of, quoted
from grader.author.reference.judge import printed_by
from grader.cases.case import Case
from grader.cases.matching.expected import readable


class Flaw(Enum):
    PASSES = "wrong program passes"
    CONSTANT = "constant answer"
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
    reference, judge = oracle.reference, oracle.judge
    answers = oracle.answers(list(map(reference.input_of, cases)))
    objections = judge.objections(cases)
    failures = [dict(judge.failures(each, cases)) for each in reference.readings.values()]

    def about(case: Case, answer: Answer) -> Iterator[tuple[Flaw, str]]:
        if problem := reference.inputs.problem(answer.given.text):
            yield Flaw.INVALID, f"{problem}."
        elif answer.doubt == BREAKS_ANSWERS:
            yield Flaw.INVALID, f"{answer.doubt}."
        if all(case in failed for failed in failures):
            execution = failures[0][case]
            expected = "".join(map(readable, case.outputs[:1]))
            difference = _difference(expected, printed_by(execution) or "")
            yield Flaw.DISAGREES, fault_of(reference.label, case.input, execution) or difference
        elif reason := _unfairness(oracle, case, answer):
            yield Flaw.UNFAIR, reason
        elif objection := objections.get(case.given):
            yield Flaw.UNFAIR, f"{objection.reason}."

    return [
        [Finding(kind, message, case.line, case.name) for kind, message in about(case, answer)]
        for case, answer in zip(cases, answers, strict=True)
    ]


def _difference(expected: str, printed: str) -> str:
    return f"It expects:\n{quoted(expected)}\nThe reference prints:\n{quoted(printed)}"


def _unfairness(oracle: Oracle, case: Case, answer: Answer) -> str | None:
    if reason := why_unfit_for_terminal(case.input):
        return f"{reason}."
    if case.program or case.exit_code is not None:
        return None  # The oracle knows only what the reference itself prints.
    for printed in (text for lines in answer.expected for text in lines.examples()):
        if not oracle.judge.accepts(case, printed):
            return f"It rejects an answer that a right program may print:\n{quoted(printed)}"
    return None
