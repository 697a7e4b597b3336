"""The JSON API."""

from fastapi import APIRouter

from grader.service.models import Error
from grader.web.api import instructor, student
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
router.include_router(instructor.router)
