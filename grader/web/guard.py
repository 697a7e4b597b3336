"""The checks that every request passes before its body is read."""

import ipaddress
import re
import socket
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grader.service.refusal import Refusal, check_size
from grader.service.service import Service
from grader.service.settings import Settings
from grader.web.responses import SCRIPT_HEADER, refuse

STATIC = "/static/"
PUBLIC_PATHS = ("/enter", "/language", "/openapi.json")
ARCHIVE_PATHS = re.compile("(/api/v1)?/(batches|imports)")
UPLOAD_PATHS = re.compile("/exercises/[^/]+")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """ASGI middleware. It leaves who is asking in `request.state.person`."""

    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caching = "max-age=600" if scope["path"].startswith(STATIC) else "no-store"
        request, send = Request(scope), _with_headers(send, {**HEADERS, "Cache-Control": caching})
        if SCRIPT_HEADER in request.headers:
            send = _without_redirecting(send)
        request.state.person = None
        try:
            limit = self._admit(request)
        except Refusal as refusal:
            await refuse(request, refusal)(scope, receive, send)
        else:
            await self._app(scope, _limited(receive, limit), send)

    def _admit(self, request: Request) -> int:
        """Returns how long the request's body may be."""
        settings, path = self._service.settings, request.scope["path"]
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not is_own_host(host, settings):
            raise Refusal("wrong_host")
        if origin not in (None, f"{request.scope['scheme']}://{host}", settings.url):
            raise Refusal("wrong_origin")
        limit = settings.quotas.request_bytes
        if path not in PUBLIC_PATHS and not path.startswith(STATIC):
            request.state.person = self._service.people.with_key(self._key_of(request))
            if request.state.person.is_instructor and ARCHIVE_PATHS.fullmatch(path):
                limit = settings.quotas.archive_bytes
            elif UPLOAD_PATHS.fullmatch(path):
                limit = settings.quotas.upload_bytes
        check_size(int(request.headers.get("content-length", 0)), limit)
        return limit

    def _key_of(self, request: Request) -> str:
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return key.strip()
        return request.cookies.get(self._service.people.cookie_name, "")


def is_own_host(header: str, settings: Settings) -> bool:
    """Refusing other names stops a foreign page from pointing its own name at this machine."""
    try:
        name = urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return False
    if name in ("localhost", settings.host.lower(), urlsplit(settings.url or "").hostname):
        return True
    with suppress(ValueError):
        return ipaddress.ip_address(name).is_loopback or settings.on_every_address
    return settings.on_every_address and name == socket.gethostname().lower()


def _with_headers(send: Send, defaults: dict[str, str]) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in defaults.items():
                headers.setdefault(name, value)
        await send(message)

    return send_with_headers


def _without_redirecting(send: Send) -> Send:
    """The pages' script goes to `Location` itself. `fetch` would load that page only to drop it."""

    async def send_as_success(message: Message) -> None:
        is_redirect = message.get("status") == HTTPStatus.SEE_OTHER
        await send({**message, "status": HTTPStatus.OK} if is_redirect else message)

    return send_as_success


def _limited(receive: Receive, limit: int) -> Receive:
    """A body sent in chunks states no length, so it is counted as it comes."""
    size = 0

    async def receive_limited() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        check_size(size, limit)
        return message

    return receive_limited
