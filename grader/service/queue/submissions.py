"""Accepting submissions, grading each once, and finding them again.

A submission is on the disk before it is acknowledged, and stays in the queue until its result is
on the disk too. So the queue is simply the rows without a result, and survives any crash.
"""

import json
import logging
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial

from grader.cases.read import variations_of
from grader.errors import GraderError
from grader.judge.grade import grade_program
from grader.judge.result import Result, Status
from grader.languages.text import text_of
from grader.report.json import result_from_json, result_to_json
from grader.run.program import Program
from grader.run.runner import Runner
from grader.service.database import Database, insert, timestamp
from grader.service.exercises.published import Edition, Exercises
from grader.service.models import LARGEST_ID, SubmissionSummary
from grader.service.people import People, Person
from grader.service.queue.rate import RateLimit
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal
from grader.service.settings import Quotas
from grader.service.uploads import program_among

SUMMARIES = """
    SELECT submissions.id, person_id AS student_id, name AS student, exercise, file_name, created,
        status, grade, graded_by
    FROM submissions JOIN people ON people.id = person_id
"""
NO_GRADE_YET = "(status IS NULL OR status = 'error')"  # A machine's fault may have been mended.
PAGE = 100


class Submissions:
    def __init__(
        self,
        database: Database,
        people: People,
        exercises: Exercises,
        runner: Runner,
        scheduler: FairScheduler,
        quotas: Quotas,
    ) -> None:
        self._database = database
        self._people = people
        self._exercises = exercises
        self._runner = runner
        self._scheduler = scheduler
        self._quotas = quotas
        self._rate = RateLimit(quotas.submissions_a_minute)
        self._waiting: Counter[int] = Counter()  # By person.
        self._lock = threading.RLock()
        self._pending: dict[int, Future[None]] = {}

    def resume(self) -> None:
        query = f"SELECT id, person_id, exercise FROM submissions WHERE {NO_GRADE_YET} ORDER BY id"
        for submission_id, person_id, exercise in self._database.rows(query):
            self._enqueue(submission_id, self._people.with_id(person_id), exercise)

    def accept(self, person: Person, exercise: str, files: Mapping[str, bytes]) -> int:
        self._rate.spend(person.id)
        program = program_among(files, exercise, self._quotas.program_bytes)
        with self._lock:
            if len(self._pending) >= self._quotas.waiting_submissions:
                raise Refusal("queue_full")
            if self._waiting[person.id] >= self._quotas.waiting_per_student:
                raise Refusal("too_many_waiting", limit=self._quotas.waiting_per_student)
            submission_id = self._store(person, exercise, program)
            self._enqueue(submission_id, person, exercise)
        return submission_id

    async def wait(self, submission_id: int, seconds: float) -> None:
        await self._scheduler.wait(self._pending.get(submission_id), seconds)

    async def wait_for_all(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for submission_id in list(self._pending):
            await self.wait(submission_id, max(deadline - time.monotonic(), 0))

    def summary(self, submission_id: int, viewer: Person) -> SubmissionSummary:
        """To a student, another's submission looks like one that does not exist."""
        for row in self._database.rows(f"{SUMMARIES} WHERE submissions.id = ?", submission_id):
            if viewer.is_instructor or row["student_id"] == viewer.id:
                return self._summary(row)
        raise Refusal("not_found")

    def history(
        self,
        viewer: Person,
        *,
        student_id: int | None = None,
        exercise: str | None = None,
        before: int | None = None,
    ) -> list[SubmissionSummary]:
        """A page of submissions, newest first."""
        rows = self._database.rows(
            f"""{SUMMARIES} WHERE (? OR person_id = ?) AND person_id = coalesce(?, person_id)
            AND exercise = coalesce(?, exercise) AND submissions.id < ?
            ORDER BY submissions.id DESC LIMIT {PAGE}""",
            *(viewer.is_instructor, viewer.id, student_id, exercise, before or LARGEST_ID),
        )
        return list(map(self._summary, rows))

    def latest(self, person: Person | None = None) -> list[SubmissionSummary]:
        """The last submission to each exercise, of one person or of each.

        These are the ones that count, so any that was graded by another suite is queued again.
        """
        whose, values = ("WHERE person_id = ?", [person.id]) if person else ("", [])
        last = f"SELECT max(id) FROM submissions {whose} GROUP BY person_id, exercise"
        query = f"{SUMMARIES} WHERE submissions.id IN ({last})"
        rows = self._database.rows(query, *values)
        if outdated := self._outdated(rows):
            self._requeue(outdated)
            rows = self._database.rows(query, *values)
        return list(map(self._summary, rows))

    def _outdated(self, rows: list[sqlite3.Row]) -> list[sqlite3.Row]:
        editions = {}
        for name in {row["exercise"] for row in rows}:
            with suppress(GraderError, OSError):  # A suite that is broken or gone changes no grade.
                editions[name] = self._exercises.edition(name)
        people = {key: self._people.with_id(key) for key in {row["student_id"] for row in rows}}
        return [
            row
            for row in rows
            if row["status"] and row["exercise"] in editions
            if row["graded_by"] != _basis(editions[row["exercise"]], people[row["student_id"]])
        ]

    def _requeue(self, rows: list[sqlite3.Row]) -> None:
        with self._lock:
            rows = [row for row in rows if row["id"] not in self._pending]
            with self._database.transaction() as changes:
                changes.executemany(
                    "UPDATE submissions SET status = NULL, grade = NULL WHERE id = ?",
                    [(row["id"],) for row in rows],
                )
            for row in rows:
                self._enqueue(row["id"], self._people.with_id(row["student_id"]), row["exercise"])

    def texts(self, submission_id: int) -> dict[str, str]:
        files = self._program(submission_id).files
        return {name: text_of(content) for name, content in files.items()}

    def _program(self, submission_id: int) -> Program:
        rows = self._database.rows(
            "SELECT file_name, name, content FROM files JOIN submissions ON id = submission_id "
            "WHERE id = ?",
            submission_id,
        )
        return Program(rows[0]["file_name"], {row["name"]: row["content"] for row in rows})

    def result(self, submission: SubmissionSummary, viewer: Person) -> Result | None:
        if submission.status is None:
            return None
        [(stored,)] = self._database.rows(
            "SELECT result FROM submissions WHERE id = ?", submission.id
        )
        result = result_from_json(json.loads(stored))
        if result.status is Status.ERROR and not viewer.is_instructor:
            return replace(result, message="")  # It may quote the suite or the checker.
        return result

    def _summary(self, row: sqlite3.Row) -> SubmissionSummary:
        work = self._pending.get(row["id"])
        state = "done" if row["status"] else "running" if work and work.running() else "queued"
        return SubmissionSummary.model_validate({**row, "state": state})

    def _store(self, person: Person, exercise: str, program: Program) -> int:
        with self._database.transaction() as changes:
            submission_id = insert(
                changes,
                "INSERT INTO submissions (person_id, exercise, file_name, created) "
                "VALUES (?, ?, ?, ?)",
                *(person.id, exercise, program.entry, timestamp()),
            )
            changes.executemany(
                "INSERT INTO files VALUES (?, ?, ?)",
                [(submission_id, name, content) for name, content in program.files.items()],
            )
        return submission_id

    def _enqueue(self, submission_id: int, person: Person, exercise: str) -> None:
        with self._lock:
            self._waiting[person.id] += 1
            task = partial(self._finish, submission_id, person, exercise)
            self._pending[submission_id] = self._scheduler.submit(person.id, task)

    def _finish(self, submission_id: int, person: Person, exercise: str) -> None:
        try:
            result, basis = self._grade(self._program(submission_id), person, exercise)
            if not self._scheduler.closed:  # Stopping the service cuts programs short.
                self._record(submission_id, result, basis)
        except sqlite3.Error as error:
            logging.error("Submission %d waits for the next start: %s", submission_id, error)
        finally:
            with self._lock:
                self._waiting[person.id] -= 1
                del self._pending[submission_id]

    def _grade(self, program: Program, person: Person, name: str) -> tuple[Result, str]:
        basis = ""
        try:
            edition = self._exercises.edition(name)
            basis, variation = _basis(edition, person), _variation(edition, person)
            result = grade_program(program, edition.suite, self._runner, variation=variation)
        except Exception as error:  # The student gets no grade, rather than no answer.
            foreseen = isinstance(error, GraderError | OSError)
            logging.error("%s could not be graded: %s", name, error, exc_info=not foreseen)
            result = Result(name, Status.ERROR, None, file=program.entry, message=str(error))
        return replace(result, student=person.name), basis

    def _record(self, submission_id: int, result: Result, basis: str) -> None:
        stored = json.dumps(result_to_json(result))
        with self._database.transaction() as changes:
            changes.execute(
                "UPDATE submissions SET status = ?, grade = ?, result = ?, graded_by = ? "
                f"WHERE id = ? AND {NO_GRADE_YET}",
                (result.status.value, result.grade, stored, basis, submission_id),
            )


def _variation(edition: Edition, person: Person) -> str | None:
    """The instructor tries the first."""
    variations = variations_of(edition.suite.cases)
    if not variations:
        return None
    return person.student.variation if person.student else next(iter(variations))


def _basis(edition: Edition, person: Person) -> str:
    """All that a grade rests on, besides the program."""
    return f"{edition.digest} {_variation(edition, person)}"
