"""Each command, Python function, the hook and the API, on one input and on ten times as much.

The exercise here is not one of the bundled four, and nothing was tuned to it.
"""

import contextlib
import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import grader
from benchmarks.classes import GRADER, grader_seconds, make_course, program
from benchmarks.deadline_rush import seconds_of, serving
from benchmarks.hook import hook_seconds
from grader.exchange.vpl.script import hook_script

REFERENCE = """\
totals = {}
for _ in range(int(input())):
    item, amount = input().split()
    totals[item] = totals.get(item, 0) + int(amount)
for item in sorted(totals, key=lambda item: (-totals[item], item)):
    if totals[item] != 0:
        print(f"{item}: {totals[item]}")
"""
DESCRIPTION = """\
input:
  - n: {int: [1, %d]}
  - moves: {repeat: n, line: {item: {word: [1, 6]}, amount: {int: [-99, 99]}}}
cases: %d
"""
LINES, CASES, STUDENTS = 300, 20, 20
TRIES = 5


def median(function: Callable[..., object], *arguments: object, **options: object) -> float:
    return statistics.median(seconds_of(function, *arguments, **options) for _ in range(TRIES))


def write_course(folder: Path, scale: int) -> None:
    files = {
        "reference/stock.py": REFERENCE,
        "reference/stock.md": "# Stock",
        "generators/stock.yaml": DESCRIPTION % (LINES * scale, CASES * scale),
    }
    for number in range(STUDENTS):
        source = REFERENCE.replace("!= 0", "> 0") if number % 3 == 2 else REFERENCE
        files[f"submissions/s{number}/stock.py"] = source.replace("totals", f"totals{number}")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def commands(folder: Path) -> Iterator[tuple[str, float]]:
    def run(line: str) -> None:
        done = subprocess.run([GRADER, *line.split()], cwd=folder, capture_output=True)
        assert done.returncode in (0, 1), done.stderr

    for line in ("generate", "audit", "grade"):
        yield f"`grader {line}`", seconds_of(run, line)
    yield "`grader grade`, again", median(run, "grade")
    yield "`grader test`", median(run, "test reference/stock.py")
    yield "`grader vpl`", median(run, "vpl stock --out upload")
    yield "`grader handout`", median(run, "handout --out handout")
    yield "`grader new --from`", seconds_of(run, "new copy --from casos/stock.cases")
    yield "`grader init`", seconds_of(run, "init fresh")
    yield "`grader doctor`", seconds_of(run, "doctor")
    yield "`grader --help`", median(run, "--help")


def functions(folder: Path) -> Iterator[tuple[str, float]]:
    suite, reference = folder / "casos/stock.cases", folder / "reference/stock.py"
    yield "`read_cases`", median(grader.read_cases, suite)
    pairs = [(case.outputs[-1], case.outputs[0][1:-1]) for case in grader.read_cases(suite)]
    yield "`matches`, every case", median(lambda: [grader.matches(*pair) for pair in pairs])
    exercise = grader.Course(folder).exercise("stock")
    with grader.Runner() as runner:
        work = grader.read_program(reference), exercise, runner
        yield "`grade_program`, warm", median(grader.grade_program, *work)
    shutil.copy(reference, folder)
    start = os.getcwd()
    os.chdir(folder)
    with contextlib.redirect_stdout(io.StringIO()):
        seconds = median(lambda: grader.TestSuite("stock.py").run())
    os.chdir(start)
    yield "`TestSuite.run`", seconds
    yield "The hook", min(hook_seconds(hook_script(exercise), reference) for _ in range(TRIES))


def service(folder: Path) -> Iterator[tuple[str, float]]:
    with serving(folder) as client:

        def ask(method: str, path: str, body: object = None) -> None:
            client.request(method, f"/exercises/stock/{path}", json=body).raise_for_status()

        def submit() -> None:
            # The ledger would give the stored result of a program that it has seen.
            source = f"{REFERENCE}# {os.urandom(4).hex()}\n"
            ask("POST", "submissions?wait=30", {"files": {"stock.py": source}})

        yield "API: submit and wait", median(submit)
        yield "API: playground", median(ask, "POST", "playground", {"input": "1\nnail 3\n"})
        yield "API: cases", median(ask, "GET", "cases")


def measure(scale: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_course(folder, scale)
        return dict([*commands(folder), *functions(folder), *service(folder)])


def class_of(size: int) -> tuple[float, float]:
    """Seconds to the gradebook, and the grader's peak memory in MB."""
    peak = "import sys, grader.cli as c; c.main(sys.argv[1:]);"
    peak += "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    with tempfile.TemporaryDirectory() as name:
        make_course(Path(name), program("plain.py"), "py", size)
        seconds = grader_seconds(Path(name))
        command = [sys.executable, "-c", peak, "grade", "--exercise", "EP07_03", "--force"]
        printed = subprocess.check_output(command, cwd=name, stderr=subprocess.DEVNULL)
    return seconds, int(printed.split()[-1]) / 1024


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.0f}" if seconds >= 0.01 else f"{seconds * 1000:.2g}"


def main() -> None:
    start = median(subprocess.run, [sys.executable, "-c", "pass"])
    small, large = measure(1), measure(10)
    print(f"A bare start of Python: {start * 1000:.1f} ms")
    for name, seconds in small.items():
        times = " | ".join(map(milliseconds, (seconds, large[name])))
        print(f"| {name} | {times} | {large[name] / seconds:.1f} |")
    for size in (200, 2000):
        print("{} submissions: {:.2f} s, {:.0f} MB".format(size, *class_of(size)))
