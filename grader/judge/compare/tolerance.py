"""`match: numbers`: the same lines and words, with numbers that are near enough."""

import math
import re

from grader.judge.answers import lines_of

NUMBER = re.compile(r"([-+]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)")
LONGEST_INTEGER = 4000  # Digits. Python refuses to convert many more.
FLOAT_SLACK = 1 + 1e-9  # 0.31 - 0.30 is a little over 0.01 in floating point.


def within_tolerance(expected: str, printed: str, tolerance: float) -> bool:
    wanted, got = lines_of(expected), lines_of(printed)
    return len(wanted) == len(got) and all(
        line_within_tolerance(line, other, tolerance)
        for line, other in zip(wanted, got, strict=True)
    )


def line_within_tolerance(expected: str, printed: str, tolerance: float) -> bool:
    """The amount of space is free, since padding changes with the number of digits."""
    if expected == printed:
        return True
    wanted, got = NUMBER.split(expected), NUMBER.split(printed)
    return [text.split() for text in wanted[::2]] == [text.split() for text in got[::2]] and all(
        near(a, b, tolerance) for a, b in zip(wanted[1::2], got[1::2], strict=True)
    )


def near(expected: str, printed: str, tolerance: float) -> bool:
    """Relative above 1, except between integers: a count of 1001 is not 1000."""
    if expected == printed:
        return True
    if expected.lstrip("+-").isdigit() and printed.lstrip("+-").isdigit():
        readable = max(len(expected), len(printed)) <= LONGEST_INTEGER
        return readable and abs(int(expected) - int(printed)) <= tolerance
    wanted, got = float(expected), float(printed)
    allowed = tolerance * max(1.0, abs(wanted)) * FLOAT_SLACK
    return math.isfinite(wanted) and abs(wanted - got) <= allowed
