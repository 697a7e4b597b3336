"""Runs a program's cases as pytest items: `pytest EP07_03.py`, or `pytest --grader` for all.

pytest loads this in every project of the environment, so the grader is imported only on need.
"""

from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from grader.languages.known import language_of

WITHHELD = pytest.StashKey[list[str]]()  # For each handout: that hidden cases remain.


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("grader", "running programs against .cases suites").addoption
    add("--grader", action="store_true", help="test each program that is named after a suite")
    add("--grader-cases", type=Path, metavar="FILE", help="the suite for the programs named")
    add("--grader-variation", metavar="NAME", help="which of the suite's variations to use")
    add("--grader-evaluator", choices=("biotes", "giotes"), default="biotes")
    add("--grader-locale", metavar="CODE", help="the language of failure reports")


@pytest.hookimpl(hookwrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, Any, None]:
    """It replaces pytest's own collector, which would import the program, and so run it."""
    outcome = yield
    is_named = parent.session.isinitpath(file_path)
    # A file that is named may be in a language that only its course knows.
    if not (is_named or (parent.config.getoption("grader") and language_of(file_path.name))):
        return
    from grader.pytest_plugin.items import ProgramFile, has_suite

    if has_suite(file_path, parent.config, is_named=is_named):
        outcome.force_result([ProgramFile.from_parent(parent, path=file_path)])


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    for line in config.stash.get(WITHHELD, []):
        terminalreporter.write_line(line)
