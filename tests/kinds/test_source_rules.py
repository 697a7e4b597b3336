import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import GraderError
from grader.judge.exercise import Exercise, Rules, SourceRule
from grader.judge.source_rules import broken_rules
from grader.languages.known import LANGUAGES
from grader.run.program import Program
from grader.spec.load import parse_spec

PIECES = [
    *"f g ( ) { } [ ] < > = => -> :: . , : ; ? | \\ # define def fn func function class".split(),
    *"const operator lambda if for while import 0 f'{f}' `${f}` f(f)".split(),
    "\n",
]
SELF = "class A:\n  def {0}(self, n):\n    return {1}"


def broken_at(rule, name, source, *, is_required=False, targets=(), others=None):
    exercise = Exercise(
        "e", (), Rules(source_rules=(SourceRule(rule, is_required),), targets=targets)
    )
    program = Program(name, {name: source.encode(), **(others or {})})
    return [said.line for _, said in broken_rules(program, exercise)]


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
        ("loops", "a.c", "int main() {\n do {} while (n); }", 2),
        ("conditionals", "a.py", "if __name__ == '__main__':\n  x = 1 if y else 2", 2),
        ("conditionals", "a.py", "match = 1\nmatch match:\n  case 1: pass", 2),
        ("conditionals", "a.java", "class A { List<?> a;\n int b = c ? 1 : 2; }", 2),
        ("recursion", "a.py", "def f(n):\n  return g(n)\ndef g(n):\n  return f(n)", 2),
        ("recursion", "a.py", SELF.format("f", "self.f(n)"), 3),
        ("recursion", "a.c", "int f(int n)\n{\n return n ? f(n) : 1; }", 3),
        ("recursion", "a.js", "const f = (n) =>\n n && f(n - 1);", 2),
        ("recursion", "a.go", "func f(n int) int {\n if f(n) > 0 {\n }\n}", 2),
        ("sort", "a.cpp", "int main() {\n std::sort(a, b); }", 2),
        ("qsort", "a.c", "int main() {\n qsort(a, 1, 1, f); }", 2),
        ("sorted", "a.py", "from builtins import sorted as s\ns(x)", 2),
        ("math.sqrt", "a.py", "from math import sqrt\nsqrt(2)", 2),
        ("Arrays.sort", "a.java", "class A { void f() { Arrays.sort(a); } }", 1),
        ("ArrayList", "a.java", "class A { List<Integer> a = new ArrayList<>(); }", 1),
        ("vector", "a.cpp", "int main(){ vector<string> v; }", 1),
        ("sort", "a.java", "class A { static void sort(int[] a) { Arrays.sort(a); } }", 1),
        ("sort", "a.py", "def sort(a):\n  a.sort()", 2),
        ("strlen", "a.c", "int main(){ if (a > strlen(s)) ; }", 1),
        ("strlen", "a.c", "int main(){ n = 2 * strlen(s); }", 1),
        (".sort", "a.js", "function sort(a) { return a.sort() }", 1),
        (".sort", "a.java", "class A { static void sort(List a) { a.sort(null); } }", 1),
        ("import sort", "a.go", 'import (\n"fmt"\n"sort"\n)', 3),
        ("max", "a.py", "def f(a):\n  m = max(a)\ndef g():\n  max = 1", 2),
        (
            "recursion",
            "a.java",
            "class A { static int f(int n) { return n > 0 ? A.f(n) : 0; } }",
            1,
        ),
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
        ("sorted", "a.py", "x = A()\nis_sorted = x.sorted"),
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
        ("loops", "a.js", "const o = {for: 1}; Symbol.for('a'); x?.for"),
        ("loops", "a.js", "const r = s.split(/for|while/); if (x) /for/.test(s)"),
        ("loops", "a.js", "const s = `a ${b ? `for` : `while`} c`"),
        ("conditionals", "a.js", "const ok = s => /a?b/.test(s)"),
        ("conditionals", "a.js", "const ok = a && b ||\n  /colou?r/.test(s)"),
        ("conditionals", "a.js", "if (require.main === module) main()"),
        ("conditionals", "a.py", "if '__main__' == __name__:\n  main()"),
        ("conditionals", "a.py", "if (__name__ == '__main__'):\n  main()"),
        ("conditionals", "a.py", "x = f'{n:if}'"),
        ("conditionals", "a.c", "#if 0\nif (x) y();\n#endif\nint main(){}"),
        ("loops", "a.c", "#if 0\nfor (;;) y();\n#endif\nint main(){}"),
        ("loops", "a.c", "#define SWAP(a,b) do { int t=a; a=b; b=t; } while (0)\nint main(){}"),
        ("loops", "a.c", "// a note \\\nfor this\nint main(){}"),
        ("loops", "a.c", "#pragma message for\n#warning wait for it\nint main(){}"),
        ("loops", "a.rs", "impl<T>\n Show\n for A {}"),
        ("loops", "a.rs", "fn a<F>(f: F) where F: for<'a> Fn(&'a str) {}"),
        ("loops", "a.rs", "/* a /* b */ for x */ fn main(){}"),
        ("conditionals", "a.rs", "fn f() -> Option<i32> { let a = g()?; Some(a) }"),
        ("loops", "a.r", "x <- rep(1,3) # for\ny <- `for`"),
        ("recursion", "a.cpp", "int max(int a,int b,int c) { return max(max(a,b),c); }"),
        ("recursion", "a.cpp", "void sort(vector<int>& v) { sort(v.begin(), v.end()); }"),
        ("recursion", "a.cpp", "void swap(P& a, P& b) { swap(a.x, b.x); }"),
        ("recursion", "a.js", "class A { parseInt(s) { return parseInt(s); } }"),
        ("recursion", "a.go", "func (s *S) len() int { return len(s.a) }"),
        ("recursion", "a.go", "func (s S) Sum() int { return Sum(s.a) }"),
        ("recursion", "a.rs", "impl A { fn max(&self) -> i32 { max(self.a, self.b) } }"),
        ("recursion", "a.py", "def f(n):\n  from math import f\n  return f(n)"),
        ("recursion", "a.py", "class A:\n  @staticmethod\n  def max(a):\n    return max(a)"),
        ("recursion", "a.r", "mean <- function(x) base::mean(x)"),
        ("sorted", "a.py", "def f(x):\n  sorted = []\n  return sorted"),
        ("sorted", "a.py", "def f(x):\n  return g(x, sorted=True)"),
        ("max", "a.py", "def f(x):\n  with a as max:\n    return max"),
        ("max", "a.py", "max: int = 0\nprint(max)"),
        ("max", "a.py", "class A:\n  max: int\n"),
        ("max", "a.py", "print(f'max: {a}', f'{{max(a)}}')"),
        ("list", "a.py", "def f(a):\n  assert isinstance(a, list)"),
        ("list", "a.py", "def f(a):\n  b: dict[str, list] = {}"),
        ("sum", "a.py", "def f(a):\n  def sum(x): return 1\n  return sum(a)"),
        ("max", "a.c", "#define max(a,b) ((a)>(b)?(a):(b))\nint main(){ return max(1,2); }"),
        ("max", "a.cpp", "int main(){ auto max = [](int a){return a;}; max(1); }"),
        ("max", "a.cpp", "struct A { int max; A(int m) : max(m) {} };"),
        ("max", "a.cpp", "int main(){ int a = numeric_limits<int>::max(); }"),
        ("sort", "a.cpp", "void Sorter::sort(int a) const\n{ }\nint main(){ s.sort(1); }"),
        ("Stack", "a.java", "class Stack { }\nclass A { Stack s = new Stack(); }"),
        ("stack", "a.cpp", "template<class T> struct stack { };\nint main(){ stack<int> s; }"),
        ("deque", "a.py", "class deque:\n  pass\nd = deque()"),
        ("max", "a.go", "func main() { max := func(a int) int { return a }; max(1) }"),
        ("max", "a.rs", "fn main() { let max = |a: i32| a; max(1); }"),
        ("max", "a.rs", "fn main() { let m = i32::MAX; let max = 1; }"),
        ("max", "a.js", "function f(a, max) { return max(a) }"),
        ("max", "a.js", "const max = a => a; max(1)"),
        ("max", "a.js", "const o = { max: (a) => a }; o.max(1)"),
        ("max", "a.ts", "function max<T>(a: T): T { return a }\nmax(1)"),
        ("max", "a.ts", "const max = (a: number): number => a;\nmax(1)"),
        ("max", "a.ts", "const max: F = (a) => a;\nmax(1)"),
        ("max", "a.ts", "function max(a: number): { v: number } { return a }\nmax(1)"),
        ("max", "a.go", "func max[T any](a T) T { return a }\nfunc main() { max(1) }"),
        ("max", "a.r", "my.max <- function(a) a\nmy.max(1)"),
        ("sort", "a.r", "is.sort <- 1\nbubble.sort <- function(a) a\nbubble.sort(1)"),
        ("import math", "a.js", "const math = require('./mine')"),
        ("import sort", "a.rs", "use crate::util::sort;"),
        ("import string", "a.cpp", '#include "my/string.h"'),
        ("import heapq", "a.py", "from . import heapq"),
    ],
)
def test_what_only_looks_like_a_use_breaks_no_forbid(rule, name, source):
    assert broken_at(rule, name, source) == []


