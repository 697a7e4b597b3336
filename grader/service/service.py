"""The parts of the service, put together, and what both the API and the pages ask of them."""

import asyncio
import fcntl
import io
import shutil
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import TypeVar

from grader.cases.matching.expected import readable
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.migration import open_ledger
from grader.course.folder import REFERENCES, SPECS, SUITES, Course
from grader.errors import GraderError
from grader.exchange.vpl.export import export_exercise
from grader.judge.evidence import showable
from grader.report.json import result_to_json
from grader.run.runner import Runner
from grader.service import models
from grader.service.drafts.editing import Editor
from grader.service.drafts.store import Drafts
from grader.service.exercises.policy import Policies
from grader.service.exercises.published import Exercises
from grader.service.exercises.statement import render_statement
from grader.service.grades.gradebook import Grades
from grader.service.grades.submissions import Submissions
from grader.service.jobs.jobs import Jobs
from grader.service.people import People, Person
from grader.service.playground.playground import Playgrounds
from grader.service.queue.grading import Grading
from grader.service.queue.hints import Hints
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal
from grader.service.settings import Settings
from grader.service.storage.migration import join_ledger
from grader.service.storage.schema import open_database

T = TypeVar("T")


@dataclass(frozen=True)
class Service:
    settings: Settings
    runner: Runner
    scheduler: FairScheduler
    people: People
    exercises: Exercises
    playgrounds: Playgrounds
    drafts: Drafts
    editor: Editor
    policies: Policies
    grading: Grading
    hints: Hints
    submissions: Submissions
    grades: Grades
    jobs: Jobs

    def names(self, viewer: Person) -> list[str]:
        """The instructor also sees the exercises that are only drafts."""
        drafts = self.drafts.names() if viewer.is_instructor else []
        return sorted({*self.exercises.names(viewer), *drafts})

    def exercise(self, name: str, viewer: Person) -> models.ExerciseDetail:
        """As it is published, if it is."""
        has_draft = viewer.is_instructor and name in self.drafts.names()
        is_published = not has_draft or name in self.exercises.all_names()
        if is_published:
            statement = self.exercises.statement(name)
        else:
            folder = self.settings.course / REFERENCES
            statement = render_statement(self.editor.read(name).statement, folder)
        return models.ExerciseDetail(
            name=name,
            title=statement.title or name,
            playground=self.playgrounds.is_offered(name),
            is_published=is_published,
            has_draft=has_draft,
            statement=statement.markdown,
            statement_html=statement.html,
        )

    def cases(self, name: str) -> list[models.SuiteCase]:
        """The draft's, if there is one."""
        if name in self.drafts.names():
            with self.drafts.workspace(name) as course:
                cases = course.exercise(name, evaluator=self.exercises.evaluator(name)).cases
        else:
            cases = self.exercises.exercise(name).cases
        return [
            models.SuiteCase(
                name=showable(case.name),
                hidden=case.hidden,
                variation=showable(case.variation),
                input=showable(case.input),
                arguments=list(map(showable, case.arguments)),
                outputs=list(map(showable, case.outputs)),
                expected=showable(readable(case.outputs[0])) if case.outputs else "",
            )
            for case in cases
        ]

    def vpl_zip(self, name: str | None) -> bytes:
        """Of one published exercise, or of each that has a suite, in a folder of its own."""
        course, content = self.exercises.course, io.BytesIO()
        with_suites = [one for one in course.names() if course.cases_path(one).is_file()]
        if not with_suites or name not in (None, *course.names()):
            raise Refusal("publish_first")
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for one in [name] if name else with_suites:
                export = export_exercise(course, one, evaluator=self.exercises.evaluator(one))
                for path, data in export.with_readme().files.items():
                    archive.writestr(path if name else f"{one}/{path}", data)
        return content.getvalue()

    def submission(self, submission_id: int, viewer: Person, locale: str) -> models.Submission:
        record, attempt = self.submissions.find(submission_id, viewer)
        [summary] = self.submissions.summaries(record, [attempt])
        result, lacks_hints = self.submissions.result(record, attempt, viewer)
        sent = self.submissions.sent_files(attempt)
        data = result and result_to_json(result, locale=locale) | {"student": summary.student}
        return models.Submission(
            **dict(summary),
            files=self.submissions.texts(attempt, sent),
            sent_files=list(sent),
            lacks_hints=lacks_hints,
            verdicts=self.submissions.verdicts(attempt),
            result=models.Outcome.model_validate(data) if data else None,
        )

    def links(
        self, keys: Sequence[tuple[Person, str]], own_address: str
    ) -> list[models.PersonalLink]:
        return [
            models.PersonalLink(
                student_id=person.id,
                name=person.name,
                account=person.account,
                key=key,
                link=entry_link(self.settings.url or own_address, key),
            )
            for person, key in keys
        ]

    async def in_turn(self, lane: str, function: Callable[[], T]) -> T:
        """For the instructor's brief work that runs programs."""
        return await asyncio.wrap_future(self.scheduler.submit(lane, function))


