import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.cases.case import Case
from grader.judge.answers import fingerprint, outputs_for
from grader.judge.exercise import Exercise, Match, Mistake, Rules
from grader.judge.grade import judge_runs
from grader.judge.trial.trial import Runs
from grader.report.messages import LOCALES, Messages
from grader.report.text import render_text
from grader.run.execution import Ending, Execution
from grader.run.program import Program

RIGHT = """
a, b = map(int, input().split())
print(f"Soma: {a + b} Diferença: {a - b}")
print()
print("Razão: " + (f"{a / b:.3f}" if b else "indefinida"))
"""
ANSWERS = [
    ("2 3\n", "Soma: 5 Diferença: -1\n\nRazão: 0.667"),
    ("5 6\n", "Soma: 11 Diferença: -1\n\nRazão: 0.833"),
    ("1 8\n", "Soma: 9 Diferença: -7\n\nRazão: 0.125"),
    ("4 0\n", "Soma: 4 Diferença: 4\n\nRazão: indefinida"),
    ("0 0\n", "Soma: 0 Diferença: 0\n\nRazão: indefinida"),
]
EDITS = [
    ("input()", "input('Dois números: ')", "prompt"),
    ("input()", "input(f'Par {1 + 1}:\\n')", "prompt"),
    ("input()", "input(str.title('a b? '))", "prompt"),
    ("a, b =", "print('Digite:')\na, b =", "prompt"),
    ("print()", "print(); print(a, b)", "extra_lines"),
    ('print("Razão', 'str("Razão', "missing_lines"),
    ("print()", "", "blank_lines"),
    ("} Dif", "}\\nDif", "line_breaks"),
    ("Soma", "Suma", "misspelt_label"),
    ("indefinida", "indefinido", "misspelt_label"),
    ("Soma", "A soma dá", "extra_text"),
    ("Soma: ", "", "missing_text"),
    ("Soma", "SOMA", "letter_case"),
    ("Razão", "Razao", "accents"),
    ("Razão", "Raza\\u0303o", "accents"),
    ("Razão: ", "razao:", "accents letter_case spacing"),
    ("Soma: ", "Soma:", "spacing"),
    ("Soma: ", "Soma:\\t", "spacing"),
    ("Soma:", "Soma =", "punctuation"),
    ("a, b =", "import sys; sys.stdout.reconfigure(encoding='latin-1')\na, b =", "encoding"),
    ('.3f}"', '.3f}".replace(".", ",")', "decimal_comma"),
    (".3f", ".2f", "decimals"),
    (".3f", ".6f", "decimals"),
    (".3f", ".3e", "exponent"),
    ("a / b", "1000 * a // b / 1000", "rounding"),
    ("a / b", "a // b", ""),
    ("a / b", "100 * a / b", "percentage"),
    ("a - b", "b - a", ""),
    ("{a - b}", "{a - b or '-0'}", "negative_zero"),
    ('"indefinida"', '"undefined"', "misspelt_label"),
    ("{a + b} Diferença: {a - b}", "{a - b} Diferença: {a + b}", ""),
    ('"indefinida"', '"0.000"', ""),
    ("if b", "if b > 3", ""),
    ('"indefinida"', '"nan"', ""),
    ("if b", "if True", "division_by_zero"),
    ("print(", "str(", "no_output"),
    ("print()", "print(input())", "input_exhausted"),
    ("map(int, input().split())", "int(input()), int(input())", "two_values_as_one"),
    ("map(int, input().split())", "input().split(',')", "values_on_line"),
    ("map(int, input().split())", "input().split()", "text_as_number"),
    ("a + b", "soma", "unknown_name"),
    ("a + b", "[][a]", "bad_index"),
    ("a + b", "a * b", ""),
    ("print()", "x, y = [1]", "crash"),
]


def kinds(result):
    assert not result.passed
    return " ".join(sorted(diagnosis.kind for diagnosis in result.diagnoses))


def judged(cases, outputs, rules=None):
    """The result of a program that printed these outputs."""
    rules = rules or Rules()
    suite = tuple(
        case if isinstance(case, Case) else Case("", case[0], outputs_for(case[1:], rules))
        for case in cases
    )
    executions = [Execution(Ending.EXITED, 0, text.encode(), b"", 0, 0) for text in outputs]
    program, exercise = Program("a.py", {"a.py": b"input('n: ')"}), Exercise("e", suite, rules)
    return judge_runs(
        suite,
        [Runs(list(range(len(suite))), [executions])],
        program=program,
        exercise=exercise,
        runner=None,
    )


