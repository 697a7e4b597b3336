import pytest

from grader.author.counterexample import smallest_failing
from grader.author.fairness.oracle import open_oracle
from grader.judge.result import Verdict
from grader.run.program import Program

READ = "input()\nxs = list(map(int, input().split()))\n"
ROW = "input:\n  - n: {int: [1, 50]}\n  - xs: {count: n, int: [-50, 50]}\n"
LONG = "6\n-31 -7 -44 -12 -9 -25\n"


@pytest.fixture
def smallest(write_course, runner):
    with open_oracle(write_course(READ + "print(max(xs))", ROW), "ex", runner) as oracle:
        yield lambda code, **options: smallest_failing(
            oracle, Program("a.py", {"a.py": (READ + code).encode()}), failing=[LONG], **options
        )


def test_it_shrinks_to_the_least_input(smallest):
    evidence, verdict = smallest("print(max(0, *xs))")
    assert (evidence.input, evidence.expected, evidence.printed) == ("1\n-1\n", "-1", "0\n")
    assert verdict is Verdict.WRONG_OUTPUT


def test_a_hidden_input_gives_way_to_the_next_smallest(smallest):
    evidence, _ = smallest("print(max(0, *xs))", avoid=["1\n-1\n", LONG])
    assert evidence.input in {f"1\n-{digit}\n" for digit in range(2, 10)}


def test_a_program_that_fails_only_hidden_inputs_gets_none(smallest):
    assert (
        smallest(
            "print(max(xs) + (xs == [-31, -7, -44, -12, -9, -25]))",
            avoid=[LONG],
        )
        is None
    )


def test_a_right_program_gets_none(smallest):
    assert smallest("print(sorted(xs)[-1])") is None
