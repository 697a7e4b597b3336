"""What students and the instructor can both do."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from grader.service import models
from grader.web.dependencies import ExerciseName, Id, OptionalId, Say, TheService, Viewer, Wait

router = APIRouter(tags=["students"])


@router.get("/exercises", response_model=list[models.ExerciseSummary])
def list_exercises(service: TheService, viewer: Viewer) -> list[models.ExerciseDetail]:
    return [service.exercise(name) for name in service.exercises.names(viewer)]


@router.get("/exercises/{name}")
def get_exercise(name: ExerciseName, service: TheService) -> models.ExerciseDetail:
    return service.exercise(name)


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
    await service.submissions.wait(submission_id, wait)
    return service.submission(submission_id, viewer, say.locale)


@router.get("/submissions")
def list_submissions(
    service: TheService,
    viewer: Viewer,
    exercise: str | None = None,
    student_id: OptionalId = None,
    before: OptionalId = None,
) -> list[models.SubmissionSummary]:
    """The newest 100, or the 100 `before` an id. Students get only their own."""
    return service.submissions.history(
        viewer, student_id=student_id, exercise=exercise, before=before
    )


@router.get("/submissions/{submission_id}")
async def get_submission(
    submission_id: Id, service: TheService, viewer: Viewer, say: Say, wait: Wait = 0
) -> models.Submission:
    service.submissions.summary(submission_id, viewer)  # Nobody waits on another's work.
    await service.submissions.wait(submission_id, wait)
    return service.submission(submission_id, viewer, say.locale)
