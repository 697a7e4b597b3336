from dataclasses import replace

import pytest

from tests.hints.test_hints import EXERCISE, PROGRAMS

STARTS_AT_ZERO = {"a.py": PROGRAMS["a.py"].replace("-1000", "0")}


@pytest.mark.parametrize("landlock", [True, False])
def test_a_program_that_fails_hidden_cases_only_gets_a_practice_input(evaluate, landlock):
    evaluation = evaluate(STARTS_AT_ZERO, exercise=EXERCISE, landlock=landlock)
    assert evaluation.grade == 6.67
    assert "-6 -2" in evaluation.report
    assert "711" not in evaluation.report


def test_with_hints_off_it_gets_none(evaluate):
    exercise = replace(EXERCISE, rules=replace(EXERCISE.rules, gives_hints=False))
    evaluation = evaluate(STARTS_AT_ZERO, exercise=exercise)
    assert evaluation.grade == 6.67
    assert "-6 -2" not in evaluation.report


@pytest.mark.needs("gcc")
def test_an_overrun_in_c_is_named_with_its_line_and_its_array(evaluate):
    submitted = {"a.c": PROGRAMS["a.c"].replace("+= xs[i]", "+= xs[i + 2]")}
    report = evaluate(submitted, exercise=EXERCISE).report
    assert "Line 9: An index is outside" in report
    assert "“xs”" in report
    assert "0x" not in report
