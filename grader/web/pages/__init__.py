"""The server-rendered pages. Each form does what the API's route of the same name does."""

from fastapi import APIRouter, Depends

from grader.web.dependencies import instructor_only
from grader.web.pages import authoring, batches, entrance, people, playground, student

router = APIRouter(include_in_schema=False)
for part in (entrance, student, playground):
    router.include_router(part.router)
for part in (authoring, people, batches):
    router.include_router(part.router, dependencies=[Depends(instructor_only)])
