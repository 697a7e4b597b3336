"""The instructor's pages. Each form does what the API's route of the same name does."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, Request, Response

from grader.classroom.table import csv_bytes
from grader.errors import GraderError
from grader.service import models
from grader.service.refusal import Refusal
from grader.web.api import instructor as api
from grader.web.dependencies import ExerciseName, Id, TheService, Viewer, instructor_only
from grader.web.responses import go_to, page

router = APIRouter(dependencies=[Depends(instructor_only)])


@router.get("/exercises/{name}/suite")
def suite(name: ExerciseName, request: Request, service: TheService) -> Response:
    try:
        cases, fault = service.cases(name), ""
    except GraderError as error:  # The page is also where a suite gets written.
        cases, fault = [], str(error)
    generation = next(iter(service.jobs.recent("generate", name, most=1)), None)
    audit = next(iter(service.jobs.recent("audit", name, most=1)), None)
    if audit and generation and generation.state != "failed" and generation.id > audit.id:
        audit = None  # It speaks of an earlier suite.
    return page(
        request,
        "suite",
        exercise=service.exercise(name),
        cases=cases,
        fault=fault,
        generation=generation,
        audit=audit,
    )


@router.post("/exercises/{name}/generate")
def generate(
    name: ExerciseName,
    service: TheService,
    seed: Annotated[int | None, Form(ge=0, le=models.LARGEST_ID)] = None,
    force: Annotated[bool, Form()] = False,
) -> Response:
    api.generate(name, service, models.Generation(seed=seed, force=force))
    return go_to(f"/exercises/{quote(name)}/suite")


@router.post("/exercises/{name}/audit")
def audit(name: ExerciseName, service: TheService) -> Response:
    api.audit(name, service)
    return go_to(f"/exercises/{quote(name)}/suite")


@router.get("/students")
def students(request: Request, service: TheService, viewer: Viewer) -> Response:
    names = service.exercises.names(viewer)
    return page(request, "students", students=service.students(), names=names)


@router.post("/students")
def enrol(
    request: Request, links: Annotated[list[models.PersonalLink], Depends(api.enrol)]
) -> Response:
    return _links_page(request, links)


@router.post("/students/{student_id}/link")
def replace_link(
    request: Request, link: Annotated[models.PersonalLink, Depends(api.replace_link)]
) -> Response:
    return _links_page(request, [link])


def _links_page(request: Request, links: list[models.PersonalLink]) -> Response:
    """The file to download is inside the page, since the service does not keep the links."""
    rows = [("name", "account", "link"), *((one.name, one.account, one.link) for one in links)]
    return page(request, "links", links=links, csv=quote(csv_bytes(rows)), here="/students")


@router.get("/batches")
def batches(request: Request, service: TheService, viewer: Viewer) -> Response:
    names = service.exercises.names(viewer)
    return page(request, "batches", jobs=service.jobs.recent("batch"), names=names)


@router.post("/batches")
def grade_batch(job: Annotated[models.Job, Depends(api.grade_batch)]) -> Response:
    return go_to(f"/batches/{job.id}")


@router.get("/batches/{job_id}")
def batch(job_id: Id, request: Request, service: TheService) -> Response:
    job = service.jobs.get(job_id)
    if job.kind != "batch":
        raise Refusal("not_found")
    return page(request, "batch", job=job)
