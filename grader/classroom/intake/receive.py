"""Putting a download into the ledger: every version of everyone's files, and what each answers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice

from grader.classroom.choices import Choices
from grader.classroom.grading.marker import grader_version, submission_of
from grader.classroom.intake.download import Download, source_of
from grader.classroom.intake.owners import Owned, is_worksheet_of, owners_in
from grader.classroom.intake.receipt import Place, Receipt
from grader.classroom.intake.sender import Activity
from grader.classroom.ledger.downloads import (
    finish_download,
    keep,
    senders_from,
    set_answers,
    withdraw_senders,
)
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import Handin, digest_of
from grader.classroom.people.student import Student
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.submission.choose import Choice, Outcome, Submission
from grader.submission.clutter import worth_keeping
from grader.submission.entries import (
    MAX_BYTES,
    MAX_FILES,
    Entry,
    Refused,
    Unreadable,
    with_zips_opened,
)
from grader.submission.naming import Naming

_SENDERS_AT_ONCE = 20  # In one transaction, which the service may be waiting for.
_FILES_NAMED = 5


class Receiver:
    def __init__(self, names: Sequence[str], chosen: Sequence[Exercise], choices: Choices) -> None:
        """`names` are those of all the course's exercises."""
        self._naming, self._chosen, self._alone = Naming(names), chosen, len(chosen) == 1
        self._choices = choices
        given = [(repr(one.asked._replace(files={})), sorted(one.files)) for one in chosen]
        self._examined = digest_of(grader_version(), names, given)

    def require_an_answer(self, download: Download) -> None:
        """A download that answers nothing would be a gradebook of zeros."""
        files: dict[str, None] = {}
        for activity, sender in download.senders():
            for version in reversed(sender.versions):
                submission = Submission(version.entries, self._naming, activity.name)
                if any(_answers(self._choose(submission)).values()):
                    return
                files |= {one.parts[-1]: None for one in version.entries if not one.is_folder}
        wanted = self._chosen[0].name if self._alone else "an exercise"
        held = ", ".join(islice(files, _FILES_NAMED)) or "none"
        raise GraderError(
            f"No file in {download.path} is named after {wanted} (its files: {held}). "
            "Which exercise is it for? Give that one alone, with --exercise NAME."
        )

    def receive(
        self, ledger: Ledger, download: Download, receipt: Receipt, listed: Mapping[int, Student]
    ) -> None:
        """`listed` are this run's roster as people, or else all that the ledger has."""
        source = source_of(download.path)
        for activity in download.activities:
            receipt.unmatched += activity.strays
            receipt.assignments += activity.is_assignment
            times = _worksheet_times(receipt) if is_worksheet_of(receipt.roster, activity) else {}
            owned = list(owners_in(ledger, activity, listed))
            for start in range(0, len(owned), _SENDERS_AT_ONCE):
                with ledger.transaction(durable=False):
                    for one in owned[start : start + _SENDERS_AT_ONCE]:
                        self._keep(ledger, source, activity, one, times, receipt)
            if variation := self._choices.variation:
                _set_variation(
                    ledger, {person for one in owned for person in one.owners}, variation
                )
        names, deadline = [one.name for one in self._chosen], self._choices.deadline or ""
        receipt.answered = finish_download(ledger, source, receipt.handins, names, deadline)

    def _keep(
        self,
        ledger: Ledger,
        source: str,
        activity: Activity,
        owned: Owned,
        times: Mapping[int, datetime],
        receipt: Receipt,
    ) -> None:
        sender, owners = owned
        team = sender.student.label if sender.student.team else ""
        changed = max((times[person] for person in owners if person in times), default=None)
        unused: list[str] = []
        for version in sender.versions:
            files, problems = _read(version.entries)
            handin = Handin(
                files,
                version.sent or changed,
                problems,
                source=source,
                sender=sender.place,
                activity=re.sub(r" ?\(\d+\)$", "", activity.name),  # As a browser names a copy.
                folder=version.folder,
                team=team,
                clock=activity.clock,
                has_history=activity.has_history,
            )
            # Without a roster, work stays with those whose it was when it first came.
            for kept in keep(ledger, owners, handin, reassign=bool(receipt.roster)):
                receipt.handins.append(kept.handin)
                unused = kept.unused
                if kept.examined != self._examined:
                    unused = self._examine(ledger, kept.handin, handin, receipt)
        receipt.unmatched += (f"{sender.student.label}/{path}" for path in unused)
        if activity.is_assignment and sender.place.endswith("_assignsubmission_"):
            receipt.places.append(Place(sender.place, team, owners))

    def _examine(self, ledger: Ledger, number: int, handin: Handin, receipt: Receipt) -> list[str]:
        submission = submission_of(handin, self._naming)
        choices = self._choose(submission)
        for name, choice in choices.items():
            receipt.programs.keep(number, name, self._alone, choice)
        answers = _answers(choices)
        unused = [f"{handin.folder}/{path}".lstrip("/") for path in submission.unused()]
        if not all(answers.values()):  # What was once sent for one exercise is for no other.
            earlier = ledger.attempts_where("handin = ? AND alone AND NOT unplaced", number)
            if earlier and not any(answers.values()):
                answers, unused = {}, []
        set_answers(
            ledger, number, answers, alone=self._alone, examined=self._examined, unused=unused
        )
        return unused

    def _choose(self, submission: Submission) -> dict[str, Choice]:
        return {one.name: submission.choose(one, alone=self._alone) for one in self._chosen}


