"""The work of `grader test`: read the files, grade the program, print the report."""

import argparse
import json
import os
import sys
import time
from typing import NamedTuple, NoReturn

from grader.cases.text import encode
from grader.cli.options import print_notices
from grader.course.locate import answer_at, course_of, exercise_for
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.grade import NO_GRADE, grade_choice
from grader.judge.result import GradeRange, Result, Status, visible_failures
from grader.report import view
from grader.report.json import result_to_json
from grader.report.messages import Messages, choose_locale
from grader.report.text import render_text
from grader.report.vpl import render_vpl
from grader.run.runner import Runner
from grader.submission.choose import NOT_GRADED, Choice

WATCH_SECONDS = 0.2


class Files(NamedTuple):
    choice: Choice
    exercise: Exercise
    notices: list[str]


class Tester:
    def __init__(self, options: argparse.Namespace, runner: Runner) -> None:
        self._options = options
        self._runner = runner
        self._locale = choose_locale(options.locale)

    def passes(self) -> bool:
        result = self._test(self._read())
        if result.status in NO_GRADE:
            raise GraderError(f"No grade: {result.message.removeprefix(NOT_GRADED).strip()}")
        return result.passed

    def watch(self) -> NoReturn:
        """Test on each save. An editor may remove a file while it saves, so an error is no end."""
        notice = Messages(self._locale)("watching", file=self._options.file)
        state: Files | str = self._read()
        while True:
            if isinstance(state, Files):
                self._test(state)
                print(notice, file=sys.stderr, flush=True)
            else:
                print(f"grader: {state}", file=sys.stderr, flush=True)
            state = self._next_state(state)

    def _next_state(self, shown: Files | str) -> Files | str:
        """The files, or why they cannot be read, once that has changed and then held still."""
        before = now = shown
        while now == shown or now != before:
            time.sleep(WATCH_SECONDS)
            before = now
            try:
                now = self._read()
            except (OSError, GraderError) as error:
                now = str(error)
        return now

    def _read(self) -> Files:
        options = self._options
        options.file.stat()  # A file that is not there is the first thing to report.
        exercise = exercise_for(
            options.file,
            name=options.exercise,
            cases_path=options.cases,
            evaluator=options.evaluator,
        )
        course = course_of(options.file)
        notices = course.notices(exercise.name) if course and not options.cases else []
        return Files(answer_at(options.file, exercise), exercise, notices)

    def _test(self, files: Files) -> Result:
        print_notices(files.notices)
        self._locale = choose_locale(self._options.locale, files.exercise.rules.setup.locale)
        result = grade_choice(
            files.choice,
            files.exercise,
            self._runner,
            variation=self._options.variation,
            grade_range=GradeRange(maximum=self._options.max_grade),
        )
        if not result.passed or result.withheld_cases:  # A handout has practice inputs.
            result = self._with_hints(result, files)
        # As bytes, since a pipe on Windows or in the C locale cannot encode the report's symbols.
        sys.stdout.buffer.write(self._render(result).encode())
        sys.stdout.flush()
        self._offer_the_rest(result)
        return result

    def _with_hints(self, result: Result, files: Files) -> Result:
        options, program = self._options, files.choice.program
        if program is None or result.status is not Status.GRADED or options.no_hints:
            return result
        from grader.hints.hinter import add_hints  # A program that passes need not wait for it.

        if sys.stderr.isatty():  # The grade does not wait for the hints.
            say = Messages(self._locale)
            print(view.status_line(result, say), view.grade_line(result, say), file=sys.stderr)
        course = None if options.cases else course_of(options.file)
        return add_hints(
            result,
            program,
            files.exercise,
            self._runner,
            course=course,
            variation=options.variation,
        )

    def _offer_the_rest(self, result: Result) -> None:
        """Save the input that is shown, or say how to get what the report leaves out."""
        options, failure = self._options, view.failure_in_focus(result)
        if failure and options.save_input:
            options.save_input.write_bytes(encode(failure.evidence.input))
        elif failure and options.format == "text" and sys.stderr.isatty():
            is_folded = len(visible_failures(result.cases)) > 1 and not options.all
            if is_folded or not view.is_short(failure.evidence.input, in_focus=True):
                print(Messages(self._locale)("more_of_report"), file=sys.stderr)

    def _render(self, result: Result) -> str:
        locale = self._locale
        if self._options.format == "json":
            return json.dumps(result_to_json(result, locale=locale), ensure_ascii=False) + "\n"
        if self._options.format == "vpl":
            return render_vpl(result, locale=locale)
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        return render_text(result, locale=locale, colour=colour, every_case=self._options.all)
