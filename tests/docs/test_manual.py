"""Every command in the manual is run, page by page, and none stands where it would not be."""

import os
import re
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.docs import workplace
from tests.docs.manual import PAGES, RUN, blocks_of, commands_of, prose_of
from tests.docs.terminal import Terminal

TEXTS = {page.name: page.read_text(encoding="utf-8") for page in PAGES}
COMMANDS = [command for text in TEXTS.values() for command in commands_of(text)]
DATA = ("text", "yaml", "csv", "json")
TOOLS = tuple({f"{command.split()[0]} " for command in COMMANDS})
OTHER_COMMANDS = ("$ ", "!", "%%", "./", "apt", "git ", "python ", "python3", "sudo ", "uv ")
# These end normally even where they fail, so what they print must show that they worked.
SIGNS_OF_SUCCESS = {"TestSuite(": "Cases passed:", "curl ": '"status":"graded"'}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def to_run(page):
    return [block for block in blocks_of(TEXTS[page.name]) if block.language in RUN]


def terminal_for(page, tmp_path):
    """In the folder where the page's reader works."""
    folder, tools = tmp_path / "work", {each.split()[0] for each in commands_of(TEXTS[page.name])}
    if tools & {"make", "pip"}:
        workplace.make_checkout(folder)
    elif page.name == "tutorial.md":
        folder.mkdir()
    elif page.name == "students.md":
        workplace.make_handout(folder)
    else:
        workplace.make_course(folder)
    programs = Path(sys.executable).parent
    if "pip" in tools:
        workplace.make_environment(tmp_path / "environment")
        programs = tmp_path / "environment/bin"
    inherited = ("MAKE", "PYTEST_", "VIRTUAL_ENV", "UV_PROJECT", "PDI_VC_LOCALE")
    variables = {name: os.environ[name] for name in os.environ if not name.startswith(inherited)}
    variables["PATH"] = f"{programs}{os.pathsep}{os.environ['PATH']}"
    variables["IPYTHONDIR"] = str(tmp_path / "ipython")
    return Terminal(folder, variables | workplace.OFFLINE)


@pytest.mark.needs("bash", "curl", "make")
@pytest.mark.parametrize("page", list(filter(to_run, PAGES)), ids=lambda page: page.name)
def test_the_commands_work_in_the_order_given(page, tmp_path):
    with closing(terminal_for(page, tmp_path)) as terminal:
        for language, code in to_run(page):
            printed = terminal.run_script(code) if language == "sh" else terminal.run_python(code)
            for command, sign in SIGNS_OF_SUCCESS.items():
                assert command not in code or sign in printed


def commands_not_run(text):
    """Those in a block that is not run, and those in the prose that no block has."""
    for language, code in blocks_of(text):
        if language in DATA:
            lines = map(str.strip, code.splitlines())
            yield from (line for line in lines if line.startswith(TOOLS + OTHER_COMMANDS))
        elif language not in RUN:
            yield code
    for span in re.findall(r"`([^`]+)`", prose_of(text)):
        if span.startswith(TOOLS):
            words = {word for word in span.split() if not word.isupper()}  # NAME is any name.
            if not any(words <= set(re.findall(r"""[^\s"()]+""", each)) for each in COMMANDS):
                yield span


@each_page
def test_no_command_stands_outside_the_blocks_that_are_run(page):
    assert list(commands_not_run(TEXTS[page.name])) == []


@pytest.mark.parametrize(
    "text",
    [
        "```text\ngrader doctor\n```",
        "```text\n$ ls\n```",
        "```bash\nls\n```",
        "- Then:\n  ~~~\n  ls\n  ~~~",
        "Run `grader doctor --mend`.",
    ],
)
def test_a_command_that_would_not_be_run_is_noticed(text):
    assert len(list(commands_not_run(text))) == 1


@each_page
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", TEXTS[page.name]):
        target = page.parent / path if path else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", prose_of(target.read_text(encoding="utf-8")), re.M)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
