"""VPL's two phases, played out in a folder as the jail does."""

import errno
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from grader.exchange.vpl.export import export_bare_hook
from grader.exchange.vpl.script import hook_script
from grader.run.limits import MIB
from grader.run.worker import bpf, kernel, syscalls

LAUNCHER = ". ./vpl_environment.sh >/dev/null 2>&1; ./vpl_execution"
NO_LANDLOCK = (
    bpf.instruction(bpf.LOAD, bpf.NUMBER)
    + bpf.when([syscalls.LANDLOCK_CREATE_RULESET], bpf.fail(errno.ENOSYS))
    + bpf.ALLOW
)


@dataclass
class Evaluation:
    report: str

    @property
    def grade(self):
        """VPL takes the last such line, and the editor breaks lines at CR too."""
        grades = re.findall(r"(?:^|[\r\n])Grade :=>>(.*)", self.report)
        return float(grades[-1]) if grades else None


def hide_landlock():
    kernel.drop_privileges(keep_file_access=False)  # As in a jail, even where tests run as root.
    kernel.checked(bpf.install(NO_LANDLOCK))


def environment_script(submitted, settings):
    variables = {"VPL_MAXTIME": 60, "VPL_MAXMEMORY": 128 * MIB, "VPL_VARIATION": "-"} | settings
    variables = {"VPL_GRADEMIN": "0.00000", "VPL_GRADEMAX": "10.00000"} | variables

    def export(name, value):
        quoted = value if isinstance(value, int) else "'" + value.replace("'", "'\\''") + "'"
        return f"export {name}={quoted}\n"

    names = "".join(export(f"VPL_SUBFILE{index}", name) for index, name in enumerate(submitted))
    listing = 'export VPL_SUBFILES="' + "".join(f"{name}\n" for name in submitted) + '"\n'
    return "#!/bin/bash\n" + names + listing + "".join(export(*item) for item in variables.items())


@pytest.fixture(scope="session")
def bare_hook():
    return export_bare_hook().files["vpl_evaluate.sh"]


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def evaluate(home, tmp_path, bare_hook):
    def evaluate(submitted, *, exercise=None, beside=None, landlock=True, path=None, **settings):
        """`beside` are the instructor's execution files, which win a clash of names."""
        files = {
            **submitted,
            "vpl_evaluate.sh": hook_script(exercise) if exercise else bare_hook,
            "vpl_evaluate.cpp": "int main() { stock evaluator }",
            "vpl_environment.sh": environment_script(submitted, settings),
            **(beside or {}),
        }
        for name, content in files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(content.encode() if isinstance(content, str) else content)
        search_path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        variables = {"HOME": str(home), "PATH": path or search_path, "TMPDIR": str(tmp_path)}
        jail = {"cwd": home, "env": variables, "capture_output": True, "timeout": 100}
        first = subprocess.run(
            ["/bin/bash", home / "vpl_evaluate.sh"],
            preexec_fn=None if landlock else hide_landlock,
            start_new_session=True,
            **jail,
        )
        assert (first.returncode, first.stderr) == (0, b"")
        return Evaluation(subprocess.run(["/bin/bash", "-c", LAUNCHER], **jail).stdout.decode())

    return evaluate
