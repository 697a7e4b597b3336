import pytest

from grader.cases.case import Case
from grader.judge.answers import outputs_for
from grader.judge.exercise import Exercise, Rules
from grader.judge.grade import grade_program
from grader.run.program import Program


@pytest.fixture
def grade(runner):
    """Grade source text. A case is a `Case`, or an input and its right answer."""

    def grade(source, *cases, rules=None, entry="answer.py", files=None, **options):
        rules = rules or Rules()
        suite = [
            case if isinstance(case, Case) else Case("", case[0], outputs_for(case[1:], rules))
            for case in cases
        ]
        exercise = Exercise("exercise", tuple(suite), rules, files or {})
        return grade_program(Program(entry, {entry: source.encode()}), exercise, runner, **options)

    return grade
