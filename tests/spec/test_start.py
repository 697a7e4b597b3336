import random
import re
from pathlib import Path

import pytest

from grader.course.folder import Course
from grader.course.sample import init_course
from grader.course.start import new_exercise
from grader.errors import GraderError
from grader.run.execution import Invocation
from grader.run.program import Program
from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec

SAMPLE = Course(Path(__file__).parents[2])
SUITE = b"case=a\r\ninput=2\r\n4 5\r\noutput=9\r\n"
SUITE += b"case=b\r\nfail message=No\r\ninput=3\r\n1 1 7\r\noutput=9\r\n"


def printed(runner, program, texts):
    executions = runner.run(program, [Invocation(text.encode()) for text in texts])
    assert all(execution.succeeded for execution in executions)
    return [execution.stdout.decode() for execution in executions]


def check_exercise(course, name, runner):
    """The statement's example is the reference's, and each named edit changes some answer."""
    spec = load_spec(course.spec_path(name))
    inputs, rng = inputs_for(spec, course.spec_path(name)), random.Random(0)
    reference = Program.from_file(course.reference_path(name))
    statement = course.statement_path(name).read_text(encoding="utf-8")
    given, answer = re.findall(r"```text\n(.*?)```", statement, re.DOTALL)
    assert list(spec.examples.values()) == [given]
    assert printed(runner, reference, [given]) == [answer]
    texts = [given, *(inputs.find_edge(edge, rng) for edge in spec.edges)]
    texts += [inputs.sample(rng, size=40) for _ in range(30)]
    edited = [spec.mistaken(each, reference) for each in spec.mistakes]
    edited += [spec.reading(each, reference) for each in spec.readings]
    answers = printed(runner, reference, texts)
    assert all(printed(runner, program, texts) != answers for program in edited)


@pytest.mark.parametrize("name", SAMPLE.names())
def test_a_sample_exercise_holds_together(name, runner):
    check_exercise(SAMPLE, name, runner)


def test_the_starter_holds_together(tmp_path, runner):
    new_exercise(Course(tmp_path), "soma")
    check_exercise(Course(tmp_path), "soma", runner)


def test_init_copies_the_sample_course_and_never_overwrites(tmp_path):
    init_course(tmp_path)
    assert Course(tmp_path).names() == SAMPLE.names()
    assert init_course(tmp_path) == []
    edited, removed = sorted(tmp_path.glob("reference/*.py"))[-1], tmp_path / "reference/EP01_03.md"
    edited.write_text("mine")
    removed.unlink()
    with pytest.raises(GraderError, match="nothing was written"):
        init_course(tmp_path)
    assert edited.read_text() == "mine" and not removed.exists()


@pytest.mark.parametrize("name", ["EP07_03", "ep7_3", "../up", "a.py", ""])
def test_new_refuses_a_taken_or_unusable_name(sample_course, name):
    before = sorted(sample_course.parent.rglob("*"))
    with pytest.raises(GraderError):
        new_exercise(Course(sample_course), name)
    assert sorted(sample_course.parent.rglob("*")) == before


def test_new_keeps_a_reference_that_is_there(tmp_path):
    (tmp_path / "reference").mkdir()
    (tmp_path / "reference/soma.c").write_text("int main() {}")
    new_exercise(Course(tmp_path), "soma")
    assert Course(tmp_path).reference_path("soma").name == "soma.c"


@pytest.mark.parametrize("source", ["old.cases", "casos/soma.cases"])
def test_new_from_a_suite_keeps_its_cases(tmp_path, source):
    course = Course(tmp_path)
    (tmp_path / "casos").mkdir()
    (tmp_path / source).write_bytes(SUITE)
    new_exercise(course, "soma", from_cases=tmp_path / source)
    spec = load_spec(course.spec_path("soma"))
    assert course.cases_path("soma").read_bytes() == SUITE
    assert [(case.name, case.hidden) for case in spec.kept_cases(tmp_path)] == [
        ("a", False),
        ("b", True),
    ]
    assert inputs_for(spec, course.spec_path("soma")).problem("2\n1 1\n") is None
