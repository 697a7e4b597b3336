"""Writing, checking and publishing exercises."""

from pathlib import PurePath
from typing import Annotated

from fastapi import APIRouter, File, Form, Path, Response, UploadFile

from grader.exchange.sources.tree import SUITE_SUFFIXES, TOOLS_STEMS
from grader.service import models
from grader.service.drafts.preview import preview
from grader.service.refusal import Refusal, check_size, check_text
from grader.web.dependencies import AnyExerciseName, TheService, Viewer
from grader.web.responses import download, gives

router = APIRouter()


@router.post("/exercises", status_code=201)
def start_exercise(new: models.NewExercise, service: TheService) -> models.Draft:
    """Begin a draft, from a small working exercise of that kind."""
    return service.editor.start(new.name, new.kind)


@router.post("/imports", status_code=202)
def import_exercises(
    source: Annotated[UploadFile, File(description="What `grader import` takes.")],
    service: TheService,
    name: Annotated[str, Form(description="For a file that holds one exercise.")] = "",
) -> models.Job:
    """Each exercise in the file becomes a draft."""
    file = PurePath(source.filename or "")
    if name := name.strip():
        service.editor.check_name(name)
        source.filename = name + ".tar" * file.stem.endswith(".tar") + file.suffix
    elif file.stem.lower() in TOOLS_STEMS and file.suffix.lower() in SUITE_SUFFIXES:
        raise Refusal("needs_name", file=file.name)
    return service.jobs.start_with("import", {"archive": source}, None)


@router.put("/exercises/{name}")
def save_draft(
    name: Annotated[str, Path(examples=["binary_metrics"])],
    texts: models.DraftTexts,
    service: TheService,
) -> models.Draft:
    """Nothing changes for students until the draft is published."""
    return service.editor.save(name, texts)


@router.get("/exercises/{name}/draft")
def get_draft(name: AnyExerciseName, service: TheService) -> models.Draft:
    """The draft's texts, or else the published ones."""
    return service.editor.read(name)


@router.delete("/exercises/{name}/draft", status_code=204)
def discard_draft(name: AnyExerciseName, service: TheService) -> None:
    service.drafts.discard(name)


@router.post("/exercises/{name}/preview")
async def preview_draft(
    name: AnyExerciseName,
    service: TheService,
    texts: models.DraftTexts | None = None,
    seed: int = 0,
) -> models.Preview:
    """Sample inputs with the reference's answers, as they would be with these texts."""

    def show() -> models.Preview:
        changes = service.editor.changes(name, texts or models.DraftTexts())
        return preview(service.drafts, name, changes, service.runner, seed)

    return await service.in_turn("preview", show)


@router.post("/exercises/{name}/examples")
def add_example(
    name: AnyExerciseName, example: models.Example, service: TheService
) -> models.Draft:
    """Add an input to the draft's `examples`. It is a case once the suite is generated."""
    return service.editor.add_example(name, example.input)


@router.post("/exercises/{name}/generate", status_code=202)
def generate(
    name: AnyExerciseName, service: TheService, options: models.Generation | None = None
) -> models.Job:
    """The draft's suite if there is a draft, and otherwise the one in force."""
    draft = name in service.drafts.names()
    return service.jobs.start("generate", name, draft=draft, **dict(options or models.Generation()))


@router.get("/exercises/{name}/cases")
def list_cases(name: AnyExerciseName, service: TheService) -> list[models.SuiteCase]:
    """The draft's, if there is one."""
    return service.cases(name)


@router.post("/exercises/{name}/audit", status_code=202)
def audit(name: AnyExerciseName, service: TheService) -> models.Job:
    """Of the draft, if there is one."""
    return service.jobs.start("audit", name)


@router.post("/exercises/{name}/try", status_code=202)
def try_program(name: AnyExerciseName, upload: models.Upload, service: TheService) -> models.Job:
    """Grade a program by the draft. If it passes, the outcome's `input` is one that it fails."""
    text = "".join([*upload.files, *upload.files.values()])
    check_text(text)
    check_size(len(text.encode()), service.settings.quotas.program_bytes)
    return service.jobs.start("try", name, files=upload.files)


@router.get("/exercises/{name}/review")
def list_changes(name: AnyExerciseName, service: TheService) -> models.Review:
    """What publishing would do to the course's files."""
    return service.drafts.review(name)


@router.post("/exercises/{name}/review", status_code=202)
def review(name: AnyExerciseName, service: TheService) -> models.Job:
    """Find the grades that publishing would move."""
    service.editor.check(name)
    return service.jobs.start("review", name)


@router.post("/exercises/{name}/publish")
def publish(
    name: AnyExerciseName,
    service: TheService,
    viewer: Viewer,
    seen: models.Publication | None = None,
) -> models.ExerciseDetail:
    """Write the draft into the course folder. The submissions that count are graded again."""
    service.editor.publish(name, seen.version if seen else None)
    return service.exercise(name, viewer)


@router.get("/exercises/{name}/vpl.zip", **gives("application/zip"))
def download_vpl_files(name: AnyExerciseName, service: TheService) -> Response:
    """What `grader vpl` writes, with its instructions in README.txt."""
    return download(service.vpl_zip(name), "application/zip", f"{name}-vpl.zip")


@router.get("/vpl.zip", **gives("application/zip"))
def download_all_vpl_files(service: TheService) -> Response:
    """The same, with a folder for each published exercise."""
    return download(service.vpl_zip(None), "application/zip", "vpl.zip")


@router.get("/policy")
def get_course_policy(service: TheService) -> models.StatedPolicy:
    return service.policies.read(None)


@router.put("/policy")
def set_course_policy(policy: models.StatedPolicy, service: TheService) -> models.StatedPolicy:
    service.policies.write(None, policy)
    return service.policies.read(None)


@router.get("/exercises/{name}/policy")
def get_policy(name: AnyExerciseName, service: TheService) -> models.StatedPolicy:
    """Only the keys that the exercise has in place of the course's."""
    return service.policies.read(name)


@router.put("/exercises/{name}/policy")
def set_policy(
    name: AnyExerciseName, policy: models.StatedPolicy, service: TheService
) -> models.StatedPolicy:
    service.policies.write(name, policy)
    return service.policies.read(name)
