"""The jail's home folder, which the hook shares with the student's files and program."""

import os
import posixpath
from binascii import a2b_base64
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from grader.run.limits import MIB

HOOK = "vpl_evaluate.sh"
CASES = "vpl_evaluate.cases"
RUN_SCRIPT = "vpl_run.sh"
ENVIRONMENT = "vpl_environment.sh"
EXECUTION = "vpl_execution"
# Between the two phases the jail looks for, writes or runs these.
_USED_LATER = (
    EXECUTION,
    ENVIRONMENT,
    "vpl_wexecution",
    "vpl_webexecution",
    ".vpl_launcher.sh",
    ".vpl_set_locale_error",
)
_VPL_OWN = {
    HOOK,
    CASES,
    *_USED_LATER,
    "common_script.sh",
    "default_evaluate_textingui.sh",
    "vpl_debug.sh",
    "vpl_evaluate.cpp",
    "vpl_evaluation_tests",
    RUN_SCRIPT,
    "vpl_test_evaluate.sh",
}
_BINARY = ".b64"  # How a file that is no text, such as a zip, travels to the jail.
_REPORT_ROOM = MIB


def plain_name(name: str) -> str:
    """The path under the home folder at which the jail saves a file of this name."""
    return posixpath.normpath("/" + name).lstrip("/")


def take(path: Path) -> bytes:
    """Read a file and delete it. A missing one is empty."""
    if not path.is_file():
        return b""
    content = path.read_bytes()
    path.unlink()
    return content


def program_files(
    home: Path, submitted: Collection[str]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """What the student submitted, and the instructor's execution files. None is VPL's own."""
    sent, given = {}, {}
    for folder, _, names in os.walk(home):
        for path in (Path(folder, name) for name in sorted(names)):
            relative = path.relative_to(home)
            name, top = relative.as_posix(), relative.parts[0]
            if top in _VPL_OWN or path.is_symlink() or not path.is_file():
                continue
            if name in submitted:
                sent[name] = path.read_bytes()
            elif name.removesuffix(_BINARY) in submitted:
                with suppress(ValueError):
                    sent.setdefault(name.removesuffix(_BINARY), a2b_base64(path.read_bytes()))
            elif not top.startswith("."):
                given[name] = path.read_bytes()
    return sent, given


@contextmanager
def room_for_report(home: Path) -> Iterator[None]:
    """Holds some of the disk, so that a program that fills it cannot keep the report out."""
    path = _unused_name(home)
    with path.open("xb", buffering=0) as ballast:
        path.unlink()
        with suppress(OSError):  # A small limit on file size leaves less.
            ballast.write(bytes(_REPORT_ROOM))
        yield


def leave_report(home: Path, report: str) -> None:
    """Leave a `vpl_execution` that prints the report. No process of the student's may be alive."""
    for name in _USED_LATER:
        # Unlike deleting, renaming works whatever a program has built under that name.
        with suppress(FileNotFoundError):
            (home / name).rename(_unused_name(home))
    # The jail's launcher runs this, and with it any `$(...)` in a submitted file's name.
    (home / ENVIRONMENT).write_bytes(b"")
    quoted = report.replace("'", "'\\''").encode(errors="replace")
    (home / EXECUTION).write_bytes(b"#!/bin/sh\nprintf %s '" + quoted + b"'\n")
    (home / EXECUTION).chmod(0o700)


def _unused_name(home: Path) -> Path:
    return home / f".{os.urandom(8).hex()}"
