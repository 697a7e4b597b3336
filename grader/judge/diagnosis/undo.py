"""Ways to undo a slip of format. Each takes the expected and the printed text, and gives both back.

Most fold the two texts alike, so that the slip no longer tells them apart.
"""

import math
import re
from collections.abc import Callable, Mapping

from grader.cases.matching.numbers import places_of
from grader.judge.diagnosis.wording import VALUE
from grader.judge.diff import align, without_accents

Texts = tuple[str, str]
Undo = Callable[[str, str], Texts]

LONGEST_NUMBER = 40
# A minus sign and a point belong to their number, and a line of symbols alone is a drawing.
_MARKS = re.compile(r" *(?:(?!-[0-9]|(?<=[0-9])[.,][0-9])[^\w\s\u0300-\u036f] *|_ *)+")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_INVALID_BYTE = re.compile(r"\\x([89a-f][0-9a-f])")


def _folding(fold: Callable[[str], str]) -> Undo:
    return lambda expected, printed: (fold(expected), fold(printed))


def _without_marks(text: str) -> str:
    return "\n".join(
        _MARKS.sub(" ", line).strip() if _LETTER_OR_DIGIT.search(line) else line
        for line in text.split("\n")
    )


def _as_latin_1(expected: str, printed: str) -> Texts:
    if expected.isascii():  # Then a stray byte is no accented letter.
        return expected, printed
    return expected, _INVALID_BYTE.sub(lambda byte: chr(int(byte[1], 16)), printed)


def _with_final_newline(expected: str, printed: str) -> Texts:
    return expected, printed + "\n" * (expected.endswith("\n") and not printed.endswith("\n"))


def _without_surplus(text: str, longer: str) -> str:
    """`longer` without the lines that stand for none of `text`."""
    lines, more = text.rstrip("\n").split("\n"), longer.rstrip("\n").split("\n")
    if len(more) <= len(lines):
        return longer
    kept = [other for line, other in align(lines, more) if line is not None and other is not None]
    return "\n".join(kept) + "\n" * longer.endswith("\n")


def _sorted_lines(text: str) -> str:
    return "\n".join(sorted(text.rstrip("\n").split("\n")))


def _numbers(is_slip: Callable[[str, str], bool]) -> Undo:
    """Puts each expected number in place of the printed one, where `is_slip` holds of them."""

    def undo(expected: str, printed: str) -> Texts:
        parts = VALUE.split(printed)
        # From the end, since prompts come first and may have numbers of their own.
        places = range(len(parts) - 2, 0, -2)
        for wanted, at in zip(reversed(VALUE.findall(expected)), places, strict=False):
            got = parts[at]
            is_short = max(len(wanted), len(got)) <= LONGEST_NUMBER
            if wanted != got and is_short and is_slip(wanted, got):
                parts[at] = wanted
        return expected, "".join(parts)

    return undo


def _gap(wanted: str, got: str, scale: float = 1) -> float:
    """In units of the coarser number's last place."""
    places = min(places_of(wanted), places_of(got), LONGEST_NUMBER)
    return abs(float(wanted) - float(got) * scale) * 10.0**places


def _has_exponent(wanted: str, got: str) -> bool:
    slack = 0.51 * 10.0 ** -places_of(wanted)
    is_close = math.isclose(float(wanted), float(got), rel_tol=1e-5, abs_tol=slack)
    return "e" in got.lower() and "e" not in wanted.lower() and is_close


def _has_other_decimals(wanted: str, got: str) -> bool:
    places = places_of(wanted), places_of(got)
    return places[0] != places[1] and _gap(wanted, got) <= (0.51 if min(places) else 0)


def _has_other_last_digit(wanted: str, got: str) -> bool:
    return places_of(wanted) == places_of(got) > 0 and 0.99 < _gap(wanted, got) < 1.01


def _is_hundredfold(wanted: str, got: str) -> bool:
    small, large = sorted((wanted, got), key=lambda number: abs(float(number)))
    is_fraction = places_of(small) > 0 and 0 < abs(float(small)) <= 1
    return is_fraction and _gap(small, large, scale=0.01) <= 0.51


def _is_signed_zero(wanted: str, got: str) -> bool:
    return float(wanted) == 0 and wanted.lstrip("-") == got.lstrip("-")


# Each group is applied in this order. A text that is undone one way may suit no other, so
# `REARRANGEMENTS` are tried one at a time, and in place of `LINES`.
BYTES: Mapping[str, Undo] = {"encoding": _as_latin_1, "final_newline": _with_final_newline}
LINES: Mapping[str, Undo] = {
    "blank_lines": _folding(lambda text: re.sub(r"\n(?:[ \t]*\n)+", "\n", text).lstrip("\n")),
    "extra_lines": lambda expected, printed: (expected, _without_surplus(expected, printed)),
    "missing_lines": lambda expected, printed: (_without_surplus(printed, expected), printed),
}
NUMBERS: Mapping[str, Undo] = {
    "decimal_comma": _folding(lambda text: re.sub(r"(?<=[0-9]),(?=[0-9])", ".", text)),
    "negative_zero": _numbers(_is_signed_zero),
    "exponent": _numbers(_has_exponent),
    "decimals": _numbers(_has_other_decimals),
    "percentage": _numbers(_is_hundredfold),
    "rounding": _numbers(_has_other_last_digit),
}
TEXT: Mapping[str, Undo] = {
    "accents": _folding(without_accents),
    "letter_case": _folding(str.casefold),
    "punctuation": _folding(_without_marks),
    "spacing": _folding(lambda text: re.sub(r"[^\S\n]", "", text)),
}
REARRANGEMENTS: Mapping[str, Undo] = {
    "line_breaks": _folding(lambda text: "".join(text.split())),
    "line_order": _folding(_sorted_lines),
}
