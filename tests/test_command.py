import subprocess
import sys

import pytest

from grader.cli import COMMANDS, main


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as request:
        main([command, "--help"])
    assert request.value.code == 0
    assert f"usage: grader {command}" in capsys.readouterr().out


@pytest.mark.needs("bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("grader gen", "generate"),
        ("grader grade --ros", "--roster"),
        ("grader test ans", "answer.py"),
        ("grader grade --roster ans", "answer.py"),
        ("grader test --evaluator g", "giotes"),
    ],
)
def test_bash_completes_commands_options_and_files(typed, offered, tmp_path):
    (tmp_path / "answer.py").touch()
    script = f"""eval "$({sys.executable} -m grader completion bash)"
    COMP_WORDS=({typed}); COMP_CWORD={len(typed.split()) - 1}; _shtab_grader; echo $COMPREPLY"""
    done = subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.strip() == offered


def test_a_missing_file_is_a_message(tmp_path, capsys):
    assert main(["test", str(tmp_path / "absent.py")]) == 2
    assert "absent.py: No such file" in capsys.readouterr().err


@pytest.mark.parametrize("grade", ["0", "nan", "1e300", "7,5"])
def test_an_impossible_top_grade_is_refused(grade, capsys):
    with pytest.raises(SystemExit):
        main(["test", "a.py", "--max-grade", grade])
    assert "is not a number" in capsys.readouterr().err
