"""`grader grade`: grade a class."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from grader.classroom.choices import Choices
from grader.cli.options import (
    add_evaluator_option,
    add_runner_options,
    positive_number,
    runner_from,
)
from grader.cli.progress import ProgressLine

if TYPE_CHECKING:
    from grader.classroom.gradebook import Gradebook


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "submissions",
        nargs="?",
        type=Path,
        metavar="SUBMISSIONS",
        help="a folder, or the zip that Moodle gives (default: submissions, if it exists)",
    )
    add(
        "--exercise",
        dest="exercises",
        action="append",
        default=[],
        metavar="NAME",
        help="grade only this exercise, and keep the others' results; may be repeated",
    )
    add("--out", type=Path, default=Path("results"), metavar="DIR", help="(default: results)")
    add(
        "--layout",
        metavar="PATH",
        help="where the students are, if the download's form does not say: section/student, "
        "exercise/student, */student, student",
    )
    add("--roster", type=Path, metavar="FILE", help="Moodle's participant list or worksheet")
    add("--overrides", type=Path, metavar="FILE", help="applied besides overrides.csv in --out")
    add("--deadline", metavar="TIME", help="for this download: '2026-03-01 23:59', or none")
    add(
        "--max-grade",
        type=positive_number,
        metavar="N",
        help="the grade of a right program (default: 100)",
    )
    add("--variation", metavar="NAME", help="for each student whom the roster gives none")
    add("--variation-column", metavar="TITLE", help="in the roster (default: Variation)")
    add_evaluator_option(parser)
    add("--force", action="store_true", help="run every program again, changed or not")
    add("--cluster", metavar="ADDRESS", help="run the programs on this Dask scheduler's workers")
    add("--preview", action="store_true", help="show which grades would move, and change nothing")
    add("--withdraw", action="store_true", help="take SUBMISSIONS out of the gradebook again")
    add(
        "--remove",
        action="append",
        default=[],
        metavar="STUDENT",
        help="delete this student and all their work from the gradebook; may be repeated",
    )
    add_runner_options(parser)
    _add_feedback_options(parser)


def _add_feedback_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("feedback and report").add_argument
    add("--grades-only", action="store_true", help="write neither")
    add(
        "--search-budget",
        type=positive_number,
        default=Choices.search_budget,
        metavar="SECONDS",
        help="for finding wrong programs' smallest failing inputs (default: %(default)g)",
    )
    add(
        "--starter",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a file or folder of code that everyone was given, to ignore in similar programs",
    )
    add("--locale", metavar="LANGUAGE", help="of the feedback: en, pt, es, fr or it")


def run(options: argparse.Namespace) -> int:
    submissions = options.submissions or _default_submissions(options)
    hidden = [path for path in (Path(), submissions, options.out) if path]
    with runner_from(options, own_code=False, hidden=hidden) as runner:
        runner.expect_many()
        # Imported while the runner's workers start.
        from grader.classroom.grade import grade_class
        from grader.course.folder import Course
        from grader.report.table import visible

        book = grade_class(
            Course(),
            submissions,
            out=options.out,
            runner=runner,
            progress=ProgressLine(),
            on_grades=_show,
            **{field.name: getattr(options, field.name) for field in fields(Choices)},
        )
    book.ledger.close()
    if options.preview:
        from grader.classroom.output.summary import render_preview

        print(render_preview(book))
    for note in book.notes:
        print(f"\n{visible(note)}")
    if book.written:
        print(f"\nWritten to {options.out}: {', '.join(path.name for path in book.written)}")
    return 0


def _default_submissions(options: argparse.Namespace) -> Path | None:
    """None brings an existing gradebook up to date, and adds nothing to it."""
    from grader.classroom.ledger.migration import has_ledger

    usual = Path("submissions")
    is_update = (
        options.remove or options.preview or (not usual.exists() and has_ledger(options.out))
    )
    return None if is_update else usual


def _show(book: "Gradebook") -> None:
    from grader.classroom.output.summary import render_summary

    print(render_summary(book), flush=True)
