"""One job, in a process of its own and at a low priority, so that students are served first.

The order comes as a line of JSON on stdin. Lines of progress go to stdout, then the outcome or the
error. The process ends when stdin closes, so it never outlives the service.
"""

import json
import os
import sys
import threading
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from grader.author.audit import audit
from grader.author.audit.report import audit_json, audit_text
from grader.author.generate import generate
from grader.classroom.grade import grade_class
from grader.classroom.summary import render_summary
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.evidence import showable
from grader.progress import Progress
from grader.run.runner import Runner
from grader.service.settings import Settings

RESULTS_FOLDER = "results"
UPLOADS = ("archive", "roster", "overrides")  # A batch keeps each in a folder of that name.
NICENESS = 10


class Order(BaseModel):
    settings: Settings
    kind: str
    exercise: str | None
    folder: Path  # Of a batch's uploads and results.
    options: dict[str, Any]

    def carry_out(self, runner: Runner, progress: Progress) -> dict[str, Any]:
        course, name = Course(self.settings.course), self.exercise or ""
        if self.kind == "generate":
            made = generate(course, name, runner=runner, progress=progress, **self.options)
            return {"text": self.shown("\n".join([made.summary, *made.notes]))}
        if self.kind == "audit":
            evaluator = self.settings.evaluator
            found = audit(course, name, evaluator=evaluator, runner=runner, progress=progress)
            return {"text": self.shown(audit_text(found)), "data": audit_json(found)}
        options = dict(self.options)
        files = {role: self.folder / options.pop(role) for role in UPLOADS if role in options}
        book = grade_class(
            course,
            files["archive"],
            out=self.folder / RESULTS_FOLDER,
            runner=runner,
            progress=progress,
            exercises=[name] if name else [],
            roster=files.get("roster"),
            overrides=files.get("overrides"),
            evaluator=self.settings.evaluator,
            **options,
        )
        return {"text": self.shown("\n\n".join([render_summary(book), *book.notes]))}

    def shown(self, text: str) -> str:
        """With paths as the instructor knows them."""
        for folder in (*(self.folder / role for role in UPLOADS), self.settings.course):
            text = text.replace(f"{folder}{os.sep}", "")
        return showable(text)


def main() -> None:
    os.nice(NICENESS)
    order, service = Order.model_validate_json(sys.stdin.buffer.readline()), sys.stdout
    threading.Thread(target=_end_with_the_service, daemon=True).start()

    def tell(**news: object) -> None:
        service.write(json.dumps(news) + "\n")
        service.flush()

    def progress(stage: str, done: int, total: int) -> None:
        tell(progress={"stage": stage, "done": done, "total": total})

    try:
        # An instructor's own strategy may print.
        with redirect_stdout(sys.stderr), order.settings.runner() as runner:
            outcome = order.carry_out(runner, progress)
    except (GraderError, OSError) as error:
        tell(error=order.shown(str(error)))
    else:
        tell(outcome=outcome)


def _end_with_the_service() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()
