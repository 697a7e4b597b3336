"""The pages that students and the instructor both see."""

from typing import get_args
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from grader.judge.result import Verdict
from grader.report.html import STYLE, render_html
from grader.service.grades.gradebook import grade_of
from grader.service.grades.submissions import PAGE
from grader.service.models import Kind
from grader.service.refusal import Refusal
from grader.web.dependencies import (
    AnyExerciseName,
    ExerciseName,
    Id,
    OptionalId,
    Say,
    TheService,
    Viewer,
)
from grader.web.forms import Sent
from grader.web.pages.code_box import CodeBox, uploads_in
from grader.web.responses import go_to, page, wants_a_page

router = APIRouter()

USUAL_WAIT = 2  # Seconds. Most results are ready by then, which spares a page in between.
RECENT = 10


@router.get("/")
def home(request: Request, service: TheService, viewer: Viewer) -> Response:
    return page(
        request,
        "student/home",
        exercises=[service.exercise(name, viewer) for name in service.names(viewer)],
        grades=service.grades.of(viewer, service.exercises.names(viewer)),
        kinds=get_args(Kind),
    )


@router.get("/exercises/{name}")
def exercise(
    name: AnyExerciseName, request: Request, service: TheService, viewer: Viewer
) -> Response:
    if name not in service.exercises.all_names():
        return go_to(f"/exercises/{quote(name)}/edit")
    return _exercise_page(name, request, service, viewer)


@router.post("/exercises/{name}")
async def submit(
    name: ExerciseName, form: Sent, request: Request, service: TheService, viewer: Viewer
) -> Response:
    box, uploads = CodeBox.from_form(form.data), await uploads_in(form.data)

    def accept() -> str:
        files = uploads or {
            path: text.encode(errors="replace")
            for path, text in box.files(name, service.exercises.languages(name)).items()
        }
        return f"/submissions/{service.submissions.accept(viewer, name, files)}"

    try:
        response = await run_in_threadpool(form.act, accept)
    except Refusal as refusal:
        if not wants_a_page(request):
            raise
        return _exercise_page(name, request, service, viewer, box, refusal)  # The code is kept.
    await service.grading.wait(int(response.headers["location"].rpartition("/")[2]), USUAL_WAIT)
    return response


def _exercise_page(
    name: str,
    request: Request,
    service: TheService,
    viewer: Viewer,
    box: CodeBox | None = None,
    refusal: Refusal | None = None,
) -> Response:
    [record] = service.grading.records(name, viewer)
    last = record.attempts[-1].file if record.attempts else ""
    starters = service.exercises.starter(name).items()
    start = next((CodeBox(text, file) for file, text in starters), None)
    return page(
        request,
        "student/exercise",
        refusal=refusal,
        reason=refusal and refusal.reason,
        exercise=service.exercise(name, viewer),
        grade=grade_of(record, record.standing),
        submissions=service.submissions.summaries(record, record.attempts[-RECENT:])[::-1],
        box=box or start or CodeBox(entry=last),
        offered=service.exercises.languages(name),
    )


@router.get("/submissions")
def submissions(
    request: Request,
    service: TheService,
    viewer: Viewer,
    student_id: OptionalId = None,
    student: str = "",
    exercise: str = "",
    before: OptionalId = None,
) -> Response:
    found = service.submissions.history(
        viewer, student_id=student_id, student=student, exercise=exercise or None, before=before
    )
    older = len(found) == PAGE and f"?{request.url.include_query_params(before=found[-1].id).query}"
    return page(
        request,
        "student/submissions",
        submissions=found,
        older=older,
        sought={"student": student, "exercise": exercise},
        names=service.exercises.names(viewer),
    )


@router.get("/submissions/{submission_id}")
async def submission(
    submission_id: Id, request: Request, service: TheService, viewer: Viewer, say: Say
) -> Response:
    record, attempt = service.submissions.find(submission_id, viewer)
    [shown] = service.submissions.summaries(record, [attempt])
    if shown.status is None:
        return page(request, "student/waiting", submission=shown, verdicts=Verdict)
    result, lacks_hints = service.submissions.result(record, attempt, viewer)
    assert result
    if lacks_hints:
        service.hints.search(record, attempt)
    sent = service.submissions.sent_files(attempt)
    files = service.submissions.texts(attempt, sent)
    return page(
        request,
        "student/submission",
        submission=shown,
        grade=grade_of(record, record.standing),
        files=files,
        sent_files=list(sent),
        result=result,
        lacks_hints=lacks_hints,
        failed_hidden=[
            position
            for position, case in enumerate(result.cases)
            if case.hidden and case.verdict is not Verdict.PASSED
        ],
        report=render_html(result, locale=say.locale),
        own=shown.student_id == viewer.id,
        submissions=service.submissions.summaries(record, record.attempts[-RECENT:])[::-1],
        box=CodeBox.holding(files),
        offered=service.exercises.languages(attempt.exercise),
    )


@router.get("/static/result.css")
async def result_style() -> Response:
    return Response(STYLE, media_type="text/css")
