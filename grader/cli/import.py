"""`grader import`: add the exercises of a folder, an archive or a Moodle backup."""

import argparse
from collections import Counter
from pathlib import Path

from grader.cli.options import add_runner_options, runner_from
from grader.cli.progress import ProgressLine
from grader.cli.table import print_table
from grader.course.folder import Course
from grader.exchange.importing import State, import_exercises


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="SOURCE", help="a folder, a zip, a tar, an .mbz or one suite"
    )
    add_runner_options(parser)


def run(options: argparse.Namespace) -> int:
    course = Course()
    with runner_from(options, own_code=False, hidden=[course.root, options.source]) as runner:
        imported = import_exercises(course, options.source, runner=runner, progress=ProgressLine())
    rows = [(each.name, each.state.value, each.reason) for each in imported]
    print_table([("Exercise", "State", "Why"), *rows])
    counts = Counter(each.state for each in imported)
    states = ", ".join(f"{state.value}: {count}" for state, count in counts.items())
    added = sum(each.is_new for each in imported)
    print(f"\nAdded {added} of {len(imported)}. {states.capitalize()}.")
    if counts[State.REFUSED] == len(imported):
        return 2
    print(
        "The old cases are in force. `grader generate` writes stronger suites, and trusts each\n"
        "reference. If you have graded a class, `grader grade --preview` then shows what moves."
    )
    return 0
