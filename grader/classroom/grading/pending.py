"""Grading every attempt that a gradebook rests on and that lacks a current result."""

from collections.abc import Collection, Iterable, Iterator

from grader.classroom.gradebook import Gradebook
from grader.classroom.grading.chosen import bytes_of
from grader.classroom.grading.marker import Marker, Task
from grader.classroom.grading.references import References
from grader.classroom.ledger.standing import picked_file
from grader.progress import Progress
from grader.run.limits import MIB
from grader.submission.choose import Choice

_BURST_TASKS = 32
_BURST_BYTES = 4 * MIB
_MOST_PASSES = 3  # A result can bring another attempt into play, and the service may add more.


def grade_pending(
    book: Gradebook,
    marker: Marker,
    chosen: Collection[str],
    references: References,
    progress: Progress,
) -> set[int]:
    """Returns the attempts whose programs were run.

    An exercise that is not `chosen` is graded only where its suite has changed.
    """
    done: set[int] = set()
    ran: set[int] = set()
    for _ in range(_MOST_PASSES):
        tasks = [task for task in _pending(book, marker, chosen) if task.attempt.id not in done]
        sound = references.sound_among({task.attempt.exercise for task in tasks})
        if not (tasks := [task for task in tasks if task.attempt.exercise in sound]):
            break
        total = len(done) + len(tasks)
        progress("Grading", len(done), total)
        choices = _in_bursts(marker.choose(tasks))
        for task, was_run in marker.machines.map(lambda one: (one[0], marker.grade(*one)), choices):
            done.add(task.attempt.id)
            if was_run:
                ran.add(task.attempt.id)
            progress("Grading", len(done), total)
        del tasks, choices
        book.refresh()
    return ran


def _pending(book: Gradebook, marker: Marker, chosen: Collection[str]) -> Iterator[Task]:
    for person, student in book.students.items():
        for name, column in book.columns.items():
            if column.suite is None:
                continue
            variation = column.variation_of(student)
            pick = picked_file(book.overrides.get((person, name), {}))
            for attempt in book.standing(person, name).considered:
                task = Task(attempt, column.suite, variation, pick, column.terms.maximum)
                is_outdated = attempt.suite != column.suite.digest(variation)
                if is_outdated or (name in chosen and not marker.is_current(task)):
                    yield task


def _in_bursts(choices: Iterable[tuple[Task, Choice]]) -> Iterator[tuple[Task, Choice]]:
    """Finding a program costs three times as much right after one ran: the caches are cold."""
    burst, size = [], 0
    for task, choice in choices:
        burst.append((task, choice))
        size += bytes_of(choice)
        if len(burst) == _BURST_TASKS or size > _BURST_BYTES:
            yield from burst
            burst, size = [], 0
    yield from burst
