"""Testing a program from a notebook or a script.

```
%%writefile EP07_03.py
...
```
```
from grader import TestSuite
TestSuite("EP07_03.py").run()
```
"""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.cases.case import Case, Evaluator
from grader.cases.matching.expected import strict_outputs
from grader.cases.read import select_variation
from grader.course.folder import Course
from grader.course.locate import answer_at
from grader.errors import GraderError
from grader.hints.hinter import grade_with_hints
from grader.judge.exercise import Exercise
from grader.judge.result import CaseResult, Diagnosis, Result
from grader.languages.known import LANGUAGES, language_of
from grader.report.html import STYLE, render_html, render_notes_html
from grader.report.messages import Messages, choose_locale
from grader.report.text import render_text
from grader.run.program import Program
from grader.run.runner import Runner, Sandbox
from grader.submission.choose import Choice, Outcome
from grader.submission.naming import name_key
from grader.submission.needs import with_needs_from_disk

URL_VARIABLE = "GRADER_CASES_URL"
FEWEST_LINES = 3

GivenCases = Mapping[str, Mapping[str, str]] | Sequence[Mapping[str, str] | Case]


@dataclass(repr=False)
class SuiteResult:
    """What a run found: one `Result` for each program that was tested."""

    locale: str
    notes: list[str] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    _shown_in_cell: int | None = None

    @property
    def passed(self) -> bool:
        return bool(self.results) and all(result.passed for result in self.results)

    @property
    def grade(self) -> float | None:
        """The lowest, if several programs were tested; None if none was graded."""
        return min((each.grade for each in self.results if each.grade is not None), default=None)

    @property
    def cases(self) -> list[CaseResult]:
        return [case for result in self.results for case in result.cases]

    @property
    def diagnoses(self) -> list[Diagnosis]:
        return [diagnosis for result in self.results for diagnosis in result.diagnoses]

    def __repr__(self) -> str:
        return f"SuiteResult(passed={self.passed}, grade={self.grade})"

    def __str__(self) -> str:
        reports = [render_text(result, locale=self.locale) for result in self.results]
        return "\n".join([*self.notes, *reports]).rstrip("\n")

    def show(self) -> None:
        shell = _kernel_shell()
        if shell is None:
            encoding = sys.stdout.encoding or "utf-8"  # Not every console has the symbols.
            print(str(self).encode(encoding, "replace").decode(encoding))
            return
        parts = [render_notes_html(self.notes, locale=self.locale)]
        parts += [render_html(result, locale=self.locale) for result in self.results]
        html = f"<style>{STYLE}</style>{''.join(parts)}"
        shell.display_pub.publish({"text/html": html, "text/plain": str(self)})
        self._shown_in_cell = shell.execution_count

    def _ipython_display_(self) -> None:
        """`run()` has shown the report already, so as its cell's value it shows nothing."""
        shell = _kernel_shell()
        if shell is not None and shell.execution_count != self._shown_in_cell:
            self.show()


