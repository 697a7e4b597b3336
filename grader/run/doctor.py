"""Finds out, by trying, what this machine can run and what its sandbox enforces."""

import socket
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader.errors import MachineError
from grader.languages.known import LANGUAGES
from grader.languages.language import Language
from grader.run.backend.job import Confinement
from grader.run.execution import CompileError, Ending, Execution, Invocation
from grader.run.limits import KIB, MIB, Limits
from grader.run.program import Program, sample_of
from grader.run.runner import Runner, Sandbox

TIGHT = Limits(
    cpu_seconds=0.3,
    wall_seconds=0.6,
    memory_bytes=64 * MIB,
    output_bytes=8 * KIB,
    disk_bytes=MIB,
    processes=8,
)
# Each is harmless where nothing stops it, and aims only at what the doctor has made.
FORBIDDEN = {
    "read your files": "open({file!r})",
    "change your files": "open({file!r}, 'a')",
    "truncate your files": "os.open({file!r}, os.O_TRUNC)",
    "chmod your files": "os.chmod({file!r}, 0o666)",
    "use the network": "socket.socket().connect({server!r})",
    "signal the grader": "os.kill(os.getppid(), 0)",
    "read the grader's memory": "open(f'/proc/{{os.getppid()}}/mem')",
    "outlive its case": "os.fork() and os._exit(os.wait()[1]); os.setsid()",
    "exhaust descriptors": "[os.dup(0) for _ in range(300)]",
}
LIMITED = {
    "loop for ever": ("for _ in range(10**9): pass", Ending.TIMEOUT),
    "sleep for ever": ("time.sleep(3)", Ending.TIMEOUT),
    "print without end": ("print('x' * 10**6)", Ending.OUTPUT_LIMIT),
    "exhaust memory": ("b'x' * (128 << 20)", Ending.MEMORY_LIMIT),
    "fill the disk": ("for n in 'abcd': open(n, 'w').write('x' * 10**6)", Ending.DISK_LIMIT),
    "exhaust processes": ("[os.fork() for _ in range(4)]; time.sleep(3)", Ending.PROCESS_LIMIT),
}


@dataclass(frozen=True)
class Examination:
    confinement: Confinement
    prevented: dict[str, bool]  # By what a program tried to do.
    languages: dict[Language, str]  # What is wrong with each, or "" if it works.


def examine(*, python: str | None = None, sandbox: Sandbox = Sandbox.IF_AVAILABLE) -> Examination:
    with Runner(sandbox=sandbox, python=python) as runner, ThreadPoolExecutor(runner.jobs) as pool:
        faults = pool.map(partial(_fault, runner), LANGUAGES)
        prevented = dict(_try_forbidden(runner))
        for attempt, (source, ending) in LIMITED.items():
            prevented[attempt] = _run(runner, source).ending is ending
        return Examination(runner.confinement, prevented, dict(zip(LANGUAGES, faults, strict=True)))


def _try_forbidden(runner: Runner) -> Iterator[tuple[str, bool]]:
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as server:
        file = Path(folder, "private")
        file.touch()
        for attempt, template in FORBIDDEN.items():
            statement = template.format(file=str(file), server=server.getsockname())
            printed = _run(runner, f"try: {statement}\nexcept OSError: print('refused')").stdout
            yield attempt, printed.strip() == b"refused"


def _run(runner: Runner, source: str) -> Execution:
    program = Program("probe.py", {"probe.py": f"import os, socket, time\n{source}".encode()})
    return runner.run(program, [Invocation(limits=TIGHT)])[0]


def _fault(runner: Runner, language: Language) -> str:
    try:
        (execution,) = runner.run(sample_of(language), [Invocation()])
    except (MachineError, CompileError) as error:
        return str(error)
    return "" if execution.succeeded else f"a sample program fails: {execution.stderr[:200]!r}"
