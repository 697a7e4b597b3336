"""Ties and float noise, however the reference happens to be written."""

import pytest

from grader.cases.matching.match import matches

PAIR = "input:\n  - {a: {int: [-1000, 100000]}, b: {int: [1, 100000]}}\n"
STATED = PAIR + "rounding: half away from zero\n"
DECIMALS = "input:\n  - {a: {decimal: [-9, 9]}, b: {decimal: [-9, 9]}, c: {decimal: [-9, 9]}}\n"
READ = """
import math
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
a, b = map(int, input().split())
"""
CENTS = '\nprint(f"{q // 100}.{q % 100:02d}")'
HALF_UP = {
    "floor": 'print("%.2f" % (math.floor(a / b * 100 + 0.5) / 100))',
    "epsilon": 'print(f"{a / b + 1e-9:.2f}")',
    "decimal": 'print((Decimal(a) / b).quantize(Decimal("0.01"), ROUND_HALF_UP))',
    "fraction": "q = int(Fraction(a, b) * 100 + Fraction(1, 2))" + CENTS,
    "integers": "q = (200 * a + b) // (2 * b)" + CENTS,
    "half the divisor": "q = (100 * a + b // 2) // b" + CENTS,
    "divmod": "q, r = divmod(100 * a, b)\nif 2 * r >= b:\n    q += 1" + CENTS,
}
ANY_ROUNDING = {
    **HALF_UP,
    "f-string": 'print(f"{a / b:.2f}")',
    "percent": 'print("%5s%.2f"[3:] % (a / b))',
    "str.format": 'print(*map("{:.2f}".format, [a / b]))',
    "round": 'print(format(round(a / b, 2), ".2f"))',
    "round a fraction": 'print(f"{float(round(Fraction(a, b), 2)):.2f}")',
    "numpy": 'import numpy as np\nprint(f"{np.round(np.array([a]) / b, 2)[0]:.2f}")',
}
C = """
#include <math.h>
#include <stdio.h>
int main(void) { int a, b; scanf("%%d %%d", &a, &b); %s }
"""
OTHER_LANGUAGES = [
    pytest.param(".c", C % 'printf("%.2f\\n", 1.0 * a / b);', marks=pytest.mark.needs("gcc")),
    pytest.param(
        ".c", C % 'printf("%.2f\\n", round(100.0 * a / b) / 100);', marks=pytest.mark.needs("gcc")
    ),
    pytest.param(
        ".js",
        'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ");\n'
        "console.log((a / b).toFixed(2));",
        marks=pytest.mark.needs("node"),
    ),
]


def accepted(case, *printed):
    return [text for text in printed if any(matches(value, text) for value in case.outputs)]


def assert_only_ties_are_open(cases):
    exact, inexact, ordinary = cases
    assert accepted(exact, "0.11", "0.12", "0.13", "0.14") == ["0.12", "0.13"]
    assert accepted(inexact, "0.06", "0.07", "0.08", "0.09") == ["0.07", "0.08"]
    assert accepted(ordinary, "0.66", "0.67", "0.68") == ["0.67"]


@pytest.mark.parametrize("style", ANY_ROUNDING)
def test_a_tie_may_go_either_way(case_for, style):
    assert_only_ties_are_open(
        case_for(READ + ANY_ROUNDING[style], PAIR, ["1 8\n", "3 40\n", "2 3\n"])
    )


@pytest.mark.parametrize(("suffix", "source"), OTHER_LANGUAGES, ids=["printf", "round", "toFixed"])
def test_ties_are_found_without_a_syntax_tree(case_for, suffix, source):
    assert_only_ties_are_open(case_for(source, PAIR, ["1 8\n", "3 40\n", "2 3\n"], suffix=suffix))


def test_ties_are_found_in_a_module_of_the_exercise(case_for):
    module = {"reference/ex/files/show.py": 'def show(x):\n    print(f"{x:.2f}")\n'}
    reference = READ + "from show import show\nshow(a / b)"
    assert_only_ties_are_open(
        case_for(reference, PAIR, ["1 8\n", "3 40\n", "2 3\n"], others=module)
    )


@pytest.mark.parametrize("style", HALF_UP)
def test_a_stated_rule_is_held_to_only_where_floats_can_follow_it(case_for, style):
    assert 29 / 200 * 100 < 14.5
    tie, beyond_floats = case_for(READ + HALF_UP[style], STATED, ["1 8\n", "29 200\n"])
    assert accepted(tie, "0.12", "0.13") == ["0.13"]
    assert beyond_floats is None


