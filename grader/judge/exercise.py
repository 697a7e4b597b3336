"""Everything that grading one exercise needs, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from grader.cases.case import Case, Evaluator
from grader.languages.known import language_of
from grader.languages.language import Language
from grader.run.driving.caller import ARRAY
from grader.run.limits import Limits
from grader.run.program import Driving, Program
from grader.submission.asked import Asked


class Match(Enum):
    LINES = "lines"
    ENDING = "ending"
    NUMBERS = "numbers"
    CHECKER = "checker"
    VALUES = "values"


@dataclass(frozen=True)
class Mistake:
    """A mistake that the instructor named, known by what it prints."""

    name: str
    hint: str
    outputs: Mapping[str, str]  # From an input's fingerprint to that of the wrong output.


class SourceRule(NamedTuple):
    """A `forbid` or a `require`."""

    text: str  # Such as `sorted`, `.sort`, `import heapq` or `loops`.
    is_required: bool = False
    cost: float = 100.0  # Of breaking it, as a percentage of the grade range.


@dataclass(frozen=True)
class Setup:
    """What `course.yaml` says of every exercise's programs."""

    python: str = ""  # The interpreter. Being a path on this machine, it does not travel.
    flags: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # By language's name.
    languages: tuple[Language, ...] = ()  # Beyond the known ones.
    locale: str = ""
    unshared: tuple[str, ...] = ()  # Modules beside the references, which programs do not get.


@dataclass(frozen=True)
class Rules:
    """What a `.cases` file cannot hold. It travels with the hook and the handout."""

    limits: Limits = field(default_factory=Limits)
    match: Match = Match.LINES  # `lines` and `ending` are spelt out in the cases themselves.
    tolerance: float = 0.0  # For `numbers`: absolute, or relative for values above 1.
    checker: Program | None = None
    mistakes: tuple[Mistake, ...] = ()
    practice: tuple[Case, ...] = ()  # Ungraded, the smallest first. Hints are drawn from them.
    gives_hints: bool = True  # Otherwise a report has verdicts and differences only.
    weight: float = 1.0  # In the class's total.
    all_or_nothing: bool = False  # One failed case costs the whole grade.
    withheld_cases: int = 0  # Hidden cases that a handout leaves out.
    checks_memory: bool = False  # C and C++ fail a case on an unset variable or an overrun.
    setup: Setup = field(default_factory=Setup)

    targets: tuple[str, ...] = ()  # The functions or classes to write, if not a whole program.
    drivers: tuple[str, ...] = ()  # Among the exercise's files, one for each language.
    raises: tuple[str, ...] = ()
    is_exact: bool = False  # For `values`: floating-point noise counts.
    input_files: tuple[str, ...] = ()  # Those that are sections of a case's input.
    output_files: tuple[str, ...] = ()
    allowed_languages: tuple[str, ...] = ()  # By name. Any, if there are none.
    source_rules: tuple[SourceRule, ...] = ()

    @property
    def is_called(self) -> bool:
        """Whether each case is a call, in Python."""
        return bool(self.targets) and not self.drivers

    def prepared(self, program: Program, files: Mapping[str, bytes]) -> Program:
        """The program as it is built and run: with the exercise's files, and the course's tools."""
        flags = (*self.setup.flags.get(program.language.name, ()), *program.flags)
        program = replace(program, flags=flags, interpreter=self.setup.python)
        further = self.setup.languages
        drivers = [one for one in self.drivers if language_of(one, further) == program.language]
        if program.entry in drivers:  # The student wrote the functions into a copy of it.
            entry = f"own_{program.entry}"
            program = replace(program, entry=entry, files={**program.files, entry: program.source})
        if drivers or self.is_called:
            program = replace(
                program, driving=Driving(self.targets, "".join(drivers[:1]), self.raises)
            )
        return program.with_files(files)


@dataclass(frozen=True)
class Exercise:
    name: str
    cases: tuple[Case, ...]  # Of every variation.
    rules: Rules = field(default_factory=Rules)
    files: Mapping[str, bytes] = field(default_factory=dict)  # Laid beside each program.
    evaluator: Evaluator = Evaluator.BIOTES

    @property
    def asked(self) -> Asked:
        rules = self.rules
        return Asked(
            self.name,
            self.files,
            rules.targets,
            rules.drivers,
            rules.allowed_languages,
            rules.setup.languages,
        )

    def prepared(self, program: Program) -> Program:
        program = self.rules.prepared(program, self.files)
        if program.driving and any(ARRAY in case.input for case in self.cases):
            return replace(program, driving=program.driving._replace(has_arrays=True))
        return program
