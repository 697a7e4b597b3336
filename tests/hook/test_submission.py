import pytest

from grader.hook.submission import choose_program


@pytest.mark.parametrize(
    "files",
    [
        {"helper.py": b"x = 1", "ep7_3.py": b"import helper"},
        {"EP07_03.py": b"# Your solution", "answer.js": b"console.log(1)"},
    ],
)
def test_the_hook_runs_the_file_that_batch_grading_would(files):
    assert choose_program(list(files), files, "EP07_03").entry == list(files)[-1]
