"""Signing in and out, and choosing a language."""

from fastapi import APIRouter, Request, Response

from grader.report.messages import LOCALES
from grader.web.dependencies import TheService
from grader.web.responses import LANGUAGE_COOKIE, go_to, own_path, remember

router = APIRouter()


@router.get("/enter")
def enter(request: Request, service: TheService, key: str = "") -> Response:
    """The key moves to a cookie at once, so that no page has it in its address."""
    service.people.with_key(key)
    response = go_to("/")
    remember(request, response, service.people.cookie_name, key)
    return response


@router.post("/leave")
def leave(service: TheService) -> Response:
    response = go_to("/")
    response.delete_cookie(service.people.cookie_name)
    return response


@router.get("/language")
def choose_language(request: Request, code: str, back: str = "/") -> Response:
    response = go_to(own_path(back))
    if code in LOCALES:
        remember(request, response, LANGUAGE_COOKIE, code)
    return response
