"""Mistakes that show only where several rare values meet."""

import pytest

from grader.author.generate import generate
from grader.judge.grade import grade_program
from grader.run.program import Program

DAYS = """
def is_valid(day, month, year):
    if month == 2:
        return day <= (29 if year % 4 == 0 and year % 100 != 0 or year % 400 == 0 else 28)
    return day <= (30 if month in (4, 6, 9, 11) else 31)
"""
CHECK = "print(is_valid(*map(int, input().split())))"
DATE = "{day: {int: [1, 31]}, month: {int: [1, 12]}, year: {int: [1600, 2400]}}"


@pytest.mark.parametrize(
    ("reference", "description"),
    [
        (DAYS + CHECK, f"[{DATE}]"),
        (
            f"{DAYS}for _ in range(int(input())): {CHECK}",
            f"[n: {{int: [1, 5]}}, dates: {{repeat: n, line: {DATE}}}]",
        ),
    ],
    ids=["one date", "a list"],
)
def test_february_29_of_a_century_is_tested(write_course, runner, reference, description):
    course = write_course(reference, f"input: {description}")
    generate(course, "ex", runner=runner)
    for forgotten in (" and year % 100 != 0", " or year % 400 == 0"):
        program = Program("ex.py", {"ex.py": reference.replace(forgotten, "").encode()})
        assert not grade_program(program, course.exercise("ex"), runner).passed, forgotten
