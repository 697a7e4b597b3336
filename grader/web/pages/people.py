"""The pages of the class: students, their links and their grades."""

from codecs import BOM_UTF8
from urllib.parse import quote

from fastapi import APIRouter, Request, Response, UploadFile

from grader.classroom.table import csv_bytes
from grader.report.html import render_evidence_html
from grader.service import models
from grader.web.api import people as api
from grader.web.dependencies import ExerciseName, Id, OptionalId, Say, TheService, Viewer
from grader.web.forms import Sent
from grader.web.responses import download, page

router = APIRouter()


@router.get("/students")
def students(request: Request, service: TheService) -> Response:
    listed = service.grades.students()
    names = sorted({name for student in listed for name in student.grades})
    lacking = sum(any(one.grade is None for one in each.grades.values()) for each in listed)
    return page(request, "class/students", students=listed, names=names, lacking=lacking)


@router.post("/students")
def enrol(form: Sent, roster: UploadFile, request: Request, service: TheService) -> Response:
    return form.do(lambda: api.enrol(roster, request, service), "/links")


@router.get("/students/{student_id}")
def student(student_id: Id, request: Request, service: TheService, viewer: Viewer) -> Response:
    shown, names = service.people.student(student_id), service.exercises.names(viewer)
    grades = service.grades.of(shown, names)
    for listed in service.grades.students(shown):  # It also knows who may be whose double.
        grades |= listed.grades
    return page(
        request,
        "class/student",
        shown=shown,
        grades=grades,
        choices={
            name: service.submissions.choices(grade.submission_id, viewer)
            for name, grade in grades.items()
            if grade.submission_id
        },
        opened=request.query_params.get("open"),
        others=[one for one in service.people.students() if one.id != shown.id],
    )


@router.post("/students/{student_id}")
def edit_student(student_id: Id, form: Sent, service: TheService) -> Response:
    details = form.read(models.StudentDetails)
    return form.do(lambda: service.people.edit(student_id, details), f"/students/{student_id}")


@router.post("/students/{student_id}/merge")
def merge_students(student_id: Id, form: Sent, service: TheService) -> Response:
    other_id = form.read(models.Merge).other_id
    return form.do(lambda: service.people.merge(student_id, other_id), f"/students/{student_id}")


@router.post("/students/{student_id}/remove")
def remove_student(student_id: Id, form: Sent, service: TheService) -> Response:
    return form.do(lambda: service.people.remove(student_id), "/students")


@router.post("/students/{student_id}/grades/{name}")
def decide(student_id: Id, name: ExerciseName, form: Sent, service: TheService) -> Response:
    decision = form.read(models.Decision, without_blanks=True)
    return form.do(
        lambda: service.grades.decide(student_id, name, decision),
        f"/students/{student_id}?open={quote(name)}",
    )


@router.post("/students/{student_id}/link")
def replace_link(student_id: Id, form: Sent, service: TheService) -> Response:
    return form.do(
        lambda: service.people.replace_keys([student_id]), f"/links?student_id={student_id}"
    )


@router.get("/links")
def links(request: Request, service: TheService, student_id: OptionalId = None) -> Response:
    shown = [
        one for one in api.list_links(request, service) if student_id in (None, one.student_id)
    ]
    return page(request, "class/links", links=shown, is_everyones=student_id is None)


@router.post("/links")
def replace_links(form: Sent, request: Request, service: TheService) -> Response:
    return form.do(lambda: api.replace_links(request, service), "/links")


@router.get("/links.csv")
def download_links(request: Request, service: TheService) -> Response:
    rows = [(one.name, one.account, one.link) for one in api.list_links(request, service)]
    content = BOM_UTF8 + csv_bytes([("name", "account", "link"), *rows])
    return download(content, "text/csv", "links.csv")


@router.get("/submissions/{submission_id}/cases/{position}")
async def rerun_case(
    submission_id: Id, position: Id, request: Request, service: TheService, viewer: Viewer, say: Say
) -> Response:
    case = await api.rerun_case(submission_id, position, service, viewer)
    report = case.evidence and render_evidence_html(case.evidence, case.verdict, locale=say.locale)
    return page(
        request, "class/case", number=submission_id, position=position, case=case, report=report
    )
