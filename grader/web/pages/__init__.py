"""The server-rendered pages."""

from fastapi import APIRouter

from grader.web.pages import entrance, instructor, playground, student

router = APIRouter(include_in_schema=False)
router.include_router(entrance.router)
router.include_router(student.router)
router.include_router(playground.router)
router.include_router(instructor.router)
