"""Exercises in which the instructor's file calls the student's code."""

import os
import subprocess
from random import Random

import pytest

from grader.author.fairness.oracle import open_oracle
from grader.cases.matching.match import matches
from grader.cases.read import parse_cases
from grader.course.stubs import stub_of
from grader.exchange.vpl.export import export_exercise
from grader.judge.result import Status
from grader.languages.known import CPP, GO, PYTHON

CASES = [("3", "6"), ("-4", "-8")]
# For each extension: the driver, the function, and a main program that prints the same answers.
SOURCES = {
    "c": (
        "#include <stdio.h>\nint twice(int);\n"
        'int main() { int n; scanf("%d", &n); printf("%d", twice(n)); }',
        "int twice(int n) { return 2 * n; }\n",
        '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }',
    ),
    "cpp": (
        '#include <cstdio>\n#include "student.hpp"\n'
        'int main() { int n; scanf("%d", &n); printf("%d", twice(n)); }',
        "template <class T> T twice(T n) { return 2 * n; }\n",
        '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }',
    ),
    "py": (
        "import sys\nfrom solution import twice\nprint(twice(int(sys.stdin.read())))",
        "def twice(n):\n    return 2 * n\n",
        "print(2 * int(input()))\nexit()",
    ),
    "js": (
        "const {twice} = require('./answer');\nconsole.log(twice(+require('fs').readFileSync(0)));",
        "const two = Math.log(4) / Math.log(2), twice = (n) => 2 * n + two - 2;\n"
        "module.exports = {twice};\n",
        "const n = require('fs').readFileSync(0);\nconsole.info(2 * n);\nprocess.exit();",
    ),
    "java": (
        "public class Main { public static void main(String[] a) {\n"
        "  System.out.println(Work.twice(new java.util.Scanner(System.in).nextInt())); } }",
        "package lab4;\nclass Work {\n  static int twice(int n) { return 2 * n; }\n}\n",
        "class Main { public static void main(String[] a) {\n"
        "  System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
    ),
    "go": (
        'package main\nimport "fmt"\n'
        "func main() { var n int; fmt.Scan(&n); fmt.Println(twice(n)) }",
        'package main\nimport "fmt"\nvar _ = fmt.Sprint\nfunc twice(n int) int { return 2 * n }\n',
        "func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }",
    ),
}
TOOLS = {"c": "gcc", "cpp": "g++", "py": "python3", "js": "node", "java": "javac", "go": "go"}


def each(extensions):
    return [pytest.param(one, marks=pytest.mark.needs(TOOLS[one])) for one in extensions]


@pytest.fixture
def course(course_with, extension):
    driver, function, _ = SOURCES[extension]
    name = f"{'Main' if extension == 'java' else 'main'}.{extension}"
    files = {f"reference/work/files/{name}": driver, f"reference/work.{extension}": function}
    file = f"driver: {name}\ninput: [n: {{int: [-99, 99]}}]"
    return course_with(files | {"generators/work.yaml": file}, CASES)


@pytest.mark.parametrize("extension", each(SOURCES))
def test_a_main_beside_the_function_is_ignored_and_earns_nothing_alone(course, grade, extension):
    _, function, main = SOURCES[extension]
    assert grade(course, {f"main.{extension}": function + main}).grade == 100
    assert grade(course, {f"a.{extension}": function.replace("2 *", "3 *") + main}).grade == 0
    result = grade(course, {f"work.{extension}": main})
    assert (result.grade, result.diagnoses[0].kind) == (0, "not_defined")


@pytest.mark.parametrize("extension", each(["cpp"]))
def test_the_answer_may_be_a_header_beside_the_students_own_main(course, grade):
    sent = {"student.hpp": SOURCES["cpp"][1], "main.cpp": SOURCES["cpp"][2]}
    assert grade(course, sent).grade == 100
    assert grade(course, {"work.py": "def twice(n): 0"}).status is Status.EMPTY


