"""The grades that count, and the instructor's own decisions about them."""

from contextlib import suppress

from grader.classroom.gradebook import Gradebook
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Origin, Override
from grader.classroom.ledger.standing import WAITING, Standing
from grader.classroom.output.folder import moves
from grader.classroom.output.grades import grades_csv
from grader.course.times import parse_extension
from grader.errors import GraderError
from grader.service.exercises.published import Exercises
from grader.service.grades.standings import Record
from grader.service.grades.submissions import Submissions
from grader.service.models import Decision, Grade, StudentSummary
from grader.service.people import People, Person
from grader.service.queue.grading import Grading
from grader.service.refusal import Refusal, check_text
from grader.service.settings import Settings


class Grades:
    def __init__(
        self,
        settings: Settings,
        ledger: Ledger,
        people: People,
        exercises: Exercises,
        grading: Grading,
        submissions: Submissions,
    ) -> None:
        self._evaluator = settings.evaluator
        self._ledger = ledger
        self._people = people
        self._exercises = exercises
        self._grading = grading
        self._submissions = submissions

    def of(self, person: Person, names: list[str]) -> dict[str, Grade]:
        return {one.exercise: grade_of(one, one.standing) for one in self._records(names, person)}

    def students(self, only: Person | None = None) -> list[StudentSummary]:
        """As in `grades.csv`, which gives no grade where two records may be of one person."""
        found, book = self._records(self._exercises.all_names(), only), self._book()
        people = [only] if only else self._people.students()
        students = {
            one.id: StudentSummary(id=one.id, name=one.name, account=one.account)
            for one in people
            if one.id in book.students
        }
        for record in found:
            person, name = record.person.id, record.exercise
            if person in students and name in book.columns:
                students[person].grades[name] = grade_of(record, book.standing(person, name))
                if last := record.attempts[-1:]:
                    [students[person].latest[name]] = self._submissions.summaries(record, last)
        return list(students.values())

    def regrades(self) -> list[int]:
        """Queue what is out of date. Returns the attempts whose grades are about to be replaced."""
        found = self._records(self._exercises.all_names())
        return [
            one.id
            for each in found
            for one in each.unsettled
            if one.status and one.id in each.queued
        ]

    def have_moved(self) -> bool:
        """Whether any grade differs from those in the files of `results/`."""
        book = self._book()
        return any(moves(book)) or any(one.outdated for _, _, one in book.standings())

    def csv(self) -> bytes:
        return grades_csv(self._book())

    def decide(self, student_id: int, name: str, decision: Decision) -> Grade:
        """Replace what was set on the page for this student's exercise."""
        check_text(decision.file + decision.note + decision.extension)
        person, extension = self._people.student(student_id), decision.extension.strip()
        try:
            if extension:
                parse_extension(extension)
        except ValueError as error:
            raise Refusal("bad_policy", cause=error) from None
        override = Override(decision.file.strip(), decision.grade, 100.0, decision.note, extension)
        [before] = self._grading.records(name, person)
        self._ledger.set_override(person.id, name, None if override == Override() else override)
        [after] = self._grading.records(name, person)
        if override.file != before.overrides.get(Origin.PAGE, Override()).file:
            self._grading.regrade([*before.standing.considered, *after.standing.considered])
        return self.of(person, [name])[name]

    def _book(self) -> Gradebook:
        return Gradebook.of(self._ledger, self._exercises.course, evaluator=self._evaluator)

    def _records(self, names: list[str], person: Person | None = None) -> list[Record]:
        found = []
        for name in names:
            with suppress(GraderError):  # Its policy cannot be read, which its own page says.
                found += self._grading.records(name, person)
        return found


def grade_of(record: Record, standing: Standing) -> Grade:
    """While a regrade is under way there is no grade, rather than the old one."""
    own = record.overrides.get(Origin.PAGE, Override())
    waits = not standing.override and any(one.id in record.queued for one in standing.considered)
    return Grade(
        status=WAITING if waits else standing.status,
        grade=None if waits else standing.grade,
        submission_id=standing.attempt and standing.attempt.id,
        outdated=standing.outdated and not waits and standing.grade is not None,
        is_set=standing.override is not None,
        late_seconds=round(standing.late.total_seconds()),
        due=record.policy.due(record.own_extension),
        rule=record.policy.attempt,
        takes_late_work=record.policy.late_penalty is not None,
        message=standing.message,
        decision=Decision(grade=own.grade, file=own.file, note=own.note, extension=own.extension),
    )
