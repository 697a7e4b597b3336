import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import grader
from grader.run.execution import Invocation
from grader.run.limits import Limits
from grader.run.program import Program

NOBODY = 65534
SYSTEM_PYTHON = "/usr/bin/python3"


class Grader:
    """A grader's process, with a folder that its user owns and a secret in its environment."""

    secret = "s3cr3t-of-the-course"

    def __init__(self, *, as_root=None, **options):
        is_root = os.geteuid() == 0
        if as_root and not is_root:
            pytest.skip("the tests are not running as root")
        self.uid = NOBODY if is_root and as_root is False else os.geteuid()
        self.folder = Path(tempfile.mkdtemp()).resolve()
        os.chown(self.folder, self.uid, -1)
        ignore = shutil.ignore_patterns("web", "author", "classroom", "spec")
        shutil.copytree(Path(grader.__file__).parent, self.folder / "code/grader", ignore=ignore)
        script = shutil.copy(Path(__file__).with_name("remote_runner.py"), self.folder / "code")
        self.temporary = self.own_folder("tmp")
        self.process = subprocess.Popen(
            [sys.executable if self.uid == os.geteuid() else SYSTEM_PYTHON, script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self.folder,
            env={
                "PATH": os.environ["PATH"],
                "HOME": str(self.folder),
                "TMPDIR": str(self.temporary),
                "SECRET": self.secret,
            },
            user=self.uid,
            start_new_session=True,
        )
        self.send(options)
        self.confinement = self.receive()

    def own_folder(self, name):
        (self.folder / name).mkdir()
        os.chown(self.folder / name, self.uid, -1)
        return self.folder / name

    def own_file(self, name):
        (self.folder / name).write_text(self.secret)
        os.chown(self.folder / name, self.uid, -1)
        return self.folder / name

    def send(self, value):
        pickle.dump(value, self.process.stdin)
        self.process.stdin.flush()

    def receive(self):
        value = pickle.load(self.process.stdout)
        if isinstance(value, Exception):
            raise value
        return value

    def start(self, source, *inputs, name="main.py", **limits):
        invocations = [Invocation(stdin, limits=Limits(**limits)) for stdin in inputs or [b""]]
        self.send((Program(name, {name: source.encode()}), invocations))

    def run_each(self, source, *inputs, **options):
        self.start(source, *inputs, **options)
        return self.receive()

    def run(self, source, **options):
        return self.run_each(source, **options)[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()
        shutil.rmtree(self.folder, ignore_errors=True)


@pytest.fixture(scope="session")
def start_grader():
    if sys.platform != "linux":
        pytest.skip("the sandbox needs Linux")
    return Grader
