"""`grader test`"""

import argparse
from pathlib import Path

from grader.cli.options import (
    add_evaluator_option,
    add_runner_options,
    positive_number,
    runner_from,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        type=Path,
        metavar="FILE",
        help="the program or notebook, or a folder or zip that holds it",
    )
    add("--cases", type=Path, metavar="FILE", help="the suite; with this no course is needed")
    add("--exercise", metavar="NAME", help="the exercise, if the file is not named after it")
    add("--format", choices=("text", "json", "vpl"), default="text")
    add("--variation", metavar="NAME", help="which of the suite's variations to use")
    add("--max-grade", type=positive_number, default=100.0, metavar="N", help="default: 100")
    add("--locale", metavar="CODE", help="the report's language: en, pt, it, es or fr")
    add("--watch", action="store_true", help="test again each time that the file is saved")
    add("--all", action="store_true", help="show every failed case, and not only the smallest")
    add("--save-input", type=Path, metavar="FILE", help="save the failing input that is shown")
    add("--no-hints", action="store_true", help="do not run a wrong program again for hints")
    add_evaluator_option(parser)
    add_runner_options(parser)


def run(options: argparse.Namespace) -> int:
    with runner_from(options, own_code=True) as runner:
        from grader.cli.tester import Tester  # Imported while the runner's workers start.

        tester = Tester(options, runner)
        if options.watch:
            tester.watch()
        return 0 if tester.passes() else 1