@pytest.mark.needs("gcc")
def test_a_helper_may_have_the_name_of_one_in_the_driver(course_with, grade):
    driver, function, _ = SOURCES["c"]
    helper = "int same(int n) { return %s; }\n"
    files = {"reference/work/files/main.c": helper % "0" + driver, "reference/work.c": function}
    course = course_with(files | {"generators/work.yaml": "driver: main.c\ninput: []"}, CASES)
    assert grade(course, {"a.c": helper % "n" + function.replace("* n", "* same(n)")}).grade == 100


@pytest.mark.parametrize(
    ("language", "reference", "starter"),
    [
        (
            GO,
            'package main\nimport (\n"sort"\n)\ntype P struct { x int }\nfunc f(p P) { sort.X() }',
            'package main type P struct { x int } func f(p P) { panic("not written") }',
        ),
        (
            CPP,
            "#define N 9\n#define KEY 7\ntemplate <class T>\nT f(T a[N])\n{ return KEY; }",
            "#define N 9 template <class T> T f(T a[N]) { }",
        ),
        (
            CPP,
            "class A {\n  int n;\npublic:\n  A() : n(7) {}\n  int f() { return n; }\n};",
            "class A { public: A() { } int f() { } };",
        ),
        (
            PYTHON,
            "import heapq, numpy as np\nclass A:\n @property\n def f(s: np.ndarray): heapq.x()",
            "import numpy as np class A: @property def f(s: np.ndarray): pass",
        ),
    ],
)
def test_a_starter_has_what_the_signatures_need_and_none_of_the_method(
    language, reference, starter
):
    assert stub_of(reference, language, ["A", "f"]).split() == starter.split()


@pytest.mark.parametrize("extension", each(["c", "py", "js", "java"]))
def test_all_mutants_of_the_reference_run_in_one_process(course, runner, extension):
    with open_oracle(course, "work", runner) as oracle:
        assert oracle.observer.is_batched
        given = oracle.reference.input_for("7\n", Random(0))
        assert oracle.answers([given])[0].printed == "14"


def stock_grade(course, folder, name, source):
    """The cases that pass when a submission is built and run by the exported `vpl_run.sh`."""
    export = export_exercise(course, "work")
    files = {path.removeprefix("files/"): content for path, content in export.files.items()}
    files |= {
        name: source.encode(),
        "vpl_environment.sh": f'export VPL_SUBFILES="{name}\n"'.encode(),
    }
    for path, content in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(content)
    jail = {"cwd": folder, "env": {"PATH": os.environ["PATH"]}, "timeout": 60}
    subprocess.run(["bash", "vpl_run.sh"], check=True, **jail)
    passed = 0
    for case in parse_cases(files["vpl_evaluate.cases"], source=""):
        merged = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        printed = subprocess.run("./vpl_execution", input=case.input, **merged, **jail).stdout
        passed += any(matches(value, printed) for value in case.outputs)
    return passed


@pytest.mark.parametrize("extension", each(["c", "cpp", "py", "js", "java"]))
def test_stock_vpl_is_given_a_script_that_runs_the_driver(course, home, extension):
    _, function, main = SOURCES[extension]
    source = function + (main if extension != "js" else "")
    assert stock_grade(course, home, f"Work.{extension}", source) == 2


def test_stock_vpl_is_given_a_script_that_makes_the_calls(course_with, home):
    files = {"generators/work.yaml": "function: f\ninput: []", "reference/work.py": "def f(): 0"}
    course = course_with(files, [("f(1)", "{'a': 0.3, 'b': 1.0}"), ("f(2)", "{'a': 0.3, 'b': 3}")])
    source = "import warnings\ndef f(n):\n    print(n)\n    warnings.warn('x')\n"
    source += "    return {'b': n, 'a': 0.1 + 0.2}\nprint(f(input()))"
    assert stock_grade(course, home, "a b.py", source) == 1
