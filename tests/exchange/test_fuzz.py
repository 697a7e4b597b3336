"""Whatever a source holds, reading it gives exercises or a message, and never a traceback."""

from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from grader import GraderError, matches
from grader.cases.read import parse_cases
from grader.exchange.sources.moodle import exercises_in_backup
from grader.exchange.sources.tree import exercises_in_tree
from grader.spec.infer.guess import guess_from_cases
from grader.submission.entries import list_files
from tests.exchange.backups import activity

CASES = "case=one\ninput=1 2\noutput=3\ngrade reduction=50%\n"
TREES = {
    "toml": {
        "tests.toml": "load = 'more.toml'\n[[tests]]\nlabel = 'a'\ninput = '1'\noutput = '''\n2'''",
        "more.toml": "[[cases]]\ninput = 3\noutput = 4\n",
    },
    "tio": {"t.tio": ">>>>>>>> a 50%\n1\n========\n2\n<<<<<<<<\n", "README.md": "![](a.png)"},
    "vpl": {"p.vpl": CASES, "p.html": "<h1>A</h1><img src='a.png'>", "a.py": "import b"},
    "pairs": {"1.in": "1\n", "1.out": "2\n", "n.ipynb": '{"cells": []}'},
    "kattis": {
        "problem.yaml": "validator_flags: float_tolerance 1\nlimits: {memory: 9, time_limit: 1}",
        "problem_statement/problem.tex": "\\problemname{A}\n\\includegraphics{a.png}",
        "data/secret/1.in": "1\n",
        "data/secret/1.ans": "2\n",
    },
}
FILES = {"vpl_evaluate.cases": CASES, "main.py": "import a", "logo.bin": b"\0"}
SENT = [{"a.py": "def f(): pass"}]
ACTIVITIES = dict(
    [
        activity(1, "A", FILES, required=["a.py"], submissions=SENT, maxexetime=8, intro="<p>a"),
        activity(2, "B", {}, basedon=1, maxexememory=9),
    ]
)
PIECES = st.sampled_from(
    [*"\n\r\0\"'\\[]{}<>=:%-/.&", "²", "é", "..", "inf", "9" * 5000, "1e999", "=" * 8, "\ncase="]
)


@st.composite
def damaged(draw, files):
    name = draw(st.sampled_from(sorted(files)))
    text = files[name]
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(PIECES | st.text(max_size=3)) + text[at + draw(st.integers(0, 6)) :]
    return list_files({path: each.encode() for path, each in (files | {name: text}).items()})


def check(read):
    with suppress(GraderError):
        exercises = read()
        for found in exercises:
            assert found.problem or found.suite


@pytest.mark.parametrize("form", TREES)
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_folder(form, data):
    files = data.draw(damaged(TREES[form]))
    check(lambda: exercises_in_tree(files, "a", ()))


@settings(max_examples=60)
@given(damaged(ACTIVITIES))
def test_a_damaged_backup(files):
    check(lambda: exercises_in_backup(files, ()))


LINES = st.lists(st.text(' 1-.a=/*"é#', max_size=6) | st.sampled_from(["case=1", "output="]))


@settings(max_examples=60)
@given(LINES, LINES)
def test_a_pair_of_files_is_refused_or_means_what_it_did(given, answer):
    texts = ["".join(f"{line}\n" for line in lines) for lines in (given, answer)]
    files = list_files({"1.in": texts[0].encode(), "1.out": texts[1].encode()})
    (found,) = exercises_in_tree(files, "a", ())
    if not found.problem:
        (case,) = parse_cases(found.suite, source="")
        assert case.input == texts[0]
        assert any(matches(value, texts[1]) for value in case.outputs)


TOKENS = st.sampled_from(["0", "1", "2", "3", "-1", "07", "1.5", "a", "no", "1:2", "é,", "9" * 30])
INPUTS = st.lists(st.lists(TOKENS, max_size=4).map(" ".join), max_size=4).map("\n".join)


@settings(max_examples=40)
@example(["1.5", "9" * 30])
@given(st.lists(INPUTS, min_size=1, max_size=4))
def test_a_guessed_description_allows_the_inputs_that_it_came_from(texts):
    texts = [text + "\n" for text in texts]
    if guess := guess_from_cases(texts):
        assert not any(map(guess.inputs.problem, [*texts, *guess.samples(3)]))