class TestSuite:
    """Tests a program against its exercise's cases in `casos/`, downloading them if need be.

    `name` is the program's file; without an extension, the file of each language that is there.
    `base_url` (or the variable `GRADER_CASES_URL`) is where the course publishes its handout.
    """

    __test__ = False  # Its name would make pytest collect it.

    def __init__(
        self,
        name: str | os.PathLike[str],
        *,
        base_url: str | None = None,
        locale: str | None = None,
        variation: str | None = None,
        evaluator: Evaluator | str = Evaluator.BIOTES,
    ) -> None:
        path = Path(name)
        course = Course.around(path.parent, Path())
        self._further = course.settings().setup.languages if course else ()
        self._language = language_of(path.name, self._further)
        # With `.*` for an extension, `stem` is the whole name even if that has a dot.
        self._path = path if self._language else Path(f"{path}.*")
        self._base_url = base_url or os.environ.get(URL_VARIABLE)
        self._locale = locale
        self._say = Messages(choose_locale(locale))
        self._variation = variation
        self._evaluator = Evaluator(evaluator)

    def run(self) -> SuiteResult:
        """Show the report, and return it. A problem with the files is shown, not raised."""
        return self._test(None, None)

    def run_code(self, code: str, cases: GivenCases | None = None) -> SuiteResult:
        """Test source code, in Python unless the suite's name has another extension.

        `cases` is `{"name": {"input": "1 2", "output": "3"}}`, compared line by line; a list of
        such cases; or what `read_cases` returns. By default the exercise's own are used.
        """
        entry = self._path.name if self._language else f"{self._path.stem}.py"
        program = Program(entry, {entry: code.encode()}, further_languages=self._further)
        return self._test(with_needs_from_disk(program, self._path.parent), cases)

    def _test(self, program: Program | None, cases: GivenCases | None) -> SuiteResult:
        outcome = SuiteResult(self._say.locale)
        try:
            exercise = self._own_exercise(outcome) if cases is None else self._given(cases, outcome)
            choices = [Choice(Outcome.FOUND, program)] if program else []
            choices = choices or list(self._choices(exercise, outcome))
            with Runner(sandbox=Sandbox.IF_AVAILABLE) as runner:
                outcome.results += [
                    grade_with_hints(each, exercise, runner, variation=self._variation)
                    for each in choices
                ]
        except (GraderError, OSError) as error:
            outcome.notes.append(str(error))
        outcome.show()
        return outcome

    def _given(self, cases: GivenCases, outcome: SuiteResult) -> Exercise:
        named = cases.items() if isinstance(cases, Mapping) else enumerate(cases, 1)
        suite = tuple(_case_from(str(name), case) for name, case in named)
        outcome.notes.append(self._say("notebook.cases_given", count=len(suite)))
        return Exercise(self._path.stem, suite, evaluator=self._evaluator)

    def _own_exercise(self, outcome: SuiteResult) -> Exercise:
        course = Course.around(self._path.parent, Path()) or Course()
        name = course.find_name(self._path.stem)
        if name and course.cases_path(name).is_file():
            key, source = "notebook.cases_from", os.path.relpath(course.cases_path(name))
        else:
            key, (name, source) = "notebook.downloaded", self._download(course)
        exercise = course.exercise(name, evaluator=self._evaluator)
        outcome.locale = choose_locale(self._locale, exercise.rules.setup.locale)
        self._say = Messages(outcome.locale)
        count = len(select_variation(exercise.cases, self._variation))
        outcome.notes.append(self._say(key, source=source, count=count))
        return exercise

    def _download(self, course: Course) -> tuple[str, str]:
        if not self._base_url:
            path = os.path.relpath(course.cases_path(self._path.stem))
            raise GraderError(self._say("notebook.no_cases", path=path, variable=URL_VARIABLE))
        from grader.course.download import download_suite  # urllib is slow to import.

        try:
            return download_suite(course, self._path.stem, self._base_url)
        except GraderError as error:
            raise GraderError(self._say("notebook.download_failed", reason=error)) from None

    def _choices(self, exercise: Exercise, outcome: SuiteResult) -> Iterator[Choice]:
        files = self._files()
        if not files:
            outcome.notes.append(self._say("notebook.no_file", file=self._path))
        for file in files:
            choice = answer_at(file, exercise)
            sources = choice.program.files.values() if choice.program else [file.read_bytes()]
            count = sum(len(source.splitlines()) for source in sources)
            if count < FEWEST_LINES and not exercise.rules.targets:  # A function may have two.
                outcome.notes.append(self._say("notebook.too_short", file=file, count=FEWEST_LINES))
            else:
                yield choice

    def _files(self) -> list[Path]:
        """One for each language: the file as typed, or else its other spelling."""
        stem = self._path.stem
        similar = [
            path
            for path in self._path.parent.glob("*.*")
            if name_key(path.stem) == name_key(stem) and path.is_file()
        ]
        similar.sort(key=lambda path: (path.name == self._path.name, path.stem == stem, path.name))
        best = {language_of(path.name, self._further): path for path in similar}
        wanted = [self._language] if self._language else [*LANGUAGES, *self._further]
        return [best[language] for language in wanted if language in best]


def _case_from(name: str, case: object) -> Case:
    if isinstance(case, Case):
        return case
    if not isinstance(case, Mapping) or not isinstance(case.get("output"), str | int | float):
        raise GraderError(f'Case {name!r} must be like {{"input": "1 2", "output": "3"}}.')
    given = str(case.get("input", ""))
    lines = given.removesuffix("\n") + "\n" if given else ""
    return Case(name, lines, strict_outputs(str(case["output"])))


def _kernel_shell() -> Any:
    """IPython's shell under Jupyter or Colab; None in a terminal or a script."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if hasattr(shell, "kernel") else None
