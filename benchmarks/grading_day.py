"""From Moodle's zip of 300 students × 4 exercises to the gradebook, the feedback and the report."""

import json
import os
import random
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

from benchmarks.baseline import bare_seconds
from benchmarks.classes import GRADER, ROOT, copy_exercises
from grader.classroom.output.similarity import similar_pairs
from grader.course.folder import Course
from grader.judge.grade import grade_program
from grader.judge.result import Status, Verdict
from grader.run.program import Program
from grader.run.runner import Runner

STUDENTS = 300
BASELINE_STUDENTS = 30  # Its time is in proportion to their number.


def sample_programs(course: Course, name: str, runner: Runner) -> dict[bool, list[str]]:
    """The sample class's Python programs, by whether they are right.

    The baseline has no time limit, so the endless loop is left out.
    """
    programs: dict[bool, list[str]] = {True: [], False: []}
    for path in sorted(ROOT.glob(f"submissions/*/{name}.py")):
        result = grade_program(Program.from_file(path), course.exercise(name), runner)
        verdicts = {case.verdict for case in result.cases}
        if result.status is Status.GRADED and Verdict.TIMEOUT not in verdicts:
            programs[result.passed].append(path.read_text())
    return programs


def make_class(course: Course) -> dict[Path, bool]:
    """Each program's file, and whether it is right. No two are the same; a third are wrong."""
    rng, files = random.Random(0), {}
    with Runner() as runner:
        pools = {name: sample_programs(course, name, runner) for name in course.names()}
    with zipfile.ZipFile(course.root / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(STUDENTS):
            folder = (
                course.root / "class" / f"Student {number:03}_{number + 1}_assignsubmission_file"
            )
            folder.mkdir(parents=True)
            for position, (name, pool) in enumerate(pools.items()):
                path, is_right = folder / f"{name}.py", (number + position) % 3 != 0
                path.write_text(f"{rng.choice(pool[is_right])}mine_{number} = {number}\n")
                archive.write(path, f"{folder.name}/{path.name}")
                files[path] = is_right
    return files


def run_grader(folder: Path) -> tuple[float, float, float]:
    """Seconds until grades.csv, seconds in all, and the peak memory in MB."""
    start = time.time()
    command = [GRADER, "grade", "class.zip", "--search-budget", "3600"]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    end = time.time()
    assert status == 0
    graded = (folder / "results/grades.csv").stat().st_mtime
    return graded - start, end - start, usage.ru_maxrss / 1024


def similarity_seconds(size: int) -> float:
    """Over programs made of random lines of the sample class's."""
    rng = random.Random(0)
    paths = sorted(ROOT.glob("submissions/*/*.py"))
    lines = [line for path in paths for line in path.read_bytes().splitlines(keepends=True)]
    programs = [Program("a.py", {"a.py": b"".join(rng.sample(lines, 40))}) for _ in range(size)]
    start = time.perf_counter()
    similar_pairs((str(number), program) for number, program in enumerate(programs))
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        copy_exercises(folder)
        course = Course(folder)
        files = make_class(course)
        graded, finished, megabytes = run_grader(folder)
        results = json.loads((folder / "results/results.json").read_bytes())["submissions"]
        assert [result["grade"] == 100 for result in results] == list(files.values())
        pages = [path.read_text() for path in folder.glob("results/feedback/*")]
        found = sum(page.count('class="smallest"') for page in pages)
        cases = {name: course.exercise(name).cases for name in course.names()}
        sample = list(files)[: BASELINE_STUDENTS * len(cases)]
        bare = bare_seconds((path, cases[path.stem]) for path in sample) * len(files) / len(sample)
    print(f"bare baseline        {bare:7.1f}s  (from {BASELINE_STUDENTS} of {STUDENTS} students)")
    print(f"gradebook            {graded:7.1f}s  {bare / graded:5.1f}× bare, goal 7")
    print(f"feedback and report  {finished:7.1f}s  {bare / finished:5.1f}× bare, goal 1")
    print(f"smallest inputs for {found} of {list(files.values()).count(False)} wrong programs")
    print(f"peak memory {megabytes:.0f} MB")
    small, large = similarity_seconds(200), similarity_seconds(2000)
    print(f"similarity: 2,000 programs in {large:.2f}s, {large / small:.1f}× the time of 200")