@pytest.mark.parametrize(
    ("rule", "is_fair"),
    [("half even", [True, False, False]), ("half away from zero", [False, False, True])],
)
def test_a_tie_that_the_reference_rounds_against_the_rule_is_left_out(case_for, rule, is_fair):
    printed = [f"{a / b:.2f}" for a, b in ((1, 8), (3, 40), (1, 40))]
    assert printed == ["0.12", "0.07", "0.03"]
    spec = f"{PAIR}rounding: {rule}"
    cases = case_for(READ + ANY_ROUNDING["f-string"], spec, ["1 8\n", "3 40\n", "1 40\n"])
    assert [case is not None for case in cases] == is_fair


def test_an_exact_exercise_holds_programs_to_every_digit(case_for):
    (case,) = case_for(READ + HALF_UP["decimal"], PAIR + "exact: true", ["29 200\n"])
    assert accepted(case, "0.14", "0.15") == ["0.15"]


def test_each_of_many_tied_numbers_goes_its_own_way(case_for):
    (case,) = case_for(READ + 'print(*[f"{a / b:.2f}"] * 12)', PAIR, ["1 8\n"])
    mixed, wrong = "0.12 0.13 0.13 " * 4, "0.12 0.13 0.14 " * 4
    assert accepted(case, mixed, wrong, mixed[5:]) == [mixed]


def test_a_number_that_single_precision_would_round_otherwise_may_go_either_way(case_for):
    reference = READ + 'print(f"{100 * a / b:.2f}")'
    near, far = case_for(reference, PAIR, ["50003 99996\n", "50004 99996\n"])
    assert accepted(near, "49.99", "50.00", "50.01", "50.02") == ["50.00", "50.01"]
    assert accepted(far, "50.00", "50.01") == ["50.01"]


@pytest.mark.parametrize("number", ["float", "Decimal", "Fraction"])
def test_a_comparison_that_noise_decides_is_left_out(case_for, number):
    reference = f"""
        from decimal import Decimal
        from fractions import Fraction
        a, b, c = map({number}, input().split())
        print("enough" if a + b >= c else "short", a >= {number}("0.85"))
    """
    texts = ["0.1 0.7 0.8\n", "0.5 0.25 0.75\n", "0.85 1 0.3\n"]
    noisy, exact, threshold = case_for(reference, DECIMALS, texts)
    assert noisy is None
    assert accepted(exact, "enough False", "short False") == ["enough False"]
    assert accepted(threshold, "enough True", "enough False") == ["enough True"]


@pytest.mark.needs("gcc")
def test_a_comparison_that_noise_decides_is_left_out_in_c(case_for):
    reference = """
        #include <stdio.h>
        int main(void) {
            double a, b, c;
            scanf("%lf %lf %lf", &a, &b, &c);
            printf("%d %d\\n", a + b >= c, a >= 0.85);
        }
    """
    texts = ["0.1 0.7 0.8\n", "0.5 0.25 0.75\n", "0.85 1 0.3\n"]
    noisy, exact, threshold = case_for(reference, DECIMALS, texts, suffix=".c")
    assert noisy is None
    assert accepted(exact, "1 0", "0 0") == ["1 0"]
    assert accepted(threshold, "1 1", "1 0") == ["1 1"]


def test_an_equality_that_only_one_formula_gets_exactly_is_left_out(case_for):
    reference = """
        x1, y1, x2, y2, x3, y3 = map(float, input().split())
        print((x2 - x1) * (y3 - y1) == (x3 - x1) * (y2 - y1))
    """
    spec = "input: [points: {count: 6, decimal: [-9, 9]}]"
    inexact = ["5.4 5.4 0.4 0.4 -2 -2\n", "0.3 1.1 0.3 2.7 0.3 5.9\n"]
    fair = ["5.5 5.5 0.5 0.5 -2 -2\n", "0.3 1.1 0.4 2.7 0.3 5.9\n"]
    cases = case_for(reference, spec, [*inexact, *fair])
    assert [case and case.outputs[0] for case in cases] == [None, None, '"True"', '"False"']


def test_a_tie_between_equal_records_stays_fair(case_for):
    reference = """
        means = [sum(map(float, line.split())) * 0.3 for line in open(0)]
        print(means.count(max(means)))
    """
    spec = "input: [rows: {repeat: 2, count: 2, decimal: [0, 9]}]"
    (case,) = case_for(reference, spec, ["0.1 0.7\n0.1 0.7\n"])
    assert case.outputs[0] == '"2"'


