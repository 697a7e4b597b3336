import json
import os
import subprocess
import sys

import pytest

from grader.cli import main


def test_json_has_the_contracts_fields(write, capsys):
    write("n + 1")
    assert main(["test", "EP07_03.py", "--format", "json"]) == 1
    entry = json.loads(capsys.readouterr().out)
    assert (entry["exercise"], entry["status"], entry["grade"]) == ("EP07_03", "graded", 50)
    verdicts = [(case["name"], case["verdict"]) for case in entry["cases"]]
    assert verdicts == [("small", "passed"), ("large", "wrong_output")]


def test_cases_and_a_variation_work_outside_any_course(write, folder, capsys):
    write("2 * n", "any.py")
    (folder / "casos").rename("elsewhere")
    (folder / "my.cases").write_text("case=\nvariation=a\ninput=1\noutput=2\n")
    command = ["test", "any.py", "--cases", "my.cases", "--format", "vpl", "--max-grade", "7.5"]
    assert main(command) == 2
    assert main([*command, "--variation", "a"]) == 0
    assert capsys.readouterr().out.count("Grade :=>> 7.50\n") == 1


def test_a_crash_shows_the_students_own_traceback(write, capsys):
    write("n // 0")
    main(["test", "EP07_03.py", "--locale", "it", "--all"])
    shown = capsys.readouterr().out
    assert shown.count('File "') == shown.count('EP07_03.py", line 2') == 2
    assert shown.count("divisione per zero") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent/EP07_03.py"], "No such file"),
        (["casos/EP07_03.cases"], "not a program in a language"),
        (["EP07_03.py", "--cases", os.devnull], "no cases"),
        (["EP07_03.py", "--exercise", "EP9"], "The course has EP07_03"),
    ],
)
def test_bad_input_exits_2_with_its_cause(write, capsys, arguments, cause):
    write("2 * n")
    assert main(["test", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_a_passing_test_imports_nothing_heavy(write):
    write("2 * n")
    script = "import sys, grader.cli; grader.cli.main(['test', 'EP07_03.py']); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "100/100" in words
    assert not {"pydantic", "yaml", "hashlib", "logging", "difflib"} & set(words)


def test_watch_tests_again_on_each_save(write):
    write("n + 1")
    command = [sys.executable, "-m", "grader", "test", "EP07_03.py", "--watch", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["grade"] == 50
            os.remove("EP07_03.py")
            write("2 * n")
            assert json.loads(watcher.stdout.readline())["grade"] == 100
        finally:
            watcher.terminate()


def test_a_suite_whose_name_is_not_utf_8_still_gives_json(write, folder, capsys):
    write("2 * n", "any.py")
    suite = (folder / "casos/EP07_03.cases").rename(os.fsdecode(b"m\xe9dia.cases"))
    assert main(["test", "any.py", "--cases", str(suite), "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["exercise"] == "m\\xe9dia"
