"""The course in `docs/examples/`. The generator never sees the programs that judge its suites."""

import shutil
from pathlib import Path

import pytest

from grader.author.audit import audit
from grader.author.generate import generate
from grader.course.folder import Course
from grader.judge.grade import grade_program
from grader.submission.needs import read_program

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.mark.parametrize("name", sorted(path.stem for path in EXAMPLES.glob("generators/*.yaml")))
def test_the_suite_audits_clean_and_only_the_right_program_passes(name, runner, tmp_path):
    course = Course(shutil.copytree(EXAMPLES, tmp_path / "course"))
    assert generate(course, name, runner=runner).notes == ()
    assert audit(course, name, runner=runner).findings == ()
    exercise = course.exercise(name)
    paths = sorted(EXAMPLES.glob(f"programs/{name}/*/*"))
    passing = [path for path in paths if grade_program(read_program(path), exercise, runner).passed]
    assert len(paths) > 3
    assert passing == list(EXAMPLES.glob(f"programs/{name}/right/*"))
