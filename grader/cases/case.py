"""One case of a suite.

Text is `str` throughout; bytes that are not UTF-8 travel as surrogate escapes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Protocol

from grader.cases.text import trim


class Evaluator(Enum):
    BIOTES = "biotes"  # VPL's default.
    GIOTES = "giotes"

    def __str__(self) -> str:
        """As it is typed, which is what a shell's completion must offer."""
        return self.value


@dataclass(frozen=True)
class Reduction:
    """What failing a case costs: a percentage of the grade range, or points."""

    amount: float
    percent: bool


class Parsed(Protocol):
    """An input as the exercise's description reads it."""

    @property
    def text(self) -> str:
        """All of it, line by line as it is described."""

    @property
    def values(self) -> Mapping[str, Any]:
        """Each named part's value."""


@dataclass(frozen=True)
class Input:
    """All that a case gives a program."""

    stdin: str = ""  # Or the code of a call. Files follow it, as sections.
    arguments: tuple[str, ...] = ()
    parsed: Parsed | None = field(default=None, compare=False, repr=False)

    @property
    def text(self) -> str:
        """The form in which the description samples, changes and shrinks it."""
        return self.parsed.text if self.parsed else self.stdin

    @property
    def shown(self) -> str:
        """As it is typed in an example: any arguments on a line, and then the rest."""
        return f"{' '.join(self.arguments)}\n{self.stdin}" if self.arguments else self.stdin

    def as_case(self, outputs: tuple[str, ...] = (), name: str = "") -> "Case":
        return Case(name, self.stdin, outputs, arguments=self.arguments)


@dataclass(frozen=True)
class Case:
    name: str
    input: str  # Standard input. `given` is the whole input.
    outputs: tuple[str, ...]  # Each `output=` value as written; one match is enough.
    reduction: Reduction | None = None
    fail_message: str | None = None
    variation: str = ""
    program: str = ""  # VPL's `program to run`.
    arguments: tuple[str, ...] = ()
    exit_code: int | None = None
    needs_output_and_exit_code: bool = False  # Otherwise either one passes the case.
    time_limit: float | None = None
    line: int = field(default=0, compare=False)  # Where the case starts in its file.

    @property
    def given(self) -> Input:
        return Input(self.input, self.arguments)

    @property
    def hidden(self) -> bool:
        """VPL shows a fail message in place of the case's input and outputs."""
        return bool(self.fail_message)

    def trimmed(self) -> "Case":
        """Without the blanks around its expected outputs, which change no verdict."""
        return replace(self, outputs=tuple(map(trim, self.outputs)))
