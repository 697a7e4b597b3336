import json

import pytest

from grader import generate, grade_program, read_program
from grader.cli import main
from grader.exchange.importing import State
from grader.run.program import Program
from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec
from tests.exchange.backups import activity, backup

LARGEST = "input()\nprint(max(map(int, input().split())))\n"
FROM_ZERO = "input()\nprint(max([0, *map(int, input().split())]))\n"
SUITE = "".join(
    f"case={answer}\ninput={given}\noutput={answer}\n"
    for given, answer in (("3\n1 5 -2", 5), ("2\n-7 4", 4), ("4\n9 3 3 8", 9))
)


def tio(*cases):
    return "".join(f">>>>>>>>\n{given}\n========\n{answer}\n<<<<<<<<\n" for given, answer in cases)


def snapshot(course):
    return {path: path.read_bytes() for path in course.root.rglob("*") if path.is_file()}


def test_from_a_weak_suite_to_a_strong_one(tree, target, runner, monkeypatch, capsys):
    files = {"largest/t.vpl": SUITE, "largest/solver.py": LARGEST, "bare/t.vpl": SUITE}
    source = tree(files | {"largest/README.md": "# Largest", "wrong.py": FROM_ZERO})
    monkeypatch.chdir(target.root)
    assert main(["import", str(source)]) == 0
    assert "largest   ready\nbare      needs a reference  No solution" in capsys.readouterr().out
    assert target.statement_path("largest").read_text() == "# Largest"
    wrong = read_program(source / "wrong.py")
    assert grade_program(wrong, target.exercise("largest"), runner).grade == 100
    generate(target, "largest", runner=runner)
    assert grade_program(wrong, target.exercise("largest"), runner).grade < 100

    target.spec_path("bare").write_text("input: []")
    before = snapshot(target)
    assert main(["import", str(source)]) == 0
    assert "Added 0 of 2." in capsys.readouterr().out
    assert snapshot(target) == before


def test_another_exercise_of_the_same_name_is_left_alone(tree, target, imported):
    target.cases_path("EP01").parent.mkdir()
    target.cases_path("EP01").write_text("case=mine\noutput=1\n")
    before = snapshot(target)
    (row,) = imported(tree({"ep1/t.vpl": SUITE})).values()
    assert row.state is State.REFUSED
    assert "has an exercise EP01 with other cases" in row.reason
    assert snapshot(target) == before


def test_a_program_that_fails_the_old_cases_is_no_reference(tree, imported):
    row = imported(tree({"a/t.vpl": SUITE, "a/draft.py": "print(0)"}))["a"]
    assert (row.state, row.reason) == (
        State.NEEDS_REFERENCE,
        "draft.py fails 3 of the 3 old cases.",
    )


def test_a_reference_from_submissions_waits_to_be_confirmed(tree, target, imported, runner):
    programs = [FROM_ZERO, FROM_ZERO + "#", LARGEST, LARGEST + "#", LARGEST + "##", "print(5)"]
    sent = [{"a.py": program} for program in programs]
    content = backup(activity(1, "Max", {"vpl_evaluate.cases": SUITE}, submissions=sent))
    source = tree({"course.mbz": content}) / "course.mbz"
    for _ in range(2):
        row = imported(source)["Max"]
        assert row.state is State.NEEDS_LOOK
        assert "one of 5 passing submissions" in row.reason
    assert target.reference_path("Max").read_text().startswith(LARGEST)
    assert not load_spec(target.spec_path("Max")).confirmed
    # Two of the four others differ where all values are negative, so no case is like that.
    generate(target, "Max", runner=runner)
    (witness,) = target.right("Max")
    assert witness.source.decode().startswith(FROM_ZERO)
    assert grade_program(witness, target.exercise("Max"), runner).grade == 100


def test_one_buggy_submission_in_many_makes_no_input_unfair(tree, target, imported):
    sent = [{"a.py": FROM_ZERO}, *({"a.py": LARGEST + "#" * at} for at in range(5))]
    content = backup(activity(1, "Max", {"vpl_evaluate.cases": SUITE}, submissions=sent))
    imported(tree({"course.mbz": content}) / "course.mbz")
    assert target.reference_path("Max").read_text().startswith(LARGEST)
    assert target.right("Max") == []


