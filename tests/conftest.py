import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from grader.run.runner import Runner

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*tools): programs that must be on PATH")


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for tool in marker.args:
            if shutil.which(tool) is None:
                (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not installed")


@pytest.fixture(scope="session")
def runner():
    with Runner() as runner:
        yield runner


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party reference data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder


@pytest.fixture
def sample_course(tmp_path):
    """A copy of the sample course that a test may change."""
    for part in ("reference", "generators", "casos", "submissions"):
        shutil.copytree(ROOT / part, tmp_path / "course" / part)
    return tmp_path / "course"
