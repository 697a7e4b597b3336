"""Everything that one run adds to the ledger, checked before the first of it is stored."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from grader.cases.read import select_variation
from grader.classroom.choices import Choices
from grader.classroom.gradebook import Column, last_maximum
from grader.classroom.intake.download import Download, read_download, source_of
from grader.classroom.intake.overrides import (
    apply_overrides,
    apply_worksheet,
    find_student,
    overrides_files,
    read_overrides,
    remember_files,
)
from grader.classroom.intake.owners import enrol_roster, is_worksheet_of, settle_numbers
from grader.classroom.intake.receipt import Receipt
from grader.classroom.intake.receive import Receiver, withdraw_misread
from grader.classroom.ledger.downloads import withdraw
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.people.identity import Directory
from grader.classroom.people.roster import Roster, read_roster
from grader.classroom.people.student import Student, with_unique_labels
from grader.course.times import parse_deadline
from grader.errors import GraderError
from grader.submission.naming import Naming


class Intake:
    """A run's download and roster, read and checked. Nothing is stored before `store`."""

    def __init__(
        self,
        path: Path | None,
        names: list[str],
        chosen: Mapping[str, Column],
        choices: Choices,
        *,
        known: list[Student],
        skip: list[Path],
    ) -> None:
        """`names` are all the course's exercises, `known` the ledger's people, `skip` nobody's."""
        if not path and (choices.deadline or choices.variation or choices.layout):
            raise GraderError("--deadline, --variation and --layout are for a download. Name one.")
        self._path, self._chosen, self._choices = path, chosen, choices
        self._names, self._naming = names, Naming(names)
        exercises = [column.suite.exercise for column in chosen.values() if column.suite]
        self._receiver = Receiver(names, exercises, choices)
        self._roster = self._download = None
        if choices.roster:
            self._roster = read_roster(choices.roster, variation_column=choices.variation_column)
        if path and not choices.withdraw:
            people = [*known, *(self._roster.students if self._roster else ())]
            self._download = download = read_download(
                path, self._naming, layout=choices.layout, people=people, skip=skip
            )
            settle_numbers(download, self._roster, known)
            _check_variations(chosen, people, choices.variation)
            _check_times(download, self._roster, chosen, choices)
            self._receiver.require_an_answer(download)

    def store(self, ledger: Ledger) -> Receipt:
        choices, download, self._download = self._choices, self._download, None  # It is large.
        files = overrides_files(ledger, choices.overrides)
        decisions = [one for file in files for one in read_overrides(file, self._naming)]
        receipt = Receipt(self._roster, overrides_files=files)
        if download:
            withdraw_misread(ledger, download, is_told=choices.layout is not None)
        elif self._path:
            _withdraw(ledger, self._path, list(self._chosen) if choices.exercises else [])
        listed = _enrol(ledger, receipt, download) if self._roster else ledger.people()
        if download:
            self._receiver.receive(ledger, download, receipt, listed)
        _settle_worksheet(ledger, receipt, download, self._chosen or self._names)
        _remove(ledger, choices)
        # Whoever writes a bare grade has the last gradebook before them.
        maximum = choices.max_grade or last_maximum(ledger)
        receipt.notes += apply_overrides(ledger, decisions, maximum)
        remember_files(ledger, files)
        return receipt


def _enrol(ledger: Ledger, receipt: Receipt, download: Download | None) -> dict[int, Student]:
    assert receipt.roster
    listed = dict(
        zip(enrol_roster(ledger, receipt.roster, download), receipt.roster.students, strict=True)
    )
    if receipt.roster.worksheet:
        receipt.participants = {
            one.participant: id for id, one in listed.items() if one.participant
        }
    return listed


def _settle_worksheet(
    ledger: Ledger, receipt: Receipt, download: Download | None, names: Iterable[str]
) -> None:
    """Settle which exercises the worksheet's Assignment has: those that were ever sent to it."""
    if not receipt.roster or not receipt.participants:
        return
    assignments = [one for one in (download.activities if download else ()) if one.is_assignment]
    if assignments and not any(is_worksheet_of(receipt.roster, one) for one in assignments):
        receipt.notes.append(
            "The worksheet is of another Assignment than the download, so it was not filled in."
        )
        return
    # Participant numbers are never used again, so they tell which Assignment it is.
    earlier = ledger.note("worksheets", {})
    sent = receipt.answered.union(*(earlier.get(number, ()) for number in receipt.participants))
    ledger.set_note("worksheets", earlier | {min(receipt.participants): sorted(sent)})
    receipt.worksheet = receipt.roster.worksheet
    receipt.exercises = sorted(sent.intersection(names))
    receipt.participants = {
        number: found[0]
        for number, person in receipt.participants.items()
        if (found := ledger.person(person))  # A sender may have shown two people to be one.
    }
    apply_worksheet(ledger, receipt)


def _withdraw(ledger: Ledger, path: Path, exercises: list[str]) -> None:
    if not withdraw(ledger, source_of(path), exercises):
        raise GraderError(f"The ledger holds nothing from {path}. Name it as when it was graded.")
    ledger.sweep()


def _remove(ledger: Ledger, choices: Choices) -> None:
    if choices.remove:
        people = with_unique_labels(ledger.people())
        directory = Directory(people)
        for person in [find_student(one, "--remove", directory, people) for one in choices.remove]:
            ledger.remove(person)
        ledger.sweep()


def _check_variations(
    chosen: Mapping[str, Column], people: list[Student], default: str | None
) -> None:
    """One student without a variation gets an error; a class without any is bad input."""
    for name, column in chosen.items():
        if column.suite and column.suite.variations:
            if default:
                select_variation(column.suite.exercise.cases, default)
            elif not any(map(column.variation_of, people)):
                raise GraderError(
                    f"{name} has the variations {', '.join(column.suite.variations)}. Give each "
                    "student's in a column 'Variation' of --roster, or one for all with "
                    "--variation."
                )


def _check_times(
    download: Download, roster: Roster | None, chosen: Mapping[str, Column], choices: Choices
) -> None:
    if choices.deadline and parse_deadline(choices.deadline) is None:
        return
    due = choices.deadline or any(column.policy.deadline for column in chosen.values())
    if due and roster and roster.worksheet and roster.worksheet.fault:
        raise GraderError(roster.worksheet.fault)
    listings = roster.worksheet.listings.values() if roster and roster.worksheet else ()
    if not choices.deadline or any(listing.sent for listing in listings):
        return
    has_times = any(sender.versions[0].sent for _, sender in download.senders())
    if not has_times or any(activity.is_assignment for activity in download.activities):
        raise GraderError(
            "--deadline needs the time of each attempt, which only VPL's download has. For an "
            "Assignment, give as --roster its grading worksheet, with the column 'Last "
            "modified (submission)'. Or leave it out, and set late grades in an overrides file."
        )
