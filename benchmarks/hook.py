"""One VPL evaluation by the hook, both phases, beside the bare baseline."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.baseline import bare_seconds
from grader.course.folder import Course
from grader.exchange.vpl.script import hook_script
from grader.hook import home

ROOT = Path(__file__).parent.parent
RUNS = 5


def hook_seconds(script: bytes, program: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, home.HOOK).write_bytes(script)
        Path(folder, program.name).write_bytes(program.read_bytes())
        Path(folder, home.ENVIRONMENT).write_text(f"export VPL_SUBFILE0='{program.name}'\n")
        variables = {"PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
        phases = f"bash {home.HOOK} && ./{home.EXECUTION}"
        start = time.perf_counter()
        report = subprocess.check_output(phases, shell=True, cwd=folder, env=variables)
        seconds = time.perf_counter() - start
    assert report.endswith(b"Grade :=>> 10\n"), report
    return seconds


def main() -> None:
    course = Course(ROOT)
    for name in course.names():
        exercise, program = course.exercise(name), course.reference_path(name)
        assert program is not None
        script = hook_script(exercise)
        hook = min(hook_seconds(script, program) for _ in range(RUNS))
        bare = min(bare_seconds([(program, exercise.cases)]) for _ in range(RUNS))
        print(f"hook, {name}: {hook * 1000:.0f} ms, {bare / hook:.1f}x the bare baseline")


if __name__ == "__main__":
    main()
