"""What `generate` writes, and when it refuses to."""

import pytest

from grader.author.generate import generate
from grader.cli import main
from grader.errors import GraderError
from grader.judge.grade import grade_program
from grader.run.program import Program
from grader.run.runner import Runner

LARGEST = "input()\nprint(max(map(int, input().split())))\n"
ROW = """
input:
  - n: {int: [1, 300]}
  - xs: {count: n, int: [-50, 50]}
"""
DOUBLE = "print(2 * int(input()))\n"
DIGIT = "input:\n  - x: {int: [0, 40]}\n"


def grade(course, runner, source, **options):
    program = Program("ex.py", {"ex.py": source.encode()})
    return grade_program(program, course.exercise("ex"), runner, **options)


def test_a_description_alone_gives_a_suite_that_catches_wrong_programs(write_course, runner):
    course = write_course(LARGEST, ROW)
    generated = generate(course, "ex", runner=runner)
    read = "input()\nxs = input().split()\n"
    wrong = [
        "print(max(0, *map(int, xs)))",
        "print(max(xs))",
        "print(max(map(int, xs[1:] or xs)))",
        "print(max(map(int, xs[:-1] or xs)))",
        "print(max(map(int, xs[:100])))",
        "print(max(map(int, xs), key=abs))",
        "print(max(int(xs[0]), int(xs[1]), *map(int, xs)))",
    ]
    assert [each for each in wrong if grade(course, runner, read + each).passed] == []
    assert grade(course, runner, read + "print(sorted(map(int, xs))[-1])").passed
    assert len(generated.cases) == len({case.name for case in generated.cases}) == 20
    assert 7 <= sum(case.hidden for case in generated.cases) < 20
    assert sum(len(case.input) > 300 for case in generated.cases) <= 6


def test_a_result_too_large_for_32_bits_is_tested(write_course, runner):
    spec = "input:\n  - {a: {int: [0, 50000]}, b: {int: [0, 50000]}}\ncases: 12"
    course = write_course("a, b = map(int, input().split())\nprint(a * b)", spec)
    generate(course, "ex", runner=runner)
    assert not grade(
        course, runner, "a, b = map(int, input().split())\nprint(a * b % 2**31)"
    ).passed


def test_the_seed_alone_decides_the_bytes(write_course, runner):
    course = write_course(LARGEST, ROW.replace("300", "12"))
    path = generate(course, "ex", seed=7, runner=runner).path
    first = path.read_bytes()
    with Runner(jobs=1) as one_core:
        assert generate(course, "ex", runner=one_core).was_current  # The stamp keeps the seed.
    assert not generate(course, "ex", seed=8, check=True, runner=runner).was_current
    assert path.read_bytes() == first


def test_check_exits_1_once_the_reference_has_changed(write_course, monkeypatch):
    monkeypatch.chdir(write_course(DOUBLE, DIGIT).root)
    assert main(["generate", "--check"]) == 1
    assert main(["generate"]) == 0
    assert main(["generate", "--check"]) == 0
    write_course(DOUBLE.replace("2", "3"), DIGIT)
    assert main(["generate", "--check"]) == 1


def test_a_suite_of_the_instructors_is_replaced_only_by_force(write_course, runner):
    course = write_course(DOUBLE, DIGIT, others={"casos/ex.cases": "case=a\ninput=1\noutput=2\n"})
    with pytest.raises(GraderError, match="was not generated"):
        generate(course, "ex", runner=runner)
    path = generate(course, "ex", force=True, runner=runner).path
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert generate(course, "ex", runner=runner).was_current
    path.write_bytes(path.read_bytes() + b"case=mine\ninput=1\noutput=2\n")
    with pytest.raises(GraderError, match="was edited"):
        generate(course, "ex", runner=runner)


def test_kept_cases_come_first_and_beyond_the_budget(write_course, runner):
    old = "case=mine\ninput=17\noutput=34\ncase=slip\nfail message=no\ninput=18\noutput=35\n"
    others = {"casos/ex.cases": old, "reference/ex/kept.cases": old}
    course = write_course(DOUBLE, DIGIT + "keep: reference/ex/kept.cases\ncases: 5", others=others)
    generated = generate(course, "ex", runner=runner)
    firsts = [(case.name, case.input, case.hidden) for case in generated.cases[:2]]
    assert firsts == [("mine", "17\n", False), ("slip", "18\n", True)]
    assert len(generated.cases) == 7
    assert "'slip' disagrees" in generated.notes[0]
    assert grade(course, runner, DOUBLE).passed


