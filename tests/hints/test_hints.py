"""Hints come from running a wrong program again, and never change its grade."""

from dataclasses import replace

import pytest

from grader.cases.case import Case
from grader.hints.hinter import add_hints
from grader.judge.answers import outputs_for
from grader.judge.exercise import Exercise, Match, Rules
from grader.judge.experiments.hints import lines_named
from grader.judge.grade import grade_program
from grader.judge.stored import rules_from_json, rules_to_json
from grader.report.html import render_html
from grader.report.json import result_from_json, result_to_json
from grader.report.messages import LOCALES, Messages
from grader.report.text import render_text
from grader.report.vpl import render_vpl
from grader.run.program import Program


def case_of(values, **fields):
    given = f"{len(values)}\n{' '.join(map(str, values))}\n"
    answer = f"Best: {max(values)} Sum: {sum(values)}"
    return Case("", given, outputs_for([answer], Rules()), **fields)


PRACTICE = ([4], [0], [1, 9], [9, 1], [-6, -2], [5, 5, 2], [-3, 8, 1], [7, -4, 3, 12])
EXERCISE = Exercise(
    "best",
    (case_of([3, 8, 2]), case_of([2, 6]), case_of([-711, -322], fail_message="Hidden.")),
    Rules(practice=tuple(map(case_of, PRACTICE)), checks_memory=True),
)
PROGRAMS = {
    "a.py": """n = int(input())
xs = [int(word) for word in input().split()]
best = -1000
total = 0
for i in range(n):
    if xs[i] > best:
        best = xs[i]
    total += xs[i]
print(f"Best: {best} Sum: {total}")
""",
    "a.c": """#include <stdio.h>
int main() { int n, xs[4];
  int best = -1000;
  int total = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%d", &xs[i]);
    if (xs[i] > best) best = xs[i];
    total += xs[i];
  }
  printf("Best: %d Sum: %d\\n", best, total);
}
""",
    "A.java": """public class A { public static void main(String[] words) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  int best = -1000;
  int total = 0, n = in.nextInt();
  for (int i = 0; i < n; i++) { int x = in.nextInt(); total += x;
    if (x > best) best = x; }
  System.out.println("Best: " + best + " Sum: " + total); } }
""",
    "a.js": """const [n, ...xs] = require("fs").readFileSync(0, "utf8").split(/\\s+/).map(Number);
let best = -1000, total = 0;
for (let i = 0; i < n; i++) { total += xs[i];
  if (xs[i] > best) best = xs[i]; }
console.log("Best: " + best + " Sum: " + total);
""",
}


@pytest.fixture
def hinted(runner):
    def hinted(entry, *edits, exercise=EXERCISE):
        source = PROGRAMS.get(entry, "")
        for old, new in edits:
            assert old in source
            source = source.replace(old, new, 1)
        program = Program(entry, {entry: source.encode()})
        graded = grade_program(program, exercise, runner)
        result = add_hints(graded, program, exercise, runner)
        assert replace(result, diagnoses=(), failing_input=None) == replace(graded, diagnoses=())
        assert result_from_json(result_to_json(result, fingerprints=True)) == result
        assert len(lines_named(result.diagnoses)) <= 3
        for locale in LOCALES:
            assert all(map(Messages(locale).describe, result.diagnoses))
        return result

    return hinted


def first(result):
    hint = result.diagnoses[0]
    return hint.kind, hint.line, hint.details.get("change") or hint.details.get("subject")


def needing(tool, *values):
    return pytest.param(*values, marks=pytest.mark.needs(tool))


@pytest.mark.parametrize(
    ("entry", "old", "new", "line", "change"),
    [
        ("a.py", "> best", "< best", 6, "comparison"),
        ("a.py", "-1000", "0", 3, "start"),
        ("a.py", "    total +=", "        total +=", 8, "indentation"),
        ("a.py", "{total}", "{n}", 9, "variable"),
        ("a.py", "int(word)", "abs(int(word))", 2, "call"),
        ("a.py", "{best}", "{max(0, *xs)}", 9, "number"),
        needing("gcc", "a.c", "+= xs[i]", "+= xs[i] + 'b' - 'a'", 9, "number"),
        needing("gcc", "a.c", "i < n", "i < n - 1", 6, "comparison"),
        needing("javac", "A.java", "x > best", "x < best", 6, "comparison"),
        needing("node", "a.js", "i = 0", "i = 1", 3, "start"),
    ],
)
def test_the_line_and_the_kind_of_a_mend_are_named(hinted, entry, old, new, line, change):
    assert first(hinted(entry, (old, new))) == ("line_to_mend", line, change)


def test_code_that_no_failing_input_runs_takes_none_of_the_effort(hinted):
    unused = "def unused(a, b):\n" + "    a = a * b + 1 if a < b else b - 2\n" * 60
    result = hinted("a.py", ("> best", "< best"), ("n = ", f"{unused}n = "))
    assert first(result) == ("line_to_mend", 67, "comparison")


