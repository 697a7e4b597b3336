"""Exercises whose cases are calls."""

from random import Random

import pytest

from grader.author.generate import generate
from grader.cases.case import Input
from grader.course.handout import write_handout
from grader.course.start import KINDS, new_exercise
from grader.errors import GraderError
from grader.judge.compare.values import Values
from grader.judge.result import Status, Verdict
from grader.pytest_plugin.items import has_suite
from grader.run.driving.slicing import needed_part
from grader.run.driving.start import as_started
from grader.run.preload import libraries_for
from grader.run.program import Program
from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec

TOP_K = "def top_k(lst, k):\n    return sorted(lst, reverse=True)[:k]\n"
FILE = (
    "function: top_k\ninput:\n  - lst: {count: [1, 30], int: [-50, 50]}\n"
    "  - k: {int: [0, len(lst)]}\n"
)
CASES = [("top_k([3, 1, 4], 2)", "[4, 3]"), ("top_k([5], 0)", "[]")]


@pytest.fixture
def course(course_with):
    return course_with({"generators/work.yaml": FILE, "reference/work.py": TOP_K}, CASES)


@pytest.mark.parametrize(
    "source",
    [
        TOP_K + "print(top_k([1], 1))\nassert top_k([1, 2], 1) == [1]\nexit()",
        "print('Welcome')\nlst = input().split()\nk = int(input())\n" + TOP_K + "r = top_k(lst, k)",
        TOP_K + "def main():\n  while 1:\n    try: return top_k(input(), 1)\n    except: 0\nmain()",
        TOP_K + "top_k = top_k([1], 1)",
        TOP_K + "import pytest_absent, unittest\nunittest.main()\nopen('absent.txt')",
        "import sys\nsys.setrecursionlimit(999)\nORDER = {}\nORDER['down'] = 1\n"
        "def top_k(a, b):\n    print(a)\n    return sorted(a, reverse=ORDER['down'])[:b]",
        "T = []\ndef fill():\n    T.append(-1)\nfill()\n"
        + TOP_K.replace("reverse=True)", ")[::T[0]]"),
        "import numpy as np\ndef top_k(lst, k):\n    return np.sort(lst)[::-1][:k]",
        "from functools import wraps\ndef f(lst, k):\n    return sorted(lst)[::-1][:k]\ntop_k = f",
        "import math; print(input()); A = 1\n" + TOP_K.replace("True", "math.floor(A)"),
        TOP_K + "sorted = top_k([1], 1)\nprint(sorted)",
        "A = 1\n" + TOP_K.replace("True", "A") + "print(top_k([1], 1))\nA = 0\ndel A",
        "A = [1]\n" + TOP_K.replace("True", "A[0]") + "with open('no') as f:\n    print(A)",
        "import os, sys\n" + TOP_K + "os.chdir(os.path.join('no'))\nif sys.argv[1]: exit()",
        (TOP_K + "print(input())\n").replace("\n", "\r"),
        "\ufeffprint(input())\r\n" + TOP_K.replace("\n", "\r\n"),
        "R = {}\ndef enter(f): R[1] = f\n@enter\n"
        + TOP_K.replace("top_k", "one")
        + "def top_k(a, k): return R[1](a, k)",
        "sorted = None\ndef top_k(xs, n):\n    xs.sort()\n"
        "    return [float(x) for x in xs[::-1][:n]]",
    ],
)
def test_nothing_beside_a_right_function_costs_it_marks(course, grade, source):
    assert grade(course, {"work.py": source}).grade == 100


def test_the_file_that_defines_the_function_is_the_answer(course, grade):
    sent = {"main.py": "from lab import top_k\nprint(top_k([int(input())], 1))"}
    sent |= {"lab.py": "import noisy\n" + TOP_K + "    noisy", "noisy.py": "print('loaded')"}
    result = grade(course, sent)
    assert (result.file, result.grade) == ("lab.py", 100)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (TOP_K.replace("return ", "print(").replace("[:k]", "[:k])"), "prints_no_return"),
        (TOP_K.replace("return ", "best = "), "no_return"),
        (TOP_K.replace("top_k", "topk"), "not_defined"),
    ],
)
def test_a_student_is_told_why_nothing_came_back(course, grade, source, kind):
    result = grade(course, {"work.py": source})
    assert (result.grade, [one.kind for one in result.diagnoses]) == (0, [kind])


TWICE = "top_k([], 1)\n# again\ntop_k([], 1)"
GROWING = "xs = [1]\ntop_k(xs, 1);\nxs"


