"""The course's exercises, read again whenever their files change."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timezone
from math import inf
from pathlib import Path
from typing import NamedTuple

from grader.cases.case import Evaluator
from grader.classroom.gradebook import Column, Terms
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Suite
from grader.course.check import check_reference
from grader.course.folder import REFERENCES, SPECS, SUITES, Course
from grader.course.policy import Policy
from grader.course.settings import CourseSettings
from grader.course.stubs import starter_files
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.languages.known import LANGUAGES
from grader.languages.language import Language
from grader.languages.text import text_with_lf
from grader.run.runner import Runner
from grader.service.drafts.yaml_edits import stated
from grader.service.exercises.cache import FileCache
from grader.service.exercises.statement import Statement, read_statement
from grader.service.people import Person
from grader.service.refusal import Refusal
from grader.service.settings import Settings

FAULT_SECONDS = 20  # After which it is looked for again: a library may have been installed.


@dataclass(eq=False)
class Edition:
    """One exercise, from one change of its files to the next."""

    has_cases: bool
    suite: Suite | None  # None if it cannot be read.
    policy: Policy | None
    unreadable: str  # Why not.
    fault: str = ""  # What was found when the reference was last run.
    checked_until: float = -inf
    checking: threading.Lock = field(default_factory=threading.Lock)


class _Contents(NamedTuple):
    names: list[str]
    settings: CourseSettings


class Exercises:
    def __init__(self, settings: Settings, ledger: Ledger, runner: Runner) -> None:
        self.course = course = Course(settings.course)
        self._ledger = ledger
        self._runner = runner
        self._evaluator = settings.evaluator
        root = course.root
        self._contents = FileCache(
            root,
            self._read_contents,
            lambda _: [course.settings_path(), root / SPECS, root / SUITES],
        )
        self._editions = FileCache(root, self._read_edition, self.paths)
        self._statements = FileCache(
            root,
            lambda name: read_statement(course.statement_path(name)),
            lambda name: [course.statement_path(name)],
        )
        self._last_policies: dict[str, Policy] = {}

    def all_names(self) -> list[str]:
        return self._contents.get().names

    def names(self, person: Person) -> list[str]:
        return [name for name in self.all_names() if self._is_open(name, person)]

    def require(self, name: str, person: Person) -> str:
        if name not in self.all_names() or not self._is_open(name, person):
            raise Refusal("not_found")
        return name

    def edition(self, name: str) -> Edition:
        return self._editions.get(name)

    def column(self, name: str) -> Column:
        """With the options that a class was last graded with, which hold here too."""
        terms, edition = self._terms(name), self._editions.get(name)
        if edition.suite and edition.suite.exercise.evaluator.value != terms.evaluator:
            edition = self._editions.get(name, afresh_if=bool)
        if edition.policy is None:
            raise GraderError(edition.unreadable)
        return Column(edition.suite, edition.policy, terms, edition.unreadable)

    def exercise(self, name: str) -> Exercise:
        if (edition := self.edition(name)).suite is None:
            raise GraderError(edition.unreadable)
        return edition.suite.exercise

    def check(self, edition: Edition) -> None:
        """Raises if the suite cannot be read, or its reference does not get full marks from it."""
        if edition.suite is None:
            raise GraderError(edition.unreadable)
        with edition.checking:
            if edition.checked_until < time.monotonic():
                try:
                    check_reference(self.course, edition.suite.exercise, self._runner)
                    edition.fault, edition.checked_until = "", inf
                except GraderError as error:
                    edition.fault = str(error)
                    edition.checked_until = time.monotonic() + FAULT_SECONDS
        if edition.fault:
            raise GraderError(edition.fault)

    def evaluator(self, name: str) -> Evaluator:
        return Evaluator(self._terms(name).evaluator)

    def impose_evaluator(self) -> None:
        """One that was asked for by name displaces that of an earlier `grader grade`."""
        if self._evaluator is not Settings.evaluator:
            for name in self.all_names():
                self._terms(name)._replace(evaluator=self._evaluator.value).save(self._ledger, name)

    def settings(self) -> CourseSettings:
        """The defaults, while `course.yaml` cannot be read. Loading a suite then says why."""
        return self._contents.get().settings

    def languages(self, name: str | None = None) -> tuple[Language, ...]:
        """The course's; or those that one exercise allows."""
        known = (*LANGUAGES, *self.settings().setup.languages)
        suite = self.edition(name).suite if name and name in self.all_names() else None
        allowed = suite.exercise.rules.allowed_languages if suite else ()
        return tuple(one for one in known if one.name in allowed) or known

    def starter(self, name: str) -> dict[str, str]:
        with suppress(GraderError, OSError):
            files = starter_files(self.course, self.exercise(name))
            return {path: text_with_lf(content) for path, content in files.items()}
        return {}

    def statement(self, name: str) -> Statement:
        # A picture may lie anywhere.
        return self._statements.get(name, afresh_if=lambda statement: "<img" in statement.html)

    def paths(self, name: str) -> list[Path]:
        """The files that decide the exercise's grades, and the folders that more may come into."""
        course, references = self.course, self.course.root / REFERENCES
        tops = [references / name / "files", *self.settings().files]
        paths = [path for top in tops for path in (top, *sorted(top.rglob("*")))]
        paths += [course.cases_path(name), course.stamp_path(name), course.spec_path(name)]
        paths += [course.settings_path(), references]
        with suppress(GraderError, OSError):
            if reference := course.reference_path(name):
                paths += [references / file for file in course.program(reference).files]
        with suppress(GraderError, OSError):
            text = text_with_lf(course.spec_path(name).read_bytes())
            if checker := "checker" in text.lower() and stated(text, Path()).get("checker"):
                path = course.root / str(checker).replace("\\", "/")
                paths += [path, *(path.parent / file for file in course.program(path).files)]
        return list(dict.fromkeys(paths))

    def _terms(self, name: str) -> Terms:
        return Terms.of(self._ledger, name, self._evaluator)

    def _read_contents(self, _: str) -> _Contents:
        settings = CourseSettings()
        with suppress(GraderError):
            settings = self.course.settings()
        return _Contents(self.course.names(), settings)

    def _read_edition(self, name: str) -> Edition:
        """While the policy cannot be read, the last that could holds: a typo locks nobody out."""
        course, suite, unreadable = self.course, None, ""
        try:
            self._last_policies[name] = course.policy(name)
            suite = Suite(course.exercise(name, evaluator=self.evaluator(name)))
        except (GraderError, OSError) as error:
            unreadable = str(error)
        has_cases = course.cases_path(name).is_file()
        return Edition(has_cases, suite, self._last_policies.get(name), unreadable)

    def _is_open(self, name: str, person: Person) -> bool:
        """Students do not see an exercise that is still being written, or has yet to open."""
        if person.is_instructor:
            return True
        edition, now = self.edition(name), datetime.now(timezone.utc)
        return edition.has_cases and edition.policy is not None and edition.policy.is_open(now)
