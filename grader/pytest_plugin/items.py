"""A program as a pytest file, with one item for each case."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from grader.cases.case import Evaluator
from grader.cases.read import select_variation
from grader.course.folder import SPECS, Course
from grader.course.locate import answer_at, exercise_for, name_for
from grader.course.stubs import STARTERS
from grader.errors import GraderError
from grader.hints.hinter import grade_with_hints
from grader.judge.result import Result, Status, Verdict
from grader.languages.known import language_of
from grader.pytest_plugin import WITHHELD
from grader.report import view
from grader.report.messages import Messages, choose_locale
from grader.report.text import case_lines, evidence_lines, render_text
from grader.run.runner import Runner, Sandbox

RUNNER = pytest.StashKey[Runner]()


def has_suite(path: Path, config: pytest.Config, *, is_named: bool) -> bool:
    """A file on the command line is placed as by `grader test`; others need the very name."""
    course = Course.around(path.parent, Path())
    if not language_of(path.name, course.settings().setup.languages if course else ()):
        return False
    if course and course.find_name(path.stem):
        is_starter = path.parent == course.root / STARTERS and not is_named
        return path.parent != course.root / SPECS and not is_starter  # A strategy is no answer.
    if not is_named or any(map(path.match, config.getini("python_files"))):
        return False
    return bool(config.getoption("grader_cases") or (course and name_for(path, course)))


class ProgramFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        option = self.config.getoption
        try:
            self._variation = option("grader_variation")
            self._exercise = exercise_for(
                self.path,
                cases_path=option("grader_cases"),
                evaluator=Evaluator(option("grader_evaluator")),
            )
            locale = choose_locale(option("grader_locale"), self._exercise.rules.setup.locale)
            self.say = Messages(locale)
            self._choice = answer_at(self.path, self._exercise)
            cases = select_variation(self._exercise.cases, self._variation)
        except (GraderError, OSError) as error:
            raise self.CollectError(str(error)) from None
        if withheld := self._exercise.rules.withheld_cases:
            note = f"{self.path.name}: {self.say('withheld', count=withheld)}"
            self.config.stash.setdefault(WITHHELD, []).append(note)
        for position, case in enumerate(cases):
            name = f"{position + 1} {case.name}".strip()  # Names may be empty or repeated.
            yield CaseItem.from_parent(self, name=name, position=position)
        if self._exercise.rules.source_rules:
            yield RulesItem.from_parent(self, name="rules on the source")

    @cached_property
    def result(self) -> Result:
        """All cases run together, since a diagnosis rests on all of them."""
        runner = _runner(self.config)
        return grade_with_hints(self._choice, self._exercise, runner, variation=self._variation)


class CaseItem(pytest.Item):
    parent: ProgramFile

    def __init__(self, *, position: int, **node: Any) -> None:
        super().__init__(**node)
        self._position = position

    def runtest(self) -> None:
        result, say = self.parent.result, self.parent.say
        if result.status is not Status.GRADED:
            pytest.fail(render_text(result, locale=say.locale), pytrace=False)
        case = result.cases[self._position]
        if case.verdict is not Verdict.PASSED:
            verdicts = enumerate(each.verdict for each in result.cases)
            failed = [at for at, verdict in verdicts if verdict is not Verdict.PASSED]
            causes = [
                view.diagnosis_line(diagnosis, result, say)
                for diagnosis in result.diagnoses
                if min(diagnosis.cases or failed) == self._position  # A shared cause is said once.
            ]
            if result.failing_input and self._position == failed[0]:
                causes.append(view.failing_input_title(result.failing_input, say))
                causes += evidence_lines(*result.failing_input, say, in_focus=True)
            title = view.case_title(self._position + 1, case, say)
            pytest.fail("\n".join([title, *case_lines(case, say), *causes]), pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, f"{self.path.name}: {self.name}"


class RulesItem(pytest.Item):
    parent: ProgramFile

    def runtest(self) -> None:
        result, say = self.parent.result, self.parent.say
        if broken := result.broken_rules:
            lines = (view.diagnosis_line(one, result, say) for one in broken)
            pytest.fail("\n".join(lines), pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, f"{self.path.name}: {self.name}"


def _runner(config: pytest.Config) -> Runner:
    if RUNNER not in config.stash:
        config.stash[RUNNER] = Runner(sandbox=Sandbox.IF_AVAILABLE)
        config.add_cleanup(config.stash[RUNNER].close)
    return config.stash[RUNNER]
