import pytest

from grader.course.folder import Course
from grader.exchange.importing import import_exercises


@pytest.fixture
def tree(tmp_path):
    """Writes files into the folder to import, and returns that folder."""

    def write(files):
        for name, content in files.items():
            path = tmp_path / "source" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "source"

    return write


@pytest.fixture
def target(tmp_path):
    (tmp_path / "target").mkdir()
    return Course(tmp_path / "target")


@pytest.fixture
def imported(target, runner):
    return lambda source: {
        each.name: each for each in import_exercises(target, source, runner=runner)
    }
