"""`grader completion`"""

import argparse
from pathlib import Path

import shtab

from grader.cli import build_parser


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(options: argparse.Namespace) -> int:
    parser = build_parser()
    _mark_paths(parser)
    print(shtab.complete(parser, options.shell))
    return 0


def _mark_paths(parser: argparse.ArgumentParser) -> None:
    """Once a command has a script, a shell offers file names only where that asks for them."""
    for action in parser._actions:  # argparse has no public list of them.
        if action.type is Path or action.metavar == "PATH":
            vars(action).update(complete=shtab.FILE)
        elif isinstance(action.choices, dict):
            for command in action.choices.values():
                _mark_paths(command)
