"""What the instructor should look into after a run."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import timedelta

from grader.classroom.choices import Choices
from grader.classroom.gradebook import Gradebook
from grader.classroom.intake.receipt import Receipt
from grader.classroom.ledger.records import Attempt
from grader.classroom.output import grades
from grader.classroom.output.worksheet import WORKSHEET_FILE, worksheet_grades
from grader.classroom.people.identity import Directory
from grader.judge.result import Status

_NAMES_SHOWN = 10
_VPL_DISCARD_PERIOD = timedelta(seconds=60)


def notes(
    book: Gradebook, receipt: Receipt, choices: Choices, chosen: Collection[str]
) -> Iterator[str]:
    yield from _on_importing(book, receipt)
    yield from _on_the_worksheet(book, receipt)
    yield from _on_lateness(book)
    for name in chosen:
        yield from _on_an_exercise(book, name, choices, is_alone=len(chosen) == 1)
    for name, column in book.columns.items():
        if old := [one for one in book.students if book.standing(one, name).outdated]:
            cause = column.fault or "Grade their download again."
            yield f"{name} was graded by an older suite for {_labels(book, old)}. {cause}"


def _on_importing(book: Gradebook, receipt: Receipt) -> Iterator[str]:
    if waiting := grades.held_back(book):
        yield (
            f"An empty cell would erase a grade in Moodle, so whoever lacks one is in "
            f"{grades.WAITING_FILE} and not in {grades.GRADES_FILE}: {_labels(book, waiting)}."
        )
    if others := grades.unidentified(book):
        yield (
            f"Moodle cannot tell by their {grades.import_key(book)} who these are: "
            f"{_labels(book, others)}. Add that to the roster, or import {grades.IDENTIFIED_FILE}, "
            "which leaves them out, and enter their grades by hand."
        )
    if book.stand_ins:
        names = _listed(student.label for student in book.stand_ins.values())
        yield (
            f"The roster does not tell apart the students called {names}, so their rows are the "
            "download's. The grading worksheet does, as does a column 'Username' or 'User ID'."
        )
    if receipt.places and not grades.import_key(book) and not receipt.worksheet:
        yield (
            "An Assignment download has no user ids. For grades that Moodle can import, give "
            "the grading worksheet or the participant list as --roster."
        )


def _on_the_worksheet(book: Gradebook, receipt: Receipt) -> Iterator[str]:
    if (worksheet := receipt.worksheet) is None or not receipt.exercises:
        return
    people, listings = receipt.participants, worksheet.listings
    if drafts := [people[number] for number in people if listings[number].is_draft]:
        yield f"These were graded on drafts that they never submitted: {_labels(book, drafts)}."
    replaced = [
        f"{book.students[people[number]].label} ({listings[number].grade} -> {grade})"
        for number, grade in worksheet_grades(book, worksheet, people, receipt.exercises)
        if worksheet.share_of(listings[number].grade) not in (None, worksheet.share_of(grade))
    ]
    if replaced:
        yield f"{WORKSHEET_FILE} replaces grades that Moodle has: {_listed(replaced)}."
    if book.moves:
        yield (
            f"If you uploaded {WORKSHEET_FILE} before, Moodle will skip it now, unless you tick "
            "'Allow updating records that have been modified more recently in Moodle'."
        )


def _on_lateness(book: Gradebook) -> Iterator[str]:
    for person, name, found in book.standings():
        if found.attempt and found.newer and _may_hide_a_save(found.attempt, found.newer):
            yield (
                f"Warning: {book.students[person].label} saved {name} at {found.attempt.folder}, "
                f"which counts, and at {found.newer.folder}, too late. VPL deletes the middle one "
                "of three saves within a minute, so a later attempt in time may have been lost."
            )
    typed = {student for column in book.columns.values() for student in column.policy.extensions}
    directory = Directory(book.students if typed else {})
    if unknown := sorted(student for student in typed if len(directory.find(student)) != 1):
        yield (
            f"The extensions for {_listed(unknown)} fit nobody in this class, or several. "
            "Write each name as it is in grades.csv."
        )


def _may_hide_a_save(one: Attempt, next_one: Attempt) -> bool:
    if not (one.folder and next_one.folder and one.sent and next_one.sent):
        return False
    return next_one.sent - one.sent < _VPL_DISCARD_PERIOD


def _on_an_exercise(book: Gradebook, name: str, choices: Choices, is_alone: bool) -> Iterator[str]:
    own = {person: book.standing(person, name) for person in book.students}
    suite = book.columns[name].suite
    reductions = (case.reduction for case in suite.exercise.cases) if suite else ()
    if choices.max_grade is None and any(one and not one.percent for one in reductions):
        yield (
            f"{name} has grade reductions in points, which were taken out of "
            f"{book.max_grade:g}. Give the VPL activity's maximum as --max-grade."
        )
    if not is_alone and all(one.status == Status.MISSING.value for one in own.values()):
        yield f"Nobody sent {name}, which counts as 0. Choose exercises with --exercise."
    importers = defaultdict(list)
    for person, found in own.items():
        if found.attempt and found.attempt.failures and found.attempt.grade == 0:
            for diagnosis in book.result(person, name).diagnoses:
                if diagnosis.kind == "missing_module":
                    importers[diagnosis.details.get("subject", "a library")].append(person)
    for library, people in importers.items():
        if len(people) > 1:
            yield (
                f"{len(people)} programs for {name} import {library}, which this machine lacks: "
                f"{_labels(book, people)}. If the course allows it, install it, or name an "
                "interpreter that has it with --python, and grade again."
            )


def _labels(book: Gradebook, people: Iterable[int]) -> str:
    wanted = set(people)
    return _listed(student.label for one, student in book.students.items() if one in wanted)


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    shown, more = ", ".join(distinct[:_NAMES_SHOWN]), len(distinct) - _NAMES_SHOWN
    return f"{shown} and {more} more" if more > 0 else shown
