"""What the exercise file, an earlier suite and the reference itself say about the answers."""

import pytest

from grader.author.audit import audit
from grader.author.generate import generate
from grader.author.reference.judge import Judge
from grader.errors import GraderError
from grader.exchange.vpl.stock import why_inexpressible
from grader.judge.grade import grade_program
from grader.run.program import Program

PRODUCT = "a, b = map(int, input().split())\nprint(a * b)"
PAIR = "cases: 8\ninput: [{a: {int: [0, 100000]}, b: {int: [0, 100000]}}]\n"
FITS = "answers: all(abs(x) < 2^31 for x in answer.numbers)\n"
TABLE = "n = int(input())\nfor i in (1, 2):\n    print(f'%s')"
DIGIT = "cases: 6\ninput: [n: {int: [1, 40]}]\n"


def passes(course, runner, source):
    program = Program("ex.py", {"ex.py": source.encode()})
    return grade_program(program, course.exercise("ex"), runner).passed


def test_answers_past_32_bits_are_reported_or_ruled_out(write_course, runner):
    (note,) = generate(write_course(PRODUCT, PAIR), "ex", runner=runner).notes
    assert "more than 32 bits" in note and FITS.strip() in note
    course = write_course(PRODUCT, PAIR + FITS)
    assert generate(course, "ex", runner=runner).notes == ()
    assert passes(course, runner, PRODUCT.replace("a * b", "a * b % 2**31"))
    assert not passes(course, runner, PRODUCT.replace("a * b", "a * b % 2**24"))


@pytest.mark.parametrize(("match", "may_pass"), [("", True), ("match: lines", False)])
def test_blank_space_may_come_before_the_answer_by_default(write_course, runner, match, may_pass):
    course = write_course(PRODUCT, PAIR + match)
    generate(course, "ex", runner=runner)
    assert passes(course, runner, "print(end='\\n ')\n" + PRODUCT) == may_pass
    assert not passes(course, runner, "print(0)\n" + PRODUCT)


def test_the_indentation_of_a_figure_counts(write_course, runner):
    figure = "n = int(input())\nfor i in range(n): print(' ' * (n - i - 1) + '*')"
    course = write_course(figure, DIGIT)
    generate(course, "ex", runner=runner)
    program = Program("ex.py", {"ex.py": b"print(end=' ')\n" + figure.encode()})
    assert grade_program(program, course.exercise("ex"), runner).grade == 0


def test_an_example_may_write_a_decimal_as_a_whole_number(write_course, runner):
    spec = "cases: 4\nexamples: [7]\ninput: [x: {decimal: [0, 9]}]"
    first, *others = generate(write_course("print(input())", spec), "ex", runner=runner).cases
    assert first.input == "7\n" and all("." in case.input for case in others)


def test_an_example_must_meet_the_condition(write_course, runner):
    with pytest.raises(GraderError, match="breaks the condition under 'answers:'"):
        generate(
            write_course(PRODUCT, PAIR + FITS + "examples: [99999 99999]"), "ex", runner=runner
        )


def test_an_edge_may_ask_about_the_answer(write_course, runner):
    edges = "edges:\n  ninety-one: answer.numbers[0] == 91 and a > 1 and b > 1"
    cases = generate(write_course(PRODUCT, PAIR + edges), "ex", runner=runner).cases
    (case,) = (case for case in cases if case.name == "ninety-one")
    assert sorted(case.input.split()) == ["13", "7"]
    with pytest.raises(GraderError, match="no input whose answer meets the edge 'never'"):
        generate(
            write_course(PRODUCT, PAIR + "edges: {never: answer.text == 'x'}"), "ex", runner=runner
        )


@pytest.mark.needs("gcc")
def test_a_reference_that_overflows_supplies_no_answer_there(write_course, runner):
    reference = '#include <stdio.h>\nint main(){int a,b;scanf("%d %d",&a,&b);printf("%d",a*b);}'
    course = write_course(reference, PAIR, suffix=".c")
    (note,) = generate(course, "ex", runner=runner).notes
    assert "signed integer overflow" in note
    assert passes(course, runner, PRODUCT)


def test_numbers_without_a_tolerance_allow_any_spacing_in_stock_vpl_too(write_course, runner):
    course = write_course(TABLE % "{i:3} x{n:4} ={i * n:5}", DIGIT + "match: numbers")
    generate(course, "ex", runner=runner)
    assert passes(course, runner, TABLE % "{i}\\tx {n} = {i * n}")
    for wrong in ("{i} x {n} = {-i * n}", "{i} {n} = {i * n}", "{i} x {n} = {i * n}.0"):
        assert not passes(course, runner, TABLE % wrong)
    assert why_inexpressible(course.exercise("ex")) is None
    assert audit(course, "ex", runner=runner).findings == ()


