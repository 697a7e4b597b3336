"""The instructor's long work: generating, auditing, importing and grading a class.

Like a submission, a job is a row that waits for its outcome, and starts again after a crash.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime, timezone
from functools import partial
from pathlib import Path
from typing import Any

from grader.classroom.ledger.database import insert
from grader.classroom.ledger.migration import RESULTS_FILE
from grader.classroom.output.folder import FEEDBACK_FOLDER, FEEDBACK_ZIP, REPORT_FILE
from grader.classroom.output.grades import GRADES_FILE, IDENTIFIED_FILE, WAITING_FILE
from grader.classroom.output.worksheet import WORKSHEET_FILE
from grader.errors import GraderError
from grader.service.drafts.store import Drafts, version_of, without_statement
from grader.service.jobs import process
from grader.service.jobs.orders import Order
from grader.service.models import BatchChanges, Job, JobKind, Progress
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal
from grader.service.settings import Settings
from grader.service.uploads import SentFile, keep

BATCH_FILES = (
    REPORT_FILE,
    GRADES_FILE,
    IDENTIFIED_FILE,
    WAITING_FILE,
    WORKSHEET_FILE,
    FEEDBACK_ZIP,
    RESULTS_FILE,
)
RETRY_SECONDS = 2


class Jobs:
    def __init__(self, drafts: Drafts, scheduler: FairScheduler, settings: Settings) -> None:
        self._drafts = drafts
        self._database = drafts.database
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
                    "jobs",
                    kind=kind,
                    exercise=exercise,
                    options=json.dumps(options),
                    folder=folder,
                    created=datetime.now(timezone.utc).isoformat(timespec="seconds"),
                )
            self._enqueue(self._row(job_id))
        return self.get(job_id)

    def start_with(
        self,
        kind: JobKind,
        uploads: Mapping[str, SentFile | None],
        exercise: str | None,
        **options: Any,
    ) -> Job:
        folder = self._root / os.urandom(8).hex()
        try:
            for role, upload in uploads.items():
                if upload and upload.filename:
                    options[role] = str(keep(upload, folder / role).relative_to(folder))
            return self.start(kind, exercise, folder.name, **options)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def repeat_batch(self, job_id: int, changes: BatchChanges) -> Job:
        row = self._row(job_id)
        if row["kind"] != "batch":
            raise Refusal("not_found")
        options = json.loads(row["options"])
        if changes.layout is not None:
            options["layout"] = changes.layout.strip() or None
        exercise = row["exercise"] if changes.exercise is None else changes.exercise or None
        return self.start("batch", exercise, row["folder"], **options)

    def last(self, kind: JobKind, exercise: str) -> Job | None:
        return next(iter(self.recent(kind, exercise, most=1)), None)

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

    def feedback_page(self, job_id: int, name: str) -> Path:
        for path in (self._output_folder(self._row(job_id)) / FEEDBACK_FOLDER).glob("*.html"):
            if path.name == name:
                return path
        raise Refusal("not_found")

    def _row(self, job_id: int) -> sqlite3.Row:
        for row in self._database.rows("SELECT * FROM jobs WHERE id = ?", job_id):
            assert isinstance(row, sqlite3.Row)
            return row
        raise Refusal("not_found")

    def _files(self, row: sqlite3.Row) -> dict[str, Path]:
        if row["kind"] != "batch" or not row["outcome"]:
            return {}
        folder = self._output_folder(row)
        return {name: folder / name for name in BATCH_FILES if (folder / name).is_file()}

    def _output_folder(self, row: sqlite3.Row) -> Path:
        """Release 0.1.0 gave each batch one of its own, and an outcome without data."""
        is_old = row["outcome"] and not json.loads(row["outcome"]).get("data")
        return self._root / str(row["folder"]) / "results" if is_old else self._settings.results

    def _is_outdated(self, row: sqlite3.Row, outcome: dict[str, Any]) -> bool:
        if row["kind"] not in ("audit", "try", "review"):
            return False
        with suppress(GraderError, OSError):
            files = without_statement(self._drafts.files(row["exercise"]))
            return outcome.get("version") != version_of(files)
        return True

    def _job(self, row: sqlite3.Row) -> Job:
        work, options = self._pending.get(row["id"]), json.loads(row["options"])
        outcome = row["outcome"] and json.loads(row["outcome"])
        state = "running" if work and work.running() else "queued"
        return Job.model_validate(
            {
                **row,
                "archive": Path(options["archive"]).name if "archive" in options else None,
                "layout": options.get("layout"),
                "state": "done" if row["outcome"] else "failed" if row["error"] else state,
                "progress": self._progress.get(row["id"]),
                "outcome": outcome,
                "outdated": bool(outcome) and self._is_outdated(row, outcome),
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
        outcome = json.dumps(news["outcome"]) if "outcome" in news else None
        while not self._scheduler.closed:
            try:
                with self._database.transaction() as changes:
                    changes.execute(
                        "UPDATE jobs SET outcome = ?, error = ? WHERE id = ?",
                        (outcome, news.get("error"), row["id"]),
                    )
                break
            except sqlite3.OperationalError:  # The disk is full, for now.
                time.sleep(RETRY_SECONDS)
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
            [sys.executable, "-m", process.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self._settings.state,  # Python imports from there, so it must hold no one's code.
            start_new_session=True,
        ) as child:
            assert child.stdin and child.stdout
            child.stdin.write(order.model_dump_json().encode() + b"\n")
            child.stdin.flush()
            for news in map(json.loads, child.stdout):
                if "progress" not in news:
                    return dict(news)
                self._progress[row["id"]] = Progress(**news["progress"])
        return {"error": f"The job ended with status {child.returncode}. See the service's log."}
