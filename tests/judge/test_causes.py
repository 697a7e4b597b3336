"""Causes of wrong answers and crashes, as opposed to slips in how an answer is written."""

import pytest

from grader.cases.case import Case
from grader.judge.answers import outputs_for
from grader.judge.exercise import Rules
from grader.report.messages import LOCALES, Messages
from grader.run.limits import Limits

STATISTICS = """
n = int(input())
v = [int(word) for word in input().split()]
print("Count:", n)
print("Sum:", sum(v))
print(f"Mean: {sum(v) / n:.2f}")
print(f"Share: {sum(x > 50 for x in v) / n:.2f}")
print("Largest:", max(v))
print("Sorted:", *sorted(v))
print("rising" if v[0] < v[-1] else "falling" if v[0] > v[-1] else "level")
"""
LISTS = [
    [7, 100, 9],
    [60, 3, 81, 12],
    [50, 70, 4, 90, 15],
    [-8, -3, -20],
    [6, 31, 6],
    [99, 2, 64],
    [17, 40, 1000, 5, 73],
    [33, 9, 21, 400],
    [88, 14, 52, 3, 61, 77, 8],
    [2, 300, 11],
]
ANSWER_EDITS = [
    ('"Count:", n', '"Count:", n - 1', "off_by_one"),
    ('"Sum:", sum(v)', '"Sum:", sum(v) + 32', "offset"),
    ('"Sum:", sum(v)', '"Sum:", sum(v[:-1])', "one_term"),
    ('"Sum:", sum(v)', '"Sum:", sum(v) * 2', "times_too_large"),
    ('"Sum:", sum(v)', '"Sum:", (sum(v) + 128) % 256 - 128', "overflow"),
    ('"Sum:", sum(v)', '"Sum:", 0', "same_answer"),
    ('"Sum:", sum(v)', '"Sum:", max(v)', "copied_value"),
    ('"Sum:", sum(v)', '"Sum:", v.sort()', "no_value"),
    ('"Sum:", sum(v)', '"Sum:", sum(x * x for x in v)', "too_large"),
    ('"Sum:", sum(v)', '"Sum:", sum(v) - sum(x * x for x in v)', "too_small"),
    ("sum(v) / n", "sum(v) / n / 4", "times_too_small"),
    ("sum(v) / n", "sum(v) / (n + 1)", "wrong_divisor"),
    ("sum(v) / n", "n / sum(v)", "inverse"),
    ("sum(v) / n", "int(sum(v) / n)", "integer_division"),
    ("x > 50", "x <= 50", "complement"),
    ("x > 50 for x in v) / n", "x > 50 for x in v) / n or 1", "wrong_for_zero"),
    ("x > 50", "x >= 50", "only_constant wrong_values"),
    ("max(v)", "max(0, *v)", "only_negative wrong_values"),
    ("sorted(v)", "sorted(v, reverse=True)", "reversed"),
    ("sorted(v)", "sorted(map(str, v))", "sorted_as_text"),
    ("sorted(v)", "v", "wrong_order"),
    ("sorted(v)", "sorted(set(v))", "repeats_dropped"),
    ("sorted(v)", "sorted(v)[:-1]", "end_missing"),
    ("sorted(v)", "sorted(v), 0", "end_extra"),
    ('"level"', '"rising"', "answer_never_given"),
]


def statistics(values, **fields):
    n, (first, *_, last) = len(values), values
    lines = [
        f"Count: {n}",
        f"Sum: {sum(values)}",
        f"Mean: {sum(values) / n:.2f}",
        f"Share: {sum(x > 50 for x in values) / n:.2f}",
        f"Largest: {max(values)}",
        f"Sorted: {' '.join(map(str, sorted(values)))}",
        "rising" if first < last else "falling" if first > last else "level",
    ]
    given = f"{n}\n{' '.join(map(str, values))}\n"
    return Case("", given, outputs_for(["\n".join(lines)], Rules()), **fields)


def kinds(result):
    """Each one must also have its sentence in every language."""
    assert not result.passed
    for locale in LOCALES:
        assert all(map(Messages(locale).describe, result.diagnoses))
    return " ".join(diagnosis.kind for diagnosis in result.diagnoses)


@pytest.mark.parametrize(("old", "new", "expected"), ANSWER_EDITS)
def test_a_wrong_answer_gets_its_cause(grade, old, new, expected):
    assert kinds(grade(STATISTICS.replace(old, new), *map(statistics, LISTS))) == expected


def test_nothing_is_said_of_the_input_or_answer_of_a_hidden_case(grade):
    hidden = {"fail_message": "Hidden."}
    cases = [statistics(each, **(hidden if at in (3, 4) else {})) for at, each in enumerate(LISTS)]
    for old, new in [("max(v)", "max(0, *v)"), ('"level"', '"rising"')]:
        assert kinds(grade(STATISTICS.replace(old, new), *cases)) == ""
    (stuck,) = grade(STATISTICS.replace('"Sum:", sum(v)', '"Sum:", 0'), *cases).diagnoses
    assert stuck.cases == (0, 1, 2, 5, 6, 7, 8, 9)


def test_a_passed_case_refutes_a_relation(grade):
    cases = [(f"{n}\n", str(n)) for n in (3, 5, 8, 21)]
    assert kinds(grade("print(2 * int(input()))", *cases)) == "times_too_large"
    assert kinds(grade("n = int(input()); print(2 * n if n < 9 else n)", *cases)) == ""