@pytest.mark.parametrize(("old", "new", "expected"), EDITS)
def test_an_edit_gets_its_cause_once_and_no_other(grade, old, new, expected):
    result = grade(RIGHT.replace(old, new), *ANSWERS)
    assert kinds(result) == expected
    for locale in LOCALES:
        assert all(Messages(locale).describe(diagnosis) for diagnosis in result.diagnoses)


def test_a_prompt_does_not_hide_a_second_cause(grade):
    source = RIGHT.replace("input()", "input('a b: ')").replace("Razão", "Razao")
    assert kinds(grade(source, *ANSWERS)) == "accents prompt"


@pytest.mark.parametrize("prompt", ["f'Value {i + 1} of {n}: '", "'Value ' + str(i) + ' (a): '"])
def test_a_prompt_for_each_of_many_values_is_one_cause(grade, prompt):
    source = f"n = int(input())\nprint('Sum:', sum(int(input({prompt})) for i in range(n)))"
    cases = [(f"{n}\n" + "1\n" * n, f"Sum: {n}") for n in (1, 3, 1000)]
    assert kinds(grade(source, *cases)) == "prompt"


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(
    ("before", "expected"), [('printf("Value: ");', "prompt"), ("", "division_by_zero")]
)
def test_causes_in_c(grade, before, expected):
    source = f"""#include <stdio.h>
    int main() {{ int n; {before}
      scanf("%d", &n); printf("%d\\n", 12 / n); }}"""
    cases = [("4\n", "3"), ("6\n", "2") if before else ("0\n", "none")]
    assert kinds(grade(source, *cases, entry="a.c")) == expected


@pytest.mark.parametrize(
    ("cases", "outputs"),
    [
        ([("1\n", "valid"), ("2\n", "invalid"), ("3\n", "valid")], ["invalid", "valid", "valid"]),
        ([("a\n", "Code: khoor"), ("b\n", "Code: zruog")], ["Code: khoos", "Code: zruoh"]),
        ([("Ana Ina\n", "Ana: 9"), ("Bo Ina\n", "Bo: 2")], ["Ina: 9", "Ina: 2"]),
        ([("1\n", "0.51"), ("2\n", "0.75")], ["0.52", "0.31"]),
        ([("1\n", "1 2"), ("2\n", "3 5")], ["2 1", "3 5"]),
        ([("1\n", "7")], ["8"]),
        ([("1\n", "Yes"), ("2\n", "Yes"), ("3\n", "No")], ["YesNo", "YesNo", "No"]),
        ([("1\n", "P: 7\nR: none (2a+n=0)")], ["P: 3\nR: none (2a+n=0)"]),
    ],
    ids=[
        "other answer",
        "other data",
        "other name",
        "chance digit",
        "chance swap",
        "integer",
        "two answers",
        "all",
    ],
)
def test_a_wrong_answer_is_not_taken_for_a_slip(cases, outputs):
    assert kinds(judged(cases, outputs)) == ""


@pytest.mark.parametrize(
    ("value", "printed", "expected"),
    [
        ("Total: 3.50", "n: TOTAL = 3.5", "decimals"),
        ("Total: 3.50", "Hello\ntotal 3.50\nBye", "extra_lines"),
        ("3.25 4", "first is 3,25\nthen 4", ""),
        ("3.25", "Mean: 3,25", "decimal_comma"),
        ('*"Total: 3"', "n: total: 3", "letter_case"),
        ('*"Total: 3"', "n: Total: 3 ", "spacing"),
        ('*"Total: 3"', "n: Total: 3\n\n", "blank_lines"),
        ('"Total: 3"', "Total: 3 ", "spacing"),
        ('"Total: 3"', "Total: 3\n\n", "blank_lines"),
        ('"Total: 3\n"', "Total: 3", "final_newline"),
        ("/^yes$/m", "n: YES", ""),
    ],
)
def test_only_what_vpls_matcher_minds_is_blamed(value, printed, expected):
    assert kinds(judged([Case("", "", (value,))], [printed])) == expected


def test_a_prompt_is_not_blamed_where_it_is_allowed():
    result = judged([("1\n", "Mean: 0.50")], ["n: Mean: 0.5"], Rules(match=Match.ENDING))
    assert kinds(result) == "decimals"


