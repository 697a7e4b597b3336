import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from grader.errors import GraderError
from grader.run import parallel
from grader.run.backend.cores import Cores, usable_cores
from grader.run.backend.job import Confinement
from grader.run.execution import CompileError, CompileLimitError, Ending, Invocation
from grader.run.limits import MIB, Limits
from grader.run.program import Program
from grader.run.runner import DESCRIPTORS_PER_JOB, NoSandboxError, Runner, Sandbox

NEITHER = Confinement(landlock_abi=0, namespaces=False)


def python(source):
    return Program("main.py", {"main.py": source.encode()})


def test_other_peoples_code_needs_a_sandbox():
    with Runner(means=NEITHER) as runner, pytest.raises(NoSandboxError, match="--no-sandbox"):
        runner.run(python("pass"), [Invocation()])


def test_a_jail_without_landlock_still_guards_signals():
    with Runner(sandbox=Sandbox.JAIL, means=NEITHER) as runner:
        (execution,) = runner.run(python("import os; os.kill(os.getppid(), 0)"), [Invocation()])
    assert b"PermissionError" in execution.stderr


def test_python_must_name_an_interpreter():
    with pytest.raises(GraderError, match="--python"):
        Runner(python="/bin/true")


def test_a_large_input_and_output_pass_each_other(runner):
    text = b"".join(b"%d\n" % number for number in range(200_000))
    invocation = Invocation(text, limits=Limits(output_bytes=len(text)))
    program = python("import sys\nfor line in sys.stdin: print(line, end='')")
    (execution,) = runner.run(program, [invocation])
    assert execution.succeeded
    assert execution.stdout == text


def test_debug_text_past_the_limit_is_cut_and_fails_nothing(runner):
    program = python("import sys; sys.stderr.write('x' * 5000); print(1)")
    (execution,) = runner.run(program, [Invocation(limits=Limits(output_bytes=100))])
    assert (execution.succeeded, execution.stdout, len(execution.stderr)) == (True, b"1\n", 100)


def test_each_case_has_its_own_arguments_and_limits(runner):
    program = python("import sys; print(sys.argv[1:], len(b'x' * (40 << 20)))")
    tight = Limits(memory_bytes=30 * MIB)
    invocations = [Invocation(arguments=("a",)), Invocation(limits=tight), Invocation()]
    first, second, third = runner.run(program, invocations)
    assert (first.stdout, third.stdout) == (b"['a'] 41943040\n", b"[] 41943040\n")
    assert second.ending is Ending.MEMORY_LIMIT


def test_more_cases_than_one_launcher_runs(runner):
    inputs = [b"%d\n" % number for number in range(250)]
    executions = runner.run(python("print(input())"), [Invocation(text) for text in inputs])
    assert [execution.stdout for execution in executions] == inputs


def test_a_timeout_counts_the_time_of_its_own_case_alone(runner):
    program = python("import time\nend = float(input())\nwhile time.process_time() < end: pass")
    invocations = [
        Invocation(end, limits=Limits(cpu_seconds=0.15)) for end in [b"0.1"] * 3 + [b"9"]
    ]
    *quick, slow = runner.run(program, invocations)
    assert all(execution.succeeded for execution in quick)
    assert slow.ending is Ending.TIMEOUT
    assert 0.15 <= slow.cpu_seconds < 9


def test_the_files_that_it_is_given_are_not_its_use_of_the_disk(runner):
    program = python("import time; time.sleep(0.15)").with_files({"data/d": bytes(2 * MIB)})
    assert runner.run(program, [Invocation(limits=Limits(disk_bytes=MIB))])[0].succeeded


SLOW = """import os, time
while time.process_time() < 0.15: pass
given = input()
while given == "loop": pass
print(given, os.stat(".").st_dev, os.getcwd())"""


def workers_used(runner, inputs, **options):
    invocations = [Invocation(given.encode(), limits=Limits(cpu_seconds=0.4)) for given in inputs]
    with runner.load(python(SLOW)) as loaded:
        printed = [run.stdout.decode().partition(" ") for run in loaded.run(invocations, **options)]
    return [answer for answer, _, _ in printed], {place for _, _, place in printed if place}


def test_a_slow_program_spreads_over_idle_cores_only():
    with Runner(jobs=2) as runner, ThreadPoolExecutor(1) as threads:
        answers, places = workers_used(runner, "abcdefgh")
        assert (answers, len(places)) == (list("abcdefgh"), 2)
        assert workers_used(runner, ["a", "b", "loop", "d"], until_timeout=True)[0] == [
            "a",
            "b",
            "",
        ]
        with runner.load(python("pass")):
            assert len(threads.submit(workers_used, runner, "abcd").result()[1]) == 1


