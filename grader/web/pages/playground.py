"""The playground's page. Its address names the question, so Back and reloading show the answer."""

from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from grader.service.models import Answer, Question
from grader.service.refusal import Refusal
from grader.web.dependencies import ExerciseName, OptionalId, Say, TheService, Viewer
from grader.web.responses import go_to, page

router = APIRouter()


@router.get("/exercises/{name}/playground")
async def playground(
    name: ExerciseName,
    request: Request,
    service: TheService,
    viewer: Viewer,
    say: Say,
    scenario: OptionalId = None,
    question: str | None = None,
) -> Response:
    detail = await run_in_threadpool(service.playgrounds.detail, name)
    asked = answer = refusal = None
    if scenario is not None:
        if scenario >= len(detail.scenarios):
            raise Refusal("not_found")
        chosen = detail.scenarios[scenario]
        asked = Question(input=chosen.values or chosen.input)
    elif question is not None:
        asked = service.playgrounds.recall(question)
    if asked:
        try:
            answer = await service.playgrounds.ask(name, asked, viewer, say)
        except Refusal as refused:
            refusal = refused
    return _page(name, request, service, asked, answer=answer, refusal=refusal, chosen=scenario)


@router.post("/exercises/{name}/playground")
async def ask_playground(
    name: ExerciseName, request: Request, service: TheService, viewer: Viewer, say: Say
) -> Response:
    detail = await run_in_threadpool(service.playgrounds.detail, name)
    async with request.form() as form:
        typed = {key: str(value) for key, value in form.items()}
    constants = {
        one.name: typed.pop(key) for one in detail.constants if (key := f"={one.name}") in typed
    }
    asked = Question(input=typed if detail.form else typed.get("input", ""), constants=constants)
    try:
        token = service.playgrounds.remember(asked)
    except Refusal as refusal:
        return _page(name, request, service, asked, refusal=refusal)
    return go_to(f"/exercises/{quote(name)}/playground?question={token}")


def _page(
    name: str,
    request: Request,
    service: TheService,
    asked: Question | None,
    *,
    answer: Answer | None = None,
    refusal: Refusal | None = None,
    chosen: int | None = None,
) -> Response:
    given = asked.input if asked else {}
    return page(
        request,
        "student/playground",
        refusal=refusal,
        exercise=service.exercise(name, request.state.person),
        playground=service.playgrounds.detail(name),
        values={"input": given} if isinstance(given, str) else given,
        constants=asked.constants if asked else {},
        chosen=chosen,
        problems=answer.problems if answer else [],
        answer=answer if answer and not answer.problems else None,
    )