C_POSITIONS = """#include <stdio.h>
int main(void) {
    int n, k;
    scanf("%d", &n);
    int v[n];
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    scanf("%d", &k);
    printf("%d\\n", *(v + k));
}
"""
# A reference, its old cases, and inputs that the description must and must not allow.
INFERRED = {
    "a matrix, though it always had two sorted rows": (
        "r, c = map(int, input().split())\nprint(sum(int(input().split()[0]) for _ in range(r)))",
        [("2 3\n1 2 3\n4 5 6", 5), ("2 2\n2 4\n6 9", 8), ("2 4\n1 3 5 7\n2 4 6 8", 3)],
        ["3 1\n5\n1\n2", "1 2\n1 2"],
        ["3 1\n5\n1"],
    ),
    "heights are not bounded by their count, which may be 1": (
        "n = int(input())\nheights = list(map(int, input().split()))\nprint(max(heights))",
        [("2\n1 2", 2), ("7\n3 7 1 4 2 6 6", 7), ("4\n4 1 3 1", 4), ("5\n2 5 1 1 3", 5)],
        ["1\n7", "2\n6 5"],
        ["0\n"],
    ),
    "short sorted lists with repeats, up to an earlier number": (
        "top = int(input())\nn = int(input())\nv = input().split()\nprint(top - len(set(v)))",
        [("6\n7\n1 1 2 2 2 4 6", 2), ("3\n5\n1 2 2 3 3", 0), ("4\n4\n1 1 2 4", 1)],
        ["7\n3\n2 2 7"],
        ["7\n2\n5 2", "3\n2\n1 4"],
    ),
    "a divisor is not zero": (
        "a = int(input())\nb = int(input())\nprint(a // b)",
        [("6\n-3", -2), ("-9\n2", -5), ("1\n1", 1)],
        ["0\n5"],
        ["5\n0"],
    ),
    "a threshold that no case reached": (
        "pay = int(input())\nprint('high' if pay > 2000 else 'low')",
        [("100", "low"), ("900", "low")],
        ["2001"],
        ["-1"],
    ),
    "an order that the reference does not test": (
        "a = int(input())\nb = int(input())\nprint(b - a)",
        [("1\n9", 8), ("4\n6", 2), ("7\n20", 13), ("12\n13", 1), ("2\n3", 1)],
        ["5\n8"],
        ["8\n5"],
    ),
    "a date is no list": (
        "print(sum(int(input()) for _ in range(5)))",
        [("5\n3\n11\n2\n1971", 1992), ("16\n8\n6\n9\n2013", 2052), ("0\n1\n2\n10\n1995", 2008)],
        ["1\n1\n1\n1\n1999"],
        ["1\n1\n1\n1999\n1999"],
    ),
    "one case with a wrong count, and one with a blank line": (
        "n = int(input() or input())\nv = input().split()\nprint(v[n - 1])",
        [("2\n1 2", 2), ("3\n5 6 7 8", 7), ("\n1\n4", 4), ("4\n9 1 1 3", 3), ("5\n1 4 2 7 7", 7)],
        ["3\n3 2 1"],
        ["3\n3 2"],
    ),
    "values stop short of a constant of the reference": (
        "print((int(input()) + 1) % 16)",
        [("3", 4), ("14", 15), ("8", 9)],
        ["15"],
        ["16"],
    ),
    "a goal that is never reached is no input": (
        "goal, at = int(input()), 0\nwhile at != goal:\n    at += 2\nprint(at // 2)",
        [("4", 2), ("18", 9), ("6", 3)],
        ["2"],
        ["3"],
    ),
    "a position past the array has undefined behaviour": (
        C_POSITIONS,
        [("3\n10 20 30\n0", 10), ("5\n9 80 7 6 5\n4", 5), ("2\n40 50\n1", 50)],
        ["4\n5 6 7 8\n3"],
        ["2\n5 6\n2"],
    ),
}


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("shape", INFERRED)
def test_the_description_follows_the_cases_and_the_reference(tree, target, imported, shape):
    source, cases, valid, invalid = INFERRED[shape]
    solution = "a/solver.c" if "#include" in source else "a/solver.py"
    assert imported(tree({"a/t.tio": tio(*cases), solution: source}))["a"].state is State.READY
    path = target.spec_path("a")
    inputs = inputs_for(load_spec(path), path)
    assert [text for text in valid if inputs.problem(text + "\n")] == [], path.read_text()
    assert [text for text in invalid if not inputs.problem(text + "\n")] == [], path.read_text()
    assert "was seen from" in path.read_text()


def test_only_a_shared_module_is_laid_beside_students_programs(tree, target, imported):
    program = "from helper import largest\ninput()\nprint(largest(input()))\n"
    helper = "def largest(line):\n    return max(map(int, line.split()))\n"
    files = {"own/t.vpl": SUITE, "own/main.py": program, "own/helper.py": helper}
    files |= {"week/casos/a.cases": SUITE, "week/a.py": program, "week/helper.py": helper}
    rows = imported(tree(files))
    assert (rows["a"].state, list(target.files("a"))) == (State.READY, ["helper.py"])
    assert (rows["own"].state, target.files("own")) == (State.NEEDS_REFERENCE, {})
    assert (target.root / "reference/own/solution/helper.py").read_text() == helper


