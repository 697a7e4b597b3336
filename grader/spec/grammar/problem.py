"""Why an input does not fit its description."""

from collections.abc import Mapping
from dataclasses import dataclass

MAX_SHOWN = 40
MESSAGES = {
    "missing": "a value is missing",
    "several": "there should be one value, without spaces",
    "missing_line": "the input ends too early",
    "extra": "{value!r} is left over at the line's end",
    "extra_line": "the input should have ended before this line",
    "not_integer": "{value!r} is not a whole number",
    "not_decimal": "{value!r} is not a number such as 0.5",
    "range": "{value} is not from {low} to {high}",
    "places": "{value} should have from {low} to {high} decimal places",
    "digits": "{value} should have {digits} digits",
    "choice": "{value!r} is not one of {choices}",
    "length": "{value!r} should have from {low} to {high} characters",
    "character": "the character {value!r} is not allowed",
    "count": "there are {value}, and there should be from {low} to {high}",
    "sentinel": "{value!r} should come here, to end the list",
    "distinct": "this repeats an earlier one",
    "order": "this is out of order",
    "condition": "the condition {condition} does not hold",
}


@dataclass(frozen=True)
class Problem:
    line: int  # From 1.
    field: str  # Empty if no one field is at fault.
    kind: str  # A key of MESSAGES, for front ends that have their own wording.
    details: Mapping[str, str]

    @property
    def message(self) -> str:
        return MESSAGES[self.kind].format_map(self.details)

    def __str__(self) -> str:
        return f"line {self.line}{', ' if self.field else ''}{self.field}: {self.message}"


class Invalid(Exception):
    """Raised while reading. The layers that it passes fill in the field and the position."""

    def __init__(self, kind: str, **details: object) -> None:
        self.kind = kind
        self.details = details
        self.field = ""
        self.line: int | None = None
        self.progress = 0  # Values read before it; of several alternatives, the furthest is meant.

    def as_problem(self) -> Problem:
        details = {key: str(value) for key, value in self.details.items()}
        if len(details.get("value", "")) > MAX_SHOWN:
            details["value"] = details["value"][:MAX_SHOWN] + "…"
        return Problem(self.line or 1, self.field, self.kind, details)


class Stuck(Exception):
    """Raised while drawing: the values so far leave no valid way on. The argument says where."""


class TooMany(Stuck):
    """The input has outgrown its room."""
