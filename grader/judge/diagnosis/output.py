"""Reading one wrong output: its prompts, its lines, their wording, and the values that differ."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from grader.judge.answers import lines_of
from grader.judge.attempt import Attempt
from grader.judge.diagnosis.finding import Finding, plain, with_difference, with_line
from grader.judge.diagnosis.prompts import Prompts
from grader.judge.diagnosis.values import WrongOutput, WrongValue, wrong_values
from grader.judge.diagnosis.wording import VALUE, WORD, other_words, slips, wording_of
from grader.judge.diff import (
    OPEN_START,
    UNCOMPARED,
    Pair,
    align,
    differences,
    label_of,
    lines_to_compare,
    without_prompt,
)
from grader.judge.evidence import output_text
from grader.judge.result import Comparison, Evidence

MOST_LINES = 12  # Of those that differ; a cause that later ones share shows in these too.
LAYOUT = {"blank_lines", "line_breaks", "spacing", "punctuation", "letter_case"}
WORDING = {"accents", "encoding", "extra_text", "missing_text", "misspelt_label"}
REST_OF_A_PROMPT = {"extra_text", "value_count"}  # One that is pieced together leaves some behind.
# What a comparison does not mind cannot be why the case failed.
FORGIVEN = {
    Comparison.WORDS: LAYOUT | {"decimal_comma"},
    Comparison.NUMBERS: LAYOUT | WORDING | {"extra_lines", "missing_lines"},
    Comparison.TOLERANCE: {"spacing"},
}
PROMPTS_NOT_BLAMED = (*OPEN_START, Comparison.PATTERN, Comparison.NUMBERS, Comparison.NONE)
NOT_FINITE = re.compile(r"\b(?:nan|NaN|inf|Inf|Infinity)\b")
NO_VALUE = re.compile(r"\b(?:None|null|NULL|undefined|NA)\b")
DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")
LABELLED = re.compile(r"([^:=]*[:=]) *(.*)")
ONLY_WORDS = re.compile(r"[^\W\d][^\d(]*(?:\(|$)")  # A remark in brackets may follow.
INVALID_BYTE = re.compile(r"\\x[89a-f][0-9a-f]")


class OutputReader:
    """Reads one program's wrong outputs. The suite's other cases tell labels from answers."""

    def __init__(self, attempts: Sequence[Attempt], prompts: Prompts) -> None:
        self._attempts = attempts
        self._prompts = prompts
        self._wordings: dict[tuple[str, str], list[str] | None] = {}

    def read(self, evidence: Evidence, stdout: bytes) -> WrongOutput:
        if not evidence.printed.strip():
            silent = [plain("no_output")] if evidence.expected else []
            return WrongOutput(silent, [], evidence)
        findings = []
        ignored = FORGIVEN.get(evidence.comparison, set())
        if evidence.comparison not in PROMPTS_NOT_BLAMED:
            # The evidence of a long output is cut, perhaps through a prompt.
            prompt, rest = self._prompts.split(output_text(stdout), evidence.expected)
            if prompt:
                findings.append(with_line("prompt", prompt))
                evidence = replace(evidence, printed=rest)
                ignored = ignored | REST_OF_A_PROMPT
        if evidence.comparison in UNCOMPARED:
            return WrongOutput(findings, [], evidence)
        found, values = self._compare(evidence)
        findings += [finding for finding in found if finding.kind not in ignored]
        return WrongOutput(findings, values, evidence)

    def _compare(self, evidence: Evidence) -> tuple[list[Finding], list[WrongValue]]:
        expected, printed = lines_to_compare(evidence)
        if not printed:
            return [], []
        if kind := _rearrangement(expected, printed):
            return [plain(kind)], []
        pairs = align(expected, printed)
        marks = differences(pairs, evidence)
        if evidence.comparison in OPEN_START:
            pairs = _without_prompt(pairs)
        wrong = ((row, pair) for row, pair in enumerate(pairs) if marks[row])
        findings: list[Finding] = []
        unpaired: list[Finding] = []
        values: list[WrongValue] = []
        for row, (line, other) in islice(wrong, MOST_LINES):
            if line is None or other is None:
                unpaired.append(_unpaired(line, other))
            else:
                kinds, comparable = self._compare_line(line, other, evidence.input)
                findings += [with_difference(kind, line, other) for kind in kinds]
                values += wrong_values(row, line, comparable, evidence) if comparable else []
        # A blank line comes and goes with the lines next to it.
        lines = [finding for finding in unpaired if finding.kind != "blank_lines"]
        return (lines or unpaired) + findings, values

    def _compare_line(self, expected: str, printed: str, given: str) -> tuple[list[str], str]:
        """The faults of wording, and the printed line if its values answer the expected ones."""
        if self._lacks_a_value(printed, given):
            return ["no_value"], ""
        if kind := _word_and_number(expected, printed):
            return [kind], ""
        kinds = []
        wanted, got = VALUE.findall(expected), VALUE.findall(printed)
        if len(wanted) != len(got):
            pointed = [DECIMAL_COMMA.sub(".", line) for line in (expected, printed)]
            wanted, got = map(VALUE.findall, pointed)
            if len(wanted) != len(got):
                kind = _other_count_of_values(expected, printed)
                return [kind] if kind else [], ""
            kinds, (expected, printed) = ["decimal_comma"], pointed
        wording, other = wording_of(expected), wording_of(printed)
        if wording == other:
            return kinds, printed
        if INVALID_BYTE.search(printed) and not expected.isascii():
            return [*kinds, "encoding"], printed
        found = self._wording_faults(wording, other, given, bool(wanted) and wanted == got)
        return (kinds + found, printed) if found else (kinds, "")

    def _lacks_a_value(self, printed: str, given: str) -> bool:
        """A language's word for nothing, unless the exercise itself uses that word."""
        word = NO_VALUE.search(printed)
        return word is not None and word[0].lower() not in given.lower() + self._right_text

    @cached_property
    def _right_text(self) -> str:
        return "\n".join(self._usual).lower()

    def _wording_faults(self, wording: str, other: str, given: str, same: bool) -> list[str] | None:
        """The same label is wrong in case after case, so a fault is worked out once."""
        if not self._wordings.get((wording, other)):
            found = slips(wording, other)
            if found is None:
                kind = other_words(wording, other, usual=self._usual, given=given, same_values=same)
                found = [kind] if kind else None
            self._wordings[wording, other] = found
        return self._wordings[wording, other]

    @cached_property
    def _usual(self) -> Counter[str]:
        right = (
            attempt.evidence.expected if attempt.evidence else attempt.stdout
            for attempt in self._attempts
        )
        return Counter(line for text in right for line in set(lines_of(wording_of(text))))


