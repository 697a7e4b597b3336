"""Telling a label that is worded otherwise from an answer that is wrong."""

import re
from collections import Counter
from collections.abc import Iterable

from grader.judge.answers import lines_of
from grader.judge.diff import without_accents

# A digit inside a word, as in F1, belongs to the label.
VALUE = re.compile(r"(?<![\w.])([-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
BLANK = "\0"  # Stands for a value.
WORD = re.compile(r"\w+")
LABEL = re.compile(f".*[:={BLANK}]")
ALIKE = 0.7
LONGEST_LABEL = 200


class Labels:
    """The fixed text of an exercise's output, as some right answers show it."""

    def __init__(self, answers: Iterable[str]) -> None:
        self._usual = Counter(
            line for answer in answers for line in set(lines_of(VALUE.sub(BLANK, answer)))
        )

    def fault(self, expected_line: str, printed_line: str, given: str) -> str | None:
        """The kind of slip, if the lines differ in fixed text alone. `given` is the input."""
        values = VALUE.findall(expected_line)
        if values != VALUE.findall(printed_line):
            return None
        expected, printed = VALUE.sub(BLANK, expected_line), VALUE.sub(BLANK, printed_line)
        if printed in self._usual or max(len(expected), len(printed)) > LONGEST_LABEL:
            return None
        if not values and any(line in printed and line not in expected for line in self._usual):
            return None  # It holds the answer to another input.
        wanted, got = _words(expected), _words(printed)
        lost, added = wanted - got, got - wanted
        label = LABEL.match(expected)
        recurs = self._usual[expected] > 1
        if not (recurs or lost <= _words(label[0] if label else "")):
            return None
        if any(len(word) > 1 for word in (lost | added) & _words(given)):
            return None
        if lost and added:
            return "misspelt_label" if values or alike(expected, printed) else None
        if (lost or added) and (values or (wanted & got and recurs)):
            return "extra_text" if added else "missing_text"
        return None


def _words(text: str) -> set[str]:
    return set(WORD.findall(without_accents(text).casefold()))


def alike(text: str, other: str) -> bool:
    from difflib import SequenceMatcher  # A program that passes never needs it.

    return SequenceMatcher(None, text.casefold(), other.casefold()).ratio() >= ALIKE
