"""What follows the grades: the students' feedback and the instructor's report."""

from grader.classroom.feedback import write_feedback
from grader.classroom.plan import Plan
from grader.classroom.report import write_report
from grader.classroom.smallest import SmallestInputs
from grader.course.folder import Course
from grader.progress import Progress
from grader.run.runner import Runner


def hand_back(course: Course, plan: Plan, runner: Runner, progress: Progress) -> None:
    smallest = SmallestInputs(course, plan.book)
    smallest.search(runner, plan.choices.search_budget, progress)
    write_feedback(plan.book, smallest, plan.locale, earlier=plan.earlier.students)
    write_report(course, plan.book, smallest, runner, starter=plan.starter)