TWICE = "case=a\ninput=2\noutput=4\ncase=b\ninput=7\noutput=14\n"
C_DRIVER = """#include <stdio.h>
int twice(int);
int main(void) { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }
"""
# A driver, the file that it leaves to students, and that file with a place for its formula.
DRIVEN = {
    "main.c": (C_DRIVER, "lib.c", "int twice(int n) {{ return {}; }}\n"),
    "main.py": (
        "from work import twice\nn = int(input())\nprint(twice(n))\n",
        "work.py",
        "def twice(n):\n    return {}\n",
    ),
}


def grades(course, name, runner, file, *sources):
    programs = (Program(file, {file: source.encode()}) for source in sources)
    return [grade_program(program, course.exercise(name), runner).grade for program in programs]


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("has_submissions", [True, False])
@pytest.mark.parametrize("driver", DRIVEN)
def test_an_activitys_driver_calls_what_students_write(
    tree, target, imported, runner, driver, has_submissions
):
    source, file, form = DRIVEN[driver]
    right, wrong = form.format("n + n"), form.format("n * n")
    files = {"vpl_evaluate.cases": TWICE, driver: source, file: form.format("2 * n")}
    sent = [{file: right}, {file: wrong}] * has_submissions
    content = backup(activity(1, "Twice", files, required=[file], submissions=sent))
    assert imported(tree({"course.mbz": content}) / "course.mbz")["Twice"].state is State.READY
    assert list(target.files("Twice")) == [driver]
    assert target.reference_path("Twice").read_text() == files[file]
    assert "- n: {int: [1, 9]}" in target.spec_path("Twice").read_text()
    assert grades(target, "Twice", runner, file, right, wrong) == [100, 50]


def test_a_solution_among_the_execution_files_is_no_driver(tree, target, imported):
    own_max = "def max(values):\n    return sorted(values)[-1]\n" + LARGEST
    files = {"vpl_evaluate.cases": SUITE, "solver.py": LARGEST}
    content = backup(activity(1, "Max", files, required=["a.py"], submissions=[{"a.py": own_max}]))
    imported(tree({"course.mbz": content}) / "course.mbz")
    assert (target.files("Max"), target.reference_path("Max").read_text()) == ({}, LARGEST)


@pytest.mark.parametrize("statement", ["Write `twice`.", "Double a number."])
def test_a_folders_main_file_is_a_driver_if_the_statement_names_the_function(
    tree, target, imported, runner, statement
):
    source, file, form = DRIVEN["main.py"]
    files = {"t.vpl": TWICE, "README.md": statement, "src/main.py": source}
    files[f"src/{file}"] = form.format("2 * n")
    row = imported(tree({f"a/{name}": files[name] for name in files}))["a"]
    if "twice" in statement:
        assert (row.state, list(target.files("a"))) == (State.NEEDS_LOOK, ["main.py"])
        generate(target, "a", runner=runner)
        assert grades(target, "a", runner, "mine.py", form.format("n + n")) == [100]
    else:
        assert (row.state, target.files("a")) == (State.NEEDS_REFERENCE, {})


def test_a_module_that_most_solutions_use_becomes_the_courses_library(
    tree, target, imported, runner
):
    program = "import tools\nprint(tools.read() * 2)\n"
    cell = {"cell_type": "code", "source": "%%writefile b.py\n" + program}
    files = {f"casos/{name}.cases": TWICE for name in "abc"}
    files |= {"a.py": program, "notes.ipynb": json.dumps({"cells": [cell]}), "c.py": "# To do"}
    rows = imported(tree(files | {"tools.py": "def read():\n    return int(input())\n"}))
    assert [rows[name].reason for name in "abc"] == ["", "", "No solution came with it."]
    assert [path.name for path in target.settings().files] == ["tools.py"]
    assert not (target.root / "reference/a/files").exists()
    assert grades(target, "c", runner, "c.py", program) == [100]


def test_a_solution_may_be_in_a_language_of_the_courses_own(tree, target, imported):
    target.settings_path().write_text("languages: {Shell: {extensions: .sh, run: 'sh {file}'}}")
    row = imported(tree({"a/t.vpl": TWICE, "a/solver.sh": "read n; echo $((2 * n))"}))["a"]
    assert (row.state, target.reference_path("a").name) == (State.READY, "a.sh")


