"""The batch, `grader test`, the notebook, the hook and the service choose and grade alike."""

from random import Random

import pytest

from tests.submission.arrangements import HARMLESS, IN_OTHER_LANGUAGES, IN_PYTHON, WHOLE, WRONG

ARRANGEMENTS = [
    files
    for name, files in (IN_PYTHON | IN_OTHER_LANGUAGES).items()
    if name != "zip" and not name.startswith("Java ")  # The API takes text, and javac is slow.
]


def arranged(seed):
    """A right or a wrong program, with some of what lies around in students' folders."""
    random = Random(seed)
    files, is_right = random.choice(ARRANGEMENTS), seed % 3 > 0
    if not is_right:
        files = {"sum.py": WRONG}
    heap = [*files.items(), *(one for more in random.sample(HARMLESS, 4) for one in more.items())]
    random.shuffle(heap)
    return dict(heap) | files, 100 * is_right


@pytest.mark.needs("g++", "node", "Rscript")
@pytest.mark.parametrize(("files", "grade"), [arranged(seed) for seed in range(9)])
def test_every_front_end_gives_the_same_grade(grades, files, grade):
    assert set(grades(files).values()) == {grade}


@pytest.mark.parametrize(
    "files", [{"first.py": WHOLE, "second.py": WRONG}, {"sum.pas": "begin end."}]
)
def test_no_front_end_grades_what_it_cannot_choose_or_read(grades, files):
    assert set(grades(files).values()) == {None}
