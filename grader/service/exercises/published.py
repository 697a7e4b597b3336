"""The course's exercises, read again whenever their files change."""

import glob
import threading
import time
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import NamedTuple

from grader.cases.case import Evaluator
from grader.classroom.gradebook import Column, Terms
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Suite
from grader.course.check import check_reference
from grader.course.folder import REFERENCES, Course
from grader.course.policy import Policy
from grader.course.settings import CourseSettings
from grader.course.stubs import starter_files
from grader.errors import GraderError
from grader.languages.known import LANGUAGES
from grader.languages.language import Language
from grader.languages.text import text_with_lf
from grader.run.runner import Runner
from grader.service.exercises.cache import FileCache, versions_of
from grader.service.exercises.statement import Statement, read_statement
from grader.service.people import Person
from grader.service.refusal import Refusal
from grader.service.settings import Settings

FAULT_SECONDS = 20  # After which it is looked for again: a library may have been installed.


class _Check(NamedTuple):
    version: object
    fault: str
    expiry: float


class Exercises:
    def __init__(self, settings: Settings, ledger: Ledger, runner: Runner) -> None:
        self.course = course = Course(settings.course)
        self._ledger = ledger
        self._runner = runner
        self._evaluator = settings.evaluator
        self._suites = FileCache(self._load, self.paths)
        self._policies = FileCache(
            course.policy, lambda name: [course.settings_path(), course.spec_path(name)]
        )
        self._settings = FileCache(lambda _: course.settings(), lambda _: [course.settings_path()])
        self._statements = FileCache(
            lambda name: read_statement(course.statement_path(name)),
            lambda name: [course.statement_path(name)],
        )
        self._sound_policies: dict[str, Policy] = {}
        self._checks: dict[str, _Check] = {}
        self._checking: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def names(self, person: Person) -> list[str]:
        return [name for name in self.course.names() if self._is_open(name, person)]

    def require(self, name: str, person: Person) -> str:
        if name not in self.course.names() or not self._is_open(name, person):
            raise Refusal("not_found")
        return name

    def suite(self, name: str) -> Suite:
        evaluator = self.evaluator(name)

        def is_doubtful(suite: Suite) -> bool:
            """A checker, like a statement's picture, may lie anywhere."""
            return bool(suite.exercise.rules.checker) or suite.exercise.evaluator is not evaluator

        return self._suites.get(name, afresh_if=is_doubtful)

    def terms(self, name: str) -> Terms:
        """The options that a class was last graded with hold here too."""
        return Terms.of(self._ledger, name, self._evaluator)

    def evaluator(self, name: str) -> Evaluator:
        return Evaluator(self.terms(name).evaluator)

    def impose_evaluator(self) -> None:
        """One that was asked for by name displaces that of an earlier `grader grade`."""
        if self._evaluator is not Settings.evaluator:
            for name in self.course.names():
                self.terms(name)._replace(evaluator=self._evaluator.value).save(self._ledger, name)

    def column(self, name: str) -> Column:
        return Column(self.readable_suite(name), self.policy(name), self.terms(name))

    def readable_suite(self, name: str) -> Suite | None:
        with suppress(GraderError, OSError):
            return self.suite(name)
        return None

    def sound_suite(self, name: str) -> Suite:
        """Raises if the reference, where there is one, does not get full marks from it."""
        suite = self.suite(name)
        with self._checking[name]:
            version, check = (self.version(name), suite.digest(None)), self._checks.get(name)
            if check is None or check.version != version or check.expiry < time.monotonic():
                try:
                    check_reference(self.course, suite.exercise, self._runner)
                    check = _Check(version, "", float("inf"))
                except GraderError as error:
                    check = _Check(version, str(error), time.monotonic() + FAULT_SECONDS)
                self._checks[name] = check
        if check.fault:
            raise GraderError(check.fault)
        return suite

    def policy(self, name: str) -> Policy:
        """While its file cannot be read, the last that could: a typo must lock nobody out."""
        try:
            self._sound_policies[name] = self._policies.get(name)
        except GraderError:
            if name not in self._sound_policies:
                raise
        return self._sound_policies[name]

    def settings(self) -> CourseSettings:
        """The defaults, while `course.yaml` cannot be read. Loading a suite then says why."""
        with suppress(GraderError):
            return self._settings.get("")
        return CourseSettings()

    def languages(self) -> tuple[Language, ...]:
        return (*LANGUAGES, *self.settings().setup.languages)

    def starter(self, name: str) -> dict[str, str]:
        with suppress(GraderError, OSError):
            files = starter_files(self.course, self.suite(name).exercise)
            return {path: text_with_lf(content) for path, content in files.items()}
        return {}

    def statement(self, name: str) -> Statement:
        return self._statements.get(name, afresh_if=lambda statement: "<img" in statement.html)

    def paths(self, name: str) -> list[Path]:
        """The files that decide the exercise's grades."""
        course = self.course
        tops = [course.root / REFERENCES / name / "files", *self.settings().files]
        files = (path for top in tops for path in (top, *top.rglob("*")))
        own = [course.cases_path(name), course.stamp_path(name), course.spec_path(name), *files]
        return [course.settings_path(), course.root / REFERENCES, *own]

    def version(self, name: str) -> object:
        """Changes with those files, and with the reference."""
        references = (self.course.root / REFERENCES).glob(f"{glob.escape(name)}.*")
        return versions_of([*self.paths(name), *sorted(references)])

    def _load(self, name: str) -> Suite:
        return Suite(self.course.exercise(name, evaluator=self.evaluator(name)))

    def _is_open(self, name: str, person: Person) -> bool:
        """Students do not see an exercise that is still being written, or has yet to open."""
        if person.is_instructor:
            return True
        with suppress(GraderError):
            has_suite = self.course.cases_path(name).is_file()
            return has_suite and self.policy(name).is_open(datetime.now(timezone.utc))
        return False