@pytest.mark.parametrize(
    ("printed", "size"), [("10 - n", "0 <= x"), ("10 - n if n < 9 else -1", "abs(x)")]
)
def test_answers_stay_positive_unless_the_reference_means_otherwise(
    tree, target, imported, printed, size
):
    files = {"a/t.tio": tio(("3", 7), ("8", 2)), "a/s.py": f"n = int(input())\nprint({printed})"}
    imported(tree(files))
    assert f"answers: all({size} < 2^31" in target.spec_path("a").read_text()


@pytest.mark.needs("gcc")
def test_a_reference_that_is_undefined_on_one_old_case_keeps_the_old_suite(tree, target, imported):
    source = (
        C_DRIVER + "int twice(int n) { int big = n + 2147483640; return big - 2147483640 + n; }"
    )
    files = {"a/t.tio": tio(("1", 2), ("2", 4), ("3", 6), ("50", 100))}
    row = imported(tree(files | {"a/solver.c": source}))["a"]
    assert "by luck" in row.reason
    assert not load_spec(target.spec_path("a")).confirmed


@pytest.mark.needs("gcc")
def test_a_program_that_is_undefined_makes_no_input_unfair(tree, target, imported):
    lucky = "#include <limits.h>\n" + C_DRIVER
    lucky += "int twice(int n) { n += INT_MAX; n -= INT_MAX; return n == 5 ? 0 : 2 * n; }"
    files = {"a/t.vpl": TWICE, "a/a.py": "print(2 * int(input()))", "a/lucky.c": lucky}
    assert imported(tree(files))["a"].state is State.READY
    assert target.right("a") == []


def test_a_reference_that_loops_on_many_guessed_inputs_needs_a_look(tree, imported):
    thirds = "n = int(input())\nwhile n % 3:\n    print('?' * 9999)\nprint(n // 3)"
    row = imported(tree({"a/t.tio": tio(("3", 1), ("6", 2), ("9", 3)), "a/s.py": thirds}))["a"]
    assert "does not end on many inputs" in row.reason


def package(name, cases, files):
    data = {
        f"data/secret/{at}.{suffix}": f"{text}\n"
        for at, case in enumerate(cases)
        for suffix, text in zip(("in", "ans"), case, strict=True)
    }
    return {f"{name}/{path}": text for path, text in (data | files | {"problem.yaml": ""}).items()}


def test_inputs_that_the_reference_reads_only_in_part_are_not_trusted(tree, target, imported):
    # A third of the first number counts the lines, which no guess covers.
    source = "print(sum(int(input()) for _ in range(int(input()) // 3 % 5)))"
    cases = ("3\n4", 4), ("7\n1\n5", 6), ("11\n2\n2\n9", 13), ("13\n1\n8\n3\n3", 15), ("4\n6", 6)
    row = imported(tree({"a/t.tio": tio(*cases), "a/a.py": source}))["a"]
    assert "unread" in row.reason
    assert not load_spec(target.spec_path("a")).confirmed


def test_a_packages_input_validator_tests_the_guess(tree, target, imported):
    cases = ("1 8", 9), ("7 2", 9), ("3 3", 6), ("5 1", 6)
    files = {}
    for name, rule in (("loose", "a + b < 99"), ("tight", "a + b < 10"), ("broken", "False")):
        read = "a, b = map(int, input().split())\n"
        programs = {
            "submissions/accepted/a.py": read + "print(a + b)",
            "input_validators/check.py": read + f"raise SystemExit(42 if {rule} else 43)",
        }
        files |= package(f"{name}/setup", cases, programs)
    rows = imported(tree(files))
    assert rows["loose"].state is rows["broken"].state is State.READY
    assert "input validator rejects" in rows["tight"].reason
    assert not load_spec(target.spec_path("tight")).confirmed


@pytest.mark.parametrize(
    "finding",
    [
        "from answer import twice",
        "import pathlib\nfrom importlib import import_module as load\n"
        "for file in pathlib.Path(__file__).parent.glob('*.py'):\n"
        "    if file.stem != 'main' and hasattr(found := load(file.stem), 'twice'):\n"
        "        call = getattr(found, 'twice')",
    ],
)
def test_a_packages_included_main_is_its_driver(tree, target, imported, runner, finding):
    call = "twice" if finding.startswith("from") else "call"
    files = {
        "include/python3/main.py": f"{finding}\nprint({call}(int(input())))\n",
        "submissions/accepted/a.py": "def twice(n):\n    return 2 * n\n",
    }
    assert imported(tree(package("a", [(1, 2), (8, 16)], files)))["a"].state is State.READY
    generate(target, "a", runner=runner)
    for body, is_right in (("n + n", True), ("n * n", False)):
        program = Program("mine.py", {"mine.py": f"def twice(n):\n    return {body}\n".encode()})
        assert (grade_program(program, target.exercise("a"), runner).grade == 100) is is_right
