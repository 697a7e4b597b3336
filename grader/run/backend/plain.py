"""The backend for systems without the sandbox, such as Windows and macOS: a process a case.

It holds a program to its time and output limits, and to nothing else.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from grader.errors import MachineError
from grader.run.backend.job import UNCONFINED, Job, Script, is_slow
from grader.run.execution import Ending, Execution
from grader.run.limits import Limits
from grader.run.sections import join_sections
from grader.run.worker.wire import OUTPUT_FOLDER, STDERR_ALLOWANCE

INTERVAL = 0.01


class PlainBackend:
    confinement = UNCONFINED

    def __init__(self, variables: Mapping[str, str]) -> None:
        self._home = Path(tempfile.mkdtemp(prefix="grader-")).resolve()
        self.built = str(self._home / "built")
        # Toolchains there need the user's environment.
        self._variables = {**os.environ, **variables, "PATH": os.environ.get("PATH", os.defpath)}

    def run(
        self, jobs: Sequence[Job], script: Script | None = None, *, until_slow: bool = False
    ) -> list[Execution]:
        done: list[Execution] = []
        for job in jobs:
            done.append(self._run(job))
            if until_slow and is_slow(done[-1]):
                break
        return done

    def prepare(self, job: Job, script: Script | None) -> None:
        """Each job starts from nothing."""

    def close(self) -> None:
        shutil.rmtree(self._home, ignore_errors=True)

    def wait(self) -> None:
        """No process outlives `run`."""

    def _run(self, job: Job) -> Execution:
        scratch = self._home / "scratch"
        scratch.mkdir()
        try:
            for name, content in job.files.items():
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / name).write_bytes(content)
                (scratch / name).chmod(0o700)
            if job.builds:
                (scratch / OUTPUT_FOLDER).mkdir()
            execution = self._execute(job, scratch)
            if job.builds:
                shutil.rmtree(self.built, ignore_errors=True)
                (scratch / OUTPUT_FOLDER).rename(self.built)
            return execution
        except OSError as error:
            raise MachineError(f"Could not run {job.command[0]}: {error}") from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def _execute(self, job: Job, scratch: Path) -> Execution:
        new_file = tempfile.TemporaryFile
        with new_file() as stdin, new_file() as stdout, new_file() as stderr:
            stdin.write(job.stdin)
            stdin.seek(0)
            start = time.monotonic()
            process = subprocess.Popen(
                job.command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=scratch,
                env=self._variables,
                start_new_session=True,
            )
            try:
                ending = _watch(process, stdout, stderr, job.limits)
            finally:
                _end(process)
            paths = {name: scratch / name for name in job.written}
            written = {
                name: one.read_bytes() if one.is_file() else None for name, one in paths.items()
            }
            stdout.seek(0)
            stderr.seek(0)
            return Execution(
                ending,
                process.returncode,
                join_sections(stdout.read(job.limits.output_bytes + 1), written),
                stderr.read(job.limits.output_bytes).replace(
                    os.fsencode(f"{scratch}{os.sep}"), b""
                ),
                time.monotonic() - start,
                0,
            )


def _watch(
    process: "subprocess.Popen[bytes]", stdout: IO[bytes], stderr: IO[bytes], limits: Limits
) -> Ending:
    deadline = time.monotonic() + min(limits.wall_seconds, limits.backstop_seconds)
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(INTERVAL)
        printed, debug = (os.fstat(file.fileno()).st_size for file in (stdout, stderr))
        if max(printed, debug / STDERR_ALLOWANCE) > limits.output_bytes:
            return Ending.OUTPUT_LIMIT
        if process.returncode is not None:
            return Ending.SIGNALLED if process.returncode < 0 else Ending.EXITED
        if time.monotonic() > deadline:
            return Ending.TIMEOUT


def _end(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
