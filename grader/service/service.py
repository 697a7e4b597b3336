"""The parts of the service, put together, and what both the API and the pages ask of them."""

import fcntl
import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from grader.cases.expected import readable
from grader.classroom.gradebook import grades_csv
from grader.classroom.student import Student, with_unique_labels
from grader.course.folder import Course
from grader.errors import GraderError
from grader.exchange.vpl.export import export_exercise
from grader.judge.evidence import showable
from grader.report.json import result_to_json
from grader.service import models
from grader.service.database import Database
from grader.service.exercises.published import Exercises
from grader.service.jobs.jobs import Jobs
from grader.service.people import People, Person
from grader.service.playground.playground import Playgrounds
from grader.service.queue.scheduler import FairScheduler
from grader.service.queue.submissions import Submissions
from grader.service.settings import Settings
from grader.submission.naming import fold


@dataclass(frozen=True)
class Service:
    settings: Settings
    people: People
    exercises: Exercises
    playgrounds: Playgrounds
    submissions: Submissions
    jobs: Jobs
    scheduler: FairScheduler

    def exercise(self, name: str) -> models.ExerciseDetail:
        statement = self.exercises.statement(name)
        return models.ExerciseDetail(
            name=name,
            title=statement.title or name,
            playground=self.playgrounds.is_offered(name),
            statement=statement.markdown,
            statement_html=statement.html,
        )

    def cases(self, name: str) -> list[models.SuiteCase]:
        return [
            models.SuiteCase(
                name=showable(case.name),
                hidden=case.hidden,
                variation=showable(case.variation),
                input=showable(case.input),
                outputs=list(map(showable, case.outputs)),
                expected=showable(readable(case.outputs[0])) if case.outputs else "",
            )
            for case in self.exercises.suite(name).cases
        ]

    def vpl_zip(self, name: str) -> bytes:
        export = export_exercise(self.exercises.course, name, evaluator=self.settings.evaluator)
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, data in export.files.items():
                archive.writestr(path, data)
            archive.writestr("README.txt", export.instructions + "\n")
        return content.getvalue()

    def submission(self, submission_id: int, viewer: Person, locale: str) -> models.Submission:
        summary = self.submissions.summary(submission_id, viewer)
        result = self.submissions.result(summary, viewer)
        return models.Submission(
            **dict(summary),
            files=self.submissions.texts(submission_id),
            result=models.Outcome(**result_to_json(result, locale=locale)) if result else None,
        )

    def students(self) -> list[models.StudentSummary]:
        latest: defaultdict[int, dict[str, models.SubmissionSummary]] = defaultdict(dict)
        for submission in self.submissions.latest():
            latest[submission.student_id][submission.exercise] = submission
        return [
            models.StudentSummary(
                id=key, name=student.label, account=_account(student), latest=latest[key]
            )
            for key, student in self._class().items()
        ]

    def gradebook(self) -> bytes:
        """Each student's last submission counts. An exercise that nobody sent is left out."""
        students = self._class()
        latest = [one for one in self.submissions.latest() if one.student_id in students]
        names = sorted({one.exercise for one in latest} & set(self.exercises.course.names()))
        grades: dict[tuple[str, str], float | None] = {
            (student.label, name): 0.0 for student in students.values() for name in names
        }
        grades |= {(students[one.student_id].label, one.exercise): one.grade for one in latest}
        weights = {name: self.exercises.suite(name).rules.weight for name in names}
        return grades_csv(list(students.values()), weights, grades)

    def personal_link(self, person: Person, key: str, own_address: str) -> models.PersonalLink:
        assert person.student is not None
        return models.PersonalLink(
            student_id=person.id,
            name=person.name,
            account=_account(person.student),
            key=key,
            link=entry_link(self.settings.url or own_address, key),
        )

    def _class(self) -> dict[int, Student]:
        """By id, in alphabetical order. Namesakes from different rosters are told apart."""
        students = self.people.students()
        pairs = zip(students, with_unique_labels(students.values()), strict=True)
        return dict(sorted(pairs, key=lambda pair: fold(pair[1].label)))


def entry_link(address: str, key: str) -> str:
    return f"{address.rstrip('/')}/enter?key={key}"


def _account(student: Student) -> str:
    return student.email or student.username or student.idnumber or student.userid


@contextmanager
def open_service(settings: Settings) -> Iterator[Service]:
    """Takes up whatever work the last run left."""
    course = Course(settings.course)
    course.require_names()
    with ExitStack() as stack:
        runner = stack.enter_context(closing(settings.runner()))
        runner.check_sandbox()
        stack.enter_context(_sole_use_of_state(settings))
        database = stack.enter_context(closing(Database(settings.state / "service.db")))
        # One place more than cores, since a task also waits for the disk.
        scheduler = stack.enter_context(closing(FairScheduler(runner.jobs + 1)))
        people = People(database, settings.state / "instructor.key")
        exercises = Exercises(course, settings.evaluator)
        playgrounds = Playgrounds(exercises, runner, scheduler, settings.quotas)
        submissions = Submissions(database, people, exercises, runner, scheduler, settings.quotas)
        jobs = Jobs(database, scheduler, settings)
        submissions.resume()
        jobs.resume()
        yield Service(settings, people, exercises, playgrounds, submissions, jobs, scheduler)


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
        yield
