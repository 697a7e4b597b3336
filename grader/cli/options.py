"""Options that several commands share."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from grader.cases.case import Evaluator
from grader.run.runner import Runner, Sandbox

LARGEST_NUMBER = 1_000_000  # Grades are computed in single precision, as in VPL.


def positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def positive_number(text: str) -> float:
    try:
        if 0 < float(text) <= LARGEST_NUMBER:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a number from above 0 to a million, like 7.5"
    )


def add_evaluator_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--evaluator",
        type=Evaluator,
        choices=list(Evaluator),
        default=Evaluator.BIOTES,
        metavar="{biotes,giotes}",
        help="the VPL evaluator whose reading of .cases files to follow (default: biotes)",
    )


def add_python_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--python", metavar="PATH", help="the interpreter that has the course's libraries"
    )


def add_runner_options(parser: argparse.ArgumentParser) -> None:
    add_python_option(parser)
    parser.add_argument(
        "--jobs", type=positive_integer, metavar="N", help="programs at once (default: one a core)"
    )
    parser.add_argument(
        "--no-sandbox", action="store_true", help="run programs unconfined, with all your rights"
    )


def print_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        print(f"grader: {notice}", file=sys.stderr)


def runner_from(
    options: argparse.Namespace, *, own_code: bool, hidden: Iterable[Path] = ()
) -> Runner:
    """The user's own code runs on any system; other people's needs a sandbox."""
    if options.no_sandbox:
        sandbox = Sandbox.OFF
    else:
        sandbox = Sandbox.IF_AVAILABLE if own_code else Sandbox.REQUIRED
    return Runner(sandbox=sandbox, python=options.python, jobs=options.jobs, hidden=hidden)
