"""The numbers in single-line tags, read by their leading digits as C's `atof` and `atoi` do."""

import re

from grader.cases.case import Reduction
from grader.cases.text import trim

_DECIMAL = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
_INTEGER = re.compile(r"([+-]?)0*([0-9]{1,10})")
_LARGEST = 3e38  # VPL computes grades in single precision.


def leading_decimal(value: str) -> float:
    found = _DECIMAL.match(trim(value))
    return max(-_LARGEST, min(float(found[0]), _LARGEST)) if found else 0.0


def leading_integer(value: str) -> int:
    found = _INTEGER.match(trim(value))
    return int(found[1] + found[2]) if found else 0


def parse_reduction(value: str) -> Reduction:
    return Reduction(leading_decimal(value), percent=trim(value).endswith("%"))


def is_plain_reduction(value: str) -> bool:
    """Whether VPL uses all of the value, and not just its start."""
    return _DECIMAL.fullmatch(trim(trim(value).removesuffix("%"))) is not None
