"""What is kept of a failed case, to show and to diagnose."""

import re
from collections.abc import Sequence

from grader.cases.case import Case
from grader.cases.matching.expected import readable, strict_lines_of
from grader.cases.matching.kind import Kind, kind_of
from grader.cases.text import decode, encode, trim, without_carriage_returns
from grader.judge.exercise import Match, Rules
from grader.judge.result import Comparison, Evidence
from grader.run.execution import Execution

SPARE_CHARACTERS = 2000
BY_RULE = {Match.CHECKER: Comparison.CHECKER, Match.NUMBERS: Comparison.TOLERANCE}
NUMBER = re.compile("[0-9]+(?:[.,][0-9]+)?")


def evidence_for(case: Case, execution: Execution, rules: Rules) -> Evidence:
    printed = output_text(execution.stdout)
    # An exact value reads best, and a generated pattern only repeats the one before it.
    values = [value for value in case.outputs if kind_of(value) is not Kind.REGEX] or case.outputs
    value = _nearest(values, printed) if values else '""'
    expected = readable(value)
    return Evidence(
        input=case.input,
        expected=expected,
        printed=_both_ends(printed, len(expected) + SPARE_CHARACTERS),
        stderr=_both_ends(output_text(execution.stderr), SPARE_CHARACTERS),
        exit_code=execution.exit_code,
        comparison=BY_RULE.get(rules.match) or _comparison(value, case.outputs),
        tolerance=rules.tolerance,
        arguments=case.arguments,
        expected_exit_code=case.exit_code,
    )


def output_text(output: bytes) -> str:
    return showable(decode(without_carriage_returns(output)))


def showable(text: str) -> str:
    """Bytes that are not UTF-8 become `\\xe9`, so that the text can be printed and stored."""
    return text if text.isascii() else encode(text).decode(errors="backslashreplace")


def _comparison(value: str, outputs: Sequence[str]) -> Comparison:
    if not outputs:
        return Comparison.NONE
    kind = kind_of(value)
    if kind is Kind.NUMBERS:
        return Comparison.NUMBERS
    if kind is Kind.TEXT:
        return Comparison.WORDS
    if kind is Kind.REGEX:
        return _strict_comparison(value) or Comparison.PATTERN
    if trim(value).startswith("*"):
        return Comparison.EXACT_ENDING
    return next(filter(None, map(_strict_comparison, outputs)), Comparison.EXACT)


def _strict_comparison(value: str) -> Comparison | None:
    if lines := strict_lines_of(value):
        return Comparison.LINES if lines.head.startswith("^") else Comparison.ENDING
    return None


def _nearest(values: Sequence[str], printed: str) -> str:
    """Of several right answers, the one that the program was aiming at."""
    if len(values) == 1:
        return values[0]
    lines, numbers = set(printed.split("\n")), _digits(printed[-2 * len(values[0]) :])
    letters = sum(map(str.isalpha, printed))

    def likeness(value: str) -> tuple[int, int, int]:
        text = readable(value)
        shared_lines = sum(line in lines for line in text.split("\n"))
        shared_numbers = sum(map(str.startswith, _digits(text), numbers))
        # Its letters tell an answer with prompts from one without. A tie goes to the reference's.
        return shared_lines, shared_numbers, -abs(sum(map(str.isalpha, text)) - letters)

    return max(values, key=likeness)


def _digits(text: str) -> list[str]:
    """Each number's leading digits, whatever its format; last first, since prompts lead."""
    numbers = reversed(NUMBER.findall(text))
    return [number.replace(",", "").replace(".", "").strip("0") for number in numbers]


def _both_ends(text: str, size: int) -> str:
    return text if len(text) <= 2 * size else f"{text[:size]}…{text[-size:]}"
