"""Numbers as VPL finds and compares them."""

import re
import sys
from collections.abc import Iterator

from grader.cases.case import Evaluator

RELATIVE_TOLERANCE = 0.0001
_RUN = re.compile(rb"[0-9+.-][0-9+.eE-]*")
_PIECE = re.compile(rb"[^\s*]+")
_NUMBER = re.compile(
    rb"[+-]?(?:(?P<integer>[0-9]+)"
    rb"|(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+|(?P<cut_short>[eE][+-]?))?)"
)
# C++ streams read these as zero.
SIGNS_WITHOUT_DIGITS = {b"+": 0, b"-": 0, b"+.": 0.0, b"-.": 0.0}
_INTEGER_LIMIT = 2**63
_INTEGER_DIGITS = 20


def places_of(number: str) -> int:
    return len(number.partition(".")[2])


def holds_only_numbers(value: bytes) -> bool:
    return all(
        piece[0] in SIGNS_WITHOUT_DIGITS or _NUMBER.fullmatch(piece[0])
        for piece in _PIECE.finditer(value)
    )


def numbers_in(text: bytes, evaluator: Evaluator) -> Iterator[int | float]:
    for run in _RUN.finditer(text):
        if number := _NUMBER.fullmatch(run[0]):
            yield _value(number)
        elif run[0] in SIGNS_WITHOUT_DIGITS and (
            evaluator is Evaluator.BIOTES or run.end() == len(text)
        ):
            yield SIGNS_WITHOUT_DIGITS[run[0]]


def _value(number: re.Match[bytes]) -> int | float:
    if number["integer"]:
        size = int(number["integer"].lstrip(b"0")[:_INTEGER_DIGITS] or b"0")
        negative = number[0].startswith(b"-")
        return -min(size, _INTEGER_LIMIT) if negative else min(size, _INTEGER_LIMIT - 1)
    if number["cut_short"]:
        return 0.0
    return max(-sys.float_info.max, min(float(number[0]), sys.float_info.max))


def equal(expected: int | float, printed: int | float) -> bool:
    if isinstance(expected, int):
        return isinstance(printed, int) and printed == expected
    return abs((expected - printed) / (expected or 1)) < RELATIVE_TOLERANCE
