import ast
from pathlib import Path

import pytest

from grader.author.harness.execute import execute
from grader.author.harness.rewrite import compile_counting_steps
from grader.author.mutants.python import python_edits
from grader.author.mutants.tokens import constants_of, token_edits
from grader.run.program import Program

ROOT = Path(__file__).parents[2]
AWKWARD = '''
"""A docstring."""
from dataclasses import dataclass

@dataclass
class Café:
    size: int = 3

def show(*values: float, width=-1) -> None:
    print(*(f"é{value!r:>{width + 9}} {value / 2:.2f}" for value in values), sep="")

match [int(x) for x in input().split() if x not in ("a", "b")]:
    case [-1, *rest] if (n := len(rest)) > 0:
        show(*rest[1:n], max(*rest, 0))
    case _:
        table = {(1, 2): [0.5]}
        table[1, 2][0] **= 2
        while not table is None: break
'''


def run(source, text="", budget=1000):
    return execute(compile_counting_steps(ast.parse(source), "ex.py"), text, budget, {})


@pytest.mark.parametrize(
    "source", [AWKWARD.encode(), *map(Path.read_bytes, sorted(ROOT.glob("reference/*.py")))]
)
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_every_mutant_compiles_and_no_two_are_alike(source):
    mutants = [edit.source for edit in python_edits(source, [2])]
    for mutant in mutants:
        compile(mutant, "mutant", "exec")
    assert len(set(mutants)) == len(mutants) > 50


@pytest.mark.parametrize(
    ("source", "mutant"),
    [
        ("x = a / b", "a / (b + 1e-9)"),
        ("x = a / b", "a // b"),
        ("x = a / b", "round(a / b, 2)"),
        ('print(f"{a / b:.2f}")', "a * b"),
        ("x = a is None", "not a"),
        ("x = a / b if b else 0", "b > 1"),
        ("x = a < b", "str(a) < str(b)"),
        ("x = a > b", "b != 0 and a > b"),
        ("x = a == b", "a[:1] == b[:1]"),
        ("x = input()", "input().upper()"),
        ("for x in xs: pass", "list(xs)[:-1]"),
        ("for x in xs: pass", "list(xs)[:990]"),
        ("x = max(xs)", "max(0, max(xs))"),
        ("x = 0.85", "0.851"),
    ],
)
def test_learners_mistakes_are_among_the_mutants(source, mutant):
    assert mutant in [edit.after for edit in python_edits(source.encode(), [2])]


def test_a_mutant_names_the_line_of_the_instructors_file():
    edits = python_edits(b"# A comment.\n\n\nx = 1\n\n# Another.\ny = x < 2\n")
    assert "line 7: `x < 2` becomes `x <= 2`" in [edit.description for edit in edits]


def test_token_mutants_leave_comments_and_text_alone():
    source = b'# a < b\nf <- function(a) { cat("1 < 2"); return (a < 7) }\n'
    program = Program("ex.R", {"ex.R": source})
    assert [edit.after.split("return ")[1] for edit in token_edits(program)] == [
        "(a <= 7) }",
        "(a < 8) }",
        "(a < 6) }",
    ]
    assert {6, 7, 8} <= set(constants_of(program))


@pytest.mark.parametrize(
    "source",
    [
        "while True:\n    try: 1 / 0\n    except: pass",
        "xs = [1]\nfor x in xs: xs.append(x)",
        "def f(n): return 1 if n < 2 else f(n - 1) + f(n - 2)\nf(90)",
        "print(sum(1 for _ in range(10**12)))",
    ],
)
def test_the_step_budget_ends_a_program_that_runs_on(source):
    assert run(source) == (None, 1000)


def test_steps_are_counted_exactly():
    assert run("print(sum(int(x) for x in open(0)))", "1\n2\n3\n") == ("6", 3)
