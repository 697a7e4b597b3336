import os
import subprocess
import sys

from grader.course.folder import Course
from grader.course.handout import write_handout


def pytest_output(*arguments):
    command = [sys.executable, "-m", "pytest", "-p", "grader.pytest_plugin", "-q", *arguments]
    variables = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, capture_output=True, text=True, env=variables).stdout


def test_pytest_runs_a_named_programs_cases_with_the_diff(write):
    write("n + 1")
    shown = pytest_output("EP07_03.py")
    assert "1 failed, 1 passed" in shown
    assert "≠ 100      │ 51" in shown


def test_pytest_finds_programs_only_when_asked(write, folder):
    write("2 *")
    (folder / "test_own.py").write_text("def test_own(): pass")
    assert pytest_output().splitlines()[-1].startswith("1 passed")
    shown = pytest_output("--grader")
    assert "2 failed, 1 passed" in shown
    assert "does not compile" in shown


def test_pytest_places_a_named_file_as_the_command_does_but_leaves_tests_alone(write, folder):
    (folder / "ep7_3").mkdir()
    write("2 * n", "ep7_3/main.py")
    write("2 * n", "EP07_03 (1).py")
    (folder / "ep7_3/test_own.py").write_text("def test_own(): pass")
    shown = pytest_output("ep7_3/main.py", "EP07_03 (1).py", "ep7_3/test_own.py")
    assert shown.splitlines()[-1].startswith("5 passed")


def test_pytest_takes_no_strategy_for_a_program(write, folder):
    write("2 * n")
    (folder / "generators").mkdir()
    (folder / "generators/EP07_03.py").write_text("inputs = None")
    assert pytest_output("--grader").splitlines()[-1].startswith("2 passed")


def test_pytest_on_a_handout_says_that_hidden_cases_remain(write, folder):
    with (folder / "casos/EP07_03.cases").open("a") as suite:
        suite.write("case=\nfail message=Hidden.\ninput=7\noutput=14\n")
    write_handout(Course(folder), folder / "handout")
    write("2 * n", "handout/EP07_03.py")
    assert "Hidden cases remain (1)" in pytest_output("handout/EP07_03.py")
