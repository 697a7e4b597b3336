"""`grader init`: start a course."""

import argparse
from pathlib import Path

from grader.course.sample import init_course


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to put the course")


def run(options: argparse.Namespace) -> int:
    written = init_course(options.folder)
    print(f"Wrote {len(written)} files into {options.folder}. In that folder, try:")
    print("  grader grade      grade the sample class")
    print("  grader new NAME   start an exercise of your own")
    return 0
