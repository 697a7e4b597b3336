"""`grader test`"""

import argparse
import json
import os
import sys
import time
from pathlib import Path

from grader.cli.options import (
    add_evaluator_option,
    add_runner_options,
    positive_number,
    runner_from,
)
from grader.course.locate import exercise_for
from grader.course.own_files import read_submission
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.grade import grade_program
from grader.judge.result import GradeRange, Result, Status
from grader.report.json import result_to_json
from grader.report.messages import LOCALES, Messages, choose_locale
from grader.report.text import render_text
from grader.report.vpl import render_vpl
from grader.run.program import Program
from grader.run.runner import Runner

WATCH_SECONDS = 0.2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="the program, named after its exercise")
    add("--cases", type=Path, metavar="FILE", help="the suite; with this no course is needed")
    add("--exercise", metavar="NAME", help="the exercise, if the file is not named after it")
    add("--format", choices=("text", "json", "vpl"), default="text")
    add("--variation", metavar="NAME", help="which of the suite's variations to use")
    add("--max-grade", type=positive_number, default=100.0, metavar="N", help="default: 100")
    add("--locale", metavar="CODE", help=f"the report's language: {', '.join(LOCALES)}")
    add("--watch", action="store_true", help="test again each time that the file is saved")
    add_evaluator_option(parser)
    add_runner_options(parser)


def run(options: argparse.Namespace) -> int:
    locale = choose_locale(options.locale)
    with runner_from(options, own_code=True) as runner:  # It warms up while the files are read.
        work = _read(options)
        result = _test(*work, runner, options, locale)
        while options.watch:
            print(Messages(locale)("watching", file=options.file), file=sys.stderr, flush=True)
            work = _next_save(work, options)
            _test(*work, runner, options, locale)
    if result.status is Status.ERROR:
        raise GraderError(f"No grade: {result.message}")
    return 0 if result.passed else 1


def _read(options: argparse.Namespace) -> tuple[Program, Exercise]:
    return read_submission(options.file), exercise_for(
        options.file, name=options.exercise, cases_path=options.cases, evaluator=options.evaluator
    )


def _test(
    program: Program, exercise: Exercise, runner: Runner, options: argparse.Namespace, locale: str
) -> Result:
    grade_range = GradeRange(maximum=options.max_grade)
    result = grade_program(
        program, exercise, runner, variation=options.variation, grade_range=grade_range
    )
    # As bytes, since a pipe on Windows or in the C locale cannot encode the report's symbols.
    sys.stdout.buffer.write(_render(result, options.format, locale).encode())
    sys.stdout.flush()
    return result


def _render(result: Result, form: str, locale: str) -> str:
    if form == "json":
        return json.dumps(result_to_json(result, locale=locale), ensure_ascii=False) + "\n"
    if form == "vpl":
        return render_vpl(result, locale=locale)
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return render_text(result, locale=locale, colour=colour)


def _next_save(
    tested: tuple[Program, Exercise], options: argparse.Namespace
) -> tuple[Program, Exercise]:
    """Wait until the files have changed, and then stayed the same for a moment."""
    seen: tuple[Program, Exercise] | str = tested
    problem = ""
    while True:
        time.sleep(WATCH_SECONDS)
        before = seen
        try:
            seen = _read(options)
        except (OSError, GraderError) as error:  # An editor may remove a file while it saves.
            seen = str(error)
        if seen == before and seen not in (tested, problem):
            if not isinstance(seen, str):
                return seen
            problem = seen
            print(f"grader: {problem}", file=sys.stderr, flush=True)