def test_relations_are_seen_through_vpls_matchers(grade):
    pairs = [(2, 3), (10, 5), (7, 7), (1, 8)]
    numbers = [Case("", f"{a} {b}\n", (str(a + b),)) for a, b in pairs]
    assert (
        kinds(grade("a, b = input('? ').split(); print('=', a + b)", *numbers)) == "joined_as_text"
    )
    words = [Case("", f"{n}\n", ("Odd" if n % 2 else "Even",)) for n in range(5)]
    source = "print('even' if int(input('n: ')) % 2 else 'odd')"
    assert kinds(grade(source, *words)) == "opposite_answer"


@pytest.mark.parametrize(
    ("trait", "given", "fails"),
    [
        ("zero", "4 0 7", "'0' in v"),
        ("fraction", "4 2.5 7", "'.' in line"),
        ("capitals", "4 A 7", "line.isupper()"),
        ("lower_case", "4 a 7", "line.islower()"),
        ("accents", "4 é 7", "'é' in line"),
        ("symbols", "4 ! 7", "'!' in line"),
        ("extra_spaces", "4  5 7", "'  ' in line"),
        ("repeats", "4 7 7", "len(set(v)) != len(v)"),
        ("one_value", "4", "len(v) == 1"),
        ("even_count", "4 7", "len(v) % 2 == 0"),
    ],
)
def test_what_only_the_failed_input_has_is_pointed_out(grade, trait, given, fails):
    cases = [(f"{line}\n", line) for line in ("3 4 5", "9 8 6", "5 3 7", "6 4 9", given)]
    source = f"line = input(); v = line.split(); print('?' if {fails} else line)"
    assert kinds(grade(source, *cases)) == f"only_{trait}"


def test_a_value_outside_the_usual_ones_is_pointed_out(grade):
    lines = ["N S N", "S N", "N S S", "S N N S", "N S", "N x S", "S N W"]
    cases = [(f"{line}\n", f"{'left' * (len(line) % 3)}ok") for line in lines]
    source = "s = input(); print('left' * (len(s) % 3) + 'ok' if set(s) <= set('NS ') else '?')"
    result = grade(source, *cases)
    assert kinds(result) == "only_unusual_value"
    assert result.diagnoses[0].details == {"usual": "N, S"}


def test_a_trait_that_most_inputs_have_is_not_blamed(grade):
    cases = [(f"{n}\n", f"{n}") for n in (-1, -2, -3, -4, -5, 6)]
    assert kinds(grade("n = int(input()); print(7 if n == -3 else n)", *cases)) == ""


def test_a_wrong_answer_that_is_a_symbol_is_no_slip_of_punctuation(grade):
    cases = [(f"{code}\n", f"Character {chr(code)}") for code in (35, 70, 80, 85)]
    assert kinds(grade("print('Character', chr(int(input()) + 2))", *cases)) == ""


def test_a_prompt_that_the_statement_asks_for_is_misspelt_not_forbidden(grade):
    cases = [(f"{n}\n", f"Enter an integer > {n}") for n in (3, 4)]
    assert kinds(grade("print(input('Enter an interger > '))", *cases)) == "misspelt_label"


def test_a_loop_that_is_endless_for_one_case_is_named(grade):
    source = "n = int(input())\nwhile n == 2: print(n)\nprint(n)"
    rules = Rules(limits=Limits(output_bytes=1000))
    assert kinds(grade(source, ("1\n", "1"), ("2\n", "2"), rules=rules)) == "never_ends"


def in_java(statement):
    return f"class Main {{ public static void main(String[] a) {{ {statement} }} }}"


def needing(tool, *values):
    return pytest.param(*values, marks=pytest.mark.needs(tool))


@pytest.mark.parametrize(
    ("entry", "source", "expected"),
    [
        ("a.py", "int(input())", "not_a_number"),
        ("a.py", "len([].sort())", "no_value"),
        ("a.py", "max([])", "empty_collection"),
        ("a.py", "import math; math.sqrt(-1)", "math_domain"),
        ("a.py", "2.0 ** 9999", "overflow"),
        ("a.py", "(lambda a: a)()", "wrong_arguments"),
        ("a.py", "input().splitt()", "unknown_method"),
        ("a.py", "input() + 1", "text_and_number"),
        ("a.py", "f'{input():.2f}'", "text_as_number"),
        needing("node", "a.js", "[][0].length", "no_value"),
        needing("node", "a.js", "'a'.sort()", "unknown_method"),
        needing("Rscript", "a.R", "print(total)", "unknown_name"),
        needing("Rscript", "a.R", "if (as.numeric(readline()) > 0) cat(1)", "no_value"),
        needing(
            "java",
            "Main.java",
            in_java("new java.util.Scanner(System.in).nextInt();"),
            "not_a_number",
        ),
        needing(
            "g++",
            "a.cpp",
            "#include <array>\nint main() { std::array<int, 1>{}.at(2); }",
            "bad_index",
        ),
        needing(
            "gcc", "a.c", '#include <stdio.h>\nint main() { puts("OK"); return 3; }', "letter_case"
        ),
    ],
)
def test_a_crash_gets_its_cause(grade, entry, source, expected):
    assert kinds(grade(source, ("word\n", "ok"), entry=entry)) == expected
