from textwrap import dedent

import pytest

from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec


@pytest.fixture
def described(tmp_path):
    """The inputs of an exercise file with this content."""

    def load(content):
        path = tmp_path / "task.yaml"
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return inputs_for(load_spec(path), path)

    return load
