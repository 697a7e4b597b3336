"""One case of a suite.

Text is `str` throughout; bytes that are not UTF-8 travel as surrogate escapes.
"""

from dataclasses import dataclass, field, replace
from enum import Enum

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


@dataclass(frozen=True)
class Case:
    name: str
    input: str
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
    def hidden(self) -> bool:
        """VPL shows a fail message in place of the case's input and outputs."""
        return bool(self.fail_message)

    def trimmed(self) -> "Case":
        """Without the blanks around its expected outputs, which change no verdict."""
        return replace(self, outputs=tuple(map(trim, self.outputs)))
