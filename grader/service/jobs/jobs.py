"""The instructor's long work: generating, auditing and grading a class.

Like a submission, a job is a row that waits for its outcome, and starts again after a crash.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from grader.classroom import gradebook
from grader.service.database import Database, insert, timestamp
from grader.service.jobs.process import RESULTS_FOLDER, Order
from grader.service.models import Job, JobKind, Progress
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal
from grader.service.settings import Settings
from grader.service.uploads import SentFile, keep

BATCH_FILES = (
    gradebook.REPORT_FILE,
    gradebook.GRADES_FILE,
    gradebook.IDENTIFIED_FILE,
    gradebook.WORKSHEET_FILE,
    gradebook.FEEDBACK_ZIP,
    gradebook.RESULTS_FILE,
)


class Jobs:
    def __init__(self, database: Database, scheduler: FairScheduler, settings: Settings) -> None:
        self._database = database
        self._scheduler = scheduler
        self._settings = settings
        self._root = settings.state.resolve() / "batches"
        self._pending: dict[int, Future[None]] = {}
        self._progress: dict[int, Progress] = {}
        self._lock = threading.RLock()

    def resume(self) -> None:
        query = "SELECT * FROM jobs WHERE outcome IS NULL AND error IS NULL ORDER BY id"
        for row in self._database.rows(query):
            self._enqueue(row)

    def start(self, kind: JobKind, exercise: str | None, folder: str = "", **options: Any) -> Job:
        with self._lock:
            if len(self._pending) >= self._settings.quotas.waiting_jobs:
                raise Refusal("queue_full")
            with self._database.transaction() as changes:
                job_id = insert(
                    changes,
                    "INSERT INTO jobs (kind, exercise, options, folder, created) "
                    "VALUES (?, ?, ?, ?, ?)",
                    *(kind, exercise, json.dumps(options), folder, timestamp()),
                )
            self._enqueue(self._row(job_id))
        return self.get(job_id)

    def start_batch(
        self, uploads: Mapping[str, SentFile | None], exercise: str | None, **options: Any
    ) -> Job:
        folder = self._root / os.urandom(8).hex()
        try:
            for role, upload in uploads.items():
                if upload and upload.filename:
                    options[role] = str(keep(upload, folder / role).relative_to(folder))
            return self.start("batch", exercise, folder.name, **options)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise

    async def wait(self, job_id: int, seconds: float) -> None:
        await self._scheduler.wait(self._pending.get(job_id), seconds)

    def get(self, job_id: int) -> Job:
        return self._job(self._row(job_id))

    def recent(
        self, kind: JobKind | None, exercise: str | None = None, most: int = 100
    ) -> list[Job]:
        rows = self._database.rows(
            "SELECT * FROM jobs WHERE kind = coalesce(?, kind) "
            "AND exercise IS coalesce(?, exercise) ORDER BY id DESC LIMIT ?",
            *(kind, exercise, most),
        )
        return list(map(self._job, rows))

    def file(self, job_id: int, name: str) -> Path:
        if path := self._files(self._row(job_id)).get(name):
            return path
        raise Refusal("not_found")

    def _row(self, job_id: int) -> sqlite3.Row:
        for row in self._database.rows("SELECT * FROM jobs WHERE id = ?", job_id):
            return row
        raise Refusal("not_found")

    def _files(self, row: sqlite3.Row) -> dict[str, Path]:
        folder = self._root / row["folder"] / RESULTS_FOLDER
        return {name: folder / name for name in BATCH_FILES if (folder / name).is_file()}

    def _job(self, row: sqlite3.Row) -> Job:
        work, archive = self._pending.get(row["id"]), json.loads(row["options"]).get("archive")
        state = "running" if work and work.running() else "queued"
        return Job.model_validate(
            {
                **row,
                "archive": archive and Path(archive).name,
                "state": "done" if row["outcome"] else "failed" if row["error"] else state,
                "progress": self._progress.get(row["id"]),
                "outcome": row["outcome"] and json.loads(row["outcome"]),
                "files": list(self._files(row)),
            }
        )

    def _enqueue(self, row: sqlite3.Row) -> None:
        # Batches go one at a time, and so does the work on suites, which must not overlap.
        lane = "batches" if row["kind"] == "batch" else "suites"
        with self._lock:
            self._pending[row["id"]] = self._scheduler.submit(lane, partial(self._finish, row))

    def _finish(self, row: sqlite3.Row) -> None:
        try:
            news = self._run(row)
        except OSError as error:
            news = {"error": f"The job could not run: {error}"}
        try:
            if not self._scheduler.closed:
                outcome = json.dumps(news["outcome"]) if "outcome" in news else None
                with self._database.transaction() as changes:
                    changes.execute(
                        "UPDATE jobs SET outcome = ?, error = ? WHERE id = ?",
                        (outcome, news.get("error"), row["id"]),
                    )
        finally:
            with self._lock:
                del self._pending[row["id"]]
                self._progress.pop(row["id"], None)

    def _run(self, row: sqlite3.Row) -> dict[str, Any]:
        order = Order(
            settings=self._settings,
            kind=row["kind"],
            exercise=row["exercise"],
            folder=self._root / row["folder"],
            options=json.loads(row["options"]),
        )
        with subprocess.Popen(
            [sys.executable, "-m", Order.__module__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self._settings.state,  # Python imports from there, so it must hold no one's code.
            start_new_session=True,
        ) as process:
            assert process.stdin and process.stdout
            process.stdin.write(order.model_dump_json().encode() + b"\n")
            process.stdin.flush()
            for news in map(json.loads, process.stdout):
                if "progress" not in news:
                    return dict(news)
                self._progress[row["id"]] = Progress(**news["progress"])
        return {"error": f"The job ended with status {process.returncode}. See the service's log."}
