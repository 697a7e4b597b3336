import pytest

from grader.author.generate import generate
from grader.author.select.oddities import lone_values
from grader.judge.grade import grade_program
from grader.run.program import Program

SCORE = """
hits = 0
for _ in range(int(input())):
    key, answer = input().split()
    hits += %s
print(hits)
"""
ANSWERS = """
input:
  - n: {int: [1, 100]}
  - rows:
      repeat: n
      line:
        key: {choice: [A, B]}
        answer: {either: [{choice: [A, B]}, {word: [1, 9], chars: printable}]}
"""


def test_words_that_no_mutant_needs_are_tried(write_course, runner):
    course = write_course(SCORE % "key == answer", ANSWERS)
    generate(course, "ex", runner=runner)
    for slip in ("key == answer.strip('()')", "answer in (key, '#')", "key in answer.split(',')"):
        program = Program("ex.py", {"ex.py": (SCORE % slip).encode()})
        assert 0 < grade_program(program, course.exercise("ex"), runner).grade < 100, slip


@pytest.mark.parametrize(
    ("smallest", "expected"),
    [("0 0\n0\n", ["2 0\n0\n", "0 0\n4\n"]), ("0 0 1\n", []), ("0 0\n", [])],
)
def test_each_count_is_tried_alone_unless_a_case_does_so(smallest, expected):
    assert list(lone_values(smallest, chosen=["0 7\n0\n", "1 1\n1\n"])) == expected
