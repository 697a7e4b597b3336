"""A class in which some programs never end, and one slow program by itself."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.baseline import bare_seconds
from benchmarks.classes import CHECKED, EXERCISE, GRADER, make_course, program, set_memory_check
from grader.cases.read import read_cases
from grader.run.limits import Limits

SIZE, ENDLESS = 40, 2
# Title, file, an edit that makes the program loop for ever, and the goal.
CLASSES = [
    ("Python", "plain.py", ("n = int(input())", "while True: pass"), 4),
    ("C", "plain.c", ("scanf(", "for (;;); scanf("), 4),
    (f"C{CHECKED}", "plain.c", ("scanf(", "for (;;); scanf("), 2.5),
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
    print(f"{title:<38}{ours:>8.2f}s{bare:>8.2f}s{bare / ours:>8.2f}{goal:>6}", flush=True)


def main() -> None:
    print(f"{'':<38}{'grader':>9}{'bare':>9}{'× bare':>8}{'goal':>6}")
    for title, file, edit, goal in CLASSES:
        with tempfile.TemporaryDirectory() as folder:
            course = Path(folder)
            paths = make_looping_course(course, file, edit)
            set_memory_check(course, title)
            cases = read_cases(course / f"casos/{EXERCISE}.cases")
            bare = bare_seconds(((path, cases) for path in paths), Limits().cpu_seconds)
            title = f"{title}, {ENDLESS} of {SIZE} never end"
            print_row(title, class_seconds(course), bare, goal)
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        (path,) = make_course(course, SLOW_START + program("plain.py"), "py", 1)
        ours = seconds_of(course, "test", str(path))
        print_row("One program, 0.3 s a case", ours, bare_seconds([(path, cases)]), 1.7)
