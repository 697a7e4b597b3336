"""Wrong outputs that an `output=` value passes. Each claim is tried on the real matcher."""

import re
from collections.abc import Iterator

from grader.cases.case import Evaluator
from grader.cases.matching.expected import strict_lines_of
from grader.cases.matching.kind import Kind, kind_of, pattern_and_flags
from grader.cases.matching.match import matches, why_invalid
from grader.cases.text import trim

_TEXT_ADVICE = "Put the expected text in double quotes to compare all of it."
_PATTERN_ADVICE = "Anchor it with ^ and $, and write \\. for a dot."
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_MOST_TRIED = 50
_UNRELATED = ("", "unrelated 7\n", "0\n")
_SPECIAL = re.compile(r"[][()*+?{}|\\]|\.(?![0-9])")


def loopholes(value: str, evaluator: Evaluator) -> Iterator[str]:
    kind = kind_of(value)
    if kind is Kind.EXACT or why_invalid(value, evaluator) or strict_lines_of(value):
        return

    def passes(printed: str) -> bool:
        return matches(value, printed, evaluator=evaluator)

    if all(map(passes, _UNRELATED)):
        yield f"{trim(value)[:60]!r} passes any output."
        return
    if kind is Kind.REGEX:
        wrong_outputs, advice = _near_pattern(value), _PATTERN_ADVICE
    else:
        wrong_outputs, advice = _near_text(trim(trim(value).removeprefix("*"))), _TEXT_ADVICE
    claims = dict.fromkeys(claim for claim, printed in wrong_outputs if passes(printed))
    if claims:
        yield f"As {kind.value}, its expected output ignores {'; '.join(claims)}. {advice}"


def _near_text(text: str) -> Iterator[tuple[str, str]]:
    """Pairs of what was changed and the changed text."""
    numbers = list(_NUMBER.finditer(text))[:_MOST_TRIED]
    for number in numbers:
        if float(number[0]):
            negated = number[0][1:] if number[0].startswith("-") else "-" + number[0]
            yield "a number's sign", _replaced(text, number, negated)
        if number[1]:
            yield "a decimal comma", _replaced(text, number, number[0].replace(".", ","))
            digit = "1" if number[0].endswith("0") else str(int(number[0][-1]) - 1)
            yield "a wrong last digit", _replaced(text, number, number[0][:-1] + digit)
    lines = text.split("\n")
    for index, line in enumerate(lines[:_MOST_TRIED]):
        if trim(line):
            yield f"the whole line {line[:40]!r}", "\n".join(lines[:index] + lines[index + 1 :])
    yield "extra words before it", "unrelated\n" + text
    yield "extra words after it", text + "\nunrelated\n"
    if len(lines) > 1:
        yield "line breaks", " ".join(lines)
    if text.swapcase() != text:
        yield "letter case", text.swapcase()


def _near_pattern(value: str) -> Iterator[tuple[str, str]]:
    """Only a pattern that looks like plain text shows what its author meant."""
    text = pattern_and_flags(value)[0].removeprefix("^").removesuffix("$")
    if _SPECIAL.search(text.replace("\\.", "")):
        return
    if re.search(r"(?<!\\)\.", text):
        yield "what stands at a '.'", re.sub(r"(?<!\\)\.", "7", text).replace("\\", "")
    text = text.replace("\\", "")
    if text[:1].isdigit():
        yield "a number's sign", "-" + text
    yield "text before it", "1" + text
    yield "text after it", text + "1"


def _replaced(text: str, found: re.Match[str], new: str) -> str:
    return text[: found.start()] + new + text[found.end() :]
