import pytest

from grader.cases.case import Case
from grader.hook import schedule
from grader.judge.exercise import Exercise, Rules
from grader.run.execution import Ending, Execution, Invocation
from grader.run.limits import MIB, Limits

CASES = tuple(Case(str(n), f"{n}\n", (f'"{n}"',)) for n in range(4))
ECHO = Exercise("echo", CASES, Rules(limits=Limits(cpu_seconds=60, wall_seconds=60)))


def misbehaving_once(code):
    return {"a.py": f"import os, time\nn = input()\nif n == '0':\n    {code}\nprint(n)"}


def test_other_cases_keep_their_credit_when_one_never_ends(evaluate):
    evaluation = evaluate(misbehaving_once("time.sleep(50)"), exercise=ECHO, VPL_MAXTIME=6)
    assert evaluation.grade == 7.5
    assert "activity's 6 s: 1." in evaluation.report


@pytest.mark.parametrize(
    "code",
    [
        "x = b'x' * (300 << 20); time.sleep(1)",
        # Each is small by the time the next grows, but the jail adds up their peaks.
        "[os.fork() and time.sleep(0.1) is None or (len(b'x' * (40 << 20)), time.sleep(2),"
        " os._exit(0)) for _ in range(5)]",
    ],
    ids=["one process", "sum of peaks"],
)
def test_a_case_is_stopped_at_the_activitys_memory_limit(evaluate, code):
    evaluation = evaluate(misbehaving_once(code), exercise=ECHO)
    assert evaluation.grade == 7.5
    assert "memory" in evaluation.report


def test_starting_a_command_does_not_count_a_programs_memory_twice(evaluate):
    code = "x = b'x' * (60 << 20); [os.system(':') for _ in range(200)]"
    assert evaluate(misbehaving_once(code), exercise=ECHO).grade == 10


def test_endless_output_costs_one_case(evaluate):
    assert evaluate(misbehaving_once("while 1: print('x' * 99)"), exercise=ECHO).grade == 7.5


@pytest.mark.needs("g++")
def test_too_little_memory_for_the_compiler_gives_no_grade(evaluate):
    source = "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << n; }"
    evaluation = evaluate({"a.cpp": source}, exercise=ECHO)
    assert evaluation.grade is None
    assert "128 MiB is too small" in evaluation.report


@pytest.mark.needs("g++")
def test_an_ordinary_cpp_program_compiles_in_the_default_limit(evaluate):
    source = "".join(f"#include <{name}>\n" for name in ("iostream", "vector", "algorithm", "map"))
    source += "int main() { int n; std::cin >> n; std::cout << n; }"
    assert evaluate({"a.cpp": source}, exercise=ECHO).grade == 10


def test_too_little_memory_for_a_library_gives_no_grade(evaluate):
    evaluation = evaluate({"a.py": "import sklearn.metrics\nprint(input())"}, exercise=ECHO)
    assert evaluation.grade is None
    assert "128 MiB is too small" in evaluation.report


def test_too_little_memory_to_start_gives_no_grade(evaluate):
    evaluation = evaluate({"a.py": "print(input())"}, exercise=ECHO, VPL_MAXMEMORY=32 * MIB)
    assert evaluation.grade is None
    assert "32 MiB is too small" in evaluation.report


def test_too_little_time_for_the_suite_gives_no_grade(evaluate):
    submitted = {"a.py": "import time\ntime.sleep(0.02)\nprint(input())"}
    evaluation = evaluate(submitted, exercise=Exercise("echo", CASES * 50), VPL_MAXTIME=2)
    assert evaluation.grade is None
    assert "limit" in evaluation.report


class Simulation:
    """Cases whose input is the seconds that they take, on a clock of its own."""

    def __init__(self):
        self.now = 0.0

    def monotonic(self):
        return self.now

    def run(self, invocation, seconds):
        self.now += min(float(invocation.stdin), seconds + 0.001)
        ending = Ending.EXITED if float(invocation.stdin) <= seconds else Ending.TIMEOUT
        return Execution(ending, 0, b"", b"", 0, 0)


@pytest.mark.parametrize(
    "durations",
    [[99] * 19 + [0.1], [0.1] + [99] * 19, [99, 0.1] * 10, [8] + [0.1] * 19, [0.1, 8] + [0.1] * 18],
)
def test_time_is_shared_between_visible_and_hidden_cases(monkeypatch, durations):
    simulation = Simulation()
    monkeypatch.setattr(schedule, "time", simulation)
    plan = schedule.Schedule(20, hidden_share=0.5)
    for hidden in (False, True):
        own = durations[hidden::2]
        given = [Invocation(b"%f" % seconds, (f"{hidden}{n}",)) for n, seconds in enumerate(own)]
        plan.begin(hidden=hidden)
        executions = plan.run(given, simulation.run)
        assert [each.succeeded for each in executions] == [seconds < 99 for seconds in own]
    assert len(plan.cut_short) == durations.count(99)
    assert simulation.now < 20.1