def test_a_kept_hidden_case_is_not_shown_for_an_example_or_an_edge(write_course, runner):
    secret = [value for value in range(41) if value not in (7, 33)]
    old = "".join(f"case=c{x}\nfail message=no\ninput={x}\noutput={2 * x}\n" for x in secret)
    spec = DIGIT + "keep: old.cases\nedges: {large: x > 30}"
    generated = generate(write_course(DOUBLE, spec, others={"old.cases": old}), "ex", runner=runner)
    assert {case.input for case in generated.cases if not case.hidden} == {"7\n", "33\n"}


def test_what_a_kept_case_loses_is_reported(write_course, runner):
    old = 'case=flag\nexpected exit code=1\ninput=1\noutput="2"\n'
    old += 'case=either\ninput=1\noutput="2"\noutput="two"\n'
    course = write_course(DOUBLE, DIGIT + "keep: old.cases\ncases: 2", others={"old.cases": old})
    flag, either = generate(course, "ex", runner=runner).notes
    assert "'flag' is left out" in flag
    assert "'either' loses an answer" in either


@pytest.mark.parametrize(
    ("reference", "more", "message"),
    [
        ("print(10 // int(input()))", "", "(?s)crashes.*ZeroDivisionError"),
        ("print(", "", "does not compile"),
        ("while True: pass", "limits: {seconds: 0.1}", "times out"),
        ("print({c + input() for c in 'a'} | set('bcdefgh'))", "", "in two ways"),
        ("import random\nprint(random.random())", "", "in two ways"),
        ("input()\nprint(0.1 + 0.7 >= 0.8)", "", "no input that was tried is fair"),
        (DOUBLE, "examples: ['99']", "not a valid input"),
        (DOUBLE, "case_weights: {typo: 2}", "no example or edge 'typo'"),
        (DOUBLE, "mistakes: {broken: {replace: [int, '(']}}", "'broken' does not compile"),
    ],
)
def test_a_fault_stops_it_and_leaves_the_old_file(write_course, runner, reference, more, message):
    course = write_course(reference, DIGIT + more, others={"casos/ex.cases": "old"})
    with pytest.raises(GraderError, match=message):
        generate(course, "ex", force=True, runner=runner)
    assert course.cases_path("ex").read_text() == "old"


def test_one_case_serves_several_edges_when_room_is_short(write_course, runner):
    edges = "".join(f"  has {value}: {value} in xs\n" for value in range(1, 10))
    course = write_course(LARGEST, ROW.replace("300", "12") + "cases: 6\nedges:\n" + edges)
    cases = generate(course, "ex", runner=runner).cases
    assert len(cases) == 6
    assert sum(case.hidden for case in cases) >= 2
    for value in map(str, range(1, 10)):
        (case,) = (case for case in cases if f"has {value}" in case.name)
        assert value in case.input.split("\n")[1].split()
        assert not case.hidden


def test_edges_that_cannot_share_a_case_keep_their_names(write_course, runner):
    spec = DIGIT + "cases: 4\nexamples: ['0']\nedges: {one: x == 1, two: x == 2, many: x > 9}"
    generated = generate(write_course(DOUBLE, spec), "ex", runner=runner)
    shown = {case.name for case in generated.cases if not case.hidden}
    assert shown == {"example 1", "one", "two", "many"}
    assert "need 6 cases, not 4" in generated.notes[0]


def test_made_examples_leave_room_for_a_hidden_case(write_course, runner):
    cases = generate(write_course(DOUBLE, DIGIT + "cases: 2"), "ex", runner=runner).cases
    assert [case.hidden for case in cases] == [False, True]


def test_an_example_at_a_tie_accepts_both_answers(write_course, runner):
    course = write_course('print(f"{int(input()) / 8:.2f}")', DIGIT + "examples: ['1']")
    generate(course, "ex", runner=runner)
    assert grade(course, runner, 'print(f"{int(input()) / 8 + 1e-9:.2f}")').passed
    assert not grade(course, runner, 'print(f"{int(input()) / 8 + 0.006:.2f}")').passed


def test_the_search_starts_over_when_a_right_program_objects(write_course, runner):
    right = "print(int(int(input()) / 2))"
    others = {"reference/ex/right/truncates.py": right}
    course = write_course("print(int(input()) // 2)", DIGIT.replace("0,", "-40,"), others=others)
    generate(course, "ex", runner=runner)
    assert grade(course, runner, right).passed


