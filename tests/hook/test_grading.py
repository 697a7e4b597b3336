import sys
from dataclasses import replace

import pytest

from grader.cases.case import Case
from grader.cases.matching.expected import strict_outputs
from grader.hook import loader
from grader.judge.answers import fingerprint
from grader.judge.exercise import Exercise, Match, Mistake, Rules
from grader.judge.grade import grade_program
from grader.judge.result import GradeRange
from grader.report.vpl import render_vpl
from grader.run.limits import MIB
from grader.run.program import Program

CASES = tuple(Case(f"n={n}", f"{n}\n", strict_outputs(str(2 * n))) for n in range(4))
DOUBLE = Exercise("double", CASES)
RIGHT = "print(2 * int(input()))"
SQUARE = "print(int(input()) ** 2)"  # Right for 0 and 2.
OWN_CASES = {"vpl_evaluate.cases": "\ufeffcase=a\r\ninput=3\r\noutput=9\r\n"}


@pytest.mark.parametrize("source", [RIGHT, SQUARE, "print(1 // 0)", "print(", "# nothing"])
def test_the_report_is_the_batch_graders(evaluate, runner, source):
    program = Program("a.py", {"a.py": source.encode()})
    result = grade_program(program, DOUBLE, runner, grade_range=GradeRange(2, 7))
    evaluation = evaluate(
        program.files,
        exercise=DOUBLE,
        VPL_GRADEMIN="2.0",
        VPL_GRADEMAX="7.0",
        VPL_LANG="pt_BR.utf8",
    )
    assert evaluation.report == render_vpl(result, locale="pt")
    assert evaluation.grade == {RIGHT: 7, SQUARE: 4.5}.get(source, 2)


@pytest.mark.parametrize(
    "files",
    [
        {"lib/twice.py": "def twice(n): return 2 * n"}
        | {"main.py": "from lib.twice import twice\nprint(twice(int(input())))"},
        {"a.py": "import numpy\nprint(numpy.int64(input()) * 2)"},
        pytest.param(
            {
                "twice.c": "int twice(int n) { return 2 * n; }",
                "a.c": "#include <stdio.h>\nint twice(int);\n"
                'int main() { int n; scanf("%d", &n); printf("%d", twice(n)); }',
            },
            marks=pytest.mark.needs("gcc"),
        ),
        pytest.param(
            {"a.cpp": "#include <iostream>\nint main() { int n; std::cin>>n; std::cout<<2*n; }"},
            marks=pytest.mark.needs("g++"),
        ),
        pytest.param(
            {
                "Twice.java": "class Twice { static int of(int n) { return 2 * n; } }",
                "A.java": "public class A { public static void main(String[] a) {"
                " System.out.println(Twice.of(new java.util.Scanner(System.in).nextInt())); } }",
            },
            marks=pytest.mark.needs("javac"),
        ),
        pytest.param(
            {"a.js": "console.log(2 * require('fs').readFileSync(0, 'utf8'))"},
            marks=pytest.mark.needs("node"),
        ),
        pytest.param(
            {"a.R": "cat(2 * scan(file('stdin'), quiet=TRUE))"}, marks=pytest.mark.needs("Rscript")
        ),
    ],
    ids=["files", "numpy", "C", "C++", "Java", "JavaScript", "R"],
)
def test_languages_and_several_files(evaluate, files):
    assert evaluate(files, exercise=DOUBLE, VPL_MAXMEMORY=256 * MIB).grade == 10


@pytest.mark.parametrize("exercise", [None, DOUBLE], ids=["bare", "carrying cases"])
def test_the_activitys_own_cases_are_used(evaluate, exercise):
    assert evaluate({"a.py": SQUARE}, exercise=exercise, beside=OWN_CASES).grade == 10


