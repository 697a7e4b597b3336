"""`grader vpl`: write the files to upload to a VPL activity."""

import argparse
from pathlib import Path

from grader.cli.options import add_evaluator_option, print_notices
from grader.course.folder import Course
from grader.exchange.vpl.export import export_bare_hook, export_exercise


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="the exercise; without one, write a hook for an activity that has its own cases",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    add_evaluator_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.name is None:
        export = export_bare_hook(evaluator=options.evaluator)
    else:
        export = export_exercise(Course(), options.name, evaluator=options.evaluator)
        print_notices(Course().notices(Course().require_name(options.name)))
    export.write(options.out)
    print(f"Wrote {', '.join(export.files)} in {options.out}.\n{export.instructions}")
    return 0