def _answers(choices: Mapping[str, Choice]) -> dict[str, bool]:
    """The exercises that a hand-in may answer, each with whether that is sure."""
    return {
        name: choice.outcome is not Outcome.UNPLACED
        for name, choice in choices.items()
        if choice.outcome is not Outcome.MISSING
    }


def withdraw_misread(ledger: Ledger, download: Download, *, is_told: bool) -> None:
    """Take back the students whom another layout found in folders that are still there."""
    source = source_of(download.path)
    places = {sender.place for _, sender in download.senders()}
    gone = senders_from(ledger, source) - places
    misread = gone & download.folders
    if misread and not is_told and ledger.note(f"layout of {source}"):
        raise GraderError(
            f"{min(misread)} was a student when {download.path} was last graded, and would now be "
            "a folder of someone else's. Give the same --layout as then, or the right one."
        )
    if is_told:
        withdraw_senders(ledger, source, misread)
        ledger.set_note(f"layout of {source}", True)


def _set_variation(ledger: Ledger, people: set[int], variation: str) -> None:
    """It is for this download's students. Another section may have had another."""
    with ledger.transaction(durable=False):
        for person, student in ledger.people().items():
            if person in people and student.default_variation != variation:
                ledger.edit(person, replace(student, default_variation=variation))


def _worksheet_times(receipt: Receipt) -> dict[int, datetime]:
    assert receipt.roster and receipt.roster.worksheet
    listings = receipt.roster.worksheet.listings
    times = ((person, listings[number].sent) for number, person in receipt.participants.items())
    return {person: sent for person, sent in times if sent}


def _read(entries: Iterable[Entry]) -> tuple[dict[str, bytes], dict[str, str]]:
    """One version's files, and why the others could not be read."""
    kept = [entry for entry in worth_keeping(list(entries)) if not entry.is_folder]
    if len(kept) > MAX_FILES or sum(entry.size for entry in kept) > MAX_BYTES:
        try:  # A zip may be large only by its clutter, which need not be stored.
            kept = worth_keeping(with_zips_opened(kept))
        except Refused as refusal:
            return {}, {"The work": f"is past a limit. {refusal}".rstrip(".")}
    files, problems = {}, {}
    for entry in kept:
        try:
            files[entry.path] = entry.content()
        except Unreadable as error:
            problems[entry.path] = str(error).removeprefix(f"{entry.path} ").rstrip(".")
    return files, problems
