"""The suites that ship in `casos/`."""

from pathlib import Path

import pytest

from grader.author.audit import audit
from grader.author.generate import generate
from grader.author.reference.sources import read_reference
from grader.course.folder import Course
from grader.judge.grade import grade_program

COURSE = Course(Path(__file__).parents[2])


@pytest.mark.parametrize("name", COURSE.names())
def test_right_programs_pass_and_wrong_ones_fail(name, runner):
    sources, exercise = read_reference(COURSE, name), COURSE.exercise(name)
    right = {**sources.readings, **sources.right}
    programs = {**right, **sources.wrong, **sources.mistakes}
    passing = [
        key for key, each in programs.items() if grade_program(each, exercise, runner).passed
    ]
    assert passing == list(right)


@pytest.mark.parametrize("name", COURSE.names())
def test_each_edge_is_a_visible_case_within_the_budget(name):
    sources, cases = read_reference(COURSE, name), COURSE.exercise(name).cases
    assert len(cases) <= 20 <= 3 * sum(case.hidden for case in cases)
    for edge in sources.spec.edges:
        (case,) = (case for case in cases if edge in case.name.split(", "))
        assert edge in sources.inputs.edges_of(case.input)
        assert not case.hidden


@pytest.mark.parametrize("name", COURSE.names())
def test_each_suite_audits_clean(name, runner):
    assert audit(COURSE, name, runner=runner).findings == ()


def test_the_quickest_suite_is_what_generate_writes_today(runner):
    current = generate(COURSE, "binary_metrics", check=True, runner=runner).was_current
    assert current, "Run `grader generate`, and commit casos/."
