import textwrap

import pytest

from grader.author.fairness.oracle import open_oracle
from grader.course.folder import Course


@pytest.fixture
def write_course(tmp_path):
    """Writes a course with the one exercise `ex`. Other files are given by their paths."""

    def write(reference, spec, *, suffix=".py", others=None):
        files = {f"reference/ex{suffix}": reference, "generators/ex.yaml": spec, **(others or {})}
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return Course(tmp_path)

    return write


@pytest.fixture
def case_for(write_course, runner):
    """The case that an exercise gives for one input, or None if the input is unfair."""

    def find(reference, spec, texts, **options):
        with open_oracle(write_course(reference, spec, **options), "ex", runner) as oracle:
            return oracle.cases(list(map(oracle.reference.inputs.read, texts)))

    return find
