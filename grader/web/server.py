"""Starting the service."""

import gc
import logging
import socket
from collections.abc import Callable
from dataclasses import replace
from types import FrameType

import uvicorn

from grader.errors import GraderError
from grader.report.messages import choose_locale
from grader.service.queue.scheduler import FairScheduler
from grader.service.service import entry_link, open_service
from grader.service.settings import Settings
from grader.web.app import create_app

BACKLOG = 2048
GRACE_SECONDS = 3  # For open requests, when stopping. Queued work waits for the next start.


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, scheduler: FairScheduler) -> None:
        super().__init__(config)
        self._scheduler = scheduler

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """The same signal may reach running programs, whose results must then not count."""
        self._scheduler.close()
        super().handle_exit(sig, frame)


def serve(settings: Settings, *, announce: Callable[[str], None] = print) -> None:
    """Run until interrupted. `announce` is given the instructor's link once it can be opened."""
    choose_locale(settings.locale)  # An unknown one is refused now, not at each request.
    logging.basicConfig(format="%(asctime)s %(message)s")
    settings = replace(settings, course=settings.course.resolve())
    with _listen(settings) as listener, open_service(settings) as service:
        config = uvicorn.Config(
            create_app(service),
            access_log=False,  # A personal link's key is in its address.
            log_level="warning",
            lifespan="off",
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        address = settings.url or _address(settings, listener.getsockname()[1])
        gc.freeze()  # Otherwise a rush spends time searching all that was imported for cycles.
        announce(entry_link(address, service.people.instructor_key))
        _Server(config, service.scheduler).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (settings.host, settings.port), family=family, backlog=BACKLOG
        )
    except (OSError, OverflowError) as error:
        raise GraderError(
            f"Cannot listen on {settings.host}, port {settings.port}: {error}. "
            "Choose another --port or --host."
        ) from None
    # Connections inherit this. Without it a response's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(settings: Settings, port: int) -> str:
    host = socket.gethostname() if settings.on_every_address else settings.host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
