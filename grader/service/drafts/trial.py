"""Trying a program against a draft, and looking for an input that exposes it if it passes."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from grader.author.counterexample import smallest_failing
from grader.author.fairness.oracle import open_oracle
from grader.cases.case import Input
from grader.cases.read import variations_of
from grader.course.folder import Course
from grader.judge.exercise import Exercise
from grader.judge.grade import grade_choice
from grader.judge.result import Result
from grader.run.runner import Runner
from grader.submission.choose import Submission
from grader.submission.naming import Naming

SIZES = (1, 2, 3, 5, 8, 20)
DRAWS_A_SIZE = 40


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
        inputs, rng = oracle.reference.inputs, Random(0)
        texts = [inputs.sample(rng, size=size) for size in SIZES for _ in range(DRAWS_A_SIZE)]
        texts += inputs.boundaries(rng).values()
        failure = smallest_failing(oracle, choice.program, failing=texts, budget=2 * len(texts))
    return result, failure and Input(failure.evidence.input, failure.evidence.arguments).shown
