"""The hints that need no more than the program, the exercise and a way to run them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.cases.case import Case
from grader.judge.exercise import Exercise
from grader.judge.experiments.practice import Counterexample
from grader.judge.experiments.sanitizers import faults_in_c
from grader.judge.result import Diagnosis, Result, Status, visible_failures
from grader.judge.trial.executor import Executor
from grader.run.program import Program

MOST_LINES = 3  # A report that names more is no help in finding the one.
# What a crash says by itself, which the same fault with its line replaces.
_VAGUE = ("bad_index", "bad_memory_access", "division_by_zero", "unset_variable")


def wants_hints(result: Result, exercise: Exercise) -> bool:
    return exercise.rules.gives_hints and result.status is Status.GRADED and not result.passed


def failed_in_sight(
    result: Result, cases: Sequence[Case], counterexample: Counterexample | None
) -> list[Case]:
    """The failed cases that the student may see, smallest first. `cases` are the graded ones."""
    failed = [cases[position] for position in visible_failures(result.cases)]
    failed += [counterexample.case] if counterexample else []
    return sorted(failed, key=lambda case: len(case.input))


def with_faults(
    result: Result, failed: Sequence[Case], program: Program, exercise: Exercise, executor: Executor
) -> Result:
    """With what the compiler and the sanitizers find in C and C++."""
    if not failed:
        return result
    faults = faults_in_c(exercise.prepared(program), failed, exercise.rules, executor)
    own = [each for each in faults if each.details.get("file") not in exercise.files]
    if not any(each.line and each.kind != "compiler_warning" for each in own):
        return with_lines(result, own)
    kept = tuple(each for each in result.diagnoses if each.line or each.kind not in _VAGUE)
    return with_lines(replace(result, diagnoses=kept), own)


def with_lines(result: Result, hints: Iterable[Diagnosis]) -> Result:
    """With those hints that name a new line, up to `MOST_LINES` in all. What has a line leads."""
    diagnoses = list(result.diagnoses)
    for hint in hints:
        lines = {each.line for each in diagnoses} - {None}
        if hint.line and hint.line not in lines and len(lines) < MOST_LINES:
            diagnoses.append(hint)
    diagnoses.sort(key=lambda each: (each.kind != "mistake", each.line is None))
    return replace(result, diagnoses=tuple(diagnoses))
