"""Grading one program of a class, here or on another machine."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.grade import grade_program, ungraded
from grader.judge.result import GradeRange, Result, Status
from grader.judge.trial.trial import OnCase
from grader.languages.language import Language
from grader.run.parallel import Item, Value
from grader.run.program import Program
from grader.run.runner import Runner


class Job(NamedTuple):
    program: Program
    exercise: Exercise
    variation: str
    grade_range: GradeRange


def grade_job(job: Job, runner: Runner, on_case: OnCase | None = None) -> Result:
    """Never raises: a fault with one submission must not stop the class."""
    try:
        return grade_program(
            job.program,
            job.exercise,
            runner,
            variation=job.variation,
            grade_range=job.grade_range,
            on_case=on_case,
        )
    except Exception as error:
        return failed(job, error)


def failed(job: Job, error: Exception) -> Result:
    message = str(error) if isinstance(error, GraderError) else f"The grader failed: {error!r}"
    return ungraded(
        job.exercise,
        Status.ERROR,
        message=message,
        program=job.program,
        grade_range=job.grade_range,
    )


class Machines(Protocol):
    """Where programs run."""

    def toolchain(self, language: Language, interpreter: str) -> str:
        """Changes with the language's tools. `interpreter` is the course's Python, if any."""

    def grade(self, job: Job) -> Result: ...

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        """In as many threads as keep the machines busy; values come as they are ready."""


class ThisMachine(NamedTuple):
    runner: Runner

    def toolchain(self, language: Language, interpreter: str) -> str:
        return self.runner.toolchain(language, interpreter)

    def grade(self, job: Job) -> Result:
        return grade_job(job, self.runner)

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        return self.runner.map(function, items)
