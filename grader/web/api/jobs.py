"""Grading a download, and following any job."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, File, Form, Response, UploadFile
from fastapi.responses import FileResponse

from grader.classroom.output.folder import REPORT_FILE
from grader.course.times import parse_deadline
from grader.service import models
from grader.service.refusal import Refusal
from grader.web.dependencies import Id, Say, ShortWait, TheService, Viewer
from grader.web.responses import gives

router = APIRouter()

# The report quotes students' text, so it gets an origin of its own, without the cookie's powers.
REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def _batch_to_start(
    service: TheService,
    viewer: Viewer,
    say: Say,
    archive: Annotated[UploadFile, File(description="The zip from Moodle.")],
    roster: UploadFile | None = None,
    overrides: UploadFile | None = None,
    exercise: Annotated[str, Form(description="Empty for all.")] = "",
    max_grade: Annotated[float, Form(gt=0, le=1_000_000)] = 100,
    deadline: Annotated[str, Form(description="Such as `2026-03-01 23:59`, or `none`.")] = "",
    layout: Annotated[str, Form(description="As for `grader grade --layout`.")] = "",
) -> Callable[[], models.Job]:
    return partial(
        service.jobs.start_with,
        "batch",
        {"archive": archive, "roster": roster, "overrides": overrides},
        service.exercises.require(exercise, viewer) if exercise else None,
        max_grade=max_grade,
        deadline=_checked_deadline(deadline),
        layout=layout.strip() or None,
        locale=say.locale,
    )


BatchToStart = Annotated[Callable[[], models.Job], Depends(_batch_to_start)]


@router.post("/batches", status_code=202)
def grade_batch(start: BatchToStart) -> models.Job:
    """`grader grade`, into the service's gradebook, with feedback in the request's language."""
    return start()


@router.post("/batches/{job_id}/again", status_code=202)
def repeat_batch(
    job_id: Id, service: TheService, viewer: Viewer, changes: models.BatchChanges | None = None
) -> models.Job:
    """Grade the same upload again, by today's suites and overrides."""
    if changes and changes.exercise:
        service.exercises.require(changes.exercise, viewer)
    return service.jobs.repeat_batch(job_id, changes or models.BatchChanges())


def _checked_deadline(text: str) -> str | None:
    try:
        if text:
            parse_deadline(text)
    except ValueError as error:
        raise Refusal("invalid", place="deadline", cause=error) from None
    return text or None


@router.get("/jobs")
def list_jobs(
    service: TheService, kind: models.JobKind | None = None, exercise: str | None = None
) -> list[models.Job]:
    """The newest 100."""
    return service.jobs.recent(kind, exercise)


@router.get("/jobs/{job_id}")
async def get_job(job_id: Id, service: TheService, wait: ShortWait = 0) -> models.Job:
    await service.jobs.wait(job_id, wait)
    return service.jobs.get(job_id)


@router.get(
    "/jobs/{job_id}/files/{file}",
    **gives("text/html", "text/csv", "application/zip", "application/json"),
)
def download_job_file(job_id: Id, file: str, service: TheService) -> Response:
    return FileResponse(
        service.jobs.file(job_id, file),
        filename=file,
        content_disposition_type="inline" if file == REPORT_FILE else "attachment",
        headers={"Content-Security-Policy": REPORT_POLICY},
    )


@router.get("/jobs/{job_id}/files/feedback/{file}", **gives("text/html"))
def get_feedback_page(job_id: Id, file: str, service: TheService) -> Response:
    """One student's, to which the class report links."""
    headers = {"Content-Security-Policy": REPORT_POLICY}
    return FileResponse(service.jobs.feedback_page(job_id, file), headers=headers)
