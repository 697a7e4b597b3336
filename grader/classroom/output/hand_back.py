"""What follows the grades: the students' feedback and the instructor's report."""

from collections.abc import Sequence

from grader.classroom.gradebook import Gradebook
from grader.classroom.intake.receipt import Receipt
from grader.classroom.output.feedback import write_feedback
from grader.classroom.output.report import write_report
from grader.classroom.output.smallest import SmallestInputs
from grader.course.folder import Course
from grader.progress import Progress
from grader.run.runner import Runner


def hand_back(
    course: Course,
    book: Gradebook,
    receipt: Receipt,
    runner: Runner,
    progress: Progress,
    search_seconds: float,
    locale: str,
    starter: Sequence[str],
) -> None:
    smallest = SmallestInputs(course, book)
    smallest.search(runner, search_seconds, progress)
    pages = write_feedback(book, receipt, smallest, locale)
    write_report(course, book, smallest, runner, starter=starter, pages=pages)