def test_nor_is_it_blamed_or_quoted_beside_a_slip_of_wording(grade):
    source = "print('Type a number')\nn = input()\nprint(n, 'is the smallesst')\n"
    cases = [(f"{n}\n", f"{n} is the smallest") for n in (1, 2)]
    (slip,) = grade(source, *cases, rules=Rules(match=Match.ENDING)).diagnoses
    assert (slip.kind, slip.details["printed"]) == ("misspelt_label", "1 is the smallesst")


def test_the_answer_to_a_practice_input_is_no_slip_of_wording():
    rules = Rules(practice=(Case("", "3\n", ('"Not Good"',)),))
    assert kinds(judged([("1\n", "Good"), ("2\n", "Good")], ["Not Good"] * 2, rules)) == ""


def test_a_stray_byte_is_no_accent(grade):
    source = "import sys; sys.stdout.buffer.write(b'abc\\xb4')"
    assert "encoding" not in kinds(grade(source, ("1\n", "abc")))


def test_where_no_answer_is_nearer_the_references_is_shown():
    assert judged([("1\n", "0.0", "-0.0")], ["None"]).cases[0].evidence.expected == "0.0"


def test_the_nearest_right_answer_is_the_one_compared():
    result = judged([("1\n", "P: 0.62\nR: 0.10", "P: 0.83\nR: 0.13")], ["n: p: 0.83\nr: 0.13"])
    assert kinds(result) == "letter_case prompt"


@pytest.mark.parametrize("prompt", ["", "Type a number: "])
def test_a_program_is_compared_with_the_answer_that_has_its_prompts(prompt):
    cases = [(f"{n}\n", f"Type a number: Half: {n / 2}", f"Half: {n / 2}") for n in (3, 5)]
    assert kinds(judged(cases, [f"{prompt}half: 1.5", f"{prompt}half: 2.5"])) == "letter_case"


def test_a_slip_is_not_blamed_where_undoing_it_would_not_pass():
    assert kinds(judged([("1\n", "Total: 3")], ["total: 4"])) == ""


def test_a_wrong_answer_that_is_a_symbol_is_no_slip_of_punctuation(grade):
    cases = [(f"{code}\n", f"Character {chr(code)}") for code in (35, 70, 80, 85)]
    assert kinds(grade("print('Character', chr(int(input()) + 2))", *cases)) == ""


def test_a_prompt_that_the_statement_asks_for_is_misspelt_not_forbidden(grade):
    cases = [(f"{n}\n", f"Enter an integer > {n}") for n in (3, 4)]
    assert kinds(grade("print(input('Enter an interger > '))", *cases)) == "misspelt_label"


def test_each_slip_quotes_a_line_that_has_it():
    result = judged([("1\n", "Sum: 3\nMédia: 2\nEnd")], ["n: sum: 3\ndebug\nMedia: 2\nEnd"])
    assert {each.kind: each.details for each in result.diagnoses} == {
        "prompt": {"line": "n:"},
        "extra_lines": {"line": "debug"},
        "accents": {"expected": "Média: 2", "printed": "Media: 2"},
        "letter_case": {"expected": "Sum: 3", "printed": "sum: 3"},
    }


def test_a_named_mistake_shows_its_hint_only_to_a_program_that_reproduces_it(grade):
    outputs = {fingerprint("2\n"): fingerprint("2"), fingerprint("3\n"): fingerprint("3")}
    rules = Rules(mistakes=(Mistake("forgets to square", "Multiply it by itself.", outputs),))
    cases = [("1\n", "1"), ("2\n", "4"), ("3\n", "9")]
    (diagnosis,) = grade("print(input())", *cases, rules=rules).diagnoses
    assert (diagnosis.details["hint"], diagnosis.cases) == ("Multiply it by itself.", (1, 2))
    assert "mistake" not in kinds(grade("print(min(2, int(input())))", *cases, rules=rules))


TEXT = st.lists(
    st.sampled_from(
        [*"aA é:,.-=\n\r\t\0\x1b{}", "0", "1.5", "2", "nan", "1e999", "1e-300", "9" * 400, "n: "]
    ),
    max_size=12,
).map("".join)


@given(st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=4), st.sampled_from(list(Match)[:3]))
def test_any_output_is_reported(pairs, match):
    rules = Rules(match=match, tolerance=0.1)
    cases = [Case("", "", outputs_for([want.replace("\0", "")], rules)) for want, _ in pairs]
    outputs = [printed for _, printed in pairs]
    shown = judged(cases, outputs, rules)
    assert render_text(shown).replace("\n", "").isprintable()