def test_weights_and_hints_reach_the_grade(write_course, runner):
    spec = DIGIT + (
        "examples: {two: '2'}\ncases: 4\ncase_weights: {two: 3}\n"
        "mistakes:\n  squares: {replace: ['2 * int(input())', 'int(input())**2'], hint: Twice.}"
    )
    course = write_course(DOUBLE, spec)
    generate(course, "ex", runner=runner)
    assert grade(course, runner, "print(4)").grade == pytest.approx(50)
    assert grade(course, runner, "print('none')").grade == 0
    diagnoses = grade(course, runner, "x = int(input())\nprint(x * x)").diagnoses
    assert [each.details.get("hint") for each in diagnoses] == ["Twice."]


def test_variations_share_no_hidden_input_and_are_as_strong(write_course, runner):
    course = write_course(LARGEST, ROW.replace("300", "30"))
    generated = generate(course, "ex", variants=3, runner=runner)
    hidden = [case.input for case in generated.cases if case.hidden]
    assert len(hidden) == len(set(hidden)) == 3 * 18
    assert generated.notes == ()
    for variation in "ABC":
        wrong = "input()\nprint(max(0, *map(int, input().split())))"
        assert not grade(course, runner, wrong, variation=variation).passed
        assert len(grade(course, runner, LARGEST, variation=variation).cases) == 20


def test_it_learns_the_input_that_exposes_a_submission_and_keeps_it(write_course, runner):
    course = write_course(DOUBLE, DIGIT + "cases: 5")
    used = {int(case.input) for case in generate(course, "ex", runner=runner).cases}
    odd_one = min(set(range(10, 40)) - used)
    sly = f"x = int(input())\nprint(2 * x + (x == {odd_one}))"
    programs = [Program("a.py", {"a.py": each.encode()}) for each in (sly, DOUBLE, "print(")]
    learned = generate(course, "ex", learn=programs, runner=runner)
    assert learned.learned == 1
    assert len(learned.cases) == 5
    assert not grade(course, runner, sly).passed
    assert generate(course, "ex", runner=runner).was_current


def test_a_wrong_program_that_no_fair_input_exposes_is_reported(write_course, runner):
    others = {"reference/ex/wrong/same.py": DOUBLE}
    (note,) = generate(write_course(DOUBLE, DIGIT, others=others), "ex", runner=runner).notes
    assert "wrong/same.py" in note


def test_a_reference_that_the_harness_cannot_hold_is_run_alone(write_course, runner):
    course = write_course("import os\nprint(int(os.read(0, 99)) > 20)", DIGIT + "cases: 4")
    generate(course, "ex", runner=runner)
    assert not grade(course, runner, "print(int(input()) >= 20)").passed


def test_state_in_a_module_does_not_leak_from_one_input_to_the_next(write_course, runner):
    others = {"reference/ex/files/tally.py": "seen = []"}
    reference = "import tally\ntally.seen.append(int(input()))\nprint(sum(tally.seen))"
    course = write_course(reference, DIGIT + "cases: 4", others=others)
    cases = generate(course, "ex", runner=runner).cases
    assert [case.outputs[0] for case in cases] == [f'"{case.input.strip()}"' for case in cases]
    assert len(cases) == 4


def test_a_reference_saved_on_windows_gives_the_same_suite(write_course, runner):
    reference = 'x = int(input())\nprint("é" if x > 20 else "à")\n'
    course = write_course(reference, DIGIT + "cases: 4\nmistakes: {m: {replace: [é, e]}}")
    generate(course, "ex", runner=runner)
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        course.reference_path("ex").write_bytes(reference.replace("\n", "\r\n").encode(encoding))
        assert generate(course, "ex", runner=runner).was_current, encoding


def test_a_reference_that_is_slow_on_every_input_is_refused(write_course, runner):
    reference = "import time\nwhile time.process_time() < 0.06: pass\n" + DOUBLE
    course = write_course(reference, "input: [x: {int: 1}]\nlimits: {seconds: 0.2}")
    with pytest.raises(GraderError, match="Right programs need room"):
        generate(course, "ex", runner=runner)


@pytest.mark.needs("gcc")
def test_a_reference_in_c_has_its_boundaries_tested(write_course, runner):
    reference = (
        '#include <stdio.h>\nint main(void) { int x; scanf("%d", &x); printf("%d", x >= 617); }'
    )
    course = write_course(reference, DIGIT.replace("40", "100000") + "cases: 5", suffix=".c")
    generate(course, "ex", runner=runner)
    for wrong in ("> 617", ">= 616"):
        assert not grade(course, runner, f"print(int(int(input()) {wrong}))").passed
