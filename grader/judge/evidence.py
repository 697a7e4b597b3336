"""What is kept of a failed case, to show and to diagnose."""

from collections.abc import Sequence

from grader.cases.case import Case
from grader.cases.expected import readable
from grader.cases.kind import Kind, kind_of, pattern_and_flags
from grader.cases.strict import recognise
from grader.cases.text import decode, encode, trim, without_carriage_returns
from grader.judge.exercise import Match, Rules
from grader.judge.result import Comparison, Evidence
from grader.run.execution import Execution

SPARE_CHARACTERS = 2000
GAP = "\n…\n"


def evidence_for(case: Case, execution: Execution, rules: Rules) -> Evidence:
    printed = _text(execution.stdout)
    # An exact value reads best, and a generated pattern only repeats the one before it.
    values = [value for value in case.outputs if kind_of(value) is not Kind.REGEX] or case.outputs
    expected = _nearest([readable(value) for value in values], printed)
    return Evidence(
        input=case.input,
        expected=expected,
        printed=_both_ends(printed, len(expected) + SPARE_CHARACTERS),
        stderr=_both_ends(_text(execution.stderr), SPARE_CHARACTERS),
        exit_code=execution.exit_code,
        comparison=comparison_of(case, rules),
        tolerance=rules.tolerance,
        arguments=case.arguments,
        expected_exit_code=case.exit_code,
    )


def comparison_of(case: Case, rules: Rules) -> Comparison:
    if rules.match is Match.CHECKER:
        return Comparison.CHECKER
    if rules.match is Match.NUMBERS:
        return Comparison.TOLERANCE
    if not case.outputs:
        return Comparison.PATTERN
    value = case.outputs[-1]  # Of a generated pair, the pattern tells whether prompts may lead.
    kind = kind_of(value)
    if kind is Kind.REGEX:
        pattern, flags = pattern_and_flags(value)
        if not flags and (lines := recognise(pattern)):
            return Comparison.LINES if lines.head == "^" else Comparison.ENDING
        return Comparison.PATTERN
    if kind is Kind.EXACT:
        return Comparison.ENDING if trim(value).startswith("*") else Comparison.EXACT
    return Comparison.NUMBERS if kind is Kind.NUMBERS else Comparison.WORDS


def showable(text: str) -> str:
    """Bytes that are not UTF-8 become `\\xe9`, so that the text can be printed and stored."""
    return text if text.isascii() else encode(text).decode(errors="backslashreplace")


def _text(output: bytes) -> str:
    return showable(decode(without_carriage_returns(output)))


def _nearest(answers: Sequence[str], printed: str) -> str:
    """Of several right answers, the one that the program was aiming at."""
    if len(answers) < 2:
        return "".join(answers)
    words = printed.split()
    return max(answers, key=lambda answer: sum(map(str.__eq__, answer.split(), words)))


def _both_ends(text: str, size: int) -> str:
    return text if len(text) <= 2 * size else text[:size] + GAP + text[-size:]
