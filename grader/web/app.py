"""The ASGI application."""

import logging
import sqlite3
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from grader.errors import GraderError
from grader.service.refusal import Refusal
from grader.service.service import Service
from grader.web import api, pages
from grader.web.forms import RecentActions
from grader.web.guard import Guard
from grader.web.responses import refuse

REASONS = {HTTPStatus.NOT_FOUND: "not_found", HTTPStatus.METHOD_NOT_ALLOWED: "wrong_method"}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The guard checks keys ahead of the routes, where FastAPI does not see it."""
        schema = super().openapi()
        schema["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"key": []}]
        return schema


def create_app(service: Service) -> FastAPI:
    app = _App(
        title="grader",
        version=version("vpl-grader"),
        description="Send the key from your link as `Authorization: Bearer KEY`.",
        docs_url=None,  # Both of FastAPI's viewers load their scripts from other sites.
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service, app.state.actions = service, RecentActions()
    app.include_router(api.router)
    app.include_router(pages.router)
    app.mount("/static/ace", StaticFiles(packages=[("django_ace", "static/django_ace/ace")]))
    app.mount("/static", StaticFiles(packages=[("grader.web", "static")]))
    app.add_middleware(Guard, service=service)
    for kind in (
        Refusal,
        HTTPException,
        RequestValidationError,
        GraderError,
        OSError,
        sqlite3.Error,
    ):
        app.add_exception_handler(kind, _on_error)
    return app


async def _on_error(request: Request, error: Exception) -> Response:
    response = refuse(request, _as_refusal(request, error))
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        assert isinstance(error, HTTPException)
        response.headers.update({**(error.headers or {}), **_allowed_methods(request)})
    return response


def _allowed_methods(request: Request) -> dict[str, str]:
    """Starlette names only those of the first route with the path."""
    for template, operations in request.app.openapi()["paths"].items():
        if compile_path(template)[0].match(request.scope["path"]):
            return {"Allow": ", ".join(operations).upper()}
    return {}


def _as_refusal(request: Request, error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error.__cause__, Refusal):  # FastAPI wraps what is raised while it reads a body.
        return error.__cause__
    if isinstance(error.__cause__, OSError) and isinstance(error, HTTPException):
        return Refusal("storage")
    if isinstance(error, HTTPException):
        return Refusal(REASONS.get(HTTPStatus(error.status_code), "unreadable"))
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return Refusal("invalid", place=".".join(map(str, first["loc"]))[:200], cause=first["msg"])
    if isinstance(error, OSError | sqlite3.Error):
        logging.error("%s could not be served: %s", request.scope["path"], error)
        return Refusal("storage")
    if request.state.person.is_instructor:
        return Refusal("course_fault", cause=error)
    logging.error("%s", error)  # It may quote a hidden case or the reference.
    return Refusal("not_ready")