@pytest.mark.parametrize("keep", ["keep: old.cases\n", ""], ids=["kept", "replaced by force"])
def test_a_suite_is_as_lenient_as_the_one_it_replaces_unless_told(write_course, runner, keep):
    old = "case=a\ninput=2\noutput=row 1: 2\nrow 2: 4\n"
    others = {"old.cases": old, "casos/ex.cases": old}
    reference, padded = TABLE % "Row {i}: {i * n}", TABLE % "ROW {i} = {i * n:5}"
    course = write_course(reference, DIGIT + keep, others=others)
    assert "earlier suite" in generate(course, "ex", force=True, runner=runner).notes[0]
    assert generate(course, "ex", runner=runner).was_current
    assert passes(course, runner, padded)
    assert not passes(course, runner, TABLE % "Row {i}: {i + n}")
    generate(write_course(reference, DIGIT + keep + "match: lines"), "ex", runner=runner)
    assert not passes(course, runner, padded)


def test_kept_cases_that_break_the_description_are_named(write_course, runner):
    old = "".join(f"case=c{n}\ninput={n}\noutput={n}\n" for n in (1, 41, 0))
    course = write_course("print(input())", DIGIT + "keep: old.cases", others={"old.cases": old})
    with pytest.raises(GraderError, match=r"old.cases:4: 'c41': .*\nold.cases:7: 'c0'"):
        generate(course, "ex", runner=runner)


def test_the_arguments_of_kept_cases_reach_the_reference(write_course, runner):
    reference = "import sys\nprint(int(input()) * len(sys.argv[1:]))"
    old = 'case=two\nprogram arguments=a b\ninput=3\noutput="6"\n'
    course = write_course(reference, DIGIT + "keep: old.cases", others={"old.cases": old})
    assert generate(course, "ex", runner=runner).cases[0].arguments == ("a", "b")
    assert passes(course, runner, reference)
    assert not passes(course, runner, "print(0)")


RESIZE = """
import numpy as np
row = np.array([list(map(int, input().split()))], dtype=np.uint8)
print(*%s)
"""


def test_a_librarys_own_rounding_is_not_demanded(write_course, runner):
    pytest.importorskip("cv2")
    reference = RESIZE % "cv2.resize(row, (7, 1))[0]"
    course = write_course(
        "import cv2" + reference, "cases: 8\ninput: [row: {count: 4, int: [0, 255]}]"
    )
    (note,) = generate(course, "ex", runner=runner).notes
    assert "cv2.resize" in note and "last digit" in note
    exact = "np.interp((np.arange(7) + 0.5) * 4 / 7 - 0.5, range(4), row[0])"
    assert passes(course, runner, RESIZE % f"np.floor({exact} + 0.5).astype(int)")
    assert passes(course, runner, "import cv2" + reference)
    assert not passes(course, runner, RESIZE % f"{exact}.astype(int)")


def test_an_answer_that_is_not_utf_8_is_left_out(write_course, runner):
    reference = "import sys\nsys.stdout.buffer.write(input().encode()[:2])"
    course = write_course(reference, "cases: 6\ninput: [s: {word: [1, 3], chars: aé}]")
    assert not any(
        case.input.startswith("aé") for case in generate(course, "ex", runner=runner).cases
    )


def test_a_named_mistake_has_a_visible_case_and_a_scenario_no_hidden_one(write_course, runner):
    more = "mistakes: {m: {replace: ['>= 17', '> 17']}}\nplayground: {scenarios: {s: '1'}}"
    cases = generate(
        write_course("print(int(input()) >= 17)", DIGIT + more), "ex", runner=runner
    ).cases
    assert [case.hidden for case in cases if case.input == "17\n"] == [False]
    assert not any(case.hidden for case in cases if case.input == "1\n")


def test_an_edit_made_while_it_generates_is_not_taken_to_be_in_the_suite(write_course, runner):
    course = write_course("print(input())", DIGIT)

    def edit(*_):
        course.spec_path("ex").write_text(DIGIT.replace("40", "50"))

    generate(course, "ex", runner=runner, progress=edit)
    assert "'input'" in course.notices("ex")[0]


def test_a_slow_wrong_program_is_run_only_a_few_times(write_course, runner, monkeypatch):
    monkeypatch.setattr("grader.author.mutants.runners._PATIENCE_SECONDS", 0.2)
    runs = []
    slow = "import time\ntime.sleep(0.1)\nprint(input())"
    course = write_course("print(input())", DIGIT, others={"reference/ex/wrong/slow.py": slow})
    failures = Judge.failures
    monkeypatch.setattr(Judge, "failures", lambda *given: runs.extend(given[2]) or failures(*given))
    (note,) = generate(course, "ex", runner=runner).notes
    assert "slow.py" in note
    assert len(runs) < 15
