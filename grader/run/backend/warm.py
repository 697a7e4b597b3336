"""The grader's end of a warm worker (see `run/worker/`): the backend on Linux."""

import _socket
import marshal
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from io import BytesIO, FileIO
from typing import Any

from grader.errors import MachineError
from grader.run.backend.batch import Batch
from grader.run.backend.cores import Cores
from grader.run.backend.job import Confinement, Job, Script, is_slow
from grader.run.environment import temporary_folder
from grader.run.execution import Ending, Execution, Feed
from grader.run.sections import join_sections
from grader.run.worker import wire

PACKAGE = "grader.run.worker"
# Each after those that it imports.
MODULES = """wire syscalls kernel view namespaces landlock bpf signals seccomp walls libraries
    python_main launcher warm_up template launcher_pool scratch usage watch streams supervisor
    boot""".split()
USUAL_DESCRIPTORS = 512
BOOTSTRAP = f"""
import sys
if not sys.path[0]: del sys.path[0]
startup_modules = set(sys.modules)
import marshal, os
os.closerange({wire.STDERR_FILE + 1}, {wire.HIGHEST_DESCRIPTOR})
with open({wire.REQUEST_FILE}, "rb", closefd=False) as request:
    modules, settings = marshal.loads(request.read())
package = sys.modules["{PACKAGE}"] = type(sys)("{PACKAGE}")
while modules:
    name, code = modules.pop(0)
    module = sys.modules["{PACKAGE}." + name] = vars(package)[name] = type(sys)(name)
    exec(code, vars(module))
package.boot.main(startup_modules, *settings)
"""


class WorkerError(MachineError):
    """The worker has ended, or is of no more use."""


def allow_descriptors(count: int) -> None:
    """Beyond the usual allowance, which many cores would use up."""
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed < USUAL_DESCRIPTORS + count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(USUAL_DESCRIPTORS + count, most), most))


def is_supported() -> bool:
    if sys.platform != "linux" or os.uname().machine not in ("x86_64", "aarch64"):
        return False
    try:
        os.close(os.pidfd_open(os.getpid()))  # Linux 5.3.
    except (OSError, AttributeError):
        return False
    return True


def boot_request(
    python: str, readable: list[str], hidden: list[str], means: Confinement, *, frugal: bool
) -> bytes:
    """A worker's code and settings. Bytecode is quicker, but only this interpreter reads it.

    A frugal worker spends time rather than memory.
    """
    modules = []
    for name in MODULES:
        loader: Any = getattr(find_spec(f"{PACKAGE}.{name}"), "loader", None)
        read = loader.get_code if python == sys.executable else loader.get_source
        modules.append((name, read(f"{PACKAGE}.{name}")))
    settings = (readable, hidden, temporary_folder(), *means, frugal)
    version = marshal.version if python == sys.executable else wire.MARSHAL_VERSION
    return marshal.dumps((modules, settings), version)


