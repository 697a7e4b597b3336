"""Pages and refusals, in the reader's language."""

import re
import secrets
from datetime import datetime, timedelta, timezone
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlsplit

import jinja2
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from grader.classroom.gradebook import grade_text
from grader.course.times import duration_text
from grader.judge.evidence import showable
from grader.report.messages import LOCALES, Messages, choose_locale
from grader.service.refusal import Refusal
from grader.web.statuses import STATUSES, headers_of

LANGUAGE_COOKIE = "grader-language"
SCRIPT_HEADER = "x-from-script"  # The pages' script sends it, and shows refusals in place.
COOKIE_SECONDS = 180 * 24 * 3600


def messages_for(request: Request) -> Messages:
    """The reader's choice, else the service's language, else the browser's, else the course's."""
    chosen = request.cookies.get(LANGUAGE_COOKIE)
    service = request.app.state.service
    option = chosen if chosen in LOCALES else service.settings.locale
    wishes = request.headers.get("accept-language", "").split(",")
    wishes.append(service.exercises.settings().setup.locale)
    return _messages(choose_locale(option, *wishes))


def page(
    request: Request, template: str, *, refusal: Refusal | None = None, **values: Any
) -> Response:
    say = messages_for(request)
    query = "" if "key" in request.query_params else request.url.query
    common = {
        "t": say,
        "locale": say.locale,
        "languages": {code: _messages(code)("language") for code in LOCALES},
        "course": request.app.state.service.settings.course.name,
        "person": request.state.person,
        "program_languages": request.app.state.service.exercises.languages(),
        "once": secrets.token_hex(8),
        "now": datetime.now(timezone.utc),
        "quotas": request.app.state.service.settings.quotas,
        "here": f"{quote(request.scope['path'])}?{query}".removesuffix("?"),
        "refusal": refusal and _explain(refusal, say),
    }
    html = _templates().get_template(f"{template}.html").render(common | values)
    status, headers = (STATUSES[refusal.reason], headers_of(refusal)) if refusal else (200, None)
    return HTMLResponse(html.encode(errors="replace"), status, headers)


def refuse(request: Request, refusal: Refusal) -> Response:
    if wants_a_page(request):
        referrer = urlsplit(request.headers.get("referer", ""))
        back = own_path(f"{referrer.path}?{referrer.query}".removesuffix("?"))
        return page(request, "refusal", refusal=refusal, reason=refusal.reason, back=back)
    error = {"reason": refusal.reason, "message": _explain(refusal, messages_for(request))}
    return JSONResponse(error, STATUSES[refusal.reason], headers_of(refusal))


def wants_a_page(request: Request) -> bool:
    """A browser that follows a link into the API wants one too."""
    if SCRIPT_HEADER in request.headers:
        return False
    is_api = request.scope["path"].startswith("/api/")
    return not is_api or request.headers.get("accept", "").startswith("text/html")


def own_path(path: str) -> str:
    """Never one that leads to another site."""
    return path if re.match(r"/\w", path) else "/"


def download(content: bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, media_type=media_type, headers=headers)


def go_to(path: str) -> Response:
    return RedirectResponse(path, HTTPStatus.SEE_OTHER)


def remember(request: Request, response: Response, name: str, value: str) -> None:
    secure = (request.app.state.service.settings.url or "").startswith("https:")
    response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, secure=secure, samesite="lax")


def _explain(refusal: Refusal, say: Messages) -> str:
    return showable(say(f"refusal.{refusal.reason}", **refusal.details))


@cache
def _messages(locale: str) -> Messages:
    return Messages(locale, "pages")


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("grader.web"),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["number"] = grade_text
    templates.filters["duration"] = lambda seconds: duration_text(timedelta(seconds=seconds))
    return templates


def gives(*media_types: str) -> dict[str, Any]:
    """The options of a route that answers with a file."""
    return {
        "response_class": Response,
        "responses": {200: {"content": {media_type: {} for media_type in media_types}}},
    }
