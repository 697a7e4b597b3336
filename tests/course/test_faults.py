"""A fault of the course's is never a student's zero, and no edit is lost in silence."""

from dataclasses import replace

import pytest

from grader.cases.case import Evaluator
from grader.cases.swallowed import read_suite
from grader.cli import main
from grader.course.check import check_reference
from grader.course.folder import Course
from grader.course.stamp import Origin, Stamp, digest, stamp_bytes
from grader.errors import GraderError
from grader.judge.answers import HIDDEN_MESSAGE
from grader.judge.exercise import Mistake, Rules
from grader.judge.grade import grade_program
from grader.judge.result import Status
from grader.run.program import Program

SUITE = 'case=a\ninput=1\noutput="2"\ncase=b\nfail message=Hidden\ninput=5\noutput="10"\n'
FILE = "input:\n  - n: {int: [1, 9]}\nmistakes:\n  m: {replace: ['2 *', '3 *'], hint: Old.}\n"
RIGHT = "print(2 * int(input()))"
COMMANDS = [
    ["test", "reference/twice.py"],
    ["grade", "class"],
    ["handout", "--out", "handout"],
    ["vpl", "twice", "--out", "upload"],
]


def write(course, files):
    for name, text in files.items():
        (course.root / name).parent.mkdir(parents=True, exist_ok=True)
        (course.root / name).write_text(text)


@pytest.fixture
def course(tmp_path, monkeypatch):
    course = Course(tmp_path)
    files = {"casos/twice.cases": SUITE, "generators/twice.yaml": FILE}
    write(course, files | {"reference/twice.py": RIGHT, "class/a/twice.py": RIGHT + " # Mine"})
    origin = Origin.of(course.spec_path("twice"))
    rules = Rules(mistakes=(Mistake("m", "Old.", {"a": "b"}),), checks_memory=True)
    stamp = Stamp(digest(SUITE.encode()), rules, origin.digest, 0, {"keys": origin.keys})
    course.stamp_path("twice").write_bytes(stamp_bytes(stamp))
    monkeypatch.chdir(tmp_path)
    return course


def test_an_edit_keeps_the_hints_and_may_reword_them(course):
    write(course, {"generators/twice.yaml": FILE.replace("Old", "New") + "limits: {seconds: 5}\n"})
    rules = course.exercise("twice").rules
    assert rules.mistakes == (Mistake("m", "New.", {"a": "b"}),)
    assert (rules.limits.cpu_seconds, rules.checks_memory) == (5, True)


@pytest.mark.parametrize("edit", ["case_weights: {hidden: 3}", "match: ending"])
@pytest.mark.parametrize("command", COMMANDS, ids=lambda words: words[0])
def test_an_edit_that_the_grades_would_not_follow_stops_each_command(course, capsys, edit, command):
    write(course, {"generators/twice.yaml": FILE + edit})
    assert main(command) == 2
    assert "twice.yaml:5: " in (error := capsys.readouterr().err)
    assert "grader generate twice" in error


def test_weights_for_a_suite_that_was_not_generated_are_refused(course):
    course.stamp_path("twice").unlink()
    write(course, {"generators/twice.yaml": FILE + "case_weights: {hidden: 3}"})
    with pytest.raises(GraderError, match=r"twice\.yaml:5: .*grader generate twice"):
        course.exercise("twice")


@pytest.mark.parametrize(("message", "is_checked"), [(HIDDEN_MESSAGE, True), ("Mine.", False)])
def test_a_plain_suite_in_a_generated_ones_place_keeps_vpls_flags(course, message, is_checked):
    write(course, {"casos/twice.cases": SUITE.replace("Hidden", message)})
    assert course.exercise("twice").rules.checks_memory is is_checked


