"""course.yaml, and the policy keys of an exercise file."""

from datetime import datetime, timedelta, timezone

import pytest

from grader.course.folder import Course
from grader.course.handout import write_handout
from grader.course.policy import Penalty
from grader.errors import GraderError
from grader.judge.grade import grade_program
from grader.run.program import Program
from tests.classroom.samples import HALF, SUITES, write_tree

SETTINGS = """\
timezone: Europe/Berlin
opens: 2026-03-20
deadline: 2026-03-28 23:00
grace: 1h 30min
Late penalty: 7,5% a day
extensions: {ana: 2 days, bia: 2026-04-01}
attempt: Best
"""


def course_with(root, settings, exercise_file=None):
    files = {"casos/sum.cases": SUITES["EP07_03"], "course.yaml": settings}
    write_tree(root, files | ({"generators/sum.yaml": exercise_file} if exercise_file else {}))
    return Course(root)


def test_an_exercise_files_keys_replace_the_courses(tmp_path):
    policy = course_with(tmp_path, SETTINGS, "attempt: last\nextensions: {cai: 1 week}").policy(
        "sum"
    )
    assert policy.opens == datetime(2026, 3, 20)
    assert (policy.grace, policy.attempt) == (timedelta(minutes=90), "last")
    assert policy.late_penalty == Penalty(7.5, timedelta(days=1))
    assert list(policy.extensions) == ["ana", "bia", "cai"]


def test_lateness_is_real_time_across_a_change_of_the_clocks(tmp_path):
    policy = course_with(tmp_path, SETTINGS).policy("sum")
    assert policy.lateness(datetime(2026, 3, 29, 23)) == timedelta(hours=23)
    assert policy.lateness(datetime(2026, 3, 28, 23, 30, tzinfo=timezone.utc)) == timedelta()
    assert policy.lateness(datetime(2026, 4, 1, 23), policy.extensions["bia"]) == timedelta()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "grace: 5 min\ndedline: 2026-03-01",
            r":2: there is no key 'dedline'. Did you mean 'deadline'",
        ),
        ("deadline: 2026-03-01", ":1: deadline: this time has no zone"),
        ("deadline: 01/03/2026", ":1: deadline: '01/03/2026' is not a time"),
        ("timezone: America/Sao Paolo", "such as America/Sao_Paulo"),
        ("timezone: ../../etc/passwd", "is not a time zone"),
        ("grace: 15", "not a length of time"),
        ("late_penalty: 0.1", "such as '20%'"),
        ("late_penalty: 5% per 0 days", "such as '20%'"),
        ("extensions:\n  ana: soon", ":2: ana: 'soon'"),
        ("extensions: [ana]", "'key: value' pairs"),
        ("grade: [all]", "one piece of text"),
        ("attempt: first", "neither 'last' nor 'best'"),
        ("opens: 2026-03-02 UTC\ndeadline: 2026-03-01 UTC", ":2: the deadline is before"),
        ("just words", "'key: value' pairs"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(GraderError, match=f"course.yaml.*{message}"):
        course_with(tmp_path, text).exercise("sum")


@pytest.mark.parametrize(
    ("settings", "exercise_file", "grade"),
    [
        ("grade: all or nothing", None, 0),
        ("", "grade: All-or-nothing", 0),
        ("grade: all or nothing", "grade: by cases", 50),
    ],
)
def test_all_or_nothing_travels_with_the_handout(tmp_path, runner, settings, exercise_file, grade):
    course = course_with(tmp_path, settings, exercise_file)
    write_tree(
        tmp_path, {"casos/sum.cases": SUITES["EP07_03"].replace("fail message=Hidden.\n", "")}
    )
    write_handout(course, tmp_path / "handout")
    for each in (course, Course(tmp_path / "handout")):
        program = Program("sum.py", {"sum.py": HALF.encode()})
        assert grade_program(program, each.exercise("sum"), runner).grade == grade