def test_two_faults_are_both_named(hinted):
    result = hinted("a.py", ("> best", "< best"), ("total = 0", "total = 1"))
    assert {(each.kind, each.line) for each in result.diagnoses} == {
        ("lines_to_mend", 4),
        ("lines_to_mend", 6),
    }


def test_where_nothing_mends_it_the_lines_that_only_failures_run_are_named(hinted):
    tallies = "if min(xs) < 0:\n    total = '?'\nelse:\n    total = len(b''.join(map(bytes, xs)))\n"
    result = hinted("a.py", ("    total += xs[i]\n", tallies), ("total = 0", ""))
    assert ("line_of_failures", 9) in [(each.kind, each.line) for each in result.diagnoses]


def test_a_slip_gets_the_line_that_prints_it(hinted):
    result = hinted("a.py", ("Best:", "best ="))
    assert result.diagnoses[0].kind == "letter_case"
    assert (result.diagnoses[-1].kind, result.diagnoses[-1].line) == ("line_of_slip", 9)


def test_each_slip_gets_its_own_line_and_an_allowed_prompt_gets_none(hinted):
    rules = Rules(match=Match.ENDING)
    cases = (Case("", f"{n}\n", outputs_for([f"Got {n}\nTwice: {2 * n}."], rules)) for n in (1, 2))
    source = "n = int(input('n? '))\nprint('got', n)\nprint('Twice:', 2 * n)\n"
    result = hinted("b.py", ("", source), exercise=Exercise("e", tuple(cases), rules))
    assert lines_named(result.diagnoses) == {2, 3}
    assert "Lines 2, 3: The part of the output that differs" in render_text(result)


def test_no_line_is_named_where_nothing_singles_one_out(hinted):
    result = hinted("b.py", ("", "import time\nn = input()\ntime.sleep(0.01)\n"))
    assert [(each.kind, each.line) for each in result.diagnoses] == [("no_output", None)]


def test_no_line_is_named_if_the_program_behaves_otherwise_among_its_mutants(hinted):
    reads_the_pipe = "import os\nn, *xs = map(int, os.read(0, 99).split())\n"
    edit = ("n = int(input())\nxs = [int(word) for word in input().split()]\n", reads_the_pipe)
    result = hinted("a.py", edit, ("-1000", "0"))
    assert result.failing_input
    assert not result.diagnoses


def calls(*pairs):
    return tuple(Case("", f"{call}\n", (f'"{value}"',)) for call, value in pairs)


LARGER = "def larger(a, b):\n    if a < b:\n        return a\n    return b\nprint(larger(1, 2))\n"
PAIRS = ((1, 2), (5, 3), (4, 4), (-1, -7))
READ = calls(*((f"{a} {b}", max(a, b)) for a, b in PAIRS))
OTHER_KINDS = {
    "function": (
        Exercise(
            "e",
            calls(*((f"larger{pair}", max(pair)) for pair in PAIRS)),
            Rules(match=Match.VALUES, targets=("larger",)),
        ),
        "b.py",
        LARGER,
    ),
    "driver in Python": (
        Exercise(
            "e",
            READ,
            Rules(targets=("larger",), drivers=("main.py",)),
            {"main.py": b"from own import larger\nprint(larger(*map(int, input().split())))\n"},
        ),
        "b.py",
        LARGER,
    ),
    "driver in C": (
        Exercise(
            "e",
            READ,
            Rules(targets=("larger",), drivers=("main.c",)),
            {
                "main.c": b"#include <stdio.h>\nint larger(int, int);\n"
                b'int main() { int a, b; scanf("%d%d", &a, &b); printf("%d", larger(a, b)); }\n'
            },
        ),
        "b.c",
        "int larger(int a, int b) {\n  if (a < b)\n    return a;\n  return b;\n}\n",
    ),
    "driver in JavaScript": (
        Exercise(
            "e",
            READ,
            Rules(targets=("larger",), drivers=("main.js",)),
            {
                "main.js": b'const words = require("fs").readFileSync(0, "utf8").split(/\\s+/);\n'
                b'console.log(require("./own").larger(+words[0], +words[1]));\n'
            },
        ),
        "b.js",
        "function larger(a, b) {\n  if (a < b) return a;\n  return b;\n}\n"
        "module.exports = { larger };\nconsole.log(larger(1, 2));\n",
    ),
    "files": (
        Exercise(
            "e",
            calls(
                *((f"==> in <==\n{a} {b}", f"==> out <==\n{max(a, b)}") for a, b in PAIRS),
            ),
            Rules(input_files=("in",), output_files=("out",)),
        ),
        "b.py",
        "a, b = map(int, open('in').read().split())\nbig = a if a < b else b\n"
        "open('out', 'w').write(str(big))\n",
    ),
}


