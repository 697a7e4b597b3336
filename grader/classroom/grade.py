"""Grading a class, from a folder or a zip to the files that hand the grades back."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from grader.classroom.choices import Choices
from grader.classroom.discover import open_download
from grader.classroom.gradebook import FEEDBACK_FOLDER, FEEDBACK_ZIP, Gradebook
from grader.classroom.jobs import Machines, ThisMachine
from grader.classroom.marker import Marker
from grader.classroom.plan import Plan
from grader.classroom.publish import write_grades
from grader.course.folder import Course
from grader.progress import Progress, no_progress
from grader.run.runner import Runner


def grade_class(
    course: Course,
    submissions: Path,
    *,
    out: Path,
    runner: Runner | None = None,
    progress: Progress = no_progress,
    on_grades: Callable[[Gradebook], None] = lambda book: None,
    **options: Any,
) -> Gradebook:
    """Write the grades into `out`, call `on_grades`, then write the feedback and the report.

    `options` are the fields of `Choices`, such as `exercises=["EP07_03"]` or `roster=path`.
    """
    choices = Choices(**options)
    hidden = [path.absolute() for path in (course.root, submissions, out)]
    ours = [out, out / FEEDBACK_FOLDER, out / FEEDBACK_ZIP]  # It may be the class's folder.
    with ExitStack() as stack:
        runner = runner or stack.enter_context(Runner(python=choices.python, hidden=hidden))
        with open_download(submissions, course.names(), skip=ours) as download:
            plan = Plan(course, download, out, choices)
            with _machines(runner, choices, hidden) as machines:
                _mark_all(plan, machines, progress, force=choices.force)
        write_grades(plan)
        on_grades(plan.book)
        if not choices.grades_only:
            from grader.classroom.handback import hand_back  # Slow to import.

            hand_back(course, plan, runner, progress)
    return plan.book


@contextmanager
def _machines(runner: Runner, choices: Choices, hidden: list[Path]) -> Iterator[Machines]:
    if choices.cluster is None:
        yield ThisMachine(runner)
    else:
        from grader.classroom.cluster import connect  # An optional extra.

        with connect(choices.cluster, python=choices.python, hidden=hidden) as machines:
            yield machines


def _mark_all(plan: Plan, machines: Machines, progress: Progress, *, force: bool) -> None:
    book = plan.book
    marker = Marker(book, machines, force=force)
    total = len(book.students) * len(book.exercises) - len(book.rows)
    progress("Grading", 0, total)
    for done, row in enumerate(machines.map(marker.mark, plan.tasks()), 1):
        book.rows[row.result.student, row.result.exercise] = row
        progress("Grading", done, total)
