"""The JSON API."""

from fastapi import APIRouter, Depends

from grader.service.models import Error
from grader.web.api import authoring, jobs, people, student
from grader.web.dependencies import instructor_only
from grader.web.statuses import STATUSES


def _reasons(status: int) -> str:
    return ", ".join(f"`{reason}`" for reason in STATUSES if STATUSES[reason] == status)


router = APIRouter(
    prefix="/api/v1",
    responses={
        status.value: {"model": Error, "description": _reasons(status)}
        for status in STATUSES.values()
    },
)
router.include_router(student.router)
for part in (authoring, people, jobs):
    router.include_router(part.router, tags=["instructor"], dependencies=[Depends(instructor_only)])
