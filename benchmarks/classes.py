"""Whole classes through `grader grade`, beside the bare baseline and `oj`."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.baseline import bare_seconds, build
from grader.cases.matching.expected import readable
from grader.cases.read import read_cases

ROOT = Path(__file__).parent.parent
GRADER = str(Path(sys.executable).with_name("grader"))
EXERCISE = "EP07_03"
ROUNDS = 3
OJ_SAMPLE = 10  # Submissions; its time is in proportion to their number.


def program(name: str) -> str:
    return (ROOT / "benchmarks/programs" / name).read_text()


EVERYTHING = program("streams.cpp").replace("<iomanip>\n#include <iostream>", "<bits/stdc++.h>")
CHECKED = ", memory checked"  # Ends the title of a class that keeps the check, as is the default.
# Title, source, extension, submissions, and the goal as a multiple of the baseline.
CLASSES = [
    ("Python, no imports", program("plain.py"), "py", 20, 5),
    ("Python, no imports", program("plain.py"), "py", 200, 8),
    ("Python, decimal", program("decimals.py"), "py", 20, 5),
    ("Python, decimal", program("decimals.py"), "py", 200, 8),
    ("Python, numpy", program("arrays.py"), "py", 50, 40),
    ("C++, iostream", program("streams.cpp"), "cpp", 20, 2),
    (f"C++, iostream{CHECKED}", program("streams.cpp"), "cpp", 20, 1),
    ("C++, bits/stdc++.h", EVERYTHING, "cpp", 20, 2),
    (f"C++, bits/stdc++.h{CHECKED}", EVERYTHING, "cpp", 20, 2),
    ("Java", program("scanner.java"), "java", 20, 2),
    ("C", program("plain.c"), "c", 20, 0.9),
    (f"C{CHECKED}", program("plain.c"), "c", 20, 0.3),
    ("JavaScript", program("plain.js"), "js", 20, 0.9),
]


def copy_exercises(folder: Path) -> None:
    for part in ("casos", "generators", "reference"):
        shutil.copytree(ROOT / part, folder / part)


def make_course(folder: Path, source: str, extension: str, size: int) -> list[Path]:
    """A course in which every submission is right, and different."""
    copy_exercises(folder)
    paths = [folder / f"submissions/s{n:04}/{EXERCISE}.{extension}" for n in range(size)]
    for path in paths:
        path.parent.mkdir(parents=True)
        path.write_text(source.replace("STUDENT", f"counts_{os.urandom(4).hex()}"))
    return paths


def set_memory_check(course: Path, title: str) -> None:
    if title.startswith("C") and not title.endswith(CHECKED):
        (course / "course.yaml").write_text("memory_check: off\n")


def grader_seconds(course: Path, variables: dict[str, str] | None = None) -> float:
    shutil.rmtree(course / "results", ignore_errors=True)
    command = [GRADER, "grade", "--exercise", EXERCISE, "--grades-only"]
    start = time.perf_counter()
    subprocess.run(command, cwd=course, env=variables, check=True, capture_output=True)
    seconds = time.perf_counter() - start
    results = json.loads((course / "results/results.json").read_text())["submissions"]
    assert {result["grade"] for result in results} == {100}
    return seconds


def first_grader_seconds(course: Path) -> float:
    """As on a new machine, whose toolchain caches are empty."""
    with tempfile.TemporaryDirectory() as cache:
        return grader_seconds(course, {**os.environ, "XDG_CACHE_HOME": cache})


def oj_seconds(course: Path, paths: list[Path]) -> float:
    tests = course / "test"
    tests.mkdir()
    for number, case in enumerate(read_cases(course / f"casos/{EXERCISE}.cases")):
        (tests / f"{number}.in").write_text(case.input)
        (tests / f"{number}.out").write_text(readable(case.outputs[0]).rstrip() + "\n")
    oj = [str(Path(sys.executable).with_name("oj")), "test", "-j", str(os.cpu_count()), "-c"]
    # A fresh record of its check for updates keeps it off the network.
    record = course / "online-judge-tools/pypi.json"
    record.parent.mkdir()
    checked = {"time": int(time.time()), "version": "0"}
    record.write_text(json.dumps({f"online-judge-{n}": checked for n in ("tools", "api-client")}))
    variables = {**os.environ, "XDG_CACHE_HOME": str(course)}
    start = time.perf_counter()
    for path in paths[:OJ_SAMPLE]:
        command = shlex.join(build(path, path.parent))
        subprocess.run([*oj, command], cwd=course, env=variables, check=True, capture_output=True)
    return (time.perf_counter() - start) * len(paths) / OJ_SAMPLE


def main() -> None:
    print(f"{'class':<35} size   grader     bare  × bare  goal   × oj  first")
    for title, source, extension, size, goal in CLASSES:
        with tempfile.TemporaryDirectory() as folder:
            course = Path(folder)
            paths = make_course(course, source, extension, size)
            set_memory_check(course, title)
            cases = read_cases(course / f"casos/{EXERCISE}.cases")
            grader_seconds(course)  # Fills the toolchain caches.
            ours = sorted(grader_seconds(course) for _ in range(ROUNDS))[ROUNDS // 2]
            bare = bare_seconds((path, cases) for path in paths)
            oj = oj_seconds(course, paths)
            first = first_grader_seconds(course) if extension in ("cpp", "java") else ours
        times = f"{ours:>8.2f}s{bare:>8.2f}s"
        ratios = f"{bare / ours:>8.2f}{goal:>6}{oj / ours:>7.1f}{bare / first:>7.2f}"
        print(f"{title:<35}{size:>5}{times}{ratios}", flush=True)
