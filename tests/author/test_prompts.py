import pytest

from grader.author.generate import generate
from grader.author.reference.prompts import without_prompts
from grader.judge.grade import grade_program
from grader.run.program import Program

SUM = "a = int(input({}))\nb = int(input({}))\nprint(a {} b)"
SAME = SUM.format("'First: '", "'Second: '", "+")
PROGRAMS = {
    "same": SAME,
    "none": SUM.format("", "", "+"),
    "own": SUM.format("'a? '", "'b? '", "+"),
    "wrong": SUM.format("", "", "-"),
}


@pytest.mark.parametrize(
    ("setting", "passing", "notes"),
    [
        ("", ["same", "none"], 1),
        ("prompts: required", ["same"], 0),
        ("match: ending", ["same", "none", "own"], 0),
    ],
)
def test_prompts_are_demanded_only_on_request(write_course, runner, setting, passing, notes):
    course = write_course(SAME, "input: [a: {int: [0, 5]}, b: {int: [0, 5]}]\n" + setting)
    assert len(generate(course, "ex", runner=runner).notes) == notes
    exercise = course.exercise("ex")
    programs = {key: Program("a.py", {"a.py": code.encode()}) for key, code in PROGRAMS.items()}
    passed = [key for key, each in programs.items() if grade_program(each, exercise, runner).passed]
    assert passed == passing


@pytest.mark.parametrize(
    ("name", "code", "bare"),
    [
        ("a.py", 'x = input(f"Item ({i}) " + str(n))', "x = input()"),
        ("a.py", 'print("Age?", end=" ")\nx = int(input())', "pass\nx = int(input())"),
        (
            "a.c",
            'printf("n: "); fflush(stdout); scanf("%d", &n);',
            '; fflush(stdout); scanf("%d", &n);',
        ),
        ("a.cpp", 'cout << "n:" << endl;\ncin >> n;', ";\ncin >> n;"),
        ("a.java", 'System.out.print("n: ");\nint n = in.nextInt();', ";\nint n = in.nextInt();"),
    ],
)
def test_a_prompt_is_removed(name, code, bare):
    assert without_prompts(Program(name, {name: code.encode()})).source.decode() == bare


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", 'print("Sum:", total)\nx = input()'),
        ("a.py", 'print(f"Case {t}:")\nx = input()'),
        ("a.py", 'print("Double:")\nprint(2 * int(input()))'),
        ("a.py", 'print("bad input(s)")  # input("n")'),
        ("a.c", 'printf("Case %d:\\n", t); scanf("%d", &n);'),
        ("a.c", 'if (n) { puts("Sorted:"); } scanf("%d", &n); input(n);'),
    ],
)
def test_a_part_of_the_answer_is_no_prompt(name, code):
    program = Program(name, {name: code.encode()})
    assert without_prompts(program) == program
