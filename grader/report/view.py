"""A result laid out for a reader: translated, cut to size, and with nothing invisible.

The text, VPL and HTML reports differ only in how they draw these parts.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.cases.text import split_lines
from grader.judge.diff import excerpt
from grader.judge.result import (
    CaseResult,
    Comparison,
    Diagnosis,
    Evidence,
    Failure,
    Result,
    Status,
    Verdict,
    visible_failures,
)
from grader.languages.known import EXTENSIONS
from grader.report.messages import Messages
from grader.report.table import Row, rows_of, visible

BLOCK_LINES = 14
# An input this short, in lines and in characters, is shown whole, so that it can be copied.
SHORT_INPUT, SHORT_IN_FOCUS = (40, 1000), (200, 8000)
MESSAGE_LINES = 40
LINE_WIDTH = 200
# The diagnosis says it in words, and the addresses that follow are of no use to a student.
_SANITIZER_DUMP = re.compile(r"(?s)(?:={65}\n)?==\d+==ERROR: (AddressSanitizer: [\w-]+).*")
COMPARISON_NOTES = {
    Comparison.ENDING: "comparison.ending",
    Comparison.EXACT_ENDING: "comparison.ending",
    Comparison.TOLERANCE: "comparison.tolerance",
    Comparison.CHECKER: "comparison.checker",
    Comparison.WORDS: "comparison.words",
    Comparison.NUMBERS: "comparison.numbers",
    Comparison.PATTERN: "comparison.pattern",
    Comparison.NONE: "comparison.none",
}


class Block(NamedTuple):
    title: str
    lines: list[str]


class Details(NamedTuple):
    """Of one failed case, in the order of showing."""

    given: list[Block]
    rows: list[Row]
    errors: list[Block]
    notes: list[str]


def heading(result: Result) -> str:
    file = f"{result.file} ({result.language})" if result.language else result.file
    return visible(" · ".join(filter(None, (result.exercise, file))))


def case_title(number: int, case: CaseResult, say: Messages) -> str:
    name = visible(excerpt(say.case_name(case.name), 0, LINE_WIDTH))
    title = f"{number}. {name}" if name else say("case", number=number)
    hidden = f" ({say('hidden')})" if case.hidden and say("hidden") not in name.lower() else ""
    return f"{title}{hidden}: {say(f'verdict.{case.verdict.value}')}"


def status_line(result: Result, say: Messages) -> str:
    if result.status is Status.GRADED:
        return say("total", passed=result.passed_cases, count=len(result.cases))
    if result.unread_files:
        return say("status.unread", endings=" ".join(EXTENSIONS))
    return say(f"status.{result.status.value}")


def grade_line(result: Result, say: Messages) -> str:
    if result.grade is None:
        return ""
    grade, maximum = format_grade(result.grade), format_grade(result.grade_range.maximum)
    return say("grade", grade=grade, maximum=maximum)


def withheld_line(result: Result, say: Messages) -> str:
    return say("withheld", count=result.withheld_cases) if result.withheld_cases else ""


def format_grade(grade: float) -> str:
    """As VPL prints it."""
    return f"{grade:.2f}".removesuffix(".00")


def diagnosis_lines(result: Result, say: Messages) -> list[str]:
    """A sentence for each cause. One that holds for several lines of the program is said once."""
    alike: dict[object, list[Diagnosis]] = {}
    for at, each in enumerate(result.diagnoses):
        may_join = each.line and not each.cases and "file" not in each.details
        alike.setdefault((each.kind, *each.details.items()) if may_join else at, []).append(each)
    sentences = (
        diagnosis_line(group[0], result, say, [each.line for each in group if each.line])
        for group in alike.values()
    )
    return list(filter(None, sentences))


def diagnosis_line(
    diagnosis: Diagnosis, result: Result, say: Messages, lines: Sequence[int] = ()
) -> str:
    """Empty for a kind of an earlier release that came without its text."""
    sentence = visible(say.describe(diagnosis, lines).replace("\n", " ").strip())
    if not (sentence and diagnosis.cases):
        return sentence
    key = "in_case" if len(diagnosis.cases) == 1 else "in_cases"
    if len(diagnosis.cases) == len(result.cases) > 1:
        key = "in_all_cases"
    numbers = _ranges([position + 1 for position in diagnosis.cases])
    return f"{sentence} {say(key, numbers=numbers)}"


def _ranges(numbers: Sequence[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("-".join(map(str, run)) for run in runs)


def case_in_focus(result: Result) -> int | None:
    """The position of the smallest failed visible case, which is the one shown in full."""
    failures = visible_failures(result.cases)
    return min(failures, key=lambda position: len(failures[position].evidence.input), default=None)


def failure_in_focus(result: Result) -> Failure | None:
    """The input that the student is meant to work from."""
    position = case_in_focus(result)
    return result.failing_input or (
        None if position is None else visible_failures(result.cases)[position]
    )


def failing_input_title(failure: Failure, say: Messages) -> str:
    return f"{say('failing_input')}: {say(f'verdict.{failure.verdict.value}')}"


def is_short(given: str, *, in_focus: bool) -> bool:
    lines, characters = SHORT_IN_FOCUS if in_focus else SHORT_INPUT
    return len(given) <= characters and given.count("\n") <= lines


def details_of(
    evidence: Evidence, verdict: Verdict, say: Messages, *, whole_input: bool = False
) -> Details:
    if whole_input or is_short(evidence.input, in_focus=False):
        lines = list(map(visible, split_lines(evidence.input)))
    else:
        lines = shown_lines(evidence.input, say)
    given = [Block(say("input"), lines or [say("nothing")])]
    if evidence.arguments:
        given.insert(0, Block(say("arguments"), shown_lines(" ".join(evidence.arguments), say)))
    compared = verdict is Verdict.WRONG_OUTPUT or bool(evidence.printed.strip())
    errors = shown_lines(
        _SANITIZER_DUMP.sub(r"\1", evidence.stderr), say, last=BLOCK_LINES * 2 // 3
    )
    return Details(
        given,
        rows_of(evidence, say) if compared else [],
        [Block(say("stderr"), errors)] if errors else [],
        _notes(evidence, verdict, say),
    )


def _notes(evidence: Evidence, verdict: Verdict, say: Messages) -> list[str]:
    notes = []
    if verdict is Verdict.WRONG_OUTPUT and evidence.comparison in COMPARISON_NOTES:
        is_spacing = evidence.comparison is Comparison.TOLERANCE and not evidence.tolerance
        key = "comparison.spacing" if is_spacing else COMPARISON_NOTES[evidence.comparison]
        notes.append(say(key, tolerance=evidence.tolerance))
    if verdict is Verdict.CRASHED and evidence.exit_code < 0:
        notes.append(say("signal", number=-evidence.exit_code))
    elif verdict is Verdict.CRASHED or (
        verdict is Verdict.WRONG_OUTPUT and evidence.expected_exit_code is not None
    ):
        notes.append(say("exit_code", code=evidence.exit_code))
    if evidence.expected_exit_code is not None:
        notes.append(say("expected_exit_code", code=evidence.expected_exit_code))
    return notes


def message_lines(message: str, say: Messages) -> list[str]:
    """A compiler's first errors matter most."""
    return shown_lines(message, say, most=MESSAGE_LINES)


def shown_lines(text: str, say: Messages, *, most: int = BLOCK_LINES, last: int = 2) -> list[str]:
    """The first lines and the `last` ones, about `most` in all."""
    lines = split_lines(text.replace("\r\n", "\n"))
    if len(lines) > most + 1:
        lines[most - last : -last] = [say("more_lines", count=len(lines) - most)]
    return [visible(excerpt(line, 0, LINE_WIDTH).expandtabs(4)) for line in lines]
