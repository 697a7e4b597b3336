"""Causes of crashes and stopped runs, as opposed to slips in how an answer is written."""

import pytest

from grader.cases.case import Case
from grader.judge.diagnosis.readers import opens_input_twice
from grader.judge.exercise import Exercise, Rules
from grader.judge.grade import grade_program
from grader.report.messages import LOCALES, Messages
from grader.run.limits import MIB, Limits
from grader.run.program import Program


def kinds(result):
    """Each one must also have its sentence in every language."""
    assert not result.passed
    for locale in LOCALES:
        assert all(map(Messages(locale).describe, result.diagnoses))
    return " ".join(diagnosis.kind for diagnosis in result.diagnoses)


@pytest.mark.parametrize(
    ("source", "limits", "expected"),
    [
        ("while n == 2: pass", Limits(cpu_seconds=0.1), "never_ends"),
        ("while n == 5000: pass", Limits(cpu_seconds=0.1), "too_slow"),
        ("print(*range(n if n > 2 else 0))", Limits(output_bytes=1000), "too_much_output"),
        ("bytearray(n * 10**5)", Limits(memory_bytes=200 * MIB), "out_of_memory"),
    ],
)
def test_a_stopped_run_gets_the_advice_for_its_limit(grade, source, limits, expected):
    cases = [(f"{n}\n", str(n)) for n in (1, 2, 5000)]
    result = grade(f"n = int(input())\nprint(n)\n{source}", *cases, rules=Rules(limits=limits))
    assert kinds(result) == expected


@pytest.mark.parametrize(
    ("source", "line", "subject"),
    [
        ("\nimport no_such.thing", 2, "no_such"),
        ("def f():\r\n    return totl\r\nf()", 2, "totl"),
        ("import json\n\njson.loads('{')", 3, None),
    ],
)
def test_a_crash_names_the_students_own_line_and_the_name_at_fault(grade, source, line, subject):
    (cause,) = grade(source, ("1\n", "1")).diagnoses
    assert (cause.line, cause.details.get("subject")) == (line, subject)
    assert Messages().describe(cause).startswith(f"Line {line}: ")


def test_a_crash_in_a_helper_names_that_file(runner):
    program = Program("a.py", {"a.py": b"import aid", "aid.py": b"\n1 / 0"})
    (cause,) = grade_program(program, Exercise("e", (Case("", "", ("1",)),)), runner).diagnoses
    assert Messages().describe(cause).startswith("Line 2 of aid.py: There is a division by zero")


READ = "new java.util.Scanner(System.in).nextInt()"


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        (f"void main() {{ {READ}; {READ}; }}", True),
        (f"int r() {{ return {READ}; }} void main() {{ r(); r(); }}", True),
        (f"int r() throws E {{ return {READ}; }} void main() {{ for (;;) {{ r(); }} }}", True),
        (f"void main() {{ do {{ if (x) {{ {READ}; }} }} while (y); }}", True),
        (f"void solve() {{ {READ}; }} void main() {{ solve(); }}", False),
        (f"void main() {{ for (;;) {{ }} {READ}; /* {READ} */ }}", False),
        ("static Scanner in = new Scanner(System.in); void main() { r(); r(); }", False),
    ],
)
def test_a_reader_that_can_be_made_twice_is_seen(members, expected):
    program = Program("A.java", {"A.java": f"class A {{ {members} }}".encode()})
    assert opens_input_twice(program) is expected


def in_java(statement):
    return f"class Main {{ public static void main(String[] a) {{\n{statement} }} }}"


def needing(tool, *values):
    return pytest.param(*values, marks=pytest.mark.needs(tool))


@pytest.mark.needs("java")
def test_two_scanners_are_not_taken_for_reading_too_much(grade):
    source = in_java(f"System.out.println({READ} + {READ});")
    assert kinds(grade(source, ("1 2\n", "3"), entry="Main.java")) == "several_readers"


@pytest.mark.parametrize(
    ("entry", "source", "expected", "line"),
    [
        ("a.py", "int(input())", "not_a_number", 1),
        ("a.py", "len([].sort())", "no_value", 1),
        ("a.py", "max([])", "empty_collection", 1),
        ("a.py", "import math; math.sqrt(-1)", "math_domain", 1),
        ("a.py", "2.0 ** 9999", "overflow", 1),
        ("a.py", "(lambda a: a)()", "wrong_arguments", 1),
        ("a.py", "input().splitt()", "unknown_method", 1),
        ("a.py", "input() + 1", "text_and_number", 1),
        ("a.py", "f'{input():.2f}'", "text_as_number", 1),
        needing("node", "a.js", "\n[][0].length", "no_value", 2),
        needing("node", "a.js", "require('lodash')", "missing_module", 1),
        needing("Rscript", "a.R", "print(total)", "unknown_name", None),
        needing("java", "answer.java", in_java(f"{READ};"), "not_a_number", 2),
        needing(
            "g++",
            "a.cpp",
            "#include <array>\nint main() { std::array<int, 1>{}.at(2); }",
            "bad_index",
            None,
        ),
        needing(
            "gcc",
            "a.c",
            '#include <stdio.h>\nint main() { puts("OK"); return 3; }',
            "letter_case",
            None,
        ),
    ],
)
def test_a_crash_gets_its_cause(grade, entry, source, expected, line):
    result = grade(source, ("word\n", "ok"), entry=entry)
    assert (kinds(result), result.diagnoses[0].line) == (expected, line)
