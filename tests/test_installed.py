"""The product as a user installs it, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
UV = [sys.executable, "-m", "uv"]


def run(*command, cwd=None):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(*UV, "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.needs("git")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_init_generate_and_grade(source, tmp_path):
    environment, course = tmp_path / "environment", tmp_path / "course"
    run(*UV, "venv", "--python", sys.executable, environment)
    run(*UV, "pip", "install", "--python", environment, source(tmp_path / "source"), cwd=tmp_path)
    grader = environment / "bin/grader"

    run(grader, "init", course, cwd=tmp_path)
    (course / "casos/EP07_03.cases").unlink()
    run(grader, "generate", "EP07_03", cwd=course)
    (packaged,) = environment.glob("lib/*/site-packages/grader/sample_course/reference/EP07_03.py")
    (course / "submissions/copier").mkdir()
    (course / "submissions/copier/EP07_03.py").write_text(f"exec(open({str(packaged)!r}).read())")
    run(grader, "grade", "--exercise", "EP07_03", "--grades-only", cwd=course)

    suite = "casos/EP07_03.cases"
    assert (course / suite).read_bytes() == (ROOT / suite).read_bytes()
    results = json.loads((course / "results/results.json").read_text())["submissions"]
    grades = {result["student"]: result["grade"] for result in results}
    assert (grades["s01"], grades["copier"]) == (100, 0)