def entry_link(address: str, key: str) -> str:
    return f"{address.rstrip('/')}/enter?key={key}"


@contextmanager
def open_service(settings: Settings) -> Iterator[Service]:
    """Takes up whatever work the last run left."""
    course, quotas = Course(settings.course), settings.quotas
    _require_a_course(course, settings)
    with ExitStack() as stack:
        runner = stack.enter_context(closing(settings.runner()))
        runner.check_sandbox()
        stack.enter_context(_sole_use_of_state(settings))
        database = stack.enter_context(closing(open_database(settings)))
        ledger = stack.enter_context(closing(Ledger(settings.results)))
        exercises = Exercises(settings, ledger, runner)
        # Before an old output folder is read, so that the old ids are still free.
        join_ledger(database, ledger, lambda name: exercises.edition(name).suite)
        open_ledger(settings.results, course).close()
        exercises.impose_evaluator()
        # One place more than cores, since a task also waits for the disk.
        scheduler = stack.enter_context(closing(FairScheduler(runner.jobs + 1)))
        people = People(database, ledger, settings.state)
        drafts = Drafts(database, course, settings.state)
        grading = Grading(ledger, people, exercises, runner, scheduler)
        hints = stack.enter_context(closing(Hints(ledger, exercises, runner, scheduler)))
        submissions = Submissions(ledger, people, exercises, grading, hints, quotas)
        jobs = Jobs(drafts, scheduler, settings)
        grading.start()
        jobs.resume()
        yield Service(
            settings=settings,
            runner=runner,
            scheduler=scheduler,
            people=people,
            exercises=exercises,
            playgrounds=Playgrounds(exercises, runner, scheduler, quotas),
            drafts=drafts,
            editor=Editor(drafts, runner, settings),
            policies=Policies(drafts),
            grading=grading,
            hints=hints,
            submissions=submissions,
            grades=Grades(settings, ledger, people, exercises, grading, submissions),
            jobs=jobs,
        )


def _require_a_course(course: Course, settings: Settings) -> None:
    """An empty folder is a new course. One that holds other things is a mistake."""
    marks = (course.root / SUITES, course.root / SPECS, course.settings_path(), settings.state)
    if any(course.root.glob("[!.]*")) and not any(path.exists() for path in marks):
        course.require_names()


@contextmanager
def _sole_use_of_state(settings: Settings) -> Iterator[None]:
    """Two services on one course would each grade its queue."""
    settings.state.mkdir(parents=True, exist_ok=True)
    settings.state.chmod(0o700)
    (settings.state / ".gitignore").write_text("*\n")
    with (settings.state / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise GraderError(
                f"{settings.course} is being served already. Stop that service first."
            ) from None
        for left_by_a_crash in settings.state.glob("draft-*"):
            shutil.rmtree(left_by_a_crash, ignore_errors=True)
        yield
