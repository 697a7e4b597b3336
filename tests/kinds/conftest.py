import pytest

from grader.cases.case import Case
from grader.cases.matching.expected import strict_outputs
from grader.cases.write import write_cases
from grader.course.folder import Course
from grader.judge.grade import grade_choice
from grader.submission.choose import Submission
from grader.submission.naming import Naming
from tests.hook.conftest import bare_hook, evaluate, home

__all__ = ["bare_hook", "evaluate", "home"]


@pytest.fixture
def course_with(tmp_path):
    """A course with these files. `cases` are the inputs and answers of the exercise `work`."""

    def make(files, cases=()):
        suite = [
            Case(str(n), f"{text}\n", strict_outputs(out)) for n, (text, out) in enumerate(cases)
        ]
        files = files | ({"casos/work.cases": write_cases(suite).decode()} if suite else {})
        for name, text in files.items():
            (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "course" / name).write_text(text)
        return Course(tmp_path / "course")

    return make


@pytest.fixture
def grade(runner):
    def grade(course, sent, name="work"):
        exercise = course.exercise(name)
        files = {path: text.encode() for path, text in sent.items()}
        choice = Submission.of(files, Naming([name])).choose(exercise, alone=True)
        return grade_choice(choice, exercise, runner)

    return grade
