"""Grading a class, from a folder or a zip to the files that hand the grades back."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from grader.cases.case import Evaluator
from grader.classroom.choices import Choices
from grader.classroom.gradebook import Column, Gradebook, Terms, attempted, last_maximum
from grader.classroom.grading.jobs import Machines, ThisMachine
from grader.classroom.grading.marker import Marker
from grader.classroom.grading.pending import grade_pending
from grader.classroom.grading.references import References
from grader.classroom.intake.intake import Intake
from grader.classroom.intake.receipt import Receipt
from grader.classroom.ledger.database import locked
from grader.classroom.ledger.ledger import FOLDER, Ledger
from grader.classroom.ledger.migration import has_ledger, open_ledger
from grader.classroom.output.folder import FEEDBACK_FOLDER, FEEDBACK_ZIP, write_grades
from grader.classroom.output.notes import notes
from grader.classroom.people.student import Student
from grader.classroom.preview import moves_between, scratch_copy
from grader.course.folder import Course
from grader.course.times import parse_deadline
from grader.errors import GraderError
from grader.languages.text import text_of
from grader.progress import Progress, no_progress
from grader.report.messages import choose_locale
from grader.run.runner import Runner


def grade_class(
    course: Course,
    submissions: Path | None,
    *,
    out: Path,
    runner: Runner | None = None,
    progress: Progress = no_progress,
    on_grades: Callable[[Gradebook], None] = lambda book: None,
    **options: Any,
) -> Gradebook:
    """Write the grades into `out`, call `on_grades`, then write the feedback and the report.

    `submissions` are added to the ledger there; with None, it is only brought up to date.
    `options` are the fields of `Choices`, such as `exercises=["EP07_03"]` or `roster=path`.
    """
    choices = Choices(**options)
    names = course.require_names()
    locale = choose_locale(choices.locale, course.settings().setup.locale)
    starter = [text for path in choices.starter for text in _texts_in(path)]
    chosen = _chosen(course, choices) if submissions or choices.exercises else {}
    hidden = [path.absolute() for path in (course.root, submissions, out) if path]
    with ExitStack() as stack:
        runner = runner or stack.enter_context(Runner(python=choices.python, hidden=hidden))
        intake = Intake(
            submissions, names, chosen, choices, known=_known(course, out), skip=_ours(out)
        )
        if choices.preview and not has_ledger(out):
            raise GraderError(f"Nothing was graded into {out} yet, so no grade can move.")
        real = open_ledger(out, course)  # Only now, so that bad input makes none.
        stack.enter_context(_sole_use(out, progress))
        ledger = stack.enter_context(scratch_copy(real)) if choices.preview else real
        receipt = intake.store(ledger)
        book = _gradebook(ledger, course, chosen, receipt, choices)
        in_use = [name for name in chosen if name in book.columns]
        book.notes += (notice for name in in_use for notice in course.notices(name))
        with _machines(book, choices, runner, hidden) as machines:
            marker = Marker(ledger, names, machines, force=choices.force, chosen=receipt.programs)
            references = References(course, book, runner, in_use)
            book.ran = grade_pending(book, marker, chosen or book.columns, references, progress)
        if choices.preview:
            book.moves += moves_between(Gradebook.of(real, course, max_grade=book.max_grade), book)
            book.notes += (column.fault for column in book.columns.values() if column.fault)
            return book
        write_grades(book, receipt)
        ledger.sweep(blobs=False)
        book.notes += notes(book, receipt, choices, in_use)
        on_grades(book)
        if not choices.grades_only:
            from grader.classroom.output.hand_back import hand_back  # Slow to import.

            seconds = choices.search_budget
            hand_back(course, book, receipt, runner, progress, seconds, locale, starter)
    return book


@contextmanager
def _sole_use(out: Path, progress: Progress) -> Iterator[None]:
    """A second run waits for the first. The service needs no such lock, as it writes no file."""
    with locked(out / FOLDER / "run.lock", lambda: progress("Waiting for another run", 0, 1)):
        try:
            yield
        except sqlite3.Error as error:
            raise GraderError(
                f"The ledger in {out / FOLDER} cannot be used: {error}. It keeps what was graded "
                "so far. If the disk is full, make room and run the command again."
            ) from None


def _known(course: Course, out: Path) -> list[Student]:
    if not has_ledger(out):
        return []
    with closing(open_ledger(out, course)) as ledger:
        return list(ledger.people().values())


def _ours(out: Path) -> list[Path]:
    """What is nobody's work, where the output folder is the class's own or lies in it."""
    return [out, out / FEEDBACK_FOLDER, out / FEEDBACK_ZIP]


def _chosen(course: Course, choices: Choices) -> dict[str, Column]:
    try:
        if choices.deadline is not None:
            parse_deadline(choices.deadline)
    except ValueError as error:
        raise GraderError(f"The deadline {error}") from None
    evaluator = Evaluator(choices.evaluator).value
    terms = Terms(choices.max_grade or 100.0, evaluator)
    names = sorted(set(map(course.require_name, choices.exercises))) or course.require_names()
    return {name: Column.of(course, name, terms) for name in names}


def _gradebook(
    ledger: Ledger, course: Course, chosen: dict[str, Column], receipt: Receipt, choices: Choices
) -> Gradebook:
    """An exercise that the download does not answer keeps the options that it was graded with."""
    if receipt.answered:
        kept = attempted(ledger) - receipt.answered
        columns = {name: column for name, column in chosen.items() if name not in kept}
        maximum = choices.max_grade or 100.0
        with ledger.transaction(durable=False):
            for name in chosen.keys() & receipt.answered:
                chosen[name].terms.save(ledger, name)
    else:
        columns, maximum = {}, choices.max_grade or last_maximum(ledger)
    evaluator = Evaluator(choices.evaluator)
    book = Gradebook.of(ledger, course, evaluator=evaluator, chosen=columns, max_grade=maximum)
    book.unmatched, book.overrides_files = receipt.unmatched, receipt.overrides_files
    book.notes += receipt.notes
    return book


@contextmanager
def _machines(
    book: Gradebook, choices: Choices, runner: Runner, hidden: list[Path]
) -> Iterator[Machines]:
    if choices.cluster is None:
        yield ThisMachine(runner)
    else:
        from grader.classroom.grading.cluster import connect  # An optional extra.

        exercises = {name: one.suite.exercise for name, one in book.columns.items() if one.suite}
        with connect(choices.cluster, exercises, python=choices.python, hidden=hidden) as machines:
            yield machines


def _texts_in(path: Path) -> list[str]:
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    return [text_of(file.read_bytes()) for file in files]
