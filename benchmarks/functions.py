"""A class of functions beside a class of programs that do the same work on the same inputs."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from grader.cases.case import Case
from grader.cases.matching.expected import strict_outputs
from grader.cases.write import write_cases

GRADER = str(Path(sys.executable).with_name("grader"))
SIZES = (20, 200)
CASES = 20
ROUNDS = 3
FUNCTION = "def top_k(NUMBERS, k):\n    return sorted(NUMBERS, reverse=True)[:k]\n"
# Both classes hand in this file. Where the function is asked for, the last line is left out.
SOURCE = FUNCTION + "print(top_k([int(word) for word in input().split()], int(input())))\n"
DESCRIPTION = """input:
  - numbers: {count: [1, 30], int: [-50, 50]}
  - k: {int: [0, len(numbers)]}
"""


def suite(*, of_calls: bool) -> bytes:
    rng, cases = Random(0), []
    for number in range(CASES):
        numbers = [rng.randint(-50, 50) for _ in range(rng.randint(1, 30))]
        k = rng.randint(0, len(numbers))
        typed = f"top_k({numbers}, {k})" if of_calls else f"{' '.join(map(str, numbers))}\n{k}"
        answer = str(sorted(numbers, reverse=True)[:k])
        cases.append(Case(str(number), typed + "\n", strict_outputs(answer)))
    return write_cases(cases)


def make_course(folder: Path, size: int, *, of_calls: bool) -> Path:
    """A course in which every submission is right, and different."""
    files = {
        "generators/best.yaml": "function: top_k\n" * of_calls + DESCRIPTION,
        "reference/best.py": SOURCE.replace("NUMBERS", "numbers"),
        "casos/best.cases": suite(of_calls=of_calls).decode(),
    }
    for student in range(size):
        own = SOURCE.replace("NUMBERS", f"numbers_{os.urandom(4).hex()}")
        files[f"submissions/s{student:04}/best.py"] = own
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def grader_seconds(course: Path) -> float:
    shutil.rmtree(course / "results", ignore_errors=True)
    start = time.perf_counter()
    subprocess.run([GRADER, "grade", "--grades-only"], cwd=course, check=True, capture_output=True)
    seconds = time.perf_counter() - start
    results = json.loads((course / "results/results.json").read_text())["submissions"]
    assert {result["grade"] for result in results} == {100}
    return seconds


def main() -> None:
    print(f"{'students':>8}{'functions':>11}{'programs':>10}{'ratio':>7}")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            courses = [
                make_course(Path(folder, str(of_calls)), size, of_calls=of_calls)
                for of_calls in (True, False)
            ]
            rounds = [list(map(grader_seconds, courses)) for _ in range(ROUNDS)]
        functions, programs = map(min, zip(*rounds, strict=True))
        print(f"{size:>8}{functions:>10.2f}s{programs:>9.2f}s{functions / programs:>7.2f}")


if __name__ == "__main__":
    main()
