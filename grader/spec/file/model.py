"""The exercise file, `generators/NAME.yaml`."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from grader.cases.case import Case
from grader.cases.read import parse_cases
from grader.errors import GraderError
from grader.judge.exercise import Match, Rules
from grader.languages.known import PYTHON
from grader.run.limits import KIB, MIB, Limits
from grader.run.program import Program, as_uploaded
from grader.spec.file.asked import AskedFor
from grader.spec.file.description import ARGUMENTS, Part, Steps
from grader.spec.file.document import Places
from grader.spec.file.playground import SwitchablePlayground
from grader.spec.file.section import (
    ANY_CASE,
    Edit,
    InputText,
    Positive,
    Scalar,
    Section,
    Text,
    key_error,
)
from grader.submission.needs import read_program


class Rounding(Enum):
    """What the statement says of a value exactly halfway between two printable ones."""

    EITHER = "either"
    HALF_AWAY_FROM_ZERO = "half away from zero"
    HALF_UP = "half up"
    HALF_DOWN = "half down"
    HALF_EVEN = "half even"
    AS_THE_REFERENCE = "as the reference"


def _named(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    texts = value if isinstance(value, list) else [value]
    return {f"example {number}": text for number, text in enumerate(texts, 1)}


class NamedMistake(Edit):
    """A change that makes the reference wrong in a way that students are."""

    hint: Text = ""
    """What to tell a student whose program prints the same."""


class RunLimits(Section):
    """What one run of a program may use."""

    seconds: Annotated[float, Field(gt=0, le=3600)] = Limits.cpu_seconds
    """CPU time."""
    memory_mb: Annotated[int, Field(ge=16, le=1024 * 1024)] = Limits.memory_bytes // MIB
    output_kb: Annotated[int, Field(ge=1, le=1024 * 1024)] = Limits.output_bytes // KIB
    disk_mb: Annotated[int, Field(ge=1, le=1024 * 1024)] = Limits.disk_bytes // MIB
    processes: Annotated[int, Field(ge=1, le=4096)] = Limits.processes
    """Threads included."""

    def as_limits(self) -> Limits:
        return Limits(
            cpu_seconds=self.seconds,
            wall_seconds=self.seconds * Limits.wall_seconds / Limits.cpu_seconds,
            memory_bytes=self.memory_mb * MIB,
            output_bytes=self.output_kb * KIB,
            disk_bytes=self.disk_mb * MIB,
            processes=self.processes,
        )


class ExerciseFile(AskedFor):
    """An exercise: its input, edges, mistakes, limits and comparison."""

    input: Steps | None = None
    """The input, line by line. Without it, inputs come from the strategy in NAME.py."""
    examples: Annotated[
        dict[str, InputText],
        BeforeValidator(
            _named, json_schema_input_type=list[InputText] | dict[str, InputText] | Scalar
        ),
    ] = Field(default={})
    """Inputs that are always visible cases: a list, or a mapping from their names."""
    keep: str | None = None
    """A `.cases` file, by its path from the course folder, whose cases stay in the suite."""
    guessed: bool = False
    """`input` was inferred, so an input on which the reference fails is left out as invalid."""
    review: list[Text] = Field(default=[])
    """What `grader import` could not settle. Delete each line when you have seen to it."""
    confirmed: bool = True
    """With `false`, `grader generate` writes the suite only if it is given the exercise's name."""
    edges: dict[str, Text] = Field(default={})
    """Named conditions. Each gets a small visible case."""
    answers: Text | None = None
    """A condition that the reference's `answer` meets for every valid input."""
    mistakes: dict[str, NamedMistake] = Field(default={})
    """Wrong versions of the reference, which the suite must catch."""
    readings: dict[str, Edit] = Field(default={})
    """Other right versions of the reference, whose answers are accepted too."""

    match: Annotated[Match, ANY_CASE] = Match.LINES
    """How output is compared."""
    tolerance: Positive | None = None
    """For `match: numbers`: absolute, or relative above 1. Without it, only spacing is free."""
    checker: str | None = None
    """For `match: checker`: the program's path from the course folder."""
    prompts: Annotated[Literal["optional", "required"], ANY_CASE] = "optional"
    """Whether programs must print the reference's prompts."""
    rounding: Annotated[Rounding, ANY_CASE] = Rounding.EITHER
    """The statement's rule for exact ties, which the reference follows."""
    exact: bool = False
    """Floating-point noise counts: programs must print the reference's very digits."""

    limits: RunLimits = RunLimits()
    cases: Annotated[int, Field(ge=1, le=1000)] = 20
    """The most cases in the suite."""
    weight: Annotated[float, Field(ge=0)] = 1.0
    """The exercise's weight in the class's total."""
    case_weights: dict[str, Annotated[float, Field(ge=0)]] = Field(default={})
    """By the name of an example or edge, or `examples`, `edges` or `hidden`. Others weigh 1."""
    playground: SwitchablePlayground = Field(default={}, validate_default=True)

    # The policy. `course/policy.py` reads these values, here and in course.yaml.
    timezone: str | None = None
    """Of the times that name none: `America/Sao_Paulo`, `UTC` or `-03:00`."""
    opens: str | None = None
    """When students may begin to send work: `2026-02-20 08:00`."""
    deadline: str | None = None
    """When work is due: `2026-03-01 23:59`. A day alone means its end."""
    grace: str | None = None
    """How long after the deadline work is still on time: `15 minutes`."""
    late_penalty: str | None = None
    """What late work loses: `20%`, or `10% a day`. Without it, late work earns nothing."""
    extensions: dict[str, str] = Field(default={})
    """By student: a deadline of their own, or how much later it is, as in `2 days`."""
    attempt: str | None = None
    """Which attempt counts: `last`, the default, or `best`."""
    grade: str | None = None
    """`by cases`, the default, or `all or nothing`."""
    hints: str | None = None
    """`on`, the default, or `off`: reports then give no diagnosis, line or further input."""

    _places: Places = PrivateAttr(default_factory=lambda: Places(Path("exercise file")))

    @model_validator(mode="after")
    def _check_comparison(self) -> "ExerciseFile":
        for match, key, value, sample in (
            (Match.NUMBERS, "tolerance", self.tolerance, "0.001"),
            (Match.CHECKER, "checker", self.checker, "reference/NAME/check.py"),
        ):
            if key == "tolerance" and self.targets and self.match is Match.LINES:
                continue  # Values are compared, and their floats within it.
            is_needed = self.match is match is Match.CHECKER
            if is_needed if value is None else self.match is not match:
                message = f"'match: {match.value}' and '{key}: {sample}' go together."
                raise key_error("match" if value is None else key, message)
        return self

    def place(self, *keys: str | int) -> str:
        """`file:line` of a value, to begin a message with: `spec.place("edges", name)`."""
        return self._places.of(*keys)

    def rules(self, course_root: Path) -> Rules:
        """The rules, apart from the mistakes, which are known only once they have been run."""
        checker = self._file("checker", self.checker, course_root)
        return Rules(
            limits=self.limits.as_limits(),
            match=Match.VALUES if self.targets and self.match is Match.LINES else self.match,
            tolerance=self.tolerance or 0.0,
            checker=read_program(checker) if checker else None,
            weight=self.weight,
            targets=tuple(self.targets),
            drivers=tuple(self.driver),
            raises=tuple(self.raises),
            is_exact=self.exact and (bool(self.targets) or self.match is Match.VALUES),
            input_files=tuple(place for place in self.destinations if place != ARGUMENTS),
            output_files=tuple(self.writes),
            allowed_languages=(PYTHON.name,) if self.targets else tuple(self.languages),
            source_rules=self.source_rules,
        )

    @property
    def destinations(self) -> list[str]:
        """Where parts of the input go, apart from standard input."""
        parts = (part for step in self.input or [] for part in step.values())
        return list(dict.fromkeys(part.to for part in parts if part.to))

    def with_input(self, steps: Sequence[tuple[int, dict[str, Part]]]) -> "ExerciseFile":
        """A copy with other steps, each with the position of the written one that it stands for."""
        copy = self.model_copy(update={"input": [step for _, step in steps]})
        lines = {keys: line for keys, line in self._places.lines.items() if keys[:1] != ("input",)}
        for keys, line in self._places.lines.items():
            for new, (old, _) in enumerate(steps):
                lines |= {("input", new, *keys[2:]): line} if keys[:2] == ("input", old) else {}
        lines["input",] = self._places.lines.get(("input",), 1)
        copy._places = Places(self._places.path, lines)
        return copy

    def mistaken(self, name: str, reference: Program) -> Program:
        return self._edited(reference, self.mistakes[name], self.place("mistakes", name))

    def reading(self, name: str, reference: Program) -> Program:
        return self._edited(reference, self.readings[name], self.place("readings", name))

    def with_constant(self, name: str, value: str, reference: Program) -> Program:
        edit = self.playground.constants[name].edit_for(value)
        return self._edited(reference, edit, self.place("playground", "constants", name))

    @staticmethod
    def _edited(reference: Program, edit: Edit, place: str) -> Program:
        source = as_uploaded(reference).source
        for old, new in edit.replace:
            if old.encode() not in source:
                raise GraderError(
                    f"{place}: {old!r} is not in {reference.entry}. "
                    "Copy the text to replace from the reference, exactly."
                )
            source = source.replace(old.encode(), new.encode())
        return replace(reference, files={**reference.files, reference.entry: source})

    def kept_path(self, course_root: Path) -> Path | None:
        return self._file("keep", self.keep, course_root)

    def kept_cases(self, course_root: Path) -> tuple[Case, ...]:
        if (path := self.kept_path(course_root)) is None:
            return ()
        return tuple(parse_cases(path.read_bytes(), source=str(path)))

    def _file(self, key: str, relative: str | None, course_root: Path) -> Path | None:
        if relative is None:
            return None
        path = course_root / relative.replace("\\", "/")
        if not path.is_file():
            raise GraderError(
                f"{self.place(key)}: there is no file {path}. Give its path from the course folder."
            )
        return path
