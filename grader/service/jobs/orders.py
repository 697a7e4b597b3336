"""What each kind of job does."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from grader.author.audit import audit
from grader.author.audit.report import audit_json, audit_text
from grader.author.generate import generate
from grader.classroom.grade import grade_class
from grader.classroom.gradebook import Move, grade_text
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.output.summary import render_summary
from grader.course.folder import Course
from grader.exchange.importing import State
from grader.judge.evidence import showable
from grader.progress import Progress
from grader.report.json import result_to_json
from grader.report.text import render_text
from grader.run.runner import Runner
from grader.service.drafts.importing import import_drafts
from grader.service.drafts.store import Drafts, files_of, version_of, without_statement
from grader.service.drafts.trial import try_program
from grader.service.grades.moves import moves
from grader.service.models import JobKind, JobOutcome
from grader.service.settings import Settings

UPLOADS = ("archive", "roster", "overrides")  # A job keeps each in a folder of that name.
FIELDS = {  # The form's label for each option that a message may advise.
    "--exercise": "Exercise",
    "--layout": "Layout",
    "--roster": "Roster",
    "--deadline": "Deadline",
    "--max-grade": "Maximum grade",
    "--force": "Replace cases that were edited by hand",
}
BUTTONS = {"audit": "Run the audit", "generate": "Generate"}  # And for each command.


class Order(BaseModel):
    settings: Settings
    kind: JobKind
    exercise: str | None
    folder: Path  # Of its uploads.
    options: dict[str, Any]

    def shown(self, text: str) -> str:
        """With paths, options and commands as the instructor knows them from the pages."""
        for folder in (*(self.folder / role for role in UPLOADS), self.settings.course):
            text = text.replace(f"{folder}{os.sep}", "")
        for option, label in FIELDS.items():
            text = re.sub(rf"{option}\b(?: NAME)?", f"“{label}”", text)
        for command, label in BUTTONS.items():
            text = re.sub(rf"`grader {command}\b[^`]*`", f"“{label}”", text)
        return showable(text)


@dataclass(frozen=True)
class Worker:
    order: Order
    drafts: Drafts
    runner: Runner
    progress: Progress

    def carry_out(self) -> JobOutcome:
        work: dict[JobKind, Callable[..., JobOutcome]] = {
            "generate": self._generate,
            "audit": self._audit,
            "try": self._try,
            "review": self._review,
            "import": self._import,
            "batch": self._batch,
        }
        outcome = work[self.order.kind](**self.order.options)
        return outcome.model_copy(update={"text": self.order.shown(outcome.text)})

    @property
    def _name(self) -> str:
        return self.order.exercise or ""

    @contextmanager
    def _course(self) -> Iterator[tuple[Course, str]]:
        """With the draft in force, and the version of what an outcome then holds for."""
        with self.drafts.workspace(self._name) as course:
            yield course, version_of(without_statement(files_of(course, self._name)))

    def _generate(self, seed: int | None, force: bool, draft: bool = False) -> JobOutcome:
        name = self._name
        with self.drafts.workspace(name) if draft else nullcontext(self.drafts.course) as course:
            made = generate(
                course, name, seed=seed, force=force, runner=self.runner, progress=self.progress
            )
            if draft:
                self.drafts.keep_suite(name, files_of(course, name))
        text = "\n".join([made.summary, *made.notes])
        return JobOutcome(text=text.replace(f"{course.root}{os.sep}", ""))

    def _audit(self) -> JobOutcome:
        evaluator = self.order.settings.evaluator
        with self._course() as (course, version):
            found = audit(
                course, self._name, evaluator=evaluator, runner=self.runner, progress=self.progress
            )
        found = replace(found, path=found.path.relative_to(course.root))
        text = audit_text(found).replace(f"{course.root}{os.sep}", "")
        return JobOutcome(text=text, data=audit_json(found), version=version)

    def _try(self, files: dict[str, str]) -> JobOutcome:
        sent = {path: text.encode() for path, text in files.items()}
        with self._course() as (course, version):
            exercise = course.exercise(self._name, evaluator=self.order.settings.evaluator)
            result, exposing = try_program(course, exercise, sent, self.runner)
        data = {"result": result_to_json(result), "input": exposing, "files": files}
        return JobOutcome(text=render_text(result), data=data, version=version)

    def _review(self) -> JobOutcome:
        settings = self.order.settings
        with closing(Ledger(settings.results)) as ledger, self._course() as (course, version):
            found = moves(
                *(ledger, self._name, self.drafts.course, course),
                evaluator=settings.evaluator,
                runner=self.runner,
                progress=self.progress,
            )
        text = "\n".join(map(_move_line, found)) or "No grade would move."
        data = {"moves": [move._asdict() for move in found]}
        return JobOutcome(text=text, data=data, version=version)

    def _import(self, archive: str) -> JobOutcome:
        found = import_drafts(self.order.folder / archive, self.drafts, self.runner, self.progress)
        lines = (f"{one.name}: {one.state.value}. {one.reason}".strip() for one in found)
        names = [one.name for one in found if one.state is not State.REFUSED]
        return JobOutcome(text="\n".join(lines), data={"exercises": names})

    def _batch(self, **options: Any) -> JobOutcome:
        order, name = self.order, self._name
        files = {role: order.folder / options.pop(role) for role in UPLOADS if role in options}
        book = grade_class(
            self.drafts.course,
            files["archive"] if files["archive"].exists() else None,
            out=order.settings.results,
            runner=self.runner,
            progress=self.progress,
            exercises=[name] if name else [],
            roster=files.get("roster"),
            overrides=files.get("overrides"),
            evaluator=order.settings.evaluator,
            **options,
        )
        ungraded = [
            {
                "student_id": person,
                "student": book.students[person].label,
                "exercise": exercise,
                "reason": order.shown(book.reason(found)),
            }
            for person, exercise, found in book.standings()
            if found.grade is None
        ]
        text = "\n\n".join([render_summary(book), *book.notes])
        text = re.sub(r" \(pick a file or set a grade in .*\)", "", text)  # The page has forms.
        book.ledger.close()
        return JobOutcome(text=text, data={"ungraded": ungraded})


def _move_line(move: Move) -> str:
    before, after = (grade_text(grade, lacking="none") for grade in (move.before, move.after))
    return f"{move.student}: {before} -> {after} ({move.cause})"