@pytest.mark.parametrize(
    ("case", "answer", "body", "kind"),
    [
        (GROWING, "[1, 1]", "a = a + [k]", "argument_unchanged"),
        (GROWING, "[1]", "a.append(k)", "argument_changed"),
        ("top_k([], 1)", "raises ValueError", "pass", "not_raised"),
        (TWICE, "[1]\n[1]", "b += [k]; return b", "keeps_state"),
    ],
)
def test_a_student_is_told_what_a_call_did_besides(course_with, grade, case, answer, body, kind):
    course = course_with({"generators/work.yaml": FILE}, [(case, answer)])
    result = grade(course, {"work.py": f"def top_k(a, k, b=[]):\n    {body}"})
    assert [one.kind for one in result.diagnoses] == [kind]


def test_a_tolerance_needs_no_other_key(course_with, grade):
    course = course_with(
        {"generators/work.yaml": FILE + "tolerance: 0.01"}, [("top_k([], 1)", "[0.333]")]
    )
    assert grade(course, {"work.py": "def top_k(a, k): return [0.33]"}).grade == 100
    assert grade(course, {"work.py": "def top_k(a, k): return [0.3]"}).grade == 0


def test_a_crash_names_the_students_own_line(course, grade):
    result = grade(course, {"work.py": "print(1)\n\ndef top_k(a, k):\n    return a[9]"})
    assert result.cases[0].verdict is Verdict.CRASHED
    assert result.diagnoses[0].line == 4
    assert "grader_caller" not in result.cases[0].evidence.stderr
    assert grade(course, {"work.py": TOP_K + "("}).status is Status.COMPILE_ERROR
    assert grade(course, {"work.c": "int top_k;"}).diagnoses[0].kind == "other_language"


def test_the_expected_value_is_nowhere_in_the_students_process(course_with, grade):
    course = course_with({"generators/work.yaml": FILE}, [("top_k([1], 1)", "'s3cr3t'")])
    searching = """import gc, os
def top_k(a, k):
    seen = [repr(one) for one in gc.get_objects()] + [open(n, 'rb').read() for n in os.listdir()]
    return [one for one in seen if 's3' + chr(99) + 'r3t' in str(one)]"""
    assert grade(course, {"work.py": searching}).cases[0].evidence.printed == "[]\n"


@pytest.mark.parametrize(
    ("expected", "printed", "is_right"),
    [
        ("{1, 2}", "{2, 1}", True),
        ("{'a': 0.3, 'b': 1}", "{'b': 1.0, 'a': 0.30000000000000004}", True),
        ("[nan, -inf]", "[nan, -inf]", True),
        ("iter([1])", "[1]", True),
        ("[1]", "iter([1])", False),
        ("[1, 2]", "(1, 2)", False),
        ("3", "'3'", False),
        ("0.5", "0.500001", False),
        ("100000000000000001", "1e17", False),
        ("0", "1.4e-14", True),
        ("12345678", "12345678.5", False),
        ("{0.3, 1.0}", "{1, 0.30000000000000004}", True),
        ("3.50", "3.5", False),
        ("  1", "1", False),
        ("1,2", "1, 2", False),
        ("1\n2", "1", False),
        ("[1]", "[" * 5000, False),
    ],
)
def test_values_are_compared_and_not_their_text(expected, printed, is_right):
    assert Values(expected).check(printed.encode()).is_right is is_right


def test_no_library_is_loaded_for_calls_that_need_none(course, course_with):
    program = Program("work.py", {"work.py": TOP_K.encode()})
    assert libraries_for(as_started(course.exercise("work").prepared(program))) == set()
    with_arrays = course_with({}, [("top_k(np.array([1]), 1)", "[1]")]).exercise("work")
    assert libraries_for(as_started(with_arrays.prepared(program))) == {"numpy"}


def test_slicing_keeps_the_lines_where_they_were():
    source = b"import os\nA = 1\nprint(A)\n\ndef f():\n    return A\nif __name__:\n    f()\n"
    assert needed_part(source, ["f"]) == b"\nA = 1\n\n\ndef f():\n    return A\n\n\n"


DESCRIPTIONS = {
    "def f(xs, n): return 1": "[{xs: {count: [0, 5], text: [0, 4]}, n: {decimal: [0, 9]}}]",
    "def f(m: 'np.ndarray', on: bool): return 1": "[r: {int: [1, 3]}, m: {repeat: r, count: 2, "
    "int: [0, 9]}, on: {choice: [0, 1]}]",
    "def f(d: dict[str, float], s: set[int], *, p: tuple): return 1": "[d: {repeat: [0, 4], line: "
    "{k: {text: [1, 3]}, v: {int: [0, 9]}}}, s: {count: [0, 4], int: [0, 9]}, p: {line: {x: a}}]",
    "def f(xs): xs.sort()": "[xs: {repeat: [0, 900], either: [{int: [0, 9]}, {word: [9, 9]}]}]",
    "class f:\n size = 0\n def push(s, x): 0\n def __len__(s): return 0": "[calls: "
    "{repeat: [0, 5], either: [{line: {m: push, x: {word: 2}}}, "
    "{line: {m: len}}, {line: {m: size}}]}]",
}


