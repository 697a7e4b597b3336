"""Outputs as a table: what each labelled answer should be and what it was, case by case."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.judge.answers import lines_of
from grader.judge.attempt import Attempt
from grader.judge.diagnosis.finding import with_difference
from grader.judge.diagnosis.values import Reading, has_alternatives, is_tolerated
from grader.judge.diagnosis.wording import VALUE, WORD
from grader.judge.diff import OPEN_START, without_lead
from grader.judge.result import Comparison, Diagnosis, Evidence, Verdict

MOST_LINES = 30
LONGEST_LINE = 400
LABEL = re.compile(r"[^\W\d][^:=,]*")
REMARK = re.compile(r"\([^()]*=[^()]*\)")  # As in `undefined (n=0)`.
UNREADABLE = (Comparison.PATTERN, Comparison.CHECKER)

Name = str | int  # A label, or for a line without one its distance from the output's end.


class Answer(NamedTuple):
    items: list[str]  # Numbers or words; several if the answer is a list or a phrase.
    line: str


class Cell(NamedTuple):
    """One answer in one case."""

    position: int
    attempt: Attempt
    expected: Answer
    printed: Answer
    is_wrong: bool

    @property
    def is_certain(self) -> bool:
        """Of several permitted outputs, the program may have aimed at another than ours."""
        return not has_alternatives(self.attempt.case)


Table = dict[Name, list[Cell]]


def table_of(attempts: Sequence[Attempt], readings: Mapping[int, Reading]) -> Table:
    """In the order of the output. Passed cases are in it too, since they can refute a cause."""
    comparisons = {reading.evidence.comparison for reading in readings.values()}
    if not comparisons or comparisons.intersection(UNREADABLE):
        return {}
    answers_in = _answers
    if Comparison.NUMBERS in comparisons:
        answers_in = _numbers
    elif Comparison.WORDS in comparisons:
        answers_in = _answers_in_any_case
    table: Table = {}
    for position, (_, _, evidence) in readings.items():
        printed = answers_in(_printed_answer(evidence))
        for name, wanted in answers_in(evidence.expected).items():
            if got := printed.get(name):
                wrong = not _agree(wanted.items, got.items, evidence)
                cell = Cell(position, attempts[position], wanted, got, wrong)
                table.setdefault(name, []).append(cell)
    for position, attempt in enumerate(attempts):
        if attempt.verdict is Verdict.PASSED:
            for name, right in answers_in(attempt.stdout).items():
                table.setdefault(name, []).append(Cell(position, attempt, right, right, False))
    return table


def _printed_answer(evidence: Evidence) -> str:
    expected, printed = lines_of(evidence.expected), lines_of(evidence.printed)
    if evidence.comparison not in OPEN_START or not expected or not printed:
        return evidence.printed
    first, *rest = printed[-len(expected) :]
    return "\n".join([without_lead(expected[0], first), *rest])


def _numbers(output: str) -> dict[Name, Answer]:
    text = " ".join(output.split())
    return {0: Answer(VALUE.findall(text), text)} if len(text) <= LONGEST_LINE else {}


def _answers_in_any_case(output: str) -> dict[Name, Answer]:
    return {
        name: Answer([item.lower() for item in items], line)
        for name, (items, line) in _answers(output).items()
    }


def _answers(output: str) -> dict[Name, Answer]:
    answers: dict[Name, Answer] = {}
    lines = lines_of(output)[-MOST_LINES:]
    for row, line in enumerate(lines, -len(lines)):
        if len(line) <= LONGEST_LINE:
            for label, items in _labelled_items(line).items():
                answers.setdefault(label or row, Answer(items, line))
    return answers


def _labelled_items(line: str) -> dict[str, list[str]]:
    pieces = VALUE.split(REMARK.sub("", line))
    if len(pieces) == 1:
        label, _, words = pieces[0].rpartition(":")
        return {label.strip(): words.split()} if words else {}
    items: dict[str, list[str]] = {}
    label = ""
    for before, value in zip(pieces[::2], pieces[1::2], strict=False):
        label = [label, *LABEL.findall(before)][-1].strip()  # A list's items share one.
        items.setdefault(label, []).append(value)
    return items


def _agree(expected: list[str], printed: list[str], evidence: Evidence) -> bool:
    if evidence.comparison is Comparison.WORDS:
        expected, printed = (WORD.findall(" ".join(each)) for each in (expected, printed))
    return len(expected) == len(printed) and all(
        wanted == got or (are_numbers(wanted, got) and is_tolerated(wanted, got, evidence))
        for wanted, got in zip(expected, printed, strict=True)
    )


def are_numbers(*items: str) -> bool:
    return all(map(VALUE.fullmatch, items))


def wrong_cells(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.is_wrong]


def visible_cells(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if not cell.attempt.case.hidden]


def with_example(kind: str, cells: Sequence[Cell], details: Mapping[str, str]) -> Diagnosis:
    """For the visible wrong `cells`. To list a hidden case would tell something of its answer."""
    wrong = visible_cells(wrong_cells(cells))
    shown = min(wrong, key=lambda cell: not cell.is_certain)
    example = with_difference(kind, shown.expected.line, shown.printed.line).details
    return Diagnosis(kind, {**details, **example}, tuple(sorted({each.position for each in wrong})))
