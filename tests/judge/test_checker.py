import pytest

from grader.cases.case import Case
from grader.judge.exercise import Match, Rules
from grader.judge.result import Status, Verdict
from grader.run.program import Program

# Any two numbers whose product is the input are right.
FACTORS = """
import sys
given, reference, printed = (open(name).read().split() for name in sys.argv[1:])
a, b = map(int, printed)
if a * b != int(given[0]):
    print(f"{a} times {b} is {a * b}")
    sys.exit(1)
"""
FACTORS_IN_C = """
#include <stdio.h>
int main(int count, char **names) {
    int n, a, b;
    fscanf(fopen(names[1], "r"), "%d", &n);
    return !(fscanf(fopen(names[3], "r"), "%d %d", &a, &b) == 2 && a * b == n);
}
"""
TWELVE = ("12\n", "3 4")


def checked_by(source, name="check.py"):
    return Rules(match=Match.CHECKER, checker=Program(name, {name: source.encode()}))


def test_another_right_answer_passes_despite_debug_text(grade):
    source = "import sys; print(2, 6); print('debug', file=sys.stderr)"
    assert grade(source, TWELVE, rules=checked_by(FACTORS)).passed


def test_the_checkers_word_is_shown_for_a_visible_case_only(grade):
    hidden = Case("", "12\n", ('"3 4"',), fail_message="Hidden.")
    result = grade("print(2, 5)", TWELVE, hidden, rules=checked_by(FACTORS))
    assert [case.message for case in result.cases] == ["2 times 5 is 10", "Hidden."]


@pytest.mark.parametrize("source", ["print('what?')", "pass", "open(1, 'wb').write(b'\\xff')"])
def test_garbage_that_makes_the_checker_raise_is_a_wrong_answer(grade, source):
    result = grade(source, TWELVE, rules=checked_by(FACTORS))
    assert (result.grade, result.cases[0].verdict) == (0, Verdict.WRONG_OUTPUT)


@pytest.mark.parametrize(
    "checker",
    [
        "def broken(:",
        "raise ValueError",
        "exit(1)",
        "exit(3)",
        "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read(): misspelt()",
    ],
)
def test_a_broken_checker_gives_no_grade(grade, checker):
    result = grade("print(2, 6)", TWELVE, rules=checked_by(checker))
    assert (result.status, result.grade) == (Status.ERROR, None)
    assert "check.py" in result.message


def test_a_broken_checker_does_not_give_a_hidden_case_away(grade):
    hidden = Case("", "987654\n", ('"1 987654"',), fail_message="Hidden.")
    checker = "import sys; sys.exit(open(sys.argv[1]).read())"
    result = grade("print(input())", hidden, rules=checked_by(checker))
    assert result.status is Status.ERROR
    assert "987654" not in repr(result)


@pytest.mark.needs("gcc")
def test_a_checker_in_c(grade):
    result = grade("print(2, 6)", TWELVE, ("10\n", "2 5"), rules=checked_by(FACTORS_IN_C, "c.c"))
    assert [case.verdict for case in result.cases] == [Verdict.PASSED, Verdict.WRONG_OUTPUT]
