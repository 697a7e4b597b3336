"""`grader new`: start an exercise."""

import argparse
from pathlib import Path

from grader.course.folder import REFERENCES, Course
from grader.course.start import KINDS, new_exercise


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the exercise's name, as in students' files")
    parser.add_argument(
        "--from",
        dest="from_cases",
        type=Path,
        metavar="FILE.cases",
        help="guess the input's description from these cases, and keep them",
    )
    parser.add_argument("--kind", choices=KINDS, help="what students write (default: a program)")


def run(options: argparse.Namespace) -> int:
    course, name = Course(), options.name
    for path in new_exercise(course, name, from_cases=options.from_cases, kind=options.kind):
        print(f"Wrote {path}")
    spec = course.spec_path(name)
    if options.from_cases:
        print(f"\n{spec.read_text(encoding='utf-8')}")
    reference = course.reference_path(name) or f"{REFERENCES}/{name}.py"
    print(f"Next: put your solution in {reference}, check its input in {spec},")
    print(f"and run `grader generate {name}`.")
    return 0
