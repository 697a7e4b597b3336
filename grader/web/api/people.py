"""The students, their links and their grades."""

import time

from fastapi import APIRouter, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool

from grader.classroom.output.grades import GRADES_FILE
from grader.service import models
from grader.service.refusal import Refusal
from grader.service.uploads import students_in
from grader.web.dependencies import ExerciseName, Id, TheService, Viewer
from grader.web.responses import download, gives

router = APIRouter()

GRADEBOOK_WAIT_SECONDS = 30


@router.get("/students")
def list_students(service: TheService) -> list[models.StudentSummary]:
    return service.grades.students()


@router.post("/students")
def enrol(roster: UploadFile, request: Request, service: TheService) -> list[models.PersonalLink]:
    """Add a roster's students. Gives the links of those who had none."""
    newcomers = service.people.enrol(students_in(roster, service.settings.state))
    return service.links(newcomers, str(request.base_url))


@router.patch("/students/{student_id}", status_code=204)
def edit_student(student_id: Id, details: models.StudentDetails, service: TheService) -> None:
    service.people.edit(student_id, details)


@router.delete("/students/{student_id}", status_code=204)
def remove_student(student_id: Id, service: TheService) -> None:
    """With all their submissions and grades."""
    service.people.remove(student_id)


@router.post("/students/{student_id}/merge", status_code=204)
def merge_students(student_id: Id, merge: models.Merge, service: TheService) -> None:
    """This student gets the other's submissions and links, and the other is no longer listed."""
    service.people.merge(student_id, merge.other_id)


@router.put("/students/{student_id}/grades/{name}")
def decide(
    student_id: Id, name: ExerciseName, decision: models.Decision, service: TheService
) -> models.Grade:
    """Give an extension, set the grade, or pick the file to grade."""
    return service.grades.decide(student_id, name, decision)


@router.post("/students/{student_id}/link")
def replace_link(student_id: Id, request: Request, service: TheService) -> models.PersonalLink:
    """The student's earlier link stops working."""
    return service.links(service.people.replace_keys([student_id]), str(request.base_url))[0]


@router.get("/links")
def list_links(request: Request, service: TheService) -> list[models.PersonalLink]:
    return service.links(service.people.keys(), str(request.base_url))


@router.post("/links")
def replace_links(request: Request, service: TheService) -> list[models.PersonalLink]:
    """Every student's earlier link stops working."""
    everyone = [person.id for person in service.people.students()]
    return service.links(service.people.replace_keys(everyone), str(request.base_url))


@router.get("/submissions/{submission_id}/cases/{position}")
async def rerun_case(
    submission_id: Id, position: Id, service: TheService, viewer: Viewer
) -> models.CaseOutcome:
    """Run the program on one of today's cases, from 0. Even a hidden one gives its evidence."""
    attempt = service.submissions.attempt(submission_id, viewer)
    case = await service.in_turn(
        "rerun", lambda: service.submissions.rerun(attempt, position, service.runner)
    )
    return models.CaseOutcome.model_validate(case, from_attributes=True)


@router.get(f"/{GRADES_FILE}", **gives("text/csv"))
async def download_gradebook(service: TheService) -> Response:
    """The grades that count, as Moodle imports them. It waits a while for those being graded."""
    deadline = time.monotonic() + GRADEBOOK_WAIT_SECONDS
    while awaited := await run_in_threadpool(service.grades.regrades):
        if time.monotonic() > deadline or service.scheduler.closed:
            raise Refusal("still_grading", count=len(awaited))
        await service.grading.wait_for(awaited, deadline)
    await service.grading.wait_for(list(service.grading.pending), deadline)
    return download(await run_in_threadpool(service.grades.csv), "text/csv", GRADES_FILE)
