"""Accepting submissions, and finding them again."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone

from grader.cases.read import select_variation
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Attempt
from grader.classroom.ledger.standing import sent_time
from grader.judge.exercise import Exercise
from grader.judge.grade import OUT_OF_100, grade_program
from grader.judge.result import CaseResult, Result, Status
from grader.languages.known import language_of
from grader.languages.text import text_of
from grader.run.runner import Runner
from grader.service.exercises.published import Exercises
from grader.service.grades.standings import Record, variation_of
from grader.service.models import LARGEST_ID, LiveVerdict, SubmissionSummary
from grader.service.people import People, Person
from grader.service.queue.grading import Grading
from grader.service.queue.hints import Hints
from grader.service.queue.rate import RateLimit
from grader.service.refusal import Refusal, check_text
from grader.service.settings import Quotas
from grader.service.uploads import check_submission
from grader.submission.entries import Refused, Unreadable, list_files, with_zips_opened

PAGE = 100


class Submissions:
    def __init__(
        self,
        ledger: Ledger,
        people: People,
        exercises: Exercises,
        grading: Grading,
        hints: Hints,
        quotas: Quotas,
    ) -> None:
        self._ledger = ledger
        self._people = people
        self._exercises = exercises
        self._grading = grading
        self._hints = hints
        self._quotas = quotas
        self._rate = RateLimit(quotas.submissions_a_minute)
        self._accepting = threading.Lock()

    def accept(self, person: Person, name: str, files: Mapping[str, bytes]) -> int:
        """Every file is on the disk, as it was sent, when this returns."""
        sent, quotas = datetime.now(timezone.utc).replace(microsecond=0), self._quotas
        self._rate.spend(person.id)
        check_text("".join(files))
        suite, names = self._exercises.edition(name).suite, self._exercises.all_names()
        exercise = suite.exercise if suite else Exercise(name, ())
        check_submission(files, exercise, names, quotas.program_bytes)
        with self._accepting:
            with self._grading.lock:
                own, everyones = self._grading.waiting[person.id], self._grading.waiting.total()
            if everyones >= quotas.waiting_submissions:
                raise Refusal("queue_full")
            if own >= quotas.waiting_per_student:
                raise Refusal("too_many_waiting", limit=quotas.waiting_per_student)
            number = self._ledger.add_attempt(person.id, name, files, sent)
            self._grading.submit(self.attempt(number, person))
        return number

    def attempt(self, number: int, viewer: Person) -> Attempt:
        """To a student, another's submission looks like one that does not exist."""
        attempt = self._ledger.attempt(number)
        if attempt is None or not (viewer.is_instructor or attempt.person == viewer.id):
            raise Refusal("not_found")
        return attempt

    def find(self, number: int, viewer: Person) -> tuple[Record, Attempt]:
        """With its student's record. If it is out of date and counts, it is graded again soon."""
        record = self._record_of(self.attempt(number, viewer))
        self._grading.hurry(number)
        for attempt in record.attempts:
            if attempt.id == number:
                return record, attempt
        raise Refusal("not_found")

    def _record_of(self, attempt: Attempt) -> Record:
        [record] = self._grading.records(attempt.exercise, self._people.with_id(attempt.person))
        return record

    def history(
        self,
        viewer: Person,
        *,
        student_id: int | None = None,
        student: str = "",
        exercise: str | None = None,
        before: int | None = None,
    ) -> list[SubmissionSummary]:
        """A page of submissions, newest first. `student` is part of a name or an account."""
        conditions = ["attempts.id < ?", "exercise = coalesce(?, exercise)"]
        if not viewer.is_instructor:
            conditions.append(f"person = {viewer.id}")
        elif student.strip():
            ids = ", ".join(str(one.id) for one in self._people.students(student))
            conditions.append(f"person IN ({ids})")
        if student_id is not None:
            conditions.append(f"person = {student_id:d}")
        attempts = self._ledger.attempts_where(
            f"{' AND '.join(conditions)} ORDER BY attempts.id DESC LIMIT {PAGE}",
            *(before or LARGEST_ID, exercise),
        )
        samples = {(one.person, one.exercise): one for one in attempts}
        found = {
            one.id: one
            for each in samples.values()
            for one in self.summaries(self._record_of(each))
        }
        return [found[one.id] for one in attempts if one.id in found]

    def summaries(
        self, record: Record, attempts: Sequence[Attempt] = ()
    ) -> list[SubmissionSummary]:
        """Of these attempts in the record, or of all. One that is being regraded has no grade."""
        standing = record.standing
        summaries = []
        for attempt in attempts or record.attempts:
            work = self._grading.pending.get(attempt.id)
            is_done = attempt.status is not None and attempt.id not in record.queued
            sent, grade = sent_time(attempt, record.policy), _percent(attempt) if is_done else None
            late = sent and record.policy.lateness(sent, record.own_extension)
            summaries.append(
                SubmissionSummary(
                    id=attempt.id,
                    student_id=attempt.person,
                    student=record.person.name,
                    exercise=attempt.exercise,
                    file_name=attempt.file,
                    created=sent,
                    state="done"
                    if is_done
                    else "running"
                    if work and work.future.running()
                    else "queued",
                    status=attempt.status if is_done else None,
                    grade=grade,
                    outdated=grade is not None and record.outdates(attempt),
                    counts=standing.attempt == attempt and not standing.override,
                    late_seconds=round(late.total_seconds()) if late else 0,
                )
            )
        return summaries

    def verdicts(self, attempt: Attempt) -> list[LiveVerdict]:
        work = self._grading.pending.get(attempt.id)
        return list(work.verdicts) if work else []

    def result(
        self, record: Record, attempt: Attempt, viewer: Person
    ) -> tuple[Result | None, bool]:
        """Out of 100, like every grade that the service shows; and whether hints are to come."""
        if attempt.id in record.queued or (result := self._ledger.result(attempt)) is None:
            return None, False
        result, lacks_hints = self._hints.added_to(result, record, attempt)
        if result.status is Status.ERROR and not (viewer.is_instructor or result.unread_files):
            result = replace(result, message="")  # It may quote the suite or the checker.
        return replace(result, grade=_percent(attempt), grade_range=OUT_OF_100), lacks_hints

    def sent_files(self, attempt: Attempt) -> Mapping[str, bytes]:
        return self._ledger.handin(attempt.handin).files

    def choices(self, number: int, viewer: Person) -> list[str]:
        """The sent files, inside zips too, that the instructor could pick."""
        with suppress(Refused, Unreadable):
            entries = with_zips_opened(list_files(self.sent_files(self.attempt(number, viewer))))
            return [entry.path for entry in entries if self._is_source(entry.path)]
        return []

    def texts(self, attempt: Attempt, sent: Mapping[str, bytes]) -> dict[str, str]:
        """The program that was graded, its entry first, or else the sources that were sent."""
        if program := self._ledger.program(attempt, self._exercises.settings().setup.languages):
            files = {program.entry: program.source, **program.files}
        else:
            files = {name: sent[name] for name in sent if self._is_source(name)}
        limit = self._quotas.program_bytes
        return {name: text_of(files[name]) for name in files if len(files[name]) <= limit}

    def _is_source(self, name: str) -> bool:
        return language_of(name, self._exercises.languages()) is not None

    def rerun(self, attempt: Attempt, position: int, runner: Runner) -> CaseResult:
        """One case of today's suite, with its evidence even if it is hidden."""
        exercise = self._exercises.exercise(attempt.exercise)
        program = self._ledger.program(attempt, exercise.rules.setup.languages)
        person = self._people.with_id(attempt.person)
        variation = variation_of(self._exercises.column(attempt.exercise), person)
        cases = select_variation(exercise.cases, variation)
        if program is None or position >= len(cases):
            raise Refusal("not_found")
        case = replace(cases[position], fail_message=None, variation="")
        result = grade_program(program, replace(exercise, cases=(case,)), runner)
        if not result.cases:
            raise Refusal("course_fault", cause=result.message)
        return result.cases[0]


def _percent(attempt: Attempt) -> float | None:
    return None if attempt.grade is None else round(attempt.grade * 100 / attempt.maximum, 2)
