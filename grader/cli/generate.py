"""`grader generate`: write each exercise's suite."""

import argparse
import sys
from pathlib import Path

from grader.author.generate import Generated, generate
from grader.cli.options import add_runner_options, positive_integer, runner_from
from grader.cli.progress import ProgressLine
from grader.course.folder import SPECS, Course
from grader.errors import GraderError
from grader.progress import no_progress
from grader.run.program import Program


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="exercises (default: all)")
    parser.add_argument("--seed", type=int, metavar="N", help="default: the last one used, or 0")
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if a suite is out of date"
    )
    parser.add_argument(
        "--force", action="store_true", help="replace a suite that was written or edited by hand"
    )
    parser.add_argument(
        "--variants",
        type=positive_integer,
        metavar="N",
        help="write N variations, A, B and so on, with different hidden inputs",
    )
    parser.add_argument(
        "--learn",
        type=Path,
        metavar="SUBMISSIONS",
        help="add inputs that expose the wrong programs in this folder or zip that still pass",
    )
    add_runner_options(parser)


def run(options: argparse.Namespace) -> int:
    course = Course()
    names = [course.require_name(name) for name in options.names] or _described(course)
    status = 0
    with runner_from(options, own_code=not options.learn, hidden=[course.root]) as runner:
        for name in names:
            generated = generate(
                course,
                name,
                seed=options.seed,
                variants=options.variants,
                learn=_submitted(course, options.learn, name, alone=len(names) == 1),
                force=options.force,
                check=options.check,
                runner=runner,
                progress=ProgressLine() if sys.stderr.isatty() else no_progress,
            )
            outcome = _verdict(generated) if options.check else generated.summary
            print(f"{generated.path}: {outcome}", flush=True)
            for note in generated.notes:
                print(f"{name}: {note}", file=sys.stderr)
            if options.check and not generated.was_current:
                status = 1
    return status


def _described(course: Course) -> list[str]:
    if names := [name for name in course.names() if course.spec_path(name).is_file()]:
        return names
    raise GraderError(
        f"{course.root.absolute() / SPECS} describes no exercise. Run this in a course folder, and "
        "start an exercise with `grader new NAME` or `grader new NAME --from FILE.cases`."
    )


def _submitted(course: Course, path: Path | None, name: str, *, alone: bool) -> list[Program]:
    if path is None:
        return []
    from grader.classroom.discover import discover_programs  # Slow to import.

    return list(discover_programs(path, name, course.names(), alone=alone))


def _verdict(generated: Generated) -> str:
    advice = f"out of date; run `grader generate {generated.name}`"
    return "up to date" if generated.was_current else advice
