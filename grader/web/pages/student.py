"""The pages that students and the instructor both see."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from grader.languages.known import EXTENSIONS, language_of
from grader.languages.language import Language
from grader.report.html import STYLE, render_html
from grader.service.queue.submissions import PAGE
from grader.service.refusal import Refusal
from grader.web.dependencies import ExerciseName, Id, OptionalId, Say, TheService, Viewer
from grader.web.responses import go_to, page

router = APIRouter()

USUAL_WAIT = 2  # Seconds. Most results are ready by then, which spares a page in between.
RECENT = 10
LANGUAGES = {language: language.extensions[0] for language in EXTENSIONS.values()}


@dataclass(frozen=True)
class Draft:
    """What the editor starts with."""

    source: str = ""
    language: Language | None = None


@router.get("/")
def home(request: Request, service: TheService, viewer: Viewer) -> Response:
    exercises = [service.exercise(name) for name in service.exercises.names(viewer)]
    latest = {one.exercise: one for one in service.submissions.latest(viewer)}
    return page(request, "home", exercises=exercises, latest=latest)


@router.get("/exercises/{name}")
def exercise(name: ExerciseName, request: Request, service: TheService, viewer: Viewer) -> Response:
    return _exercise_page(name, request, service, viewer)


@router.post("/exercises/{name}")
async def submit(
    name: ExerciseName, request: Request, service: TheService, viewer: Viewer
) -> Response:
    most = service.settings.quotas.request_bytes
    async with request.form(max_part_size=most) as form:
        source, extension = str(form.get("source", "")), str(form.get("extension", ""))
        uploads = [one for one in form.getlist("files") if isinstance(one, UploadFile)]
        files = {one.filename: await one.read() for one in uploads if one.filename}
    files = files or {name + extension: source.replace("\r\n", "\n").encode(errors="replace")}
    try:
        if not any(content.strip() for content in files.values()):
            raise Refusal("blank")
        submission_id = await run_in_threadpool(service.submissions.accept, viewer, name, files)
    except Refusal as refusal:
        draft = Draft(source, language_of(extension))  # What was typed is not lost.
        return _exercise_page(name, request, service, viewer, draft, refusal)
    await service.submissions.wait(submission_id, USUAL_WAIT)
    return go_to(f"/submissions/{submission_id}")


def _exercise_page(
    name: str,
    request: Request,
    service: TheService,
    viewer: Viewer,
    draft: Draft | None = None,
    refusal: Refusal | None = None,
) -> Response:
    history = service.submissions.history(viewer, student_id=viewer.id, exercise=name)
    return page(
        request,
        "exercise",
        refusal=refusal,
        exercise=service.exercise(name),
        submissions=history[:RECENT],
        draft=draft or Draft("", language_of(history[0].file_name) if history else None),
        program_languages=LANGUAGES,
    )


@router.get("/submissions")
def submissions(
    request: Request,
    service: TheService,
    viewer: Viewer,
    student_id: OptionalId = None,
    before: OptionalId = None,
) -> Response:
    found = service.submissions.history(viewer, student_id=student_id, before=before)
    older = len(found) == PAGE and f"?{request.url.include_query_params(before=found[-1].id).query}"
    return page(request, "submissions", submissions=found, older=older)


@router.get("/submissions/{submission_id}")
async def submission(
    submission_id: Id, request: Request, service: TheService, viewer: Viewer, say: Say
) -> Response:
    shown = service.submissions.summary(submission_id, viewer)
    files = service.submissions.texts(submission_id)
    result = service.submissions.result(shown, viewer)
    history = service.submissions.history(
        viewer, student_id=shown.student_id, exercise=shown.exercise
    )
    return page(
        request,
        "submission",
        submission=shown,
        files=files,
        report=result and render_html(result, locale=say.locale),
        own=shown.student_id == viewer.id,
        submissions=history[:RECENT],
        draft=Draft(files[shown.file_name], language_of(shown.file_name)),
        program_languages=LANGUAGES,
    )


@router.get("/static/result.css")
async def result_style() -> Response:
    return Response(STYLE, media_type="text/css")
