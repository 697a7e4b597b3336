"""`grader generate`: write each exercise's suite."""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.author.generate import Generated, generate
from grader.author.survey import Cache, Standing
from grader.cases.read import select_variation
from grader.cli import BAD_INPUT
from grader.cli.options import add_runner_options, positive_integer, runner_from
from grader.cli.progress import ProgressLine
from grader.cli.survey import print_standings, surveyed, with_jobs
from grader.course.folder import SPECS, Course
from grader.errors import GraderError
from grader.progress import Progress, no_progress
from grader.run.program import Program
from grader.run.runner import Runner
from grader.spec.load import load_spec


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
    if not options.names:
        return _run_on_course(course, options)
    names = [course.require_name(name) for name in options.names]
    status = 0
    with runner_from(options, own_code=not options.learn, hidden=[course.root]) as runner:
        for name in names:
            progress = ProgressLine() if sys.stderr.isatty() else no_progress
            generated = _generated(course, name, options, runner, progress, alone=len(names) == 1)
            outcome = _verdict(generated) if options.check else generated.summary
            print(f"{generated.path}: {outcome}", flush=True)
            _print_notes(name, [*generated.notes, *load_spec(course.spec_path(name)).review])
            if options.check and not generated.was_current:
                status = 1
    return status


def _run_on_course(course: Course, options: argparse.Namespace) -> int:
    names = _described(course)
    choices = (options.seed, options.variants, options.python)
    is_fresh = options.force or options.check or options.learn
    cache = None if is_fresh else Cache(course, "generate", choices)
    work = partial(_standing, course, options, len(names) == 1)
    standings = surveyed("generating", names, work, options, cache)
    for standing in standings:
        if not standing.was_cached:
            _print_notes(standing.name, standing.details.get("notes", ()))
    print_standings([_as_shown(standing) for standing in standings])
    if any(standing.error for standing in standings):
        return BAD_INPUT
    return int(not all(standing.is_sound for standing in standings))


def _standing(
    course: Course, options: argparse.Namespace, alone: bool, name: str, jobs: int
) -> Standing:
    """An imported exercise that is not ready keeps its old cases."""
    spec = load_spec(course.spec_path(name))
    if spec.keep and course.reference_path(name) is None:
        return Standing(name, "needs a reference; its cases stay")
    if not spec.confirmed:
        return Standing(name, " ".join(["needs a look; its cases stay.", *spec.review]))
    options = with_jobs(options, jobs)
    with runner_from(options, own_code=not options.learn, hidden=[course.root]) as runner:
        generated = _generated(course, name, options, runner, no_progress, alone=alone)
    is_written = not (options.check or generated.was_current)
    return Standing(
        name,
        "written" if is_written else _verdict(generated),
        cases=len(select_variation(generated.cases, generated.cases[-1].variation)),
        caught=generated.caught,
        missed=generated.missed,
        constant_score=generated.constant_score,
        is_sound=is_written or generated.was_current,
        details={"notes": generated.notes, "review": spec.review},
    )


def _as_shown(standing: Standing) -> Standing:
    remark = "up to date" if standing.was_cached and standing.cases else standing.remark
    return replace(
        standing, remark=remark + "; needs a look" * bool(standing.details.get("review"))
    )


def _generated(
    course: Course,
    name: str,
    options: argparse.Namespace,
    runner: Runner,
    progress: Progress,
    *,
    alone: bool,
) -> Generated:
    return generate(
        course,
        name,
        seed=options.seed,
        variants=options.variants,
        learn=_submitted(course, options.learn, name, alone=alone),
        force=options.force,
        check=options.check,
        runner=runner,
        progress=progress,
    )


def _print_notes(name: str, notes: Iterable[str]) -> None:
    for note in notes:
        print(f"{name}: {note}", file=sys.stderr)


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
    from grader.classroom.intake.download import discover_programs  # Slow to import.

    return list(discover_programs(path, name, course.names(), alone=alone))


def _verdict(generated: Generated) -> str:
    advice = f"out of date; run `grader generate {generated.name}`"
    return "up to date" if generated.was_current else advice
