"""The `grader` command. Each of its commands is a module with `add_arguments` and `run`."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from grader.errors import GraderError

COMMANDS = {
    "init": "start a course, with sample exercises and a sample class",
    "new": "start an exercise, afresh or from a .cases file",
    "import": "add every exercise in a folder, an archive or a Moodle backup",
    "generate": "write each exercise's suite into casos/",
    "audit": "say how strong a suite is, and what it misses",
    "test": "grade one program",
    "grade": "grade a class, from a folder or a zip",
    "vpl": "write the files to upload to a VPL activity",
    "handout": "write what students may have: statements and visible cases",
    "serve": "start the web service",
    "doctor": "say what this machine can run and confine",
    "completion": "print a script that completes these commands in your shell",
}
BAD_INPUT = 2
INTERRUPTED = 130
COLLECT_AFTER_OBJECTS = 50_000  # By default, importing alone sets off dozens of collections.


def build_parser(detailed: Sequence[str] = tuple(COMMANDS)) -> argparse.ArgumentParser:
    """Only the `detailed` commands are imported, which keeps start-up short."""
    parser = argparse.ArgumentParser(
        prog="grader",
        description="An autograder and test-case generator for programming exercises.",
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name in detailed:
            module = import_module(f"grader.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    gc.set_threshold(COLLECT_AFTER_OBJECTS)
    atexit.register(gc.freeze)  # Spares the last collection, which walks every module.
    options = build_parser(arguments[:1]).parse_args(arguments)
    try:
        status: int = options.run(options)
    except GraderError as error:
        print(f"grader: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # As under `| head`. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BAD_INPUT
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"grader: {place}{error.strerror or error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