class WarmWorker:
    def __init__(
        self, python: str, variables: Mapping[str, str], boot: bytes, cores: Cores
    ) -> None:
        """Starts the worker without waiting for it."""
        self._cores = cores
        self._core: int | None = None
        self._request, self._stdout, self._stderr = (_memory_file() for _ in range(3))
        _write(self._request.fileno(), boot)
        self._channel, theirs = _socket.socketpair()
        # Python's streams keep the kind that they start with, so these too are pipes.
        no_input, unused = os.pipe()
        log, log_end = os.pipe()
        self._log = open(log, "rb", buffering=0)  # noqa: SIM115
        os.set_blocking(log, False)
        files = [self._request.fileno(), self._stdout.fileno(), self._stderr.fileno()]
        try:
            self._pid = _spawn(
                python, variables, [no_input, log_end, log_end, theirs.fileno(), *files]
            )
        finally:
            theirs.close()
            for end in (no_input, unused, log_end):
                os.close(end)
        self._greeting: tuple[str, str, bool, int, bool] | None = None

    @property
    def built(self) -> str:
        return self._greeted()[1]

    @property
    def confinement(self) -> Confinement:
        return Confinement(*self._greeted()[2:])

    def run(
        self,
        jobs: Sequence[Job],
        script: Script | None = None,
        *,
        until_slow: bool = False,
        stdout: int | None = None,
    ) -> list[Execution]:
        """`stdout` is a descriptor for the jobs to use in place of a pipe."""
        if all(job.feed is Feed.PIPE for job in jobs):
            request = wire.RUN_UNTIL_SLOW if until_slow else wire.RUN_ALL
            return self._executions(self._ask(request, jobs, script, stdout))
        from grader.run.backend.feeds import feed_ends  # Few programs need it.

        done: list[Execution] = []
        for job in jobs:
            with feed_ends(job.feed, job.stdin) as ends:
                done += self._executions(self._ask(wire.RUN_ALL, [job], script, ends=ends))
            if until_slow and is_slow(done[-1]):
                break
        return done

    def _executions(self, outcomes: "list[wire.Outcome]") -> list[Execution]:
        scratch = os.fsencode(self._greeted()[0] + "/")
        printed, debug = _take(self._stdout), _take(self._stderr)
        return [
            Execution(
                _ending(outcome),
                outcome["exit_code"],
                join_sections(printed.read(outcome["stdout_bytes"]), outcome["written"]),
                debug.read(outcome["stderr_bytes"]).replace(scratch, b""),
                outcome["cpu_seconds"],
                outcome["peak_memory_bytes"],
                tuple(outcome["pauses"]),
            )
            for outcome in outcomes
        ]

    def prepare(self, job: Job, script: Script | None) -> None:
        self._ask(wire.ONLY_PREPARE, [job], script)

    def close(self) -> None:
        """Safe while another thread runs a batch, which then fails."""
        self._channel.shutdown(_socket.SHUT_RDWR)

    def wait(self) -> None:
        os.waitpid(self._pid, 0)
        for resource in (self._channel, self._request, self._stdout, self._stderr, self._log):
            resource.close()

    def _ask(
        self,
        request: int,
        jobs: Sequence[Job],
        script: Script | None,
        stdout: int | None = None,
        ends: Sequence[FileIO] = (),
    ) -> "list[wire.Outcome]":
        self._greeted()  # It has read the request file, which held its code.
        batch = Batch()
        tasks = [batch.task(job, script) for job in jobs]
        if ends:
            tasks[0]["feed_ends"] = len(ends)
        _write(self._request.fileno(), batch.content)
        self._log.read()  # What libraries print as they load must not fill the pipe.
        with self._cores.lend(self._core) as self._core:
            try:
                wire.send(self._channel, (request, tasks, self._core), stdout)
                for end in ends:
                    wire.send(self._channel, None, end.fileno())
                    end.close()  # A copy left open here would keep the input from ending.
            except OSError as error:
                raise self._fault(str(error)) from error
            outcomes: list[wire.Outcome] = self._answer()
        self._request.truncate(0)
        return outcomes

    def _greeted(self) -> tuple[str, str, bool, int, bool]:
        if self._greeting is None:
            self._greeting = self._answer()
        return self._greeting

    def _answer(self) -> Any:
        try:
            (fault, answer), _ = wire.receive(self._channel)
        except (EOFError, OSError) as error:
            raise self._fault("it ended unexpectedly") from error
        if fault:
            raise self._fault(fault)
        return answer

    def _fault(self, reason: str) -> WorkerError:
        last_words = (self._log.read() or b"").decode(errors="replace").strip().splitlines()[-1:]
        return WorkerError(" ".join([f"The sandbox failed: {reason}.", *last_words]))


def _ending(outcome: "wire.Outcome") -> Ending:
    if outcome["broken_limit"]:
        return Ending(outcome["broken_limit"])
    return Ending.SIGNALLED if outcome["exit_code"] < 0 else Ending.EXITED


def _memory_file() -> FileIO:
    return FileIO(os.memfd_create("grader"), "r+")


def _take(file: FileIO) -> BytesIO:
    """What the worker wrote, leaving the file empty for the next batch."""
    if not file.tell():
        return BytesIO()
    file.seek(0)
    content = file.readall()
    file.seek(0)
    file.truncate()
    return BytesIO(content)


def _write(file: int, content: bytes | bytearray) -> None:
    if os.pwrite(file, content, 0) != len(content):
        raise MachineError("The sandbox failed: there is no memory left for the cases.")


def _spawn(python: str, variables: Mapping[str, str], descriptors: list[int]) -> int:
    # Two steps, as a descriptor may already have the number that another is to get.
    spare = max(*descriptors, len(descriptors)) + 1
    moves = [(source, spare + index) for index, source in enumerate(descriptors)]
    moves += [(spare + index, index) for index in range(len(descriptors))]
    return os.posix_spawn(
        python,
        [python, "-B", "-c", BOOTSTRAP],
        {**variables, "PYTHONSAFEPATH": "1", "LD_BIND_NOW": "1"},
        file_actions=[(os.POSIX_SPAWN_DUP2, *move) for move in moves],
        setsid=True,  # Ctrl-C reaches the grader alone. Its going ends the worker.
        setsigmask=(),
        setsigdef=(signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGCHLD),
    )
