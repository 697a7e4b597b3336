import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.cases.case import Case, Evaluator, Reduction
from grader.cases.read import parse_cases
from grader.errors import GraderError
from grader.judge.answers import HIDDEN_MESSAGE, fingerprint
from grader.judge.compare.tolerance import within_tolerance
from grader.judge.exercise import Exercise, Match, Rules
from grader.judge.grade import grade_program
from grader.judge.result import GradeRange, Status, Verdict
from grader.judge.score import score
from grader.report.text import render_text
from grader.run.limits import MIB, Limits
from grader.run.program import Program

THREE = ("", "3")


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("print(3)", "passed"),
        ("print('3  \\r\\n\\n')", "passed"),
        ("print(3); exit(7)", "passed"),
        ("import sys; print(3); print('debug', file=sys.stderr)", "passed"),
        ("import sys; print(3, file=sys.stderr)", "passed"),
        ("import sys; print(3); sys.exit('debug')", "crashed"),
        ("print(3); 1 / 0", "crashed"),
        ("import os; print(3, flush=True); os.abort()", "crashed"),
        ("print(' 3')", "wrong_output"),
        ("print(); print(3)", "wrong_output"),
        ("print(3.0)", "wrong_output"),
        ("print(3, flush=True)\nwhile True: pass", "timeout"),
        ("while True: print(3)", "output_limit"),
        ("print(3, flush=True); x = b'x' * 2**28", "memory_limit"),
    ],
)
def test_verdict(grade, source, verdict):
    rules = Rules(limits=Limits(cpu_seconds=0.5, memory_bytes=64 * MIB))
    assert grade(source, THREE, rules=rules).cases[0].verdict.value == verdict


@pytest.mark.parametrize(
    ("source", "either", "both"),
    [
        ("print(3); exit(4)", True, True),
        ("print(3)", True, False),
        ("print(9); exit(4)", True, False),
        ("print(9); exit(5)", False, False),
    ],
)
def test_an_expected_exit_code(grade, source, either, both):
    cases = [
        Case("", "", ("3",), exit_code=4, needs_output_and_exit_code=needs_both)
        for needs_both in (False, True)
    ]
    verdicts = [case.verdict is Verdict.PASSED for case in grade(source, *cases).cases]
    assert verdicts == [either, both]


def test_a_case_without_an_output_fails_and_the_program_is_not_blamed(grade):
    result = grade("print(input('n: '))", Case("", "1\n", ()))
    assert (result.grade, result.diagnoses) == (0, ())
    assert "The case has no expected output" in render_text(result)


def test_an_enormous_time_limit_fails_nobody(grade):
    suite = b"case=\ntime limit=1e30\noutput=3\n"
    assert grade("print(3)", *parse_cases(suite, source="", evaluator=Evaluator.GIOTES)).passed


def test_arguments_and_a_time_limit_reach_the_program(grade):
    source = "import sys, time; time.sleep(float(sys.argv[1])); print(3)"
    quick = Case("", "", ("3",), arguments=("0",))
    slow = Case("", "", ("3",), arguments=("3",), time_limit=0.2)
    verdicts = [case.verdict for case in grade(source, quick, slow).cases]
    assert verdicts == [Verdict.PASSED, Verdict.TIMEOUT]


def test_a_right_answer_above_the_output_limit_passes(grade):
    assert grade("print('x \\n' * 150_000)", ("", "x\n" * 150_000)).passed


def test_a_missing_program_to_run_gives_no_grade(grade):
    result = grade("print(3)", Case("", "", ("3",), program="absent.sh"))
    assert (result.status, result.grade) == (Status.ERROR, None)
    assert "absent.sh" in result.message


@pytest.mark.parametrize(
    ("source", "status"), [("# to do\n\n", Status.EMPTY), ("print(", Status.COMPILE_ERROR)]
)
def test_a_program_that_cannot_run_gets_the_lowest_grade(grade, source, status):
    result = grade(source, THREE, grade_range=GradeRange(1, 10))
    assert (result.status, result.grade) == (status, 1)


def test_a_variation_is_needed_and_chosen_before_counting(grade):
    cases = [Case("", "", (value,), variation=name) for name, value in ["a3", "b4", ("", "5")]]
    assert grade("print(3)", *cases, variation="A").grade == 50
    with pytest.raises(GraderError, match="--variation"):
        grade("print(3)", *cases)


