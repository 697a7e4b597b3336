"""The peak memory of grading a large course again: 3,000 students × 40 exercises × 200 cases.

No two programs are the same, and a third are wrong. Running 24 million cases would take hours, so
the first run, which is not measured, gives each program the result of the one that it is a copy of.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from benchmarks.classes import GRADER
from grader.classroom.grade import grade_class
from grader.classroom.grading.jobs import Job, ThisMachine, grade_job
from grader.course.folder import Course
from grader.judge.result import Result

STUDENTS, EXERCISES, CASES = 3000, 40, 200
VISIBLE_CASES = 5
PROGRAMS = ["print(2 * n)"] * 4 + [
    "print(2 * n if n % 10 else 0)",
    "print(2 * n if n < 150 else n)",
]


def make_course(folder: Path, students: int) -> None:
    hidden = "fail message=Hidden.\n"
    suite = "".join(
        f'case={n}\n{hidden * (n > VISIBLE_CASES)}input={n}\noutput="{2 * n}"\n'
        for n in range(1, CASES + 1)
    )
    (folder / "casos").mkdir()
    for exercise in range(EXERCISES):
        (folder / f"casos/task{exercise}.cases").write_text(suite)
    for student in range(students):
        own = folder / f"submissions/s{student:04}"
        own.mkdir(parents=True)
        for exercise in range(EXERCISES):
            answer = PROGRAMS[(student + exercise) % len(PROGRAMS)]
            code = f"n = int(input())\n{answer}\nmine = {student}, {exercise}\n"
            (own / f"task{exercise}.py").write_text(code)


def grade_once(folder: Path) -> None:
    results: dict[tuple[str, bytes], Result] = {}

    def grade(machine: ThisMachine, job: Job) -> Result:
        kind = job.exercise.name, job.program.source.partition(b"mine")[0]
        if kind not in results:
            results[kind] = grade_job(job, machine.runner)
        return results[kind]

    with patch.object(ThisMachine, "grade", grade):
        grade_class(
            Course(folder), folder / "submissions", out=folder / "results", grades_only=True
        )


def rerun(folder: Path, *options: str) -> tuple[float, float]:
    """Seconds, and the peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen([GRADER, "grade", *options], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(students: int = STUDENTS) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        make_course(folder, students)
        # In a process of its own, since a child's peak memory starts at its parent's.
        first = multiprocessing.Process(target=grade_once, args=[folder])
        first.start()
        first.join()
        assert first.exitcode == 0
        for title, options in [("grades only", ["--grades-only"]), ("with feedback", [])]:
            seconds, megabytes = rerun(folder, *options)
            print(
                f"{students} students, {title:14}{seconds:6.0f}s {megabytes:5.0f} MB, goal 500",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
