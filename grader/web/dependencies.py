"""What a route can ask FastAPI for. All are `async`, which spares each request a thread."""

from typing import Annotated

from fastapi import Depends, Path, Query, Request

from grader.report.messages import Messages
from grader.service.models import LARGEST_ID
from grader.service.people import Person
from grader.service.refusal import Refusal
from grader.service.service import Service
from grader.web.responses import messages_for


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _viewer(request: Request) -> Person:
    person: Person = request.state.person
    return person


async def _messages(request: Request) -> Messages:
    return messages_for(request)


TheService = Annotated[Service, Depends(_service)]
Viewer = Annotated[Person, Depends(_viewer)]
Say = Annotated[Messages, Depends(_messages)]


async def _exercise_name(
    name: Annotated[str, Path(examples=["binary_metrics"])], service: TheService, viewer: Viewer
) -> str:
    return service.exercises.require(name, viewer)


async def _exercise_or_draft_name(
    name: Annotated[str, Path(examples=["binary_metrics"])], service: TheService, viewer: Viewer
) -> str:
    is_draft = viewer.is_instructor and name in service.drafts.names()
    return name if is_draft else service.exercises.require(name, viewer)


async def instructor_only(viewer: Viewer) -> None:
    if not viewer.is_instructor:
        raise Refusal("instructor_only")


ExerciseName = Annotated[str, Depends(_exercise_name)]
AnyExerciseName = Annotated[str, Depends(_exercise_or_draft_name)]
Id = Annotated[int, Path(ge=0, le=LARGEST_ID)]
OptionalId = Annotated[int | None, Query(ge=0, le=LARGEST_ID)]
_WAITING = "Seconds to wait for the work to end before answering."
Wait = Annotated[float, Query(ge=0, le=30, description=_WAITING)]
ShortWait = Annotated[float, Query(ge=0, le=5, description=_WAITING)]
