"""What the instructor wrote for one exercise."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random

from grader.author.reference.prompts import prompts_in, without_prompts
from grader.cases.case import Case, Input
from grader.course.folder import REFERENCES, Course
from grader.errors import GraderError
from grader.judge.exercise import Match, Rules
from grader.languages.known import PYTHON, is_source
from grader.run.program import Program, as_uploaded
from grader.spec.file.model import ExerciseFile, Rounding
from grader.spec.inputs import Inputs, inputs_for
from grader.spec.load import load_spec
from grader.submission.needs import read_program


@dataclass(frozen=True)
class Reference:
    """The reference solution, and all that the instructor wrote beside it.

    Each program has the exercise's files with it, and is keyed by what messages call it.
    """

    spec: ExerciseFile
    inputs: Inputs
    rules: Rules
    files: Mapping[str, bytes]
    readings: Mapping[str, Program]  # The reference, the named ones, and those without prompts.
    mistakes: Mapping[str, Program]
    right: Mapping[str, Program]
    wrong: Mapping[str, Program]
    kept: tuple[Case, ...]  # Of the suite that the exercise was started from.
    arguments: tuple[tuple[str, ...], ...]  # The command lines that its cases have, if any.

    def input_for(self, text: str, rng: Random) -> Input:
        """The input that a text describes, with one of the command lines."""
        given = self.inputs.read(text)
        return replace(given, arguments=rng.choice(self.arguments)) if self.arguments else given

    def changed(self, given: Input, text: str) -> Input:
        """The input that a text describes, with the command line of an earlier one."""
        other = self.inputs.read(text)
        return replace(other, arguments=given.arguments) if self.arguments else other

    def input_of(self, case: Case) -> Input:
        """A stored case's input, as the description reads it."""
        return replace(case.given, parsed=self.inputs.read(self.inputs.text_of(case.given)).parsed)

    @property
    def program(self) -> Program:
        return next(iter(self.readings.values()))

    @property
    def label(self) -> str:
        return next(iter(self.readings))

    @property
    def optional_prompts(self) -> list[str]:
        return _optional_prompts(self.spec, self.program)

    @cached_property
    def has_syntax_tree(self) -> bool:
        """Whether the reference is in Python, of no newer syntax than the grader's own."""
        try:
            for program in self.readings.values():
                ast.parse(program.source)
        except (SyntaxError, ValueError):
            return False
        return self.program.language == PYTHON

    @property
    def states_rounding(self) -> bool:
        return self.spec.exact or self.spec.rounding is not Rounding.EITHER


def read_reference(course: Course, name: str, spec: ExerciseFile | None = None) -> Reference:
    """A `spec` stands in for the exercise file."""
    spec_path, reference_path = course.spec_path(name), course.reference_path(name)
    if spec is None and not spec_path.is_file():
        raise GraderError(f"{spec_path} does not exist. Start it with `grader new {name}`.")
    if reference_path is None:
        raise GraderError(
            f"{name} has no reference solution. Write it as {REFERENCES}/{name}.py, "
            "or in another supported language."
        )
    spec, files = spec or load_spec(spec_path), course.files(name)
    reference = as_uploaded(_read_program(reference_path).with_files(files))

    def by_path(folder: str, programs: list[Program]) -> dict[str, Program]:
        prefix = f"{REFERENCES}/{name}/{folder}"
        return {f"{prefix}/{program.entry}": program.with_files(files) for program in programs}

    inputs, kept = inputs_for(spec, spec_path), spec.kept_cases(course.root)
    return Reference(
        spec=spec,
        inputs=inputs,
        rules=spec.rules(course.root),
        files=files,
        readings=_readings(spec, reference),
        mistakes={key: spec.mistaken(key, reference) for key in spec.mistakes},
        right=by_path("right", course.right(name)),
        wrong=by_path("wrong", course.wrong(name)),
        kept=kept,
        arguments=command_lines(inputs, kept),
    )


def command_lines(inputs: Inputs, cases: Sequence[Case]) -> tuple[tuple[str, ...], ...]:
    """The cases' `program arguments=`, unless the description gives them. New inputs reuse them."""
    are_described = (
        inputs.read(inputs.text_of(case.given)).arguments == case.arguments for case in cases
    )
    return () if all(are_described) else tuple(sorted({case.arguments for case in cases}))


def _read_program(path: Path) -> Program:
    """Without data that lies beside it: students' programs would not find that."""
    program = read_program(path)
    sources = {name: content for name, content in program.files.items() if is_source(name)}
    return Program(program.entry, sources)


def _readings(spec: ExerciseFile, reference: Program) -> dict[str, Program]:
    readings = {f"{REFERENCES}/{reference.entry}": reference}
    for key in spec.readings:
        label = f"{spec.place('readings', key)}: the reading {key!r}"
        readings[label] = spec.reading(key, reference)
    if _optional_prompts(spec, reference):
        for label, program in list(readings.items()):
            readings[f"{label} without its prompts"] = without_prompts(program)
    return readings


def _optional_prompts(spec: ExerciseFile, reference: Program) -> list[str]:
    """A checker decides for itself what may be printed."""
    are_optional = spec.prompts == "optional" and spec.match is not Match.CHECKER
    return prompts_in(reference) if are_optional else []
