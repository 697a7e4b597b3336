"""What exercises of other kinds than the bundled ones need of `generate`."""

import re

import pytest

from grader.author.generate import generate
from grader.author.mutants.python import python_edits
from grader.errors import GraderError
from grader.judge.grade import grade_program
from grader.run.program import Program

DIGIT = "input: [n: {int: [1, 3]}]\n"
CHECKED = DIGIT + "match: checker\nchecker: reference/ex/checker.py\n"


def test_a_long_answer_needs_no_limit(write_course, runner):
    reference = "print(input() * 3000)"
    course = write_course(reference, DIGIT + "limits: {output_kb: 1}")
    generate(course, "ex", runner=runner)
    program = Program("ex.py", {"ex.py": reference.encode()})
    assert grade_program(program, course.exercise("ex"), runner).passed


@pytest.mark.parametrize(
    ("reference", "spec", "message"),
    [
        ("input()", DIGIT, "reference/ex.py must print its answer"),
        ("print(input())", CHECKED, "The checker must exit with status 1"),
        ("print(open('prices.csv').read())", DIGIT, "reference/NAME/files/"),
    ],
)
def test_an_exercise_that_cannot_grade_is_refused(write_course, runner, reference, spec, message):
    others = {"reference/ex/checker.py": "pass", "reference/prices.csv": "misplaced"}
    course = write_course(reference, spec, others=others)
    with pytest.raises(GraderError, match=message):
        generate(course, "ex", runner=runner)
    assert not course.cases_path("ex").exists()


def test_a_size_that_no_case_can_have_is_reported(write_course, runner):
    course = write_course("print(input()[0])", "input: [xs: {count: [1, 9000], int: [1, 9]}]")
    (note,) = generate(course, "ex", runner=runner).notes
    assert "not 9,000" in note


def test_each_odd_character_of_the_input_has_a_mutant():
    mutants = [edit.after for edit in python_edits(b"x = input()", texts=["-5 mç!z\n"])]
    assert [each[17] for each in mutants if "replace" in each] == ["!", "z", "ç"]


def test_a_strategy_without_a_validator_gives_only_its_own_inputs(write_course, runner):
    script = (
        "from hypothesis import strategies as st\ninputs = st.text('abAB', min_size=1, max_size=3)"
    )
    reference = "word = input()\nprint(word[::-1], word.count('ab'))"
    course = write_course(reference, "", others={"generators/ex.py": script})
    texts = [case.input for case in generate(course, "ex", runner=runner).cases]
    assert len(texts) == 20
    assert [text for text in texts if not re.fullmatch("[abAB]{1,3}\n", text)] == []
