"""The course's exercises, read again whenever their files change."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from grader.cases.case import Evaluator
from grader.classroom.store import exercise_digest
from grader.course.folder import REFERENCES, Course
from grader.judge.exercise import Exercise
from grader.service.exercises.statement import Statement, read_statement
from grader.service.people import Person
from grader.service.refusal import Refusal

T = TypeVar("T")


class FileCache(Generic[T]):
    """What `load` makes of each exercise, kept until one of its `sources` changes."""

    def __init__(self, load: Callable[[str], T], sources: Callable[[str], Iterable[Path]]) -> None:
        self._load = load
        self._sources = sources
        self._kept: dict[str, tuple[object, T]] = {}

    def get(self, name: str, *, afresh_if: Callable[[T], object] = lambda _: False) -> T:
        versions = [(path, _version(path)) for path in self._sources(name)]
        kept = self._kept.get(name)
        if kept is None or kept[0] != versions or afresh_if(kept[1]):
            kept = self._kept[name] = (versions, self._load(name))
        return kept[1]


def _version(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        status = os.stat(path)
        return status.st_ino, status.st_ctime_ns, status.st_size
    return None


class Edition(NamedTuple):
    """An exercise as it is now."""

    suite: Exercise
    digest: str


class Exercises:
    def __init__(self, course: Course, evaluator: Evaluator) -> None:
        self.course = course
        self._evaluator = evaluator
        self._suites = FileCache(self._load, self.paths)
        self._statements = FileCache(
            lambda name: read_statement(course.statement_path(name)),
            lambda name: [course.statement_path(name)],
        )

    def names(self, person: Person) -> list[str]:
        return [name for name in self.course.names() if self._is_open(name, person)]

    def require(self, name: str, person: Person) -> str:
        if name not in self.course.names() or not self._is_open(name, person):
            raise Refusal("not_found")
        return name

    def suite(self, name: str) -> Exercise:
        return self.edition(name).suite

    def edition(self, name: str) -> Edition:
        # A checker, like a statement's picture, may lie anywhere.
        return self._suites.get(name, afresh_if=lambda edition: edition.suite.rules.checker)

    def statement(self, name: str) -> Statement:
        return self._statements.get(name, afresh_if=lambda statement: "<img" in statement.html)

    def paths(self, name: str) -> list[Path]:
        """The files that decide the exercise's grades."""
        course = self.course
        files = (course.root / REFERENCES / name / "files").rglob("*")
        return [course.cases_path(name), course.stamp_path(name), course.spec_path(name), *files]

    def _load(self, name: str) -> Edition:
        suite = self.course.exercise(name, evaluator=self._evaluator)
        return Edition(suite, exercise_digest(suite))

    def _is_open(self, name: str, person: Person) -> bool:
        """Students do not see an exercise that is still being written."""
        return person.is_instructor or self.course.cases_path(name).is_file()
