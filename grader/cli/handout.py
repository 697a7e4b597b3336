"""`grader handout`"""

import argparse
from pathlib import Path

from grader.cli.options import add_evaluator_option, print_notices
from grader.course.folder import Course
from grader.course.handout import write_handout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="exercises (default: all)")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    add_evaluator_option(parser)


def run(options: argparse.Namespace) -> int:
    handouts = write_handout(
        Course(), options.out, names=options.names, evaluator=options.evaluator
    )
    for handout in handouts:
        print_notices(Course().notices(handout.name))
        counts = f"{handout.visible_cases} visible, {handout.withheld_cases} hidden and left out"
        no_suite = "" if handout.visible_cases else "; no suite, as every case has a fail message"
        print(f"{handout.name}: {counts}{no_suite}")
    print(f"Wrote {options.out}. Students run `grader test FILE` or `TestSuite` in that folder.")
    return 0
