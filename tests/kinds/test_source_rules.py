import pytest

from grader.errors import GraderError
from grader.judge.exercise import Exercise, Rules, SourceRule
from grader.judge.source_rules import broken_rules
from grader.run.program import Program
from grader.spec.load import parse_spec

SELF = "class A:\n  def {0}(self, n):\n    return {1}"


def broken_at(rule, name, source, *, is_required=False, targets=()):
    exercise = Exercise(
        "e", (), Rules(source_rules=(SourceRule(rule, is_required),), targets=targets)
    )
    return [said.line for _, said in broken_rules(Program(name, {name: source.encode()}), exercise)]


@pytest.mark.parametrize(
    ("rule", "name", "source", "line"),
    [
        ("sorted", "a.py", "# sorted(x)\ns = 'sorted(x)'\nprint(sorted(s))", 3),
        ("sorted", "a.py", "order = sorted\norder([])", 1),
        ("sorted", "a.py", "x = 1\nprint(f'{sorted([x])}')", 2),
        ("sum", "a.py", "sum = sum([1])", 1),
        ("len", "a.py", "max([], key=len)", 1),
        ("sqrt", "a.py", "import math\nmath.sqrt(2)", 2),
        (".sort", "a.py", "def sort(xs):\n    xs.sort()", 2),
        ("import heapq", "a.py", "'import heapq'\nimport os, heapq as h", 2),
        ("import heapq", "a.py", "from heapq import nlargest", 1),
        ("import algorithm", "a.cpp", "// #include <algorithm>\n#include <algorithm>", 2),
        ("[::-1]", "a.py", "x = y[ : : -1]", 1),
        ("loops", "a.py", "x = 'for'\ny = [n for n in x]", 2),
        ("loops", "a.c", "int main() {\n do {} while (0); }", 2),
        ("conditionals", "a.py", "if __name__ == '__main__':\n  x = 1 if y else 2", 2),
        ("conditionals", "a.py", "match = 1\nmatch match:\n  case 1: pass", 2),
        ("conditionals", "a.java", "class A { List<?> a;\n int b = c ? 1 : 2; }", 2),
        ("recursion", "a.py", "def f(n):\n  return g(n)\ndef g(n):\n  return f(n)", 2),
        ("recursion", "a.py", SELF.format("f", "self.f(n)"), 3),
        ("recursion", "a.c", "int f(int n)\n{\n return n * f(n); }", 3),
        ("recursion", "a.js", "const f = (n) =>\n n && f(n - 1);", 2),
        ("recursion", "a.go", "func f(n int) int {\n if f(n) > 0 {\n }\n}", 2),
        ("sort", "a.cpp", "int main() {\n std::sort(a, b); }", 2),
        ("qsort", "a.c", "int main() {\n qsort(a, 1, 1, f); }", 2),
        ("goto", "a.c", "int main() {\n goto a; }", 2),
    ],
)
def test_a_use_is_found_with_its_line_and_meets_a_require(rule, name, source, line):
    assert broken_at(rule, name, source) == [line]
    assert broken_at(rule, name, source, is_required=True) == []


@pytest.mark.parametrize(
    ("rule", "name", "source"),
    [
        ("sorted", "a.py", "sorted = True\nwhile not sorted: print(sorted)"),
        ("sorted", "a.py", "def sorted(x): return x\nsorted([])"),
        ("sorted", "a.py", "def f(\n  a,\n  sorted,\n): return g(sorted)"),
        ("sorted", "a.py", "is_sorted = x.sorted"),
        ("max", "a.py", "for min, max in pairs:\n  print(min, max)"),
        ("list", "a.py", "def f(a: list[int]) -> list:\n  b: list = []"),
        (".sort", "a.py", SELF.format("sort", "n") + "\nA().sort(1)"),
        (".sort", "a.py", "def sort(x): pass\nsort([])"),
        ("import re", "a.py", "import requests\n'''\nimport re\n'''"),
        ("loops", "a.py", "fortune = x.repeat\nloop = 1"),
        ("loops", "a.rs", "impl Show for A {}"),
        ("conditionals", "a.c", "#if 1\n#endif"),
        ("conditionals", "a.ts", "function f(a?: number) { return a?.b ?? 1 }"),
        ("recursion", "a.py", SELF.format("pop", "self.items.pop()")),
        ("recursion", "a.py", SELF.format("max", "max(n)")),
        ("recursion", "a.py", "def f(n):\n  def g(): return 1\n  return g()\nf(f(1))"),
        (
            "recursion",
            "a.java",
            "class A { int f(int a) { return f(a, 0); } int f(int a, int b) {} }",
        ),
        ("recursion", "a.c", "int f(int);\nint main() { if (f(1)) { f(2); } }\nint f(int n) {}"),
        ("max", "a.c", "int main() { int max = 0; if (max < 1) max = g(max); }"),
        ("max", "a.cpp", "int main() { int max(0); }"),
    ],
)
def test_what_only_looks_like_a_use_breaks_no_forbid(rule, name, source):
    assert broken_at(rule, name, source) == []


def test_a_require_is_not_met_by_a_comment_or_by_the_students_own_test():
    source = "def f(n):\n  return n  # f(n - 1)\nfor n in range(3): print(f(f(n)))"
    for rule in ("recursion", "loops"):
        assert broken_at(rule, "a.py", source, is_required=True, targets=("f",)) == [None]
    assert broken_at("loops", "a.py", source, targets=("f",)) == []
    assert broken_at("loops", "a.c", "int f() {}\nint main() { for (;;); }", targets=("f",)) == []


@pytest.mark.parametrize(("rule", "marks"), [("[abs]", 0), ("{abs: 30%}", 70), ("[abs: 30%]", 70)])
def test_a_broken_rule_costs_all_or_what_the_file_says(course_with, grade, evaluate, rule, marks):
    course = course_with({"generators/work.yaml": f"input: []\nforbid: {rule}"}, [("-1", "1")])
    sent = {"work.py": "n = int(input())\nprint(abs(n))"}
    result = grade(course, sent)
    assert (result.grade, result.passed, result.diagnoses[0].line) == (marks, False, 2)
    evaluation = evaluate(sent, exercise=course.exercise("work"))
    assert evaluation.grade == marks / 10
    assert "not allow abs" in " ".join(evaluation.report.split())


def test_a_language_that_is_not_allowed_earns_nothing(course_with, grade):
    course = course_with({"generators/work.yaml": "input: []\nlanguages: [c, C++]"}, [("1", "1")])
    result = grade(course, {"work.py": "print(1)"})
    assert (result.grade, result.diagnoses[0].details) == (0, {"languages": "C, C++"})


def test_a_cost_must_be_a_percentage(tmp_path):
    with pytest.raises(GraderError, match=r"e\.yaml:2: .*percentage"):
        parse_spec(b"input: []\nforbid: {sorted: 3}", tmp_path / "e.yaml")
