"""From what a student sent to a row: out of the store if nothing changed, else by running it."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from grader.cases.read import variations_of
from grader.classroom.gradebook import Gradebook, Row
from grader.classroom.jobs import Job, Machines, failed
from grader.classroom.overrides import Override
from grader.classroom.store import exercise_digest, grader_version, key_of
from grader.classroom.student import Student
from grader.classroom.work import Found
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.grade import ungraded
from grader.judge.result import GradeRange, Status
from grader.judge.stored import program_to_json


class Task(NamedTuple):
    student: Student
    exercise: Exercise
    found: Found
    override: Override


class Marker:
    """Safe to call from several threads. With `force`, the store's results are not used."""

    def __init__(self, book: Gradebook, machines: Machines, *, force: bool) -> None:
        self._store = book.store
        self._range = GradeRange(0.0, book.max_grade)
        self._machines = machines
        self._toolchain = cache(machines.toolchain)
        self._force = force
        self._version = grader_version()
        self._varied = {name for name, one in book.exercises.items() if variations_of(one.cases)}
        self._digests = {name: exercise_digest(book.exercises[name]) for name in book.exercises}

    def mark(self, task: Task) -> Row:
        found, exercise = task.found, task.exercise
        if found.program is None:
            row = Row(
                ungraded(exercise, found.status, message=found.message, grade_range=self._range)
            )
        else:
            variation = task.student.variation if exercise.name in self._varied else ""
            row = self._graded(Job(found.program, exercise, variation, self._range))
        result = replace(row.result, student=task.student.label, file=found.file)
        return task.override.applied_to(row._replace(result=result))

    def _graded(self, job: Job) -> Row:
        try:
            key = self._key(job)
        except GraderError as error:
            return Row(failed(job, error))
        if not self._force and (known := self._store.result(key)):
            return Row.of(known, key)
        result = self._machines.grade(job)
        if result.status is Status.ERROR:
            return Row(result)
        self._store.save(key, result, job.program)
        return Row.of(result, key, fresh=True)

    def _key(self, job: Job) -> str:
        return key_of(
            self._version,
            program_to_json(job.program),
            self._digests[job.exercise.name],
            job.variation,
            job.grade_range.maximum,
            self._toolchain(job.program.language),
        )
