"""`grader completion`"""

import argparse

import shtab

from grader.cli import build_parser


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(options: argparse.Namespace) -> int:
    print(shtab.complete(build_parser(), options.shell))
    return 0
