"""What only the instructor can do."""

from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, File, Form, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse

from grader.classroom.deadline import attempt_time
from grader.classroom.gradebook import GRADES_FILE, REPORT_FILE
from grader.errors import GraderError
from grader.service import models
from grader.service.refusal import Refusal
from grader.service.uploads import students_in
from grader.web.dependencies import (
    ExerciseName,
    Id,
    Say,
    ShortWait,
    TheService,
    Viewer,
    instructor_only,
)

router = APIRouter(tags=["instructor"], dependencies=[Depends(instructor_only)])

GRADEBOOK_WAIT_SECONDS = 30
# The report quotes students' text, so it gets an origin of its own, without the cookie's powers.
REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def _gives(*media_types: str) -> dict[str, Any]:
    return {
        "response_class": Response,
        "responses": {200: {"content": {media_type: {} for media_type in media_types}}},
    }


def _download(content: bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, media_type=media_type, headers=headers)


@router.get("/exercises/{name}/cases")
def list_cases(name: ExerciseName, service: TheService) -> list[models.SuiteCase]:
    return service.cases(name)


@router.get("/exercises/{name}/vpl.zip", **_gives("application/zip"))
def download_vpl_files(name: ExerciseName, service: TheService) -> Response:
    """What `grader vpl` writes, with its instructions in README.txt."""
    return _download(service.vpl_zip(name), "application/zip", f"{name}-vpl.zip")


@router.post("/exercises/{name}/generate", status_code=202)
def generate(
    name: ExerciseName, service: TheService, options: models.Generation | None = None
) -> models.Job:
    return service.jobs.start("generate", name, **dict(options or models.Generation()))


@router.post("/exercises/{name}/audit", status_code=202)
def audit(name: ExerciseName, service: TheService) -> models.Job:
    return service.jobs.start("audit", name)


@router.post("/batches", status_code=202)
def grade_batch(
    service: TheService,
    viewer: Viewer,
    say: Say,
    archive: Annotated[UploadFile, File(description="The zip from Moodle.")],
    roster: UploadFile | None = None,
    overrides: UploadFile | None = None,
    exercise: Annotated[str, Form(description="Empty for all.")] = "",
    max_grade: Annotated[float, Form(gt=0, le=1_000_000)] = 100,
    deadline: Annotated[str, Form(description="Such as `2026-03-01 23:59`.")] = "",
) -> models.Job:
    """`grader grade`, with feedback in the language of the request."""
    return service.jobs.start_batch(
        {"archive": archive, "roster": roster, "overrides": overrides},
        service.exercises.require(exercise, viewer) if exercise else None,
        max_grade=max_grade,
        deadline=_checked_deadline(deadline),
        locale=say.locale,
    )


def _checked_deadline(text: str) -> str | None:
    try:
        return attempt_time(text) if text else None
    except GraderError as error:
        raise Refusal("invalid", place="deadline", cause=error) from None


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
    **_gives("text/html", "text/csv", "application/zip", "application/json"),
)
def download_job_file(job_id: Id, file: str, service: TheService) -> Response:
    return FileResponse(
        service.jobs.file(job_id, file),
        filename=file,
        content_disposition_type="inline" if file == REPORT_FILE else "attachment",
        headers={"Content-Security-Policy": REPORT_POLICY},
    )


@router.get("/students")
def list_students(service: TheService) -> list[models.StudentSummary]:
    return service.students()


@router.post("/students")
def enrol(roster: UploadFile, request: Request, service: TheService) -> list[models.PersonalLink]:
    """Add a roster's students. Only newcomers get a link, and it is shown only this once."""
    newcomers = service.people.enrol(students_in(roster, service.settings.state))
    return [service.personal_link(*newcomer, str(request.base_url)) for newcomer in newcomers]


@router.post("/students/{student_id}/link")
def replace_link(student_id: Id, request: Request, service: TheService) -> models.PersonalLink:
    """The student's earlier link stops working."""
    return service.personal_link(*service.people.replace_key(student_id), str(request.base_url))


@router.get(f"/{GRADES_FILE}", **_gives("text/csv"))
async def download_gradebook(service: TheService) -> Response:
    """The grades of each student's last submissions here, as Moodle imports them.

    It waits a while for those that are being graded, or graded again by a changed suite.
    """
    await run_in_threadpool(service.submissions.latest)
    await service.submissions.wait_for_all(GRADEBOOK_WAIT_SECONDS)
    return _download(await run_in_threadpool(service.gradebook), "text/csv", GRADES_FILE)
