import pytest

from grader.cases.case import Evaluator
from grader.course.folder import Course
from grader.course.handout import handout_of, write_handout
from grader.course.stamp import Stamp, digest, stamp_bytes
from grader.errors import GraderError
from grader.exchange.vpl.export import export_exercise
from grader.judge.answers import fingerprint
from grader.judge.exercise import Match, Mistake, Rules
from grader.judge.grade import grade_program
from grader.report.text import render_text
from grader.run.program import Program

VISIBLE = b'case=shown\ngrade reduction=10%\ninput=1\noutput="2.0"\n'
HIDDEN = b'case=kept back\nfail message=Hidden.\ninput=13579\noutput="86420"\n'
SEED = 975310


@pytest.fixture
def course(tmp_path):
    course = Course(tmp_path / "course")
    files = {
        "casos/double.cases": VISIBLE + HIDDEN,
        "reference/double.md": b"Double it.",
        "reference/double.py": b"the_solution = 1",
        "reference/double/right/other.py": b"the_solution = 2",
        "reference/double/files/factor.py": b"FACTOR = 2.01",
    }
    for name, content in files.items():
        (course.root / name).parent.mkdir(parents=True, exist_ok=True)
        (course.root / name).write_bytes(content)
    echo = {fingerprint(text): fingerprint(text) for text in ("1\n", "13579\n")}
    rules = Rules(match=Match.NUMBERS, tolerance=0.1, mistakes=(Mistake("echo", "Times 2.", echo),))
    course.stamp_path("double").write_bytes(
        stamp_bytes(Stamp(digest(VISIBLE + HIDDEN), rules, seed=SEED))
    )
    return course


def test_a_handout_holds_nothing_secret(course, tmp_path):
    write_handout(course, tmp_path / "out")
    text = "".join(path.read_text() for path in (tmp_path / "out").rglob("*.*"))
    assert "Double it." in text
    for secret in ("13579", "86420", "kept back", "the_solution", fingerprint("13579"), str(SEED)):
        assert secret not in text


def test_a_handout_grades_by_the_courses_rules_and_says_that_cases_remain(course, tmp_path, runner):
    write_handout(course, tmp_path / "out")
    exercise = Course(tmp_path / "out").exercise("double")
    right, wrong = (
        grade_program(Program("a.py", {"a.py": source}), exercise, runner)
        for source in (b"from factor import *; print(FACTOR * int(input()))", b"print(input())")
    )
    assert (right.grade, wrong.grade) == (100, 0)
    assert "Hidden cases remain (1)" in render_text(right)
    assert "Times 2." in render_text(wrong)


def test_variations_that_share_their_visible_cases_become_one_suite(course, tmp_path):
    suite = b"".join(
        (VISIBLE + HIDDEN).replace(b"\ninput", b"\nvariation=%s\ninput" % name)
        for name in (b"a", b"b")
    )
    course.cases_path("double").write_bytes(suite)
    course.stamp_path("double").unlink()
    write_handout(course, tmp_path / "out")
    exercise = Course(tmp_path / "out").exercise("double")
    assert [case.variation for case in exercise.cases] == [""]
    assert exercise.rules.withheld_cases == 1


def test_a_handout_replaces_an_older_one_but_never_a_courses_suite(course, tmp_path):
    write_handout(course, tmp_path / "out")
    with pytest.raises(GraderError, match="not from a handout"):
        write_handout(course, course.root)
    assert course.cases_path("double").read_bytes() == VISIBLE + HIDDEN
    course.cases_path("double").write_bytes(HIDDEN)
    course.stamp_path("double").unlink()
    write_handout(course, tmp_path / "out")
    assert Course(tmp_path / "out").names() == []


@pytest.mark.parametrize("give", [handout_of, export_exercise])
@pytest.mark.parametrize("solution", [b"the_solution = 1", b"the_solution = 2"])
def test_a_checker_that_imports_a_solution_does_not_leave_the_course(course, give, solution):
    checker = Program("check.py", {"check.py": b"import double", "double.py": solution})
    rules = Rules(match=Match.CHECKER, checker=checker)
    course.stamp_path("double").write_bytes(stamp_bytes(Stamp(digest(VISIBLE + HIDDEN), rules)))
    with pytest.raises(GraderError, match="copy of the reference"):
        give(course, "double")


@pytest.mark.parametrize(
    ("evaluator", "shown"),
    [
        (Evaluator.BIOTES, b"Case = a\nInput = 1\nOutput = 2\n"),
        (Evaluator.GIOTES, b"case=a\ntime limit=0.5\nexpected exit code=-3\ninput=1\noutput=2\n"),
    ],
)
def test_a_suite_for_one_evaluator_has_a_handout(course, tmp_path, evaluator, shown):
    course.stamp_path("double").unlink()
    course.cases_path("double").write_bytes(HIDDEN + shown)
    write_handout(course, tmp_path / "out", evaluator=evaluator)
    given = Course(tmp_path / "out").exercise("double", evaluator=evaluator).cases
    assert given == course.exercise("double", evaluator=evaluator).cases[1:]
