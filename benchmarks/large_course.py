"""The peak memory of grading a large course again: 3,000 students × 40 exercises × 200 cases.

No two programs are the same, and a third are wrong. Running 24 million cases would take hours, so
only the first few students are graded, and the others are written straight into the ledger.
"""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from benchmarks.classes import GRADER
from grader.classroom.grade import grade_class
from grader.classroom.grading.jobs import Job, ThisMachine, grade_job
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Attempt, Handin, digest_of
from grader.classroom.people.student import Student
from grader.course.folder import Course
from grader.judge.result import Result

STUDENTS, EXERCISES, CASES = 3000, 40, 200
VISIBLE_CASES = 5
PROGRAMS = ["print(2 * n)"] * 4 + [
    "print(2 * n if n % 10 else 0)",
    "print(2 * n if n < 150 else n)",
]
RERUNS = {"grades only": ["--grades-only"], "with feedback": ["--search-budget", "1"]}


def files_of(student: int) -> dict[str, bytes]:
    answers = (PROGRAMS[(student + number) % len(PROGRAMS)] for number in range(EXERCISES))
    return {
        f"task{number}.py": f"n = int(input())\n{answer}\nmine = {student}, {number}\n".encode()
        for number, answer in enumerate(answers)
    }


def write_folder(folder: Path, student: int) -> str:
    own = folder / f"submissions/s{student:04}"
    own.mkdir(parents=True)
    for name, code in files_of(student).items():
        (own / name).write_bytes(code)
    return own.name


def make_graded_course(folder: Path, students: int) -> None:
    hidden = "fail message=Hidden.\n"
    suite = "".join(
        f'case={n}\n{hidden * (n > VISIBLE_CASES)}input={n}\noutput="{2 * n}"\n'
        for n in range(1, CASES + 1)
    )
    (folder / "casos").mkdir()
    for exercise in range(EXERCISES):
        (folder / f"casos/task{exercise}.cases").write_text(suite)
    for student in range(len(PROGRAMS)):
        write_folder(folder, student)
    ledger = grade_first_students(folder)
    models = [ledger.attempts(person=person) for person in ledger.people()]
    with ledger.transaction():
        for student in range(len(PROGRAMS), students):
            name = write_folder(folder, student)
            add_copy(ledger, name, files_of(student), models[student % len(PROGRAMS)])
    ledger.close()


def grade_first_students(folder: Path) -> Ledger:
    """The exercises differ only in name, so each kind of program is run once."""
    results: dict[bytes, Result] = {}

    def grade(machine: ThisMachine, job: Job) -> Result:
        if (kind := job.program.source.partition(b"mine")[0]) not in results:
            results[kind] = grade_job(job, machine.runner)
        return replace(results[kind], exercise=job.exercise.name)

    with patch.object(ThisMachine, "grade", grade):
        submissions, out = folder / "submissions", folder / "results"
        return grade_class(Course(folder), submissions, out=out, grades_only=True).ledger


def add_copy(ledger: Ledger, name: str, files: dict[str, bytes], model: list[Attempt]) -> None:
    """Add a student whose own programs have rows of their own, with the model's results."""
    [theirs] = ledger.rows("SELECT source, examined FROM handins WHERE id = ?", model[0].handin)
    handin = Handin(files, source=theirs["source"], sender=name, activity="submissions")
    number = ledger.add_handin(ledger.add_person(Student(name, folder=name)), handin)
    [[stored]] = ledger.rows("SELECT files FROM handins WHERE id = ?", number)
    blobs = json.loads(stored)
    outline = "exercise, alone, file, status, grade, maximum, timeouts, failures, suite, basis"
    with ledger.transaction() as changes:
        query = "UPDATE handins SET examined = ?, unused = '[]' WHERE id = ?"
        changes.execute(query, (theirs["examined"], number))
        for attempt in model:
            key = digest_of(name, attempt.exercise)
            program = json.dumps([attempt.file, {attempt.file: blobs[attempt.file]}])
            changes.execute(
                "INSERT INTO results SELECT ?, head, details, ?, NULL FROM results WHERE key = ?",
                (key, program, attempt.result),
            )
            changes.execute(
                f"INSERT INTO attempts (handin, result, {outline}) "
                f"SELECT ?, ?, {outline} FROM attempts WHERE id = ?",
                (number, key, attempt.id),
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
        # In a process of its own, since a child's peak memory starts at its parent's.
        first = multiprocessing.Process(target=make_graded_course, args=[folder, students])
        first.start()
        first.join()
        assert first.exitcode == 0
        for title, options in RERUNS.items():
            seconds, megabytes = rerun(folder, *options)
            print(
                f"{students} students, {title:14}{seconds:6.0f}s {megabytes:5.0f} MB, goal 500",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
