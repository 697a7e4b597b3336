import pytest

from grader.cli import main
from grader.run.doctor import examine
from grader.run.runner import Sandbox


@pytest.mark.needs("gcc", "g++", "javac", "node", "Rscript", "tsc", "go", "rustc")
def test_doctor_finds_a_full_sandbox_and_every_language(capsys):
    assert main(["doctor"]) == 0
    printed = capsys.readouterr().out
    assert (printed.count(" prevented"), printed.count(" works")) == (15, 9)


def test_doctor_notices_what_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    found = examine(sandbox=Sandbox.OFF)
    assert not found.prevented["read your files"]
    assert not found.prevented["use the network"]
    assert [fault == "" for fault in found.languages.values()] == [True] + [False] * 8