@pytest.mark.parametrize("reference", DESCRIPTIONS)
def test_a_call_is_python_and_reads_back_as_the_input_that_it_was_made_from(course_with, reference):
    file = f"function: f\ninput: {DESCRIPTIONS[reference]}"
    path = course_with({"generators/f.yaml": file, "reference/f.py": reference}).spec_path("f")
    inputs, rng = inputs_for(load_spec(path), path), Random(0)
    for _ in range(25):
        call = inputs.read(inputs.sample(rng)).stdin
        compile(call, "case", "exec")
        again = inputs.text_of(Input(call))
        assert inputs.problem(again) is None, call
        assert inputs.read(again).stdin == call


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("top_k", "top"), "work.yaml:1: .* has no 'def top'.* Did you mean 'top_k'"),
        (("  - k:", "  - n:"), "the parameter k is not described"),
        (("len(lst)]}", "len(lst)]}\n  - z: {int: 1}"), "z is neither a parameter"),
        (("len(lst)", "size"), "work.yaml:4: "),
        (("len(lst)]}", "len(lst)]}\nexamples: ['top_k([99], 1)']"), "99 is not from -50 to 50"),
        (("len(lst)]}", "len(lst)]}\nforbid: sorted"), "work.py:2: .* not allow sorted"),
    ],
)
def test_a_mistake_in_the_exercise_file_is_named(course_with, runner, edit, message):
    course = course_with({"generators/work.yaml": FILE.replace(*edit), "reference/work.py": TOP_K})
    with pytest.raises(GraderError, match=message):
        generate(course, "work", runner=runner)


@pytest.mark.parametrize(
    ("menu", "message"),
    [
        ("{method: psuh, x: {int: 1}}", "no method or attribute psuh. Did you mean 'push'"),
        ("{method: push}", "push takes x, and its line gives 0"),
        ("{method: str}}]\nraises: ValueErorr\n#", "no exception ValueErorr. Did you mean"),
    ],
)
def test_a_mistake_in_the_calls_on_an_object_is_named(course_with, menu, message):
    file = f"class: A\ninput: [calls: {{repeat: 3, line: {menu}}}]"
    files = {"generators/a.yaml": file, "reference/a.py": "class A:\n def push(s, x): 0"}
    path = course_with(files).spec_path("a")
    with pytest.raises(GraderError, match=message):
        inputs_for(load_spec(path), path)


def test_cases_on_an_object_end_with_its_queries_and_some_run_twice(course_with):
    course = course_with({})
    new_exercise(course, "work", kind="class")
    path = course.spec_path("work")
    inputs, rng = inputs_for(load_spec(path), path), Random(0)
    calls = [inputs.read(inputs.sample(rng)).stdin for _ in range(40)]
    assert all(call.endswith("account.balance()\n") for call in calls)
    assert {call.count("Account(") for call in calls} == {1, 2}


# An edit of each kind's starter that makes it wrong.
WRONG = {
    "function": (
        "return sorted(numbers, reverse=True)",
        "numbers.sort(reverse=True); return numbers",
    ),
    "class": ("amount > self", "amount >= self"),
    "driver": ("] > v", "] >= v"),
    "files": (">= least", "> least"),
}


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("kind", KINDS[1:])
def test_each_kind_goes_from_new_to_the_handout_and_the_hook(
    course_with, runner, grade, evaluate, tmp_path, kind
):
    course = course_with({})
    new_exercise(course, "work", kind=kind)
    generate(course, "work", runner=runner)
    path = course.reference_path("work")
    wrong = {path.name: path.read_text().replace(*WRONG[kind])}
    assert grade(course, {path.name: path.read_text()}).grade == 100
    assert 0 < (marks := grade(course, wrong).grade) < 100
    assert evaluate(wrong, exercise=course.exercise("work"), VPL_GRADEMAX="100").grade == marks

    write_handout(course, tmp_path / "handout")
    handout = type(course)(tmp_path / "handout")
    assert grade(handout, {path.name: path.read_text()}).grade == 100
    for starter in (tmp_path / "handout").glob("starter/*"):
        result = grade(course, {starter.name: starter.read_text()})
        assert result.status is Status.GRADED and result.grade < 60
        assert not has_suite(starter, None, is_named=False)  # `pytest --grader` passes it over.
    assert (tmp_path / "handout/starter").is_dir() is (kind != "files")


def test_new_proposes_the_input_from_annotations(course_with):
    source = "def f(a: list[list[int]], b: dict[str, float], c: tuple[int, bool], d): return 1"
    course = course_with({"reference/work.py": source})
    new_exercise(course, "work")
    path = course.spec_path("work")
    inputs = inputs_for(load_spec(path), path)
    calls = [inputs.read(inputs.sample(Random(seed), size=2)).stdin for seed in range(9)]
    kinds = {
        tuple(map(type, eval(call.split("\n")[0], {"f": lambda *given: given}))) for call in calls
    }
    assert kinds == {(list, dict, tuple, int)}
