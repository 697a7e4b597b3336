"""The pages on which an exercise is written, checked and published."""

from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Form, Request, Response, UploadFile

from grader.errors import GraderError
from grader.report.html import render_html
from grader.report.json import result_from_json
from grader.service import models
from grader.service.refusal import Refusal
from grader.web.api import authoring as api
from grader.web.dependencies import AnyExerciseName, Id, Say, TheService
from grader.web.forms import Sent
from grader.web.pages.code_box import CodeBox
from grader.web.responses import page

router = APIRouter()


def _tab(name: str, tab: str) -> str:
    return f"/exercises/{quote(name)}/{tab}"


def _page(
    template: str, name: str, request: Request, service: TheService, **values: Any
) -> Response:
    exercise = service.exercise(name, request.state.person)
    return page(request, f"authoring/{template}", exercise=exercise, **values)


@router.post("/exercises")
def start_exercise(
    form: Sent,
    service: TheService,
    name: Annotated[str, Form()],
    kind: Annotated[models.Kind, Form()],
) -> Response:
    return form.act(lambda: _tab(service.editor.start(name.strip(), kind).name, "edit"))


@router.post("/imports")
def import_exercises(
    form: Sent, source: UploadFile, service: TheService, name: Annotated[str, Form()] = ""
) -> Response:
    return form.act(lambda: f"/imports/{api.import_exercises(source, service, name).id}")


@router.get("/imports/{job_id}")
def imported(job_id: Id, request: Request, service: TheService) -> Response:
    if (job := service.jobs.get(job_id)).kind != "import":
        raise Refusal("not_found")
    return page(request, "authoring/imported", job=job)


@router.get("/exercises/{name}/edit")
def edit(name: AnyExerciseName, request: Request, service: TheService) -> Response:
    return _page("edit", name, request, service, draft=service.editor.read(name))


@router.post("/exercises/{name}/edit")
def save_draft(name: AnyExerciseName, form: Sent, service: TheService) -> Response:
    """For a browser that runs no script. The script saves through the API, as it is typed."""
    typed = {key: str(value) for key, value in form.data.items()}
    texts = models.DraftTexts(
        **{key: typed.get(key) for key in ("statement", "description", "version")},
        reference={key[1:]: text for key, text in typed.items() if key.startswith("/")},
    )
    return form.do(lambda: service.editor.save(name, texts), _tab(name, "edit"))


@router.post("/exercises/{name}/discard")
def discard_draft(name: AnyExerciseName, form: Sent, service: TheService) -> Response:
    is_published = name in service.exercises.all_names()
    return form.do(
        lambda: service.drafts.discard(name), _tab(name, "edit") if is_published else "/"
    )


@router.get("/exercises/{name}/suite")
def suite(name: AnyExerciseName, request: Request, service: TheService, say: Say) -> Response:
    cases, fault, is_behind, notices = [], "", False, []
    try:
        is_behind = service.drafts.needs_generating(name)
        cases = service.cases(name)
        if name not in service.drafts.names():
            notices = service.exercises.course.notices(name)
    except GraderError as error:  # The page is also where a suite gets written.
        fault = str(error)
    trial = service.jobs.last("try", name)
    tried = (trial and trial.outcome and trial.outcome.data) or {}
    return _page(
        "suite",
        name,
        request,
        service,
        cases=cases,
        fault=fault,
        is_behind=is_behind,
        notices=notices,
        generation=service.jobs.last("generate", name),
        audit=service.jobs.last("audit", name),
        trial=trial,
        report=tried and render_html(result_from_json(tried["result"]), locale=say.locale),
        box=CodeBox.holding(tried.get("files", {})),
    )


@router.post("/exercises/{name}/generate")
def generate(
    name: AnyExerciseName,
    form: Sent,
    service: TheService,
    seed: Annotated[int | None, Form(ge=0, le=models.LARGEST_ID)] = None,
    force: Annotated[bool, Form()] = False,
    example: Annotated[
        str | None, Form(description="JSON, which keeps line breaks as they are.")
    ] = None,
) -> Response:
    def start() -> None:
        service.drafts.change(name, {})  # On the pages, only publishing changes a grade.
        if example:
            service.editor.add_example(name, _example_in(example))
        api.generate(name, service, models.Generation(seed=seed, force=force))

    return form.do(start, _tab(name, "suite"))


def _example_in(field: str) -> str:
    try:
        return models.Example.model_validate_json(field).input
    except ValueError:
        raise Refusal("unreadable") from None


@router.post("/exercises/{name}/audit")
def audit(name: AnyExerciseName, form: Sent, service: TheService) -> Response:
    return form.do(lambda: api.audit(name, service), _tab(name, "suite"))


@router.post("/exercises/{name}/try")
def try_program(name: AnyExerciseName, form: Sent, service: TheService) -> Response:
    upload = models.Upload(
        files=CodeBox.from_form(form.data).files(name, service.exercises.languages())
    )
    return form.do(lambda: api.try_program(name, upload, service), _tab(name, "suite"))


@router.post("/exercises/{name}/review")
def review(name: AnyExerciseName, form: Sent, service: TheService) -> Response:
    return form.do(lambda: api.review(name, service), _tab(name, "review"))


@router.get("/exercises/{name}/review")
def reviewed(name: AnyExerciseName, request: Request, service: TheService) -> Response:
    changes, job = service.drafts.review(name), service.jobs.last("review", name)
    return _page("review", name, request, service, review=changes, job=job)


@router.post("/exercises/{name}/publish")
def publish(
    name: str, form: Sent, service: TheService, version: Annotated[str, Form()]
) -> Response:
    return form.do(lambda: service.editor.publish(name, version), _tab(name, "suite"))


@router.get("/policy")
def course_policy(request: Request, service: TheService, saved: bool = False) -> Response:
    return page(request, "authoring/course_policy", policy=service.policies.read(None), saved=saved)


@router.get("/exercises/{name}/policy")
def policy(
    name: AnyExerciseName, request: Request, service: TheService, saved: bool = False
) -> Response:
    own, shared = service.policies.read(name), service.policies.read(None)
    return _page("policy", name, request, service, policy=own, shared=shared, saved=saved)


@router.post("/policy")
def set_course_policy(form: Sent, service: TheService) -> Response:
    stated = form.read(models.StatedPolicy)
    return form.do(lambda: service.policies.write(None, stated), "/policy?saved=1")


@router.post("/exercises/{name}/policy")
def set_policy(name: AnyExerciseName, form: Sent, service: TheService) -> Response:
    stated = form.read(models.StatedPolicy)
    return form.do(lambda: service.policies.write(name, stated), _tab(name, "policy?saved=1"))