@pytest.mark.parametrize(
    ("rule", "name", "source"),
    [
        ("recursion", "a.ts", "function f<T>(n: T[]): T[] { return f(n) }"),
        ("recursion", "a.ts", "const f = (n: number): number => n ? f(n-1) : 0"),
        ("recursion", "a.ts", "const f: F = (n) => n ? f(n-1) : 0"),
        ("recursion", "a.ts", "function f(n: number): {a: number} { return f(n) }"),
        ("recursion", "a.js", "const f = n => n ? f(n-1) : 0"),
        ("recursion", "a.js", "const o = { f: function(n) { return this.f(n) } }"),
        ("recursion", "a.js", "console.log((function go(n) { return go(n) })(1))"),
        ("recursion", "a.js", "function* f(n) { yield* f(n) }"),
        ("recursion", "a.go", "func f[T any](n T) T { return f(n) }"),
        ("recursion", "a.go", "func f(n int) (a, b int) { return f(n) }"),
        ("recursion", "a.go", "func f(n int) big.Int { return f(n) }"),
        ("recursion", "a.go", "func f(n int) map[int]struct{} { return f(n) }"),
        ("recursion", "a.cpp", "auto f(int n)\n  -> int\n{ return f(n); }"),
        ("recursion", "a.c", "#define AGAIN f(n-1)\nint f(int n) { return AGAIN; }"),
        ("recursion", "a.java", "class A { static IntUnaryOperator f = n -> A.f.applyAsInt(n); }"),
        ("recursion", "a.rs", "fn f(n: u32)\n -> u32 { f(n) }"),
        ("recursion", "a.rs", "fn f<F: Fn(i32)>(n: F) -> [u8; 2] { f(n) }"),
        ("recursion", "a.r", "f <- function(n) if (n) n * Recall(n-1) else 1"),
        ("recursion", "a.r", "my.f <- function(n)\n  if (n) my.f(n-1) else 1"),
        ("recursion", "a.r", "f <- \\(n) if (n) f(n-1) else 1"),
        ("recursion", "a.py", "f = lambda n: n and f(n-1)"),
        ("recursion", "a.py", "class N:\n  def __init__(s, n):\n    s.next = N(n-1)"),
        ("recursion", "a.py", "class N:\n  def __len__(s):\n    return 1 + len(s.next)"),
        ("recursion", "a.py", "def f(n, g):\n  return g(n-1, g)\nf(1, f)"),
        ("recursion", "a.py", "def f(n):\n  '''x\ny'''\n  return list(map(f, n))"),
        ("loops", "a.c", "#define REP(i,n) for(int i=0;i<n;i++)\nint main(){REP(i,2);}"),
        ("loops", "a.js", "a.forEach(x => x)"),
        ("conditionals", "a.rs", "fn main(){ let Some(a) = b else { return }; }"),
        ("conditionals", "a.java", "class A { int a = x <y ? 1 : 2; }"),
        ("conditionals", "a.js", "x = a ?.5 : 1"),
        ("conditionals", "a.r", "x <- ifelse(a, 1, 2)"),
        ("conditionals", "a.r", "x <- switch(a, 1, 2)"),
        ("import math", "a.go", 'import (\n\t"fmt"\n\t"math"\n)'),
        ("import math", "a.cpp", "#include <cmath>"),
        ("import vector", "a.cpp", "#include <bits/stdc++.h>"),
        ("import java.util.ArrayList", "a.java", "import java.util.*;"),
        ("import os.path", "a.py", "import os"),
        ("import numpy", "a.py", "import os, \\\n numpy"),
        ("math.sqrt", "a.py", "from math import sqrt\nsqrt(2)"),
        ("np.dot", "a.py", "import numpy\nnumpy.dot(a,b)"),
        (".append", "a.py", "a.append(1)"),
        ("std::sort", "a.cpp", "using namespace std;\nint main(){ sort(a,b); }"),
        (
            "recursion",
            "a.cpp",
            "struct A { int operator()(int n) { return n ? (*this)(0) : 1; } };",
        ),
    ],
)
def test_an_unusual_or_doubtful_use_meets_a_require(rule, name, source):
    assert broken_at(rule, name, source, is_required=True) == []


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "def total(xs):\n  total = 0\n  for x in xs: total += x\n  return total"),
        ("a.py", "class A(B):\n  def __init__(self): super().__init__()\nA()"),
        ("a.c", "int f(int);\nint main() { if (f(1)) { f(2); } }\nint f(int n) { return n; }"),
        ("a.cpp", "int g(int n) { return n; }\nint main() { cout << g(g(1)); }"),
        ("a.java", "class A { A() {} static void main(String[] a) { new A(); } }"),
        ("a.ts", "const f = (n: number): number => n;\nf(f(1));"),
        ("a.go", "func f(n int) int { return n }\nfunc main() {\n if f(1) > 0 {\n f(2) } }"),
        ("a.rs", "fn f(n: u32) -> u32 { n }\nfn main() { while f(1) > 0 { f(2); } }"),
        ("a.r", "f <- function(n) n\nf(f(1))"),
    ],
)
def test_a_program_without_recursion_does_not_meet_a_require_of_it(name, source):
    assert broken_at("recursion", name, source, is_required=True) == [None]


def test_a_name_from_the_students_other_file_is_not_the_librarys():
    others = {"mine.py": b"def max(a): return a"}
    for source in ("from mine import max\nmax(1)", "import mine\nmine.max(1)"):
        assert broken_at("max", "a.py", source, others=others) == []


def test_a_helper_of_the_students_own_main_is_free_of_the_rules():
    source = "void show() {\n for (;;); }\nint f() { %s; }\nint main() { show(); }"
    assert broken_at("loops", "a.c", source % "", targets=("f",)) == []
    assert broken_at("loops", "a.c", source % "", targets=("f",), is_required=True) == [None]
    assert broken_at("loops", "a.c", source % "show()", targets=("f",)) == [2]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(LANGUAGES), st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_text_can_be_checked_and_what_is_certain_is_possible(language, pieces):
    name, source = f"a{language.extensions[0]}", " ".join(pieces)
    for rule in ("loops", "conditionals", "f", ".f", "import f", "recursion"):
        is_used = broken_at(rule, name, source, targets=("f",))
        is_absent = broken_at(rule, name, source, targets=("f",), is_required=True)
        assert not (is_used and is_absent)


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
