import json
import re
import signal
import subprocess
import sys

import pytest

from grader.cli import main

DIGIT = "input:\n  - n: {int: [0, 9]}\n"
OLD = "case=a\ninput=0\noutput=0\n"


@pytest.fixture
def course(write_course, monkeypatch):
    others = {
        "generators/broken.yaml": DIGIT,
        "reference/broken.py": "raise SystemExit(3)\n",
        "generators/waiting.yaml": f"{DIGIT}keep: old.cases\nconfirmed: false\nreview: [Read it.]",
        "reference/waiting.py": "print(3 * int(input()) + 0)\n",
        "casos/waiting.cases": OLD,
        "old.cases": OLD,
    }
    course = write_course("print(2 * int(input()))\n", DIGIT, others=others)
    monkeypatch.chdir(course.root)
    return course


def table_of(printed):
    """Each row's name and state, in order."""
    rows = printed[printed.rindex("Exercise  ") :].splitlines()[1:]
    return [(row.split()[0], re.split("  +", row)[-1]) for row in rows]


def test_generate_goes_on_past_a_failure_and_does_nothing_twice(course, capsys, monkeypatch):
    assert main(["generate", "--jobs", "2"]) == 2
    printed = capsys.readouterr()
    broken, waiting, written = table_of(printed.out)
    assert broken[1].startswith("failed: reference/broken.py")
    assert "grader: broken: reference/broken.py" in printed.err
    assert waiting == ("waiting", "needs a look; its cases stay. Read it.")
    assert written == ("ex", "written")
    assert course.cases_path("waiting").read_text() == OLD

    course.spec_path("broken").unlink()
    with monkeypatch.context() as patch:
        patch.delattr("grader.cli.generate.generate")
        assert main(["generate"]) == 0
    assert table_of(capsys.readouterr().out)[-1] == ("ex", "up to date")

    course.reference_path("ex").write_text("print(5 * int(input()))\n")
    assert main(["generate"]) == 0
    assert table_of(capsys.readouterr().out)[-1] == ("ex", "written")


def test_audit_puts_the_weakest_suite_first_and_notices_a_new_one(course, capsys):
    assert main(["generate", "ex"]) == 0
    assert main(["audit", "--jobs", "1"]) == 2
    rows = table_of(capsys.readouterr().out)
    assert [name for name, _ in rows] == ["broken", "waiting", "ex"]
    assert rows[2][1] == "nothing to mend"

    course.cases_path("ex").write_text(OLD)
    assert main(["audit", "--jobs", "1", "--format", "json"]) == 2
    report = json.loads(capsys.readouterr().out)
    assert [(each["name"], each["passed"]) for each in report["audits"]] == [
        ("ex", False),
        ("waiting", False),
    ]
    assert list(report["errors"]) == ["broken"]


SLOW_COURSE = """
import signal, time
from grader.author.survey import survey

def work(name, jobs):
    print(name, flush=True)
    time.sleep(40)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    list(survey(["a", "b"], work, jobs=2))
"""


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_workers_end_with_the_command(tmp_path, ending):
    (script := tmp_path / "slow.py").write_text(SLOW_COURSE)
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE) as command:
        command.stdout.readline()
        command.send_signal(ending)
        command.communicate(timeout=30)  # The output ends once no worker holds it.
    assert command.returncode == -ending