def _rearrangement(expected: list[str], printed: list[str]) -> str | None:
    """A fault of the output as a whole, whose lines hold all the right things."""
    if len(expected) == len(printed):
        differing = [pair for pair in zip(expected, printed, strict=True) if pair[0] != pair[1]]
        if not 1 < len(differing) <= MOST_LINES:
            return "line_order" if differing and sorted(expected) == sorted(printed) else None
        wanted, got = ([label_of(pair[side]) for pair in differing] for side in (0, 1))
        return "line_order" if wanted != got and sorted(wanted) == sorted(got) else None
    if list(filter(None, expected)) == list(filter(None, printed)):
        return "blank_lines"
    wanted_text, text = ("".join("".join(lines).split()) for lines in (expected, printed))
    return "line_breaks" if wanted_text == text else None


def _without_prompt(pairs: list[Pair]) -> list[Pair]:
    for row, (expected, printed) in enumerate(pairs):
        if expected is not None:
            answer = printed and without_prompt(expected, printed)
            return [*pairs[:row], (expected, answer), *pairs[row + 1 :]]
    return pairs


def _unpaired(expected: str | None, printed: str | None) -> Finding:
    if expected:
        return with_line("missing_lines", expected)
    return with_line("extra_lines", printed) if printed else plain("blank_lines")


def _word_and_number(expected: str, printed: str) -> str | None:
    """After the same label, one line has a number and the other a word such as `undefined`."""
    if NOT_FINITE.search(printed) and not NOT_FINITE.search(expected):
        return "division_by_zero"
    wanted, got = LABELLED.match(expected), LABELLED.match(printed)
    if not wanted or not got or wanted[1] != got[1]:
        return None
    if VALUE.match(wanted[2]) and ONLY_WORDS.match(got[2]):
        return "word_for_number"
    return "number_for_word" if VALUE.match(got[2]) and ONLY_WORDS.match(wanted[2]) else None


def _other_count_of_values(expected: str, printed: str) -> str | None:
    if expected.replace(" ", "") == printed.replace(" ", ""):
        return "spacing"
    wanted, got = (WORD.findall(VALUE.sub("", line)) for line in (expected, printed))
    if wanted == got and VALUE.search(printed):
        return "value_count"
    return "missing_text" if printed and expected.startswith(printed) else None
