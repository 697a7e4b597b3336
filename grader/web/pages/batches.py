"""The pages on which a download from Moodle is graded."""

from fastapi import APIRouter, Request, Response

from grader.service import models
from grader.service.refusal import Refusal
from grader.web.api import jobs as api
from grader.web.dependencies import Id, TheService, Viewer
from grader.web.forms import Sent
from grader.web.responses import page

router = APIRouter()


@router.get("/batches")
def batches(request: Request, service: TheService, viewer: Viewer) -> Response:
    names = service.exercises.names(viewer)
    return page(request, "class/batches", jobs=service.jobs.recent("batch"), names=names)


@router.post("/batches")
def grade_batch(form: Sent, start: api.BatchToStart) -> Response:
    return form.act(lambda: f"/batches/{start().id}")


@router.post("/batches/{job_id}/again")
def repeat_batch(job_id: Id, form: Sent, service: TheService, viewer: Viewer) -> Response:
    changes = form.read(models.BatchChanges)
    return form.act(lambda: f"/batches/{api.repeat_batch(job_id, service, viewer, changes).id}")


@router.get("/batches/{job_id}")
def batch(job_id: Id, request: Request, service: TheService, viewer: Viewer) -> Response:
    if (job := service.jobs.get(job_id)).kind != "batch":
        raise Refusal("not_found")
    return page(
        request,
        "class/batch",
        job=job,
        names=service.exercises.names(viewer),
        has_moved=bool(job.files) and service.grades.have_moved(),
    )
