"""The four kinds of `output=` value, which VPL tells apart by their look."""

from enum import Enum

from grader.cases.matching.numbers import holds_only_numbers
from grader.cases.text import encode, trim


class Kind(Enum):
    EXACT = "exact text"
    REGEX = "regular expression"
    NUMBERS = "numbers"
    TEXT = "text"


def kind_of(value: str) -> Kind:
    value = trim(value)
    shortest_exact = 2 if value.startswith('"') else 4
    if value.startswith(('"', '*"')) and value.endswith('"') and len(value) >= shortest_exact:
        return Kind.EXACT
    if value.startswith("/") and "/" in value[1:] and value != "//":
        return Kind.REGEX
    return Kind.NUMBERS if holds_only_numbers(encode(value)) else Kind.TEXT


def quoted_text(value: str) -> str:
    """The text of an exact value."""
    return trim(value).removeprefix("*")[1:-1]


def pattern_and_flags(value: str) -> tuple[str, str]:
    pattern, _, flags = trim(value)[1:].rpartition("/")
    return pattern, flags
