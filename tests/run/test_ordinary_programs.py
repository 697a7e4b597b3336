import os
import subprocess
import sys

import pytest

from grader.run import environment
from grader.run.backend.job import Confinement
from grader.run.execution import CompileError, Invocation
from grader.run.program import Program
from grader.run.runner import Runner
from tests.run.ordinary_programs import PROGRAMS, STDIN


@pytest.fixture(
    scope="module",
    params=[
        Confinement(),
        Confinement(landlock_abi=1, namespaces=False),
        Confinement(landlock_abi=0),
    ],
    ids=["all means", "oldest Landlock alone", "namespaces alone"],
)
def confined(request):
    with Runner(means=request.param) as runner:
        if not runner.confinement.is_sandbox and not os.environ.get("CI"):
            pytest.skip("this kernel lacks that means")
        yield runner


def program_of(source):
    files = source if isinstance(source, dict) else {"main.py": source}
    as_bytes = {name: os.fsencode(content) for name, content in files.items()}
    return Program("main.py", as_bytes)


@pytest.mark.parametrize("name", PROGRAMS)
def test_warm_python_agrees_with_a_fresh_interpreter(name, confined, tmp_path):
    program = program_of(PROGRAMS[name])
    for file, content in program.files.items():
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_bytes(content)
    fresh = subprocess.run(
        [sys.executable, "main.py", "an argument"],
        input=STDIN,
        capture_output=True,
        cwd=tmp_path,
        env=environment.variables(0, []),
    )
    expected = fresh.returncode, fresh.stdout, fresh.stderr.replace(bytes(tmp_path) + b"/", b"")

    for warm in confined.run(program, [Invocation(STDIN, ("an argument",))] * 2):
        assert (warm.exit_code, warm.stdout, warm.stderr) == expected


@pytest.mark.parametrize(
    "source",
    [
        "import random; print(random.random())",
        "import numpy; print(numpy.random.random())",
        "from numpy.random import rand; print(rand())",
    ],
)
def test_unseeded_random_numbers_differ_between_cases(source, runner):
    executions = runner.run(program_of(source), [Invocation()] * 3)
    assert len({float(execution.stdout) for execution in executions}) == 3


def test_the_hash_seed_can_be_changed(runner):
    def hash_under(seed):
        with runner.load(program_of("print(hash('a'))"), hash_seed=seed) as loaded:
            return loaded.run([Invocation()])[0].stdout

    assert hash_under(0) == hash_under(0) != hash_under(1)


@pytest.mark.parametrize("source", [b"x = (", b"print(1)\0", b"(" * 500])
def test_what_python_refuses_to_start_is_a_compile_error(source, runner):
    with pytest.raises(CompileError, match=r"SyntaxError|ValueError"):
        runner.run(program_of(source), [])


def test_the_scientific_libraries_run_under_default_limits(confined):
    source = """
import cv2
import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import f1_score
plt.plot([1, 2]); plt.savefig("plot.png")
print(cv2.blur(cv2.imread("plot.png"), (3, 3)).shape, f1_score([1, 0], [1, 0]))
print(np.linalg.inv(np.eye(300)).sum())
"""
    for execution in confined.run(program_of(source), [Invocation()] * 2):
        assert (execution.stdout, execution.stderr) == (b"(480, 640, 3) 1.0\n300.0\n", b"")
        assert execution.succeeded
