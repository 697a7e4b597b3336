"""What `generate` and `audit` share when they run over a whole course."""

import argparse
import sys
from collections.abc import Sequence

from grader.author.survey import Cache, Standing, Work, survey
from grader.cli.progress import ProgressLine
from grader.cli.table import print_table
from grader.progress import no_progress
from grader.run.backend.cores import usable_cores


def surveyed(
    stage: str, names: Sequence[str], work: Work, options: argparse.Namespace, cache: Cache | None
) -> list[Standing]:
    """The standings in the order of the names, after each error has been printed."""
    progress = ProgressLine() if sys.stderr.isatty() else no_progress
    standings = {}
    progress(stage, 0, len(names))
    for standing in survey(names, work, jobs=options.jobs or len(usable_cores()), cache=cache):
        standings[standing.name] = standing
        progress(stage, len(standings), len(names))
    for name in names:
        if standings[name].error:
            print(f"grader: {name}: {standings[name].error}", file=sys.stderr)
    return [standings[name] for name in names]


def with_jobs(options: argparse.Namespace, jobs: int) -> argparse.Namespace:
    return argparse.Namespace(**vars(options) | {"jobs": jobs})


def print_standings(standings: Sequence[Standing]) -> None:
    """The weakest suite first."""
    rows = [
        (
            each.name,
            str(each.cases or "-"),
            f"{each.caught} of {each.caught + each.missed}" if each.caught + each.missed else "-",
            "-" if each.constant_score is None else f"{each.constant_score:.0f}",
            "failed: " + each.error.partition("\n")[0] if each.error else each.remark,
        )
        for each in sorted(standings, key=lambda each: each.weakness, reverse=True)
    ]
    print_table([("Exercise", "Cases", "Wrong programs caught", "Constant answer", "State"), *rows])
