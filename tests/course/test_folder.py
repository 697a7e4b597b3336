from pathlib import Path

import pytest

from grader.course.folder import Course
from grader.course.locate import exercise_for
from grader.course.stamp import Stamp, digest, stamp_bytes
from grader.errors import GraderError
from grader.judge.exercise import Match, Mistake, Rules

SUITE = b"case=a\ninput=1\noutput=1\n"
SPEC = b"input:\n  - n: {int: [1, 9]}\nmatch: numbers\ntolerance: 0.5\n"
STAMPED = Rules(match=Match.NUMBERS, tolerance=0.5, mistakes=(Mistake("m", "hint", {"a": "b"}),))


@pytest.fixture
def course(tmp_path):
    course = Course(tmp_path)
    for path, content in [
        (course.cases_path("EP07_03"), SUITE),
        (course.spec_path("EP07_03"), SPEC),
    ]:
        path.parent.mkdir()
        path.write_bytes(content)
    course.stamp_path("EP07_03").write_bytes(
        stamp_bytes(Stamp(digest(SUITE), STAMPED, digest(SPEC)))
    )
    return course


def rules(course):
    return course.exercise("EP07_03").rules


def test_the_stamp_holds_after_an_editor_changes_only_line_ends(course):
    for path in (course.cases_path("EP07_03"), course.spec_path("EP07_03")):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert rules(course) == STAMPED


def test_an_edited_exercise_file_wins_over_the_stamp(course):
    course.spec_path("EP07_03").write_bytes(SPEC.replace(b"0.5", b"0.25"))
    assert (rules(course).tolerance, rules(course).mistakes) == (0.25, ())


def test_an_edited_suite_keeps_the_exercise_files_rules(course):
    course.cases_path("EP07_03").write_bytes(SUITE * 2)
    assert (rules(course).tolerance, rules(course).mistakes) == (0.5, ())


def test_an_unknown_key_is_an_error_despite_the_stamp(course):
    course.spec_path("EP07_03").write_bytes(SPEC + b"limts: {}\n")
    with pytest.raises(GraderError, match="limts"):
        rules(course)


def test_an_edited_checker_is_the_one_that_runs(course):
    spec = b"input:\n  - n: {int: [1, 9]}\nmatch: checker\nchecker: check.py\n"
    course.spec_path("EP07_03").write_bytes(spec)
    (course.root / "check.py").write_text("old = 1")
    course.stamp_path("EP07_03").write_bytes(
        stamp_bytes(Stamp(digest(SUITE), rules(course), digest(spec)))
    )
    (course.root / "check.py").write_text("new = 1")
    assert rules(course).checker.source == b"new = 1"


def test_without_an_exercise_file_a_stale_tolerance_is_neither_lent_nor_dropped(course):
    course.spec_path("EP07_03").unlink()
    assert rules(course) == STAMPED
    course.cases_path("EP07_03").write_bytes(SUITE * 2)
    with pytest.raises(GraderError, match="another version of the suite"):
        rules(course)
    course.stamp_path("EP07_03").unlink()
    assert rules(course) == Rules()


@pytest.mark.parametrize("content", ["", "[]", "7", '{"format": 1}', '{"format": 99}'])
def test_a_damaged_stamp_is_named(course, content):
    course.stamp_path("EP07_03").write_text(content)
    with pytest.raises(GraderError, match=r"EP07_03\.json"):
        rules(course)


@pytest.mark.parametrize(
    "file", ["EP07_03.py", "ep7_3.C", "s01/EP07_03 (1).py", "s01/ep07-03/src/main.py"]
)
def test_a_file_finds_its_exercise_from_a_subfolder(course, monkeypatch, file):
    (course.root / "work").mkdir()
    monkeypatch.chdir(course.root / "work")
    assert exercise_for(Path(file)).rules == STAMPED


@pytest.mark.parametrize("file", ["EP07_30.py", "EP70_3.py", "EP0_73.py", "main.py"])
def test_another_name_is_not_guessed_at(course, file):
    (course.root / file).write_text("print(1)")
    (course.root / "casos/other.cases").write_bytes(SUITE)
    with pytest.raises(GraderError, match="--exercise NAME"):
        exercise_for(course.root / file)


def test_another_suite_keeps_the_exercises_rules(course):
    (course.root / "mine.cases").write_bytes(SUITE * 3)
    exercise = exercise_for(course.root / "EP07_03.py", cases_path=course.root / "mine.cases")
    assert (len(exercise.cases), exercise.rules.tolerance) == (3, 0.5)
