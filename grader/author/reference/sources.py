"""What the instructor wrote for one exercise."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from grader.author.reference.prompts import prompts_in, without_prompts
from grader.cases.case import Case, Input
from grader.course.folder import REFERENCES, Course
from grader.errors import GraderError
from grader.judge.exercise import Exercise, Match, Rules
from grader.judge.result import Diagnosis
from grader.judge.source_rules import broken_rules, why_unfit
from grader.languages.known import PYTHON, is_source, language_of
from grader.report.messages import Messages
from grader.run.driving.start import as_one_script
from grader.run.program import Program, as_uploaded
from grader.spec.file.model import ExerciseFile, Rounding
from grader.spec.inputs import Inputs, inputs_for
from grader.spec.load import load_spec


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

    def prepared(self, program: Program) -> Program:
        """A student's program, ready to run on the exercise's inputs."""
        return self.rules.prepared(program, self.files)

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
    exercise = Exercise(name, (), course.completed(name, spec.rules(course.root)), files)
    inputs = inputs_for(spec, spec_path)
    written = _without_data(course.program(reference_path))
    _refuse_broken_rules(str(reference_path), written, exercise)
    reference = as_uploaded(exercise.prepared(written))
    for program in (right := course.right(name)):
        _refuse_broken_rules(f"{REFERENCES}/{name}/right/{program.entry}", program, exercise)
    # No case need catch a program that the rules on the source refuse.
    wrong = [program for program in course.wrong(name) if not _objection(program, exercise)]

    def by_path(folder: str, programs: list[Program]) -> dict[str, Program]:
        prefix = f"{REFERENCES}/{name}/{folder}"
        return {f"{prefix}/{program.entry}": exercise.prepared(program) for program in programs}

    kept = spec.kept_cases(course.root)
    return Reference(
        spec=spec,
        inputs=inputs,
        rules=exercise.rules,
        files=files,
        readings={key: as_one_script(each) for key, each in _readings(spec, reference).items()},
        mistakes={key: as_one_script(spec.mistaken(key, reference)) for key in spec.mistakes},
        right=by_path("right", right),
        wrong=by_path("wrong", wrong),
        kept=kept,
        arguments=command_lines(inputs, kept),
    )


def command_lines(inputs: Inputs, cases: Sequence[Case]) -> tuple[tuple[str, ...], ...]:
    """The cases' `program arguments=`, unless the description gives them. New inputs reuse them."""
    are_described = (
        inputs.read(inputs.text_of(case.given)).arguments == case.arguments for case in cases
    )
    return () if all(are_described) else tuple(sorted({case.arguments for case in cases}))


def _without_data(program: Program) -> Program:
    """Without data that lies beside it: students' programs would not find that."""
    further = program.further_languages
    names = (name for name in program.files if is_source(name) or language_of(name, further))
    return replace(program, files={name: program.files[name] for name in names})


def _objection(program: Program, exercise: Exercise) -> Diagnosis | None:
    broken = (said for _, said in broken_rules(program, exercise))
    return next(why_unfit(program, exercise), None) or next(broken, None)


def _refuse_broken_rules(label: str, program: Program, exercise: Exercise) -> None:
    if said := _objection(program, exercise):
        place = f"{label}:{said.line}" if said.line else label
        cause = Messages().describe(replace(said, line=None))
        raise GraderError(f"{place}: {cause} Mend this program, or the exercise file.")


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
    are_optional = (
        spec.prompts == "optional"
        and not (spec.targets or spec.driver)
        and spec.match is not Match.CHECKER
    )
    return prompts_in(reference) if are_optional else []
