"""What students and the instructor can both do."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from starlette.concurrency import run_in_threadpool

from grader.service import models
from grader.service.refusal import Refusal
from grader.web.dependencies import (
    AnyExerciseName,
    ExerciseName,
    Id,
    OptionalId,
    Say,
    TheService,
    Viewer,
    Wait,
)
from grader.web.responses import download, gives

router = APIRouter(tags=["students"])


@router.get("/exercises", response_model=list[models.ExerciseSummary])
def list_exercises(service: TheService, viewer: Viewer) -> list[models.ExerciseDetail]:
    return [service.exercise(name, viewer) for name in service.names(viewer)]


@router.get("/exercises/{name}")
def get_exercise(
    name: AnyExerciseName, service: TheService, viewer: Viewer
) -> models.ExerciseDetail:
    starter = service.exercises.starter(name)
    return service.exercise(name, viewer).model_copy(update={"starter": starter})


@router.get("/exercises/{name}/playground")
def get_playground(name: ExerciseName, service: TheService) -> models.PlaygroundDetail:
    return service.playgrounds.detail(name)


@router.post("/exercises/{name}/playground")
async def ask_playground(
    name: ExerciseName, question: models.Question, service: TheService, viewer: Viewer, say: Say
) -> models.Answer:
    """The reference's answer to an input, or why the input is not valid."""
    return await service.playgrounds.ask(name, question, viewer, say)


@router.post("/exercises/{name}/submissions", status_code=202)
async def submit(
    name: ExerciseName,
    upload: models.Upload,
    service: TheService,
    viewer: Viewer,
    say: Say,
    wait: Wait = 0,
) -> models.Submission:
    """Once this answers, the submission is on the disk and will be graded."""
    files = {path: text.encode(errors="replace") for path, text in upload.files.items()}
    submission_id = await run_in_threadpool(service.submissions.accept, viewer, name, files)
    await service.grading.wait(submission_id, wait)
    return service.submission(submission_id, viewer, say.locale)


@router.get("/submissions")
def list_submissions(
    service: TheService,
    viewer: Viewer,
    exercise: str | None = None,
    student_id: OptionalId = None,
    student: Annotated[str, Query(description="Part of a name or an account.")] = "",
    before: OptionalId = None,
) -> list[models.SubmissionSummary]:
    """The newest 100, or the 100 `before` an id. Students get only their own."""
    return service.submissions.history(
        viewer, student_id=student_id, student=student, exercise=exercise, before=before
    )


@router.get("/submissions/{submission_id}")
async def get_submission(
    submission_id: Id,
    service: TheService,
    viewer: Viewer,
    say: Say,
    wait: Wait = 0,
    seen: Annotated[
        int | None, Query(description="Stop waiting once it has more `verdicts`.")
    ] = None,
    hints: Annotated[bool, Query(description="Look for hints too, if it is graded.")] = False,
) -> models.Submission:
    if service.submissions.attempt(submission_id, viewer).status is None:
        await service.grading.wait(submission_id, wait, seen=seen)
    elif wait or hints:
        found = service.submissions.find(submission_id, viewer)  # Which may queue a regrade.
        await service.grading.wait(submission_id, wait, seen=seen)
        await service.scheduler.wait(service.hints.search(*found) if hints else None, wait)
    return service.submission(submission_id, viewer, say.locale)


@router.get("/submissions/{submission_id}/file", **gives("application/octet-stream"))
def download_sent_file(
    submission_id: Id, name: str, service: TheService, viewer: Viewer
) -> Response:
    """One of `sent_files`, exactly as it came."""
    sent = service.submissions.sent_files(service.submissions.attempt(submission_id, viewer))
    if name not in sent:
        raise Refusal("not_found")
    return download(sent[name], "application/octet-stream", name.rpartition("/")[2])


@router.get("/grades")
def list_own_grades(service: TheService, viewer: Viewer) -> dict[str, models.Grade]:
    """The viewer's, by exercise."""
    return service.grades.of(viewer, service.exercises.names(viewer))
