"""What every form on a page passes through: it is the viewer's own, and acts only once."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.datastructures import FormData

from grader.service.refusal import Refusal
from grader.web.dependencies import TheService, Viewer
from grader.web.responses import go_to

Model = TypeVar("Model", bound=BaseModel)

MOST_REMEMBERED = 10_000


@dataclass
class _Action:
    lock: threading.Lock = field(default_factory=threading.Lock)
    destination: str | None = None


class RecentActions:
    """Where each recent form led, so that a double click or a resent form leads there again."""

    def __init__(self) -> None:
        self._actions: dict[Hashable, _Action] = {}
        self._lock = threading.Lock()

    def once(self, key: Hashable, act: Callable[[], str]) -> str:
        with self._lock:
            action = self._actions.setdefault(key, _Action())
            if len(self._actions) > MOST_REMEMBERED:
                del self._actions[next(iter(self._actions))]
        with action.lock:
            if action.destination is None:
                action.destination = act()
            return action.destination


@dataclass(frozen=True)
class SentForm:
    data: FormData
    actions: RecentActions
    key: Hashable | None  # None if it came from no page, such as from a script.
    is_anothers: bool

    def act(self, action: Callable[[], str]) -> Response:
        """Do what the form asks, unless that was done, and go to the path that `action` returns."""
        if self.is_anothers:
            raise Refusal("other_person")
        return go_to(self.actions.once(self.key, action) if self.key else action())

    def do(self, action: Callable[[], object], destination: str) -> Response:
        """The same, where the path is known beforehand."""

        def act() -> str:
            action()
            return destination

        return self.act(act)

    def read(self, model: type[Model], *, without_blanks: bool = False) -> Model:
        """The fields that the model has."""
        given = {key: self.data[key] for key in model.model_fields if key in self.data}
        try:
            wanted = {key: text for key, text in given.items() if text or not without_blanks}
            return model.model_validate(wanted, strict=False)
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None


async def _sent_form(request: Request, service: TheService, viewer: Viewer) -> SentForm:
    form = await request.form(max_part_size=service.settings.quotas.request_bytes)
    contents = (
        (name, value if isinstance(value, str) else (value.filename, value.size))
        for name, value in form.multi_items()
    )
    key = (viewer.id, request.scope["path"], hash(tuple(contents))) if "once" in form else None
    is_anothers = form.get("person", str(viewer.id)) != str(viewer.id)
    return SentForm(form, request.app.state.actions, key, is_anothers)


Sent = Annotated[SentForm, Depends(_sent_form)]