def test_a_zero_may_have_either_sign(case_for):
    reference = 'a, b, c = map(float, input().split())\nprint(f"{(a + b - c) / 9:.2f}")'
    texts = ["0.1 0.2 0.3\n", "0 0 0.01\n", "0 0 0\n"]
    *signed, unsigned = case_for(reference, DECIMALS.replace("-9", "0"), texts)
    signed += case_for(reference, DECIMALS, texts[-1:])
    assert [accepted(case, "0.00", "-0.00") for case in signed] == [["0.00", "-0.00"]] * 3
    assert accepted(unsigned, "0.00", "-0.00") == ["0.00"]


def test_the_last_digits_of_an_unformatted_float_are_free(case_for):
    reference = "a, b, c = map(float, input().split())\nprint((a + b + c) / 3)"
    rough, whole = case_for(reference, DECIMALS, ["0.1 0.2 0.3\n", "1.0 2.0 3.0\n"])
    right = ["0.20000000000000004", "0.2", "0.19999999999999998", "0.20000000298"]
    assert accepted(rough, *right, "0.20", "0.20001", "0.1999", "-0.2") == right
    assert accepted(whole, "2.0", "1.9999999999999998", "2", "2.01") == [
        "2.0",
        "1.9999999999999998",
    ]


HEAVIER = "input: [{a: {decimal: [0, 500], places: 2}, b: {decimal: [0, 500], places: 2}}]\n"
HEAVIER_IN_C = """
#include <stdio.h>
int main(void) { %s a, b; scanf("%s", &a, &b); printf("%%f\\n", a - b); }
"""


@pytest.mark.parametrize(
    ("suffix", "reference"),
    [
        (".py", 'a, b = map(float, input().split())\nprint(f"{a - b:f}")'),
        pytest.param(".c", HEAVIER_IN_C % ("double", "%lf %lf"), marks=pytest.mark.needs("gcc")),
        pytest.param(".c", HEAVIER_IN_C % ("float", "%f %f"), marks=pytest.mark.needs("gcc")),
    ],
    ids=["Python", "double", "float"],
)
def test_single_and_double_precision_both_pass(case_for, suffix, reference):
    (case,) = case_for(reference, HEAVIER, ["423.45 400.10\n"], suffix=suffix)
    right = ["23.350000", "23.350006"]
    assert accepted(case, *right, "23.351000", "23.349000", "23.35", "23.3500000") == right


def test_an_exact_exercise_tells_single_from_double_precision(case_for):
    reference = 'a, b = map(float, input().split())\nprint(f"{a - b:f}")'
    (case,) = case_for(reference, HEAVIER + "exact: true", ["423.45 400.10\n"])
    assert accepted(case, "23.350000", "23.350006") == ["23.350000"]


def test_a_threshold_that_a_float_falls_short_of_is_left_out(case_for):
    reference = "a, b, c = map(float, input().split())\nprint(a >= 0.7, b >= 0.85)"
    short, safe = case_for(reference, DECIMALS, ["0.7 0.1 0.1\n", "0.1 0.85 0.1\n"])
    assert short is None
    assert accepted(safe, "False True", "False False") == ["False True"]


def test_whole_numbers_are_exact_however_they_are_computed(case_for):
    (case,) = case_for(READ + "print(int(a * (a + 1) / 2))", PAIR, ["99999 1\n"])
    assert accepted(case, "4999950000", "4999949824") == ["4999950000"]


def test_the_middle_of_a_list_is_not_taken_for_a_tie(case_for):
    (case,) = case_for(READ + "print((a + 1) // 2)", PAIR, ["5 1\n"])
    assert accepted(case, "2", "3") == ["3"]


def test_one_reading_holds_for_the_whole_output(case_for):
    spec = PAIR + "readings:\n  larger: {replace: [min, max]}"
    (case,) = case_for(READ + "print(min(a, b))\nprint(-min(a, b))", spec, ["1 2\n"])
    assert accepted(case, "1\n-1", "2\n-2", "1\n-2") == ["1\n-1", "2\n-2"]


def test_an_input_that_a_right_program_fails_is_left_out(case_for):
    right = {"reference/ex/right/truncates.py": READ + "print(int(a / b))"}
    negative, positive = case_for(READ + "print(a // b)", PAIR, ["-1 2\n", "1 2\n"], others=right)
    assert negative is None
    assert positive is not None


@pytest.mark.parametrize("text", ["a\x04b\n", "x" * 4096 + "\n", " a\n", "a\noutput=b\n"])
def test_an_input_that_stock_vpl_would_change_is_left_out(case_for, text):
    assert case_for("print(len(input()))", "input:\n  - s: {text: [1, 9]}", [text]) == [None]
