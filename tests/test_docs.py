"""The manual's commands work as typed, in a fresh course."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from grader.cli import build_parser
from grader.course.start import init_course

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def examples(page):
    yield from (["bash", "-ec", block] for block in blocks(page, "sh"))
    uses = [block for block in blocks(page, "python") if "grader" in block]
    yield from ([sys.executable, "-c", block] for block in uses)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples(page))], ids=lambda p: p.name
)
def test_examples_run(page, tmp_path):
    init_course(tmp_path)
    (tmp_path / "EP07_03.py").write_bytes((ROOT / "reference/EP07_03.py").read_bytes())
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    variables = {**os.environ, "PATH": path}
    for command in examples(page):
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, f"{command[-1]}\n{done.stdout}\n{done.stderr}"


def test_commands_that_need_your_own_files_are_well_formed():
    text = "".join(block for page in PAGES for block in blocks(page, "text"))
    commands = re.findall(r"^(?:\$ )?grader (.*)", text, re.M)
    assert commands
    for command in commands:
        assert build_parser().parse_args(shlex.split(command, comments=True)).run


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