def test_the_exercises_files_lie_beside_the_program(grade):
    files = {"data.txt": b"3"}
    assert grade("print(open('data.txt').read())", THREE, files=files).passed


@pytest.mark.parametrize(
    ("source", "passes"),
    [("input('n? '); print(3)", True), ("print(13)", False), ("print(3); print('bye')", False)],
)
def test_ending_forgives_only_what_comes_first(grade, source, passes):
    assert grade(source, ("1\n", "3"), rules=Rules(match=Match.ENDING)).passed is passes


def test_numbers_are_compared_within_the_tolerance_for_each_right_answer(grade):
    rules = Rules(match=Match.NUMBERS, tolerance=0.01)
    assert grade("print('x = 0.505')", ("", "x = 0.9", "x = 0.5"), rules=rules).passed
    assert not grade("print('x = 0.52')", ("", "x = 0.5"), rules=rules).passed


@pytest.mark.parametrize(
    ("expected", "printed", "tolerance", "near"),
    [
        ("0.30", "0.31", 0.01, True),
        ("0.30", "0.3101", 0.01, False),
        ("-5.5", "5.5", 0.5, False),
        ("0.000", "-1e-9", 1e-6, True),
        ("3", "3.0000001", 1e-6, True),
        ("1000000.0", "1000000.5", 1e-6, True),
        ("1000", "1001", 0.01, False),
        ("100", "101", 1, True),
        ("9" * 5000, "9" * 4999 + "8", 0.1, False),
        ("1e999", "2e999", 0.1, False),
        ("1.0", "nan", 9, False),
        ("mean 1.0", "median 1.0", 0.1, False),
        ("1.0 2.0", "1.0\n2.0", 0.1, False),
        ("1.0 2.0", "1.0", 0.1, False),
        ("x:  9.99", "x: 10.00", 0.01, True),
    ],
    ids=lambda value: str(value)[:12],
)
def test_tolerance(expected, printed, tolerance, near):
    assert within_tolerance(expected, printed, tolerance) is near


@given(st.lists(st.floats(-1e6, 1e6), min_size=1), st.floats(1e-6, 0.1))
def test_half_the_tolerance_passes_and_twice_fails(values, tolerance):
    def moved(share):
        return " ".join(f"{v + share * tolerance * max(1, abs(v)):.12f}" for v in values)

    assert within_tolerance(moved(0), moved(0.5), tolerance)
    assert not within_tolerance(moved(0), moved(2), tolerance)


@pytest.mark.parametrize(
    ("reductions", "grade_range", "expected"),
    [
        ([None], (0, 100), 66.67),
        ([None, None, None], (0, 100), 0),
        ([None], (2, 8), 6),
        ([Reduction(25, True)], (2, 10), 8),
        ([Reduction(2, False)], (0, 10), 8),
        ([Reduction(2, False)], (0, 100), 98),
        ([Reduction(-2, False)], (0, 10), 12),
        ([Reduction(150, True), Reduction(-2, False)], (0, 10), 2),
        ([Reduction(0.025, False)], (0, 10), 9.98),  # Double precision gives 9.97.
    ],
)
def test_score_of_three_cases_of_which_these_fail(reductions, grade_range, expected):
    cases = [Case("", "", (), reduction) for reduction in [*reductions, None, None][:3]]
    passed = [position >= len(reductions) for position in range(3)]
    assert str(score(cases, passed, GradeRange(*grade_range))) == str(float(expected))


def test_a_fingerprint_ignores_only_what_the_comparison_does():
    assert fingerprint("a \r\nb\r\n\r\n") == fingerprint("a\nb")
    assert len({fingerprint(text) for text in ("a\nb", " a\nb", "a\n\nb", "b\na", "")}) == 5


@pytest.mark.parametrize(
    ("written", "evaluator", "shown"),
    [
        (HIDDEN_MESSAGE, Evaluator.BIOTES, ""),
        ("Got <<<program_output>>>", Evaluator.BIOTES, "Got <<<program_output>>>"),
        ("Got <<<program_output>>>", Evaluator.GIOTES, "Got 4"),
    ],
)
def test_a_fail_message_replaces_the_evidence(runner, written, evaluator, shown):
    exercise = Exercise("e", (Case("", "", ("3",), fail_message=written),), evaluator=evaluator)
    (case,) = grade_program(Program("a.py", {"a.py": b"print(4)"}), exercise, runner).cases
    assert (case.hidden, case.evidence, case.message) == (True, None, shown)
