"""A class in which some programs never end, and one slow program by itself."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.baseline import bare_seconds
from benchmarks.classes import EXERCISE, GRADER, make_course, program
from grader.cases.read import read_cases
from grader.run.limits import Limits

SIZE, ENDLESS = 40, 2
GOAL = 4
# Title, file, and an edit that makes the program loop for ever.
CLASSES = [
    ("Python", "plain.py", ("n = int(input())", "while True: pass")),
    ("C", "plain.c", ("scanf(", "for (;;); scanf(")),
]
SLOW_START = "import time\nwhile time.process_time() < 0.3: pass\n"


def seconds_of(course: Path, *arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([GRADER, *arguments], cwd=course, capture_output=True)
    return time.perf_counter() - start


def class_seconds(course: Path) -> float:
    seconds = seconds_of(course, "grade", "--exercise", EXERCISE, "--grades-only")
    results = json.loads((course / "results/results.json").read_text())["submissions"]
    assert sorted(each["grade"] for each in results) == [0] * ENDLESS + [100] * (SIZE - ENDLESS)
    return seconds


def make_looping_course(course: Path, file: str, edit: tuple[str, str]) -> list[Path]:
    paths = make_course(course, program(file), Path(file).suffix[1:], SIZE)
    for path in paths[:: SIZE // ENDLESS]:
        path.write_text(path.read_text().replace(*edit, 1))
    return paths


def print_row(title: str, ours: float, bare: float, goal: float) -> None:
    print(f"{title:<34}{ours:>8.2f}s{bare:>8.2f}s{bare / ours:>8.2f}{goal:>6}", flush=True)


def main() -> None:
    print(f"{'':<34}{'grader':>9}{'bare':>9}{'× bare':>8}{'goal':>6}")
    for title, file, edit in CLASSES:
        with tempfile.TemporaryDirectory() as folder:
            course = Path(folder)
            paths = make_looping_course(course, file, edit)
            cases = read_cases(course / f"casos/{EXERCISE}.cases")
            bare = bare_seconds(((path, cases) for path in paths), Limits().cpu_seconds)
            title = f"{title}, {ENDLESS} of {SIZE} never end"
            print_row(title, class_seconds(course), bare, GOAL)
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        (path,) = make_course(course, SLOW_START + program("plain.py"), "py", 1)
        ours = seconds_of(course, "test", str(path))
        print_row("One program, 0.3 s a case", ours, bare_seconds([(path, cases)]), 1.7)
