"""Starting drafts from what `grader import` takes."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from grader.exchange.importing import Imported, State, import_exercises
from grader.progress import Progress
from grader.run.runner import Runner
from grader.service.drafts.store import Drafts, Workspace, files_of
from grader.submission.naming import name_key


def import_drafts(
    source: Path, drafts: Drafts, runner: Runner, progress: Progress
) -> list[Imported]:
    """An exercise whose name is taken is left out."""

    def as_draft(one: Imported) -> Imported:
        taken = {name_key(name): name for name in (*drafts.course.names(), *drafts.names())}
        if other := taken.get(name_key(one.name)):
            return Imported(one.name, State.REFUSED, f"The course has {other} already.")
        if one.state is not State.REFUSED:
            drafts.change(one.name, files := files_of(course, one.name))
            drafts.keep_suite(one.name, files)
        return replace(one, reason=one.reason.replace(folder + os.sep, ""))

    with tempfile.TemporaryDirectory(dir=drafts.private_folder, prefix="draft-") as folder:
        course = Workspace(Path(folder), drafts.course)
        imported = import_exercises(course, source, runner=runner, progress=progress)
        with drafts.database.transaction():
            return list(map(as_draft, imported))