def test_other_edits_that_wait_for_generate_are_named(course, capsys):
    write(course, {"generators/twice.yaml": f"# A note.\n{FILE}weight: 2\n"})
    assert course.notices("twice") == []
    write(course, {"generators/twice.yaml": FILE + "edges: {one: n == 1}\n"})
    assert main(COMMANDS[0]) == 0
    assert "'edges' until `grader generate twice`" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("reference", "advice"),
    [
        ("print(3 * int(input()))", "grader generate twice"),
        ("import absent_library", "No module named 'absent_library'.*--python"),
        ("print(", "could not be run"),
    ],
)
def test_a_reference_that_fails_its_suite_stops_the_grading(course, runner, reference, advice):
    check_reference(course, course.exercise("twice"), runner)
    write(course, {"reference/twice.py": reference})
    with pytest.raises(GraderError, match=advice):
        check_reference(course, course.exercise("twice"), runner)


@pytest.mark.parametrize(
    ("library", "program"),
    [
        (("lib.py", "import absent_library"), ("a.py", "import lib")),
        (("lib.h", "#include <absent_library.h>"), ("a.c", '#include "lib.h"\nint main() {}')),
    ],
)
@pytest.mark.needs("gcc")
def test_a_library_that_the_exercises_files_lack_gives_no_grade(course, runner, library, program):
    program = Program(program[0], {program[0]: program[1].encode()})
    exercise = replace(course.exercise("twice"), files={library[0]: library[1].encode()})
    result = grade_program(program, exercise, runner)
    assert (result.status, result.grade) == (Status.ERROR, None)
    assert "absent_library" in result.message


@pytest.mark.parametrize(
    "source", ["import absent_library", "raise ImportError(\"No module named 'json'\")"]
)
def test_a_library_that_only_the_student_lacks_is_their_own_doing(course, runner, source):
    exercise = replace(course.exercise("twice"), files={"lib.py": b"import json"})
    assert grade_program(Program("a.py", {"a.py": source.encode()}), exercise, runner).grade == 0


@pytest.mark.parametrize("command", COMMANDS, ids=lambda words: words[0])
def test_each_command_refuses_a_swallowed_tag(course, capsys, command):
    write(course, {"casos/twice.cases": 'case=a\ninput=1\noutput="2"\nfail message=Hidden\n'})
    assert main(command) == 2
    assert "twice.cases:4: " in capsys.readouterr().err


@pytest.mark.parametrize(
    ("suite", "evaluator", "line"),
    [
        ("case=a\ninput=1\nFail Message = no\noutput=2", "biotes", 3),
        ("case=a\r\ninput=1\r\n2\r\nprogram arguments=-v\r\noutput=2", "biotes", 4),
        ("case=a\ninput=1\ninput=2\noutput=2", "biotes", 3),
        ('case=a\noutput="2"\nfail message=Say "two"', "biotes", 3),
        ("case=a\noutput=2\ncase=b\noutput=2\ntime limit=3", "biotes", 5),
        ("case=a\noutput=2\n#### case=b\noutput=3", "giotes", 3),
    ],
)
def test_a_swallowed_tag_is_refused_with_its_line(suite, evaluator, line):
    with pytest.raises(GraderError, match=f"s.cases:{line}: VPL reads"):
        read_suite(suite.encode(), source="s.cases", evaluator=Evaluator(evaluator))


@pytest.mark.parametrize(
    "suite",
    [
        "#### case=a\ngradereduction=100%o\ninput=x=1\ny=2\noutput=x = 1\ny = 2",
        'case=a\noutput="mean=1\nvariation=3"',
        "case=a\ninput=1\npass message=Well done\noutput=1",
        "input end=END\ncase=a\ninput=1\nvariation=3\nEND\noutput=1",
    ],
)
def test_an_oddity_that_changes_no_verdict_still_works(suite):
    assert len(read_suite(suite.encode(), source="", evaluator=Evaluator.BIOTES)) == 1


def test_no_published_suite_is_refused_by_the_evaluator_that_it_was_written_for(shared):
    refused = []
    for path in sorted((shared / "vpl/cases").glob("*.cases")):
        evaluator = Evaluator.GIOTES if "giotes" in path.name else Evaluator.BIOTES
        try:
            read_suite(path.read_bytes(), source=path.name, evaluator=evaluator)
        except GraderError as error:
            refused += [str(error)] if "VPL reads" in str(error) else []
    assert refused == []
