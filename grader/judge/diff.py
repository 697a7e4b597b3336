"""Which printed line stands for which expected one, and whether the two agree."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import compress, count, zip_longest

from grader.cases.matching.match import matches, words_in
from grader.cases.text import encode
from grader.judge.answers import lines_of
from grader.judge.compare.tolerance import NUMBER, line_within_tolerance
from grader.judge.result import Comparison, Evidence

Pair = tuple[str | None, str | None]  # An expected and a printed line; None where one is absent.

MOST_ALIGNED = 150  # Lines. Aligning takes quadratic time, so later ones are paired in order.
# Under the first anything may be printed before the answer; under the second every blank counts.
OPEN_START = (Comparison.ENDING, Comparison.EXACT_ENDING, Comparison.WORDS)
EXACT = (Comparison.EXACT, Comparison.EXACT_ENDING)
# Under these, differing from the expected text is no fault.
UNCOMPARED = (Comparison.PATTERN, Comparison.CHECKER, Comparison.NONE)
# The parts of a line that count, where not all of it does.
_TOKENS = {
    Comparison.WORDS: r"(?:[A-Za-z0-9]|[^\0-\x7f])+",
    Comparison.NUMBERS: r"[+.-]*[0-9][0-9+.eE-]*",
    Comparison.TOLERANCE: rf"{NUMBER.pattern}|\S",
}
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_ACCENTS = re.compile("[\u0300-\u036f]")


def _lines_to_compare(evidence: Evidence) -> tuple[list[str], list[str]]:
    if evidence.comparison in EXACT:
        needs_line_end = evidence.expected.endswith("\n")
        printed = evidence.printed if needs_line_end else evidence.printed.removesuffix("\n")
        return evidence.expected.split("\n"), printed.split("\n")
    return lines_of(evidence.expected), lines_of(evidence.printed)


def pairs_of(evidence: Evidence) -> list[Pair]:
    """Each expected line, with the printed one that stands for it."""
    return align(*_lines_to_compare(evidence), from_end=evidence.comparison in OPEN_START)


def align(expected: Sequence[str], printed: Sequence[str], *, from_end: bool = False) -> list[Pair]:
    """Lines with the same label go together, so an extra line does not displace the rest.

    If no labels agree, the lines are paired from the start, or `from_end`.
    """
    if len(expected) == len(printed):
        return list(zip(expected, printed, strict=True))
    pairs: list[Pair] = []
    for line, other in zip(expected, printed, strict=False):
        if line != other:
            break
        pairs.append((line, other))
    expected, printed = expected[len(pairs) :], printed[len(pairs) :]
    done = done_printed = 0
    for start, start_printed, size in _runs_of_like_lines(expected, printed):
        before = expected[done:start], printed[done_printed:start_printed]
        leads_the_output = not pairs and (size > 0 or (from_end and len(printed) > len(expected)))
        pairs += _pair_from_end(*before) if leads_the_output else zip_longest(*before)
        done, done_printed = start + size, start_printed + size
        pairs += zip(expected[start:done], printed[start_printed:done_printed], strict=True)
    return pairs


def _runs_of_like_lines(
    expected: Sequence[str], printed: Sequence[str]
) -> list[tuple[int, int, int]]:
    from difflib import SequenceMatcher  # A program that passes never needs it.

    labels = [[label_of(line) for line in lines[:MOST_ALIGNED]] for lines in (expected, printed)]
    runs = SequenceMatcher(None, labels[0], labels[1]).get_matching_blocks()[:-1]
    return [*runs, (len(expected), len(printed), 0)]


def _pair_from_end(expected: Sequence[str], printed: Sequence[str]) -> list[Pair]:
    """At the start, the surplus is most likely prompts, which come before the first answer."""
    return list(zip_longest(reversed(expected), reversed(printed)))[::-1]


def label_of(line: str) -> str:
    """A line's letters, plainly spelt; or the whole line if it has none."""
    return _NOT_LETTERS.sub("", without_accents(line)).lower() or line


def without_accents(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def differences(pairs: Sequence[Pair], evidence: Evidence) -> list[bool]:
    """For each pair, whether it differs in a way that the case's comparison minds."""
    started = evidence.comparison not in OPEN_START
    marks = []
    for expected, printed in pairs:
        if started:
            marks.append(expected != printed and not _agree(expected, printed, evidence))
        elif expected is None:
            marks.append(False)
        else:
            started = True
            answer = without_prompt(expected, printed or "")
            marks.append(printed is None or not _agree(expected, answer, evidence))
    return marks


def without_prompt(expected: str, printed: str) -> str:
    """A first line without any prompt before it: from its label on, or its last words."""
    label = re.match(r"[^\W\d]{2,}", expected)
    if label and expected.count(label[0]) == 1:
        start = printed.lower().rfind(label[0].lower())
        if start >= 0 and not printed[start - 1 : start].isalpha():  # Not `valid` in `invalid`.
            return printed[start:]
    words = len(expected.split())
    pieces = printed.rsplit(None, words)
    return printed.removeprefix(pieces[0]).lstrip() if len(pieces) > words > 0 else printed


def _agree(expected: str | None, printed: str | None, evidence: Evidence) -> bool:
    if evidence.comparison is Comparison.WORDS:
        return words_in(encode(expected or "")) == words_in(encode(printed or ""))
    if evidence.comparison is Comparison.NUMBERS:
        return matches(expected or "", printed or "")
    if evidence.comparison is Comparison.TOLERANCE and expected and printed:
        return line_within_tolerance(expected, printed, evidence.tolerance)
    return expected == printed


def would_pass(expected: str, printed: str, evidence: Evidence) -> bool:
    """Whether the case's comparison accepts one text for the other."""
    comparison = evidence.comparison
    if comparison in EXACT:
        star = "*" if comparison in OPEN_START else ""
        return matches(f'{star}"{expected}"', printed)
    if comparison in (Comparison.WORDS, Comparison.NUMBERS):
        return matches(expected, printed)
    wanted, got = lines_of(expected), lines_of(printed)
    if comparison in OPEN_START and wanted and len(got) >= len(wanted):
        got = got[-len(wanted) :]
        got[0] = without_prompt(wanted[0], got[0])
    return len(wanted) == len(got) and all(
        _agree(line, other, evidence) for line, other in zip(wanted, got, strict=True)
    )


def forgiven_lengths(expected: str, printed: str, evidence: Evidence) -> tuple[int, int]:
    """How much of each line comes before the first word or number that the comparison rejects."""
    if token := _TOKENS.get(evidence.comparison):
        for wanted, got in zip_longest(re.finditer(token, expected), re.finditer(token, printed)):
            if not (wanted and got and _agree(wanted[0], got[0], evidence)):
                return (
                    wanted.start() if wanted else len(expected),
                    got.start() if got else len(printed),
                )
    return 0, 0


def first_difference(text: str, other: str) -> int:
    unequal = compress(count(), map(str.__ne__, text, other))
    return next(unequal, min(len(text), len(other)))


def excerpt(text: str, position: int, width: int) -> str:
    """At most `width` characters that show `position`, with `…` for what is cut."""
    start = excerpt_start(position, width)
    shown = "…" + text[start + 1 :] if start else text
    return shown if len(shown) <= width else shown[: width - 1] + "…"


def excerpt_start(position: int, width: int) -> int:
    """It depends on the position alone, so that two lines cut at their difference line up."""
    return 0 if position < width * 3 // 4 else position - width // 2