def test_many_sleeping_programs_share_a_bounded_number_of_workers():
    invocations = [Invocation(limits=Limits(wall_seconds=0.1))] * 9
    before = len(os.listdir("/proc/self/fd"))
    with Runner(jobs=2) as runner, ThreadPoolExecutor(8) as threads:
        sleeper = python("import time; time.sleep(9)")
        runs = [threads.submit(runner.run, sleeper, invocations) for _ in range(8)]
        most = 0
        while not all(run.done() for run in runs):
            most = max(most, len(os.listdir("/proc/self/fd")) - before)
            time.sleep(0.01)
    assert {each.ending for run in runs for each in run.result()} == {Ending.TIMEOUT}
    assert most < 2 * DESCRIPTORS_PER_JOB


def test_one_compiler_keeps_programs_apart():
    with Runner(jobs=1) as runner:
        for word in ("first", "second"):
            with pytest.raises(CompileError, match=f"return {word}"):
                runner.run(python(f"return {word}"), [])
            (execution,) = runner.run(python(f"print({word!r})"), [Invocation()])
            assert execution.stdout.decode().strip() == word


def test_a_python_source_that_is_slow_to_compile_is_stopped(runner):
    slow, limits = python("x = [1, 2]\n" * 100_000), Limits(cpu_seconds=0.02)
    with pytest.raises(CompileLimitError), runner.load(slow, build_limits=limits):
        pass


def test_more_sets_of_imports_than_templates_are_kept(runner):
    names = "array ast bisect cmath copy csv enum heapq json math numbers queue re string types"
    for name in names.split() * 2:
        (execution,) = runner.run(python(f"import {name}; print({name}.__name__)"), [Invocation()])
        assert execution.stdout.decode().strip() == name


@pytest.mark.skipif(sys.platform != "linux", reason="needs CPU affinity")
def test_waiting_for_a_busy_core_is_not_a_timeout():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    hog = [sys.executable, "-c", "for _ in range(10**9): pass"]
    hogs = [subprocess.Popen(hog, start_new_session=True) for _ in range(4)]
    try:
        with Runner() as runner:
            program = python("import time\nwhile time.process_time() < 0.15: pass")
            limits = Limits(cpu_seconds=0.3, wall_seconds=0.3)
            (execution,) = runner.run(program, [Invocation(limits=limits)])
    finally:
        os.sched_setaffinity(0, cores)
        for process in hogs:
            process.kill()
            process.wait()
    assert execution.ending is Ending.EXITED


def test_busy_workers_get_different_cores_and_keep_them():
    cores = Cores()
    with ExitStack() as busy:
        lent = [busy.enter_context(cores.lend(None)) for _ in usable_cores()]
    assert sorted(lent) == usable_cores()
    with cores.lend(lent[-1]) as core:
        assert core == lent[-1]


def test_a_case_may_use_every_core(runner):
    program = python("import os; print(sorted(os.sched_getaffinity(0)))")
    assert runner.run(program, [Invocation()])[0].stdout.decode() == f"{usable_cores()}\n"


def test_a_slow_item_gives_up_its_place(monkeypatch):
    monkeypatch.setattr(parallel, "SLOW_SECONDS", 0.02)
    second_ran = threading.Event()

    def work(item):
        return second_ran.wait(20) if item == "slow" else second_ran.set()

    assert set(parallel.in_parallel(work, ["slow", "quick"], jobs=1)) == {True, None}


@pytest.mark.parametrize(
    ("column", "header"),
    [(0, "x86_64-linux-gnu/asm/unistd_64.h"), (1, "asm-generic/unistd.h")],
)
def test_system_call_numbers_agree_with_the_kernels_headers(column, header):
    path = Path("/usr/include", header)
    if not path.exists():
        pytest.skip(f"{header} is not installed")
    from grader.run.worker.syscalls import TABLE

    known = dict(re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", path.read_text()))
    for name, row in TABLE.items():
        assert row[column] == (int(known[name]) if name in known else None), name


def test_every_call_that_the_filter_names_has_a_number():
    from grader.run.worker import seccomp, signals
    from grader.run.worker.syscalls import TABLE

    groups = (seccomp.NETWORK, seccomp.FILE_METADATA, seccomp.OTHER_PROCESSES, seccomp.MACHINE)
    assert set(
        " ".join([*groups, seccomp.SHARED_STATE, seccomp.SPLICING, signals.CALLS]).split()
    ) <= set(TABLE)
