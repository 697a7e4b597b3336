"""Trying a program against a draft, and looking for an input that exposes it if it passes."""

from collections.abc import Mapping
from dataclasses import replace

from grader.author.counterexample import smallest_failing
from grader.author.fairness.oracle import open_oracle
from grader.cases.read import variations_of
from grader.course.folder import Course
from grader.judge.exercise import Exercise
from grader.judge.grade import grade_choice
from grader.judge.result import Result
from grader.run.runner import Runner
from grader.submission.choose import Submission
from grader.submission.naming import Naming

RUNS = 400


def try_program(
    course: Course, exercise: Exercise, files: Mapping[str, bytes], runner: Runner
) -> tuple[Result, str | None]:
    """Its result, with the hidden cases shown; and if it passes, a valid input that it fails."""
    name, cases = exercise.name, tuple(replace(one, fail_message=None) for one in exercise.cases)
    choice = Submission.of(files, Naming([name])).choose(exercise, alone=True)
    variation = next(iter(variations_of(cases)), None)
    result = grade_choice(choice, replace(exercise, cases=cases), runner, variation=variation)
    can_search = course.spec_path(name).is_file() and course.reference_path(name)
    if not (result.passed and choice.program and can_search):
        return result, None
    with open_oracle(course, name, runner) as oracle:
        models = [case.given for case in cases]
        failure = smallest_failing(oracle, choice.program, failing=(), models=models, budget=RUNS)
    return result, failure.given.shown if failure else None
