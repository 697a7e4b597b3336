"""The bare baseline: one unconfined process a case, on all cores, output compared."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from grader.cases.case import Case
from grader.cases.matching.match import matches


def build(program: Path, folder: Path) -> list[str]:
    """Compile as VPL does, with no options, and give the command that runs the program."""
    executable = str(folder / "program")
    compiler, command = {
        ".py": (None, [sys.executable, str(program)]),
        ".js": (None, ["node", str(program)]),
        ".r": (None, ["Rscript", "--vanilla", str(program)]),
        ".c": (["gcc", str(program), "-o", executable, "-lm"], [executable]),
        ".cpp": (["g++", str(program), "-o", executable], [executable]),
        ".java": (
            ["javac", "-d", str(folder), str(program)],
            ["java", "-cp", str(folder), program.stem],
        ),
    }[program.suffix.lower()]
    if compiler:
        subprocess.run(compiler, check=True, capture_output=True)
    return command


def passed_cases(program: Path, cases: Sequence[Case], limit: float | None = None) -> int:
    with tempfile.TemporaryDirectory() as folder:
        command = build(program, Path(folder))
        passed = 0
        for case in cases:
            run = partial(subprocess.run, input=case.input.encode(), capture_output=True)
            with suppress(subprocess.TimeoutExpired):
                printed = run(command, timeout=limit).stdout
                passed += any(matches(expected, printed) for expected in case.outputs)
        return passed


def bare_seconds(work: Iterable[tuple[Path, Sequence[Case]]], limit: float | None = None) -> float:
    """`limit` is the seconds after which a case is stopped."""
    start = time.perf_counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(lambda pair: passed_cases(*pair, limit), work))
    return time.perf_counter() - start