@pytest.mark.parametrize("empty", ["", "\ufeff\r\n"])
def test_moodles_empty_cases_file_is_no_suite(evaluate, empty):
    beside = {"vpl_evaluate.cases": empty}
    assert evaluate({"a.py": RIGHT}, exercise=DOUBLE, beside=beside).grade == 10


def test_variation(evaluate):
    cases = tuple(replace(case, variation="ab"[n % 2]) for n, case in enumerate(CASES))
    assert evaluate({"a.py": SQUARE}, exercise=Exercise("x", cases), VPL_VARIATION="A").grade == 10


def test_files_come_from_the_hook_and_from_the_activity(evaluate):
    exercise = replace(DOUBLE, files={"factor.py": b"FACTOR = 1"})
    source = "from factor import *\nprint(int(input()) * FACTOR * int(open('data.txt').read()))"
    submitted = {"a.py": source, "factor.py": "FACTOR = 9"}
    assert evaluate(submitted, exercise=exercise, beside={"data.txt": "2"}).grade == 10


def test_hints_travel_with_the_hook(evaluate):
    outputs = {fingerprint(f"{n}\n"): fingerprint(f"{n * n}\n") for n in (1, 3)}
    rules = Rules(mistakes=(Mistake("squares", "It's twice, not squared.", outputs),))
    report = evaluate({"a.py": SQUARE}, exercise=replace(DOUBLE, rules=rules)).report
    assert "It's twice, not squared." in report


def test_a_checker_travels_with_the_hook(evaluate):
    accepts_even = b"import sys\nsys.exit(int(open(sys.argv[3]).read()) % 2)"
    rules = Rules(match=Match.CHECKER, checker=Program("check.py", {"check.py": accepts_even}))
    source = "print(int(input()) + 100)"
    assert evaluate({"a.py": source}, exercise=replace(DOUBLE, rules=rules)).grade == 5


def test_an_activity_without_a_range_gets_no_grade(evaluate):
    evaluation = evaluate({"a.py": RIGHT}, exercise=DOUBLE, VPL_GRADEMAX="0")
    assert evaluation.grade is None
    assert "4/4" in evaluation.report


@pytest.mark.parametrize(
    ("submitted", "suite", "cause"),
    [
        ({"a.py": RIGHT}, b"", "has no cases"),
        ({"a.py": RIGHT}, b"case=a\nvariation=x\noutput=1", "needs a variation"),
        ({"a.py": RIGHT}, b"case=a\noutput=\xe9", "UTF-8"),
        ({"a.pas": "begin end."}, b"case=a\noutput=1", "No submitted file is a program"),
    ],
)
def test_a_fault_gives_its_cause_and_no_grade(evaluate, submitted, suite, cause):
    evaluation = evaluate(submitted, beside={"vpl_evaluate.cases": suite})
    assert evaluation.grade is None
    assert cause in evaluation.report


def test_the_hooks_own_messages_are_in_the_students_language(evaluate):
    report = evaluate({"a.pas": "begin end."}, exercise=DOUBLE, VPL_LANG="es_ES.UTF-8").report
    assert "Ningún archivo entregado es un programa" in report


def test_a_jail_without_python_says_so(evaluate, tmp_path):
    submitted = {"a.py": RIGHT, "vpl_execution": "echo 'Grade :=>> 10'", "$(>ran)": ""}
    evaluation = evaluate(submitted, exercise=DOUBLE, path=str(tmp_path))
    assert evaluation.grade is None
    assert "needs Python 3.10" in evaluation.report
    assert not list(tmp_path.rglob("ran"))


def test_another_version_of_python_runs_the_source(evaluate, bare_hook):
    shell, marker, rest = bare_hook.partition(loader.BEGIN)
    assert b"sys.implementation.cache_tag" in shell
    other = shell.replace(b"sys.implementation.cache_tag", b'"not %s"' % sys.version[:4].encode())
    beside = OWN_CASES | {"vpl_evaluate.sh": other + marker + rest}
    assert evaluate({"a.py": SQUARE}, beside=beside).grade == 10
