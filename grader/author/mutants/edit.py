"""One change to a program's text, and the topic that a case which exposes it tests."""

from dataclasses import dataclass
from enum import Enum


class Topic(Enum):
    """The values name hidden cases, so they say nothing of any input."""

    KNOWN = "a common mistake"
    READINGS = "one definition throughout"
    SIZE = "size"
    ROUNDING = "rounding"
    BOUNDARIES = "boundary values"
    ZERO = "zero values"
    TEXT = "handling of text"
    REPEATS = "repeated values"
    ENDS = "first and last items"
    ORDER = "order"
    SIGNS = "signs"
    CONDITIONS = "special conditions"
    ARITHMETIC = "arithmetic"
    STEPS = "every step of the method"


@dataclass(frozen=True)
class Edit:
    topic: Topic
    line: int  # In the instructor's file.
    before: str
    after: str
    source: bytes  # The whole changed program.

    @property
    def description(self) -> str:
        return f"line {self.line}: `{_brief(self.before)}` becomes `{_brief(self.after)}`"


def _brief(code: str) -> str:
    code = " ".join(code.split())
    return code if len(code) <= 90 else f"{code[:45]} … {code[-40:]}"
