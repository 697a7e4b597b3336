"""The course and the Python environment may each lie inside the other."""

import venv

import pytest

from grader.run.backend.job import Confinement
from grader.run.execution import Invocation
from grader.run.program import Program
from grader.run.runner import Runner, Sandbox

SOURCE = b"""
import course_library, os, sys
print(course_library.value)
for attempt in (lambda: open(sys.argv[1]), lambda: os.chmod(course_library.__file__, 0),
                lambda: open(course_library.__file__, "w")):
    try: attempt(); print("escaped")
    except OSError: pass
"""


@pytest.mark.parametrize("means", [Confinement(landlock_abi=0), Confinement(namespaces=False)])
@pytest.mark.parametrize("place", ["around", "same", "inside", "among the libraries"])
def test_libraries_are_readable_and_the_course_is_not(tmp_path, monkeypatch, place, means):
    environment = tmp_path / "env"
    venv.create(environment, symlinks=True)
    (libraries,) = environment.glob("lib/*/site-packages")
    course = {
        "around": tmp_path,
        "same": environment,
        "inside": environment / "course",
        "among the libraries": libraries / "course",
    }[place]
    (course / "casos").mkdir(parents=True)
    (course / "casos/suite.cases").write_text("answers")
    (libraries / "course_library.py").write_text("value = 7")
    (libraries / "editable.pth").write_text(str(course))
    monkeypatch.chdir(course)

    python = str(environment / "bin/python")
    with Runner(sandbox=Sandbox.IF_AVAILABLE, python=python, means=means) as runner:
        if not runner.confinement.is_sandbox:
            pytest.skip("this kernel lacks that means")
        invocation = Invocation(arguments=(str(course / "casos/suite.cases"),))
        (execution,) = runner.run(Program("main.py", {"main.py": SOURCE}), [invocation])

    assert (execution.stdout, execution.stderr) == (b"7\n", b"")
