import pytest

from grader.author.counterexample import smallest_failing
from grader.author.fairness.oracle import open_oracle
from grader.author.practice import key_of, practice_cases
from grader.cases.case import Case, Input
from grader.run.program import Program

READ = "input()\nxs = list(map(int, input().split()))\n"
ROW = "input:\n  - n: {int: [1, 50]}\n  - xs: {count: n, int: [-50, 50]}\n"
LONG = Input("6\n-31 -7 -44 -12 -9 -25\n")
REFERENCE = "import sys\nprint((min if sys.argv[1:] else max)(xs))"


@pytest.fixture
def oracle(write_course, runner):
    with open_oracle(write_course(READ + REFERENCE, ROW), "ex", runner) as oracle:
        yield oracle


def smallest(oracle, code, failing=(LONG,), **options):
    program = Program("a.py", {"a.py": (READ + code).encode()})
    return smallest_failing(oracle, program, failing=failing, **options)


def test_it_shrinks_to_the_least_input(oracle):
    case = smallest(oracle, "print(max(0, *xs))")
    assert (case.input, case.outputs[0]) == ("1\n-1\n", '"-1"')


def test_a_hidden_input_gives_way_to_the_next_smallest(oracle):
    case = smallest(oracle, "print(max(0, *xs))", avoid=[Input("1\n-1\n"), LONG])
    assert case.input in {f"1\n-{digit}\n" for digit in range(2, 10)}


def test_an_input_keeps_its_arguments_as_it_shrinks(oracle):
    code = "import sys\nsys.argv[1]\nprint(min(0, *xs))"
    case = smallest(oracle, code, [Input("3\n8 31 9\n", ("low",))])
    assert (case.input, case.arguments, case.outputs[0]) == ("1\n1\n", ("low",), '"1"')


def test_with_no_known_failure_a_fresh_input_is_found(oracle):
    assert smallest(oracle, "print(max(0, *xs))", [], models=[Input()]).input == "1\n-1\n"


def test_a_right_program_gets_none(oracle):
    assert smallest(oracle, "print(sorted(xs)[-1])", models=[Input()]) is None


def test_practice_cases_owe_nothing_to_a_hidden_case_and_repeat_none(oracle):
    visible = Case("", "2\n1 2\n", ("2",))
    stock = practice_cases(oracle, [visible, Case("", LONG.stdin, ("1",), fail_message="!")])
    assert len(stock) > 40
    taken = Case("", stock[5].input.replace("\n", " \n"), ("1",), fail_message="!")
    other = practice_cases(oracle, [visible, taken])
    assert other == tuple(case for case in stock if key_of(case.given) != key_of(taken.given))
    assert len(other) == len(stock) - 1
