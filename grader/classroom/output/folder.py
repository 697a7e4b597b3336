"""Writing the output folder, in which no file of ours is ever left out of date."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from grader.classroom.gradebook import Gradebook, Move, last_maximum
from grader.classroom.intake.receipt import Receipt
from grader.classroom.ledger.migration import RESULTS_FILE, drop_old_store
from grader.classroom.output.grades import IDENTIFIED_FILE, WAITING_FILE, grade_files
from grader.classroom.output.results import write_results
from grader.classroom.output.worksheet import WORKSHEET_FILE, filled_worksheet, worksheet_grades
from grader.files import replace_file, replacing

REPORT_FILE = "report.html"
FEEDBACK_FOLDER = "feedback"
FEEDBACK_ZIP = "feedback.zip"
_DRAFTS = f".{'[0-9a-f]' * 16}.draft"  # What a run that was killed was writing.


def write_grades(book: Gradebook, receipt: Receipt) -> None:
    """The files that go first, and the removal of those that they outdate."""
    files = dict(grade_files(book))
    if (worksheet := receipt.worksheet) and receipt.exercises:
        grades = worksheet_grades(book, worksheet, receipt.participants, receipt.exercises)
        files[WORKSHEET_FILE] = filled_worksheet(worksheet, dict(grades))
    if (state := _state_of(book)) != book.ledger.note("handed back"):
        remove_feedback(book)
        (book.out / REPORT_FILE).unlink(missing_ok=True)
        book.ledger.set_note("handed back", state)
    for name in {IDENTIFIED_FILE, WAITING_FILE, WORKSHEET_FILE} - files.keys():
        (book.out / name).unlink(missing_ok=True)
    for draft in [*book.out.glob(_DRAFTS), *(book.out / FEEDBACK_FOLDER).glob(_DRAFTS)]:
        draft.unlink()
    for name, content in files.items():
        replace_file(book.out / name, content)
    with replacing(book.out / RESULTS_FILE) as file:
        write_results(book, file)
    book.written += [book.out / name for name in (*files, RESULTS_FILE)]
    book.moves += moves(book)
    grades_now = {
        name: {person: book.standing(person, name).grade for person in book.students}
        for name in book.columns
    }
    with book.ledger.transaction(durable=False):
        book.ledger.set_note("shown", grades_now)
        book.ledger.set_note("maximum", book.max_grade)
    drop_old_store(book.out)


def moves(book: Gradebook) -> Iterator[Move]:
    """The grades that differ from those that were last written."""
    shown, scale = book.ledger.note("shown", {}), book.max_grade / last_maximum(book.ledger)
    rounding = 0.005 * (1 + scale) * (scale != 1)
    for person, name, found in book.standings():
        if str(person) in (earlier := shown.get(name, {})):
            before, after = earlier[str(person)], found.grade
            before = before and round(before * scale, 2)
            if before != after and (None in (before, after) or abs(before - after) > rounding):
                yield Move(book.students[person].label, name, before, after)


def remove_feedback(book: Gradebook, *, keep: Sequence[str] = ()) -> None:
    """Only the pages that were written here: the instructor's own files stay."""
    for name in set(book.ledger.note("pages", [])) - set(keep):
        (book.out / FEEDBACK_FOLDER / Path(name).name).unlink(missing_ok=True)
    (book.out / FEEDBACK_ZIP).unlink(missing_ok=True)
    book.ledger.set_note("pages", list(keep))


def _state_of(book: Gradebook) -> str:
    """A digest of all that the feedback and the report show."""
    digest = sha256(repr((book.max_grade, [one.weight for one in book.columns.values()])).encode())
    for person, name, found in book.standings():
        result = found.attempt and (found.attempt.result, found.attempt.file)
        facts = book.students[person].label, name, result, *found[:2], found.late, found.outdated
        digest.update(repr((facts, found.override)).encode())
    return digest.hexdigest()