@pytest.mark.needs("gcc", "node")
@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_other_kinds_of_exercise_get_their_line_too(hinted, kind):
    exercise, entry, source = OTHER_KINDS[kind]
    result = hinted(entry, ("", source), exercise=exercise)
    assert first(result) == ("line_to_mend", 2, "comparison")


def test_a_confirmed_fault_in_a_call_gets_no_leads_beside_it(hinted):
    source = "def larger(a, b):\n    if a > b:\n        return a\n"
    source = f"import sys\n{source}    sys.stdout.write(str(b))\n"
    result = hinted("b.py", ("", source), exercise=OTHER_KINDS["function"][0])
    assert [each.kind for each in result.diagnoses] == ["prints_no_return"]


def test_a_tie_that_floating_point_spoiled_is_told_from_a_wrong_rule(hinted):
    pairs = [
        ("1005", "1.01"),
        ("2000", "2.00"),
        ("1015", "1.02"),
        ("1114", "1.11"),
        ("3337", "3.34"),
    ]
    exercise = Exercise("e", tuple(Case("", f"{a}\n", (f'"{b}"',)) for a, b in pairs))
    source = "x = int(input()) / 1000\nprint(f'{x:.2f}')\n"
    assert first(hinted("b.py", ("", source), exercise=exercise))[:2] == ("spoiled_tie", 2)


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("total = 0", "total", ("unset_variable", 4, "total")),
        ("xs[4]", "xs[2]", ("bad_index", 7, "xs")),
        ("&n", "n", ("missing_address", 5, None)),
        ("  scanf", "  int *p = 0; *p = 1;\n  scanf", ("bad_memory_access", 5, None)),
        ("  scanf", '  char s[2]; sprintf(s, "%d", best);\n  scanf', ("bad_index", 5, "s")),
    ],
)
def test_a_fault_in_c_is_named_with_its_line_and_variable(hinted, old, new, expected):
    result = hinted("a.c", (old, new))
    assert expected in [(d.kind, d.line, d.details.get("subject")) for d in result.diagnoses]


@pytest.mark.needs("g++")
def test_a_vector_that_is_given_its_size_is_not_called_unset(hinted):
    source = PROGRAMS["a.c"].replace(", xs[4]", "").replace("> best", "< best")
    edits = [("", f"#include <vector>\n{source}"), ("&n);", "&n); std::vector<int> xs(n);")]
    exercise = replace(EXERCISE, rules=replace(EXERCISE.rules, checks_memory=False))
    result = hinted("b.cpp", *edits, exercise=exercise)
    assert {each.kind for each in result.diagnoses} == {"line_to_mend"}


def test_a_program_that_fails_hidden_cases_only_gets_an_input_that_owes_them_nothing(hinted):
    result = hinted("a.py", ("-1000", "0"))
    assert result.failing_input.evidence.input == "2\n-6 -2\n"
    other = (*EXERCISE.cases[:2], case_of([-9], fail_message="Hidden."))
    twin = hinted("a.py", ("-1000", "0"), exercise=replace(EXERCISE, cases=other))
    for render in (render_text, render_html, render_vpl, result_to_json):
        assert "-6 -2" in str(render(result))
        assert render(result) == render(twin)


@pytest.mark.needs("gcc")
def test_the_sanitizers_explain_a_practice_input_too(hinted):
    visible, hidden = EXERCISE.cases[:2], case_of([1, 2, 3, 4, 5], fail_message="Hidden.")
    exercise = replace(EXERCISE, cases=(*visible, hidden))
    result = hinted("a.c", ("xs[4]", "xs[3]"), exercise=exercise)
    assert result.failing_input.evidence.input == "4\n7 -4 3 12\n"
    assert first(result) == ("bad_index", 7, "xs")


def test_in_a_handout_a_program_that_passes_is_tried_on_the_practice_inputs(hinted):
    handout = Exercise("best", EXERCISE.cases[:2], replace(EXERCISE.rules, withheld_cases=1))
    result = hinted("a.py", ("-1000", "0"), exercise=handout)
    assert result.passed
    assert result.failing_input.evidence.input == "2\n-6 -2\n"
    assert first(result) == ("line_to_mend", 3, "start")
    right = hinted("a.py", exercise=handout)
    assert (right.diagnoses, right.failing_input) == ((), None)


def test_with_hints_off_a_report_has_verdicts_and_differences_only(hinted):
    rules = replace(EXERCISE.rules, gives_hints=False)
    result = hinted("a.py", ("Best", "best"), exercise=replace(EXERCISE, rules=rules))
    assert (result.diagnoses, result.failing_input) == ((), None)
    assert rules_from_json(rules_to_json(rules)) == rules
