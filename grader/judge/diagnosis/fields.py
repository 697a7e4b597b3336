"""Outputs as a table: what each labelled answer should be and what it was, case by case."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.judge.answers import lines_of
from grader.judge.attempt import Attempt
from grader.judge.diagnosis.finding import with_difference
from grader.judge.diagnosis.values import WrongOutput, has_alternatives, is_tolerated
from grader.judge.diagnosis.wording import VALUE, WORD
from grader.judge.diff import OPEN_START, UNCOMPARED, without_prompt
from grader.judge.result import Comparison, Diagnosis, Evidence, Verdict

MOST_LINES = 30
LONGEST_LINE = 400
LABEL = re.compile(r"[^\W\d][^:=,]*")
REMARK = re.compile(r"\([^()]*=[^()]*\)")  # As in `undefined (n=0)`.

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
    is_certain: bool  # Of several permitted outputs, the program may have aimed at another.


Table = dict[Name, list[Cell]]


def table_of(attempts: Sequence[Attempt], wrong_outputs: Mapping[int, WrongOutput]) -> Table:
    """In the order of the output. Passed cases are in it too, since they can refute a cause."""
    comparisons = {output.evidence.comparison for output in wrong_outputs.values()}
    if not comparisons or comparisons.intersection(UNCOMPARED):
        return {}
    answers_in = _answers
    if Comparison.NUMBERS in comparisons:
        answers_in = _numbers
    elif Comparison.WORDS in comparisons:
        answers_in = _answers_in_any_case
    certain = [not has_alternatives(attempt.case) for attempt in attempts]
    table: Table = {}
    for position, output in wrong_outputs.items():
        evidence = output.evidence
        printed = answers_in(_printed_answer(evidence))
        for name, wanted in answers_in(evidence.expected).items():
            if got := printed.get(name):
                wrong = not _agree(wanted.items, got.items, evidence)
                cell = Cell(position, attempts[position], wanted, got, wrong, certain[position])
                table.setdefault(name, []).append(cell)
    for position, attempt in enumerate(attempts):
        if attempt.verdict is Verdict.PASSED:
            for name, right in answers_in(attempt.stdout).items():
                cell = Cell(position, attempt, right, right, False, certain[position])
                table.setdefault(name, []).append(cell)
    return table


def _printed_answer(evidence: Evidence) -> str:
    expected, printed = lines_of(evidence.expected), lines_of(evidence.printed)
    if evidence.comparison not in OPEN_START or not expected or not printed:
        return evidence.printed
    first, *rest = printed[-len(expected) :]
    return "\n".join([without_prompt(expected[0], first), *rest])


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


@lru_cache(maxsize=4096)  # A class prints the same lines over and over.
def _labelled_items(line: str) -> dict[str, list[str]]:
    pieces = VALUE.split(REMARK.sub("", line))
    if len(pieces) == 1:
        label, _, words = pieces[0].rpartition(":")
        return {label.strip(): words.split()} if words else {}
    items: dict[str, list[str]] = {}
    label = ""
    for before, value in zip(pieces[::2], pieces[1::2], strict=False):
        if labels := LABEL.findall(before):  # Otherwise it is a list, whose items share one.
            label = labels[-1].strip()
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
