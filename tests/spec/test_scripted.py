import random

import pytest

from grader.errors import GraderError

BRACKETS = """
from hypothesis import strategies as st

def pairs(inner):
    return st.tuples(inner, inner).map("(%s %s)".__mod__)

inputs = st.recursive(st.just("x"), pairs, max_leaves=9)

def valid(text):
    return text.count("(") == text.count(")") == text.count("x") - 1
"""


def test_a_strategy_stands_in_for_the_description(described, tmp_path):
    (tmp_path / "task.py").write_text(BRACKETS)
    inputs = described("""edges: {nested: '"((" in text'}""")
    rng = random.Random(0)
    assert len({inputs.sample(rng) for _ in range(100)}) > 20
    assert inputs.boundaries(rng)["the smallest input"] == "x\n"
    assert inputs.find_edge("nested", rng).replace(" ", "") == "((xx)x)\n"
    assert inputs.problem("(x\n")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("x = 1\n1 / 0", "task.py:2: ZeroDivisionError"),
        ("x = 1\ndef (", "task.py:2: SyntaxError"),
        ("x = 1", "define 'inputs'"),
        ("from hypothesis import strategies\ninputs = strategies.integers()", "must give text"),
    ],
)
def test_a_broken_script_gets_a_message(described, tmp_path, script, words):
    (tmp_path / "task.py").write_text(script)
    with pytest.raises(GraderError, match=words):
        described("").sample(random.Random(0))
