"""What a suite catches besides the mutants of its reference."""

import itertools

import pytest

from grader.author.audit import audit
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


def inputs_of(course, runner, **options):
    cases = generate(course, "ex", runner=runner, **options).cases
    return [case.input for case in cases]


def grade(course, runner, source):
    program = Program("ex.py", {"ex.py": source.encode()})
    return grade_program(program, course.exercise("ex"), runner).grade


def test_three_values_come_in_each_order(write_course, runner):
    reference = "print(sorted(map(int, input().split()))[1])"
    course = write_course(reference, "input: [xs: {count: 3, int: [-1000, 1000]}]")
    rows = [list(map(int, text.split())) for text in inputs_of(course, runner)]
    assert len({tuple(map(sorted(row).index, row)) for row in rows}) == 13


def test_a_text_has_its_full_length_and_a_long_run(write_course, runner):
    course = write_course("print(input().count('a'))", "input: [s: {text: [1, 60]}]")
    texts = [text.rstrip("\n") for text in inputs_of(course, runner)]
    assert any(len(text) == 60 and len(set(text)) > 10 for text in texts)
    assert max(len(list(run)) for text in texts for _, run in itertools.groupby(text)) >= 15


def test_the_largest_cases_are_varied_and_hard_for_slow_sorts(write_course, runner):
    reference = "print(*sorted(map(int, open(0).read().split()[1:]))[:3])"
    course = write_course(reference, "input: [n: {int: [1, 5000]}, v: {repeat: n, int: [0, 10^9]}]")
    rows = [list(map(int, text.split()))[1:] for text in inputs_of(course, runner)]
    varied = [row for row in rows if len(set(row)) > 4900]
    assert sorted(row == sorted(row, reverse=True) for row in varied) == [False, True]


def test_each_answer_has_a_large_input_and_no_more_than_its_share(write_course, runner):
    reference = "s = input()\nprint('yes' if s == s[::-1] else 'no')"
    course = write_course(reference, "input: [s: {word: [1, 50]}]")
    long = [text.strip() for text in inputs_of(course, runner) if len(text) > 20]
    assert {text == text[::-1] for text in long} == {True, False}
    assert max(grade(course, runner, f"print({answer!r})") for answer in ("yes", "no")) <= 60


def test_an_answer_that_few_inputs_give_weighs_more(write_course, runner):
    reference = "if int(input()) in (6, 28, 496): print('perfect')"
    course = write_course(reference, "input: [n: {int: [1, 1000]}]")
    generated = generate(course, "ex", runner=runner)
    assert (
        grade(course, runner, "input()") == generated.constant_score == pytest.approx(60, abs=0.02)
    )
    assert grade(course, runner, "print('?')") == 0
    assert audit(course, "ex", runner=runner).findings == ()


def test_a_rare_answer_is_searched_for(write_course, runner):
    reference = "a, b, c = sorted(map(int, input().split()))\nprint(a * a + b * b == c * c)"
    course = write_course(reference, "input: [sides: {count: 3, int: [1, 1000]}]")
    rows = [list(map(int, text.split())) for text in inputs_of(course, runner)]
    right = [row for row in rows if 2 * max(row) ** 2 == sum(side**2 for side in row)]
    assert len(right) >= 8
    assert {row.index(max(row)) for row in right} == {0, 1, 2}


@pytest.mark.parametrize("seed", [0, 1])
def test_an_epsilon_in_a_denominator_of_the_students_own_is_caught(write_course, runner, seed):
    read = "a, b, c = map(int, input().split())\np, r = a / (a + b), a / (a + c)\n"
    show = "print(f'{p:.4f} {r:.4f} {%s:.4f}')"
    course = write_course(
        read + show % "2 * a / (2 * a + b + c)", "input: [xs: {count: 3, int: [1, 999]}]"
    )
    generate(course, "ex", seed=seed, runner=runner)
    assert grade(course, runner, read + show % "2 * p * r / (p + r + 1e-5)") < 100
    assert grade(course, runner, read + show % "2 * p * r / (p + r)") == 100


def test_words_that_no_mutant_needs_are_tried(write_course, runner):
    score = "print(sum(%s for key, answer in map(str.split, list(open(0))[1:])))"
    answer = "{either: [{choice: [A, B]}, {word: [1, 9], chars: printable}]}"
    rows = f"{{repeat: n, line: {{key: {{choice: [A, B]}}, answer: {answer}}}}}"
    course = write_course(score % "key == answer", f"input: [n: {{int: [1, 100]}}, rows: {rows}]")
    generate(course, "ex", runner=runner)
    for slip in ("key == answer.strip('()')", "answer in (key, '#')", "key in answer.split(',')"):
        assert 0 < grade(course, runner, score % slip) < 100, slip
