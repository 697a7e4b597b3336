"""Grading a class, from a folder or a zip to the files that hand the grades back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from grader.classroom.choices import Choices
from grader.classroom.gradebook import Gradebook
from grader.classroom.jobs import Machines, ThisMachine
from grader.classroom.marker import Marker, Task
from grader.classroom.plan import Plan
from grader.classroom.publish import write_grades
from grader.course.folder import Course
from grader.progress import Progress, no_progress
from grader.run.limits import MIB
from grader.run.runner import Runner

_BURST_TASKS = 32
_BURST_BYTES = 4 * MIB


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
    with ExitStack() as stack:
        runner = runner or stack.enter_context(Runner(python=choices.python, hidden=hidden))
        plan = Plan(course, submissions, out, choices)
        with _machines(plan, runner, hidden) as machines:
            _mark_all(plan, machines, progress)
        write_grades(plan)
        on_grades(plan.book)
        if not choices.grades_only:
            from grader.classroom.handback import hand_back  # Slow to import.

            hand_back(course, plan, runner, progress)
    return plan.book


@contextmanager
def _machines(plan: Plan, runner: Runner, hidden: list[Path]) -> Iterator[Machines]:
    address, python = plan.choices.cluster, plan.choices.python
    if address is None:
        yield ThisMachine(runner)
    else:
        from grader.classroom.cluster import connect  # An optional extra.

        with connect(address, plan.book.exercises, python=python, hidden=hidden) as machines:
            yield machines


def _mark_all(plan: Plan, machines: Machines, progress: Progress) -> None:
    book = plan.book
    marker = Marker(book, machines, force=plan.choices.force)
    total = len(book.students) * len(book.exercises) - len(book.rows)
    progress("Grading", 0, total)
    for done, row in enumerate(machines.map(marker.mark, _in_bursts(plan.tasks())), 1):
        book.rows[row.result.student, row.result.exercise] = row
        progress("Grading", done, total)


def _in_bursts(tasks: Iterable[Task]) -> Iterator[Task]:
    """Finding a program costs three times as much right after one ran: the caches are cold."""
    burst, size = [], 0
    for task in tasks:
        burst.append(task)
        size += sum(map(len, task.found.program.files.values())) if task.found.program else 0
        if len(burst) == _BURST_TASKS or size > _BURST_BYTES:
            yield from burst
            burst, size = [], 0
    yield from burst
