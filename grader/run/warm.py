"""The grader's end of a warm worker (see `worker/`): the backend on Linux."""

import _socket
import marshal
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import Any

from grader.errors import MachineError
from grader.run.environment import temporary_folder
from grader.run.execution import Ending, Execution
from grader.run.job import Confinement, Job, Script
from grader.run.preload import heavy_among
from grader.run.worker import wire

PACKAGE = "grader.run.worker"
# Each after those that it imports.
MODULES = """wire syscalls kernel view namespaces landlock bpf signals seccomp scratch usage watch
    python_main streams child supervisor libraries server boot""".split()
BOOTSTRAP = f"""
import sys
if not sys.path[0]: del sys.path[0]
startup_modules = set(sys.modules)
import marshal, os
os.closerange({wire.STDERR_FILE + 1}, 1 << 16)
with open({wire.REQUEST_FILE}, "rb", closefd=False) as request:
    modules, settings = marshal.loads(request.read())
package = sys.modules["{PACKAGE}"] = type(sys)("{PACKAGE}")
while modules:
    name, code = modules.pop(0)
    module = sys.modules["{PACKAGE}." + name] = vars(package)[name] = type(sys)(name)
    exec(code, vars(module))
package.boot.main(startup_modules, *settings)
"""
SERVERS_KEPT = 12
NO_LIBRARIES: frozenset[str] = frozenset()


def is_supported() -> bool:
    if sys.platform != "linux" or os.uname().machine not in ("x86_64", "aarch64"):
        return False
    try:
        os.close(os.pidfd_open(os.getpid()))  # Linux 5.3.
    except (OSError, AttributeError):
        return False
    return True


def boot_request(python: str, readable: list[str], hidden: list[str], means: Confinement) -> bytes:
    """A worker's code and settings. Bytecode is quicker, but only this interpreter reads it."""
    modules = []
    for name in MODULES:
        loader: Any = getattr(find_spec(f"{PACKAGE}.{name}"), "loader", None)
        read = loader.get_code if python == sys.executable else loader.get_source
        modules.append((name, read(f"{PACKAGE}.{name}")))
    settings = (readable, hidden, temporary_folder(), *means)
    version = marshal.version if python == sys.executable else wire.MARSHAL_VERSION
    return marshal.dumps((modules, settings), version)


class WarmWorker:
    def __init__(
        self, python: str, variables: Mapping[str, str], boot: bytes, *, frugal: bool
    ) -> None:
        """Starts the worker without waiting for it. A frugal one keeps no libraries loaded."""
        self._frugal = frugal
        self._request, self._stdout, self._stderr = (_memory_file() for _ in range(3))
        _write(self._request.fileno(), boot)
        channel, theirs = _socket.socketpair()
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
        # By what they preloaded, least recently used first.
        self._servers = {NO_LIBRARIES: channel}
        self._script: tuple[Script, _socket.socket] | None = None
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
        until_timeout: bool = False,
        stdout: int | None = None,
    ) -> list[Execution]:
        """`stdout` is a descriptor for the jobs to use in place of a pipe."""
        scratch = os.fsencode(self._greeted()[0] + "/")
        request = _Request()
        tasks = [request.task(job, script) for job in jobs]
        _write(self._request.fileno(), request.content)
        try:
            server = self._server(NO_LIBRARIES) if script is None else self._script_server(script)
            wire.send(server, ("run", tasks, until_timeout), stdout)
        except OSError as error:
            raise self._fault(str(error)) from error
        outcomes: list[wire.Outcome] = self._answer(server)
        self._stdout.seek(0)
        self._stderr.seek(0)
        executions = [
            Execution(
                Ending(stopped or ("signalled" if code < 0 else "exited")),
                code,
                self._stdout.read(stdout_size),
                self._stderr.read(stderr_size).replace(scratch, b""),
                cpu_seconds,
                peak_memory,
            )
            for stopped, code, cpu_seconds, peak_memory, stdout_size, stderr_size in outcomes
        ]
        for file in (self._request, self._stdout, self._stderr):
            file.seek(0)
            file.truncate()
        return executions

    def close(self) -> None:
        """Safe while another thread runs a batch, which then fails."""
        for server in self._channels():
            server.shutdown(_socket.SHUT_RDWR)

    def wait(self) -> None:
        os.waitpid(self._pid, 0)
        for resource in (*self._channels(), self._request, self._stdout, self._stderr):
            resource.close()
        self._log.close()

    def _greeted(self) -> tuple[str, str, bool, int, bool]:
        if self._greeting is None:
            self._greeting = self._answer(self._servers[NO_LIBRARIES])
        return self._greeting

    def _server(self, libraries: frozenset[str]) -> _socket.socket:
        """One for each set of imports, so that no program sees a module that another loaded."""
        if libraries in self._servers:
            server = self._servers[libraries] = self._servers.pop(libraries)
            return server
        heavy = heavy_among(libraries)
        parent = self._server(heavy if heavy != libraries else NO_LIBRARIES)
        self._log.read()  # What libraries print as they load must not fill the pipe.
        server = self._servers[libraries] = _fork(parent, ("preload", sorted(libraries)))
        if len(self._servers) > SERVERS_KEPT:
            self._servers.pop(next(filter(None, self._servers))).close()
        return server

    def _script_server(self, script: Script) -> _socket.socket:
        """The only server that ever holds this program, and it holds no other."""
        if self._script is None or self._script[0] is not script:
            if self._script is not None:
                self._script[1].close()
                self._script = None
            request = ("script", script.entry, script.bytecode)
            if self._frugal:
                preload = ("preload", sorted(script.libraries))
                self._script = script, _fork(self._server(NO_LIBRARIES), preload, request)
            else:
                self._script = script, _fork(self._server(script.libraries), request)
        return self._script[1]

    def _channels(self) -> list[_socket.socket]:
        return [*self._servers.values(), *(self._script[1:] if self._script else ())]

    def _answer(self, server: _socket.socket) -> Any:
        try:
            (fault, answer), _ = wire.receive(server)
        except (EOFError, OSError) as error:
            raise self._fault("it ended unexpectedly") from error
        if fault:
            raise self._fault(fault)
        return answer

    def _fault(self, reason: str) -> MachineError:
        last_words = (self._log.read() or b"").decode(errors="replace").strip().splitlines()[-1:]
        return MachineError(" ".join([f"The sandbox failed: {reason}.", *last_words]))


class _Request:
    """The content of the request file, with each piece stored once."""

    def __init__(self) -> None:
        self.content = bytearray()
        self._spans: dict[bytes, wire.Span] = {}

    def task(self, job: Job, script: Script | None) -> wire.Task:
        kind, words = wire.COMPILE if job.compiles_python else wire.EXECUTE, job.command
        if script is not None and job.runs_script:
            kind, words = wire.SCRIPT, words[2:]  # After the interpreter and the file.
        command = b"".join(os.fsencode(word) + b"\0" for word in words)
        files = [(name, self._add(content)) for name, content in job.files.items()]
        if job.builds:
            files.append((f"{wire.OUTPUT_FOLDER}/", (0, 0)))
        limits = job.limits
        values = (
            limits.cpu_seconds,
            limits.wall_seconds,
            limits.memory_bytes,
            limits.output_bytes,
            limits.disk_bytes,
            limits.processes,
            limits.backstop_seconds,
        )
        return self._add(command), self._add(job.stdin), files, values, job.builds, kind

    def _add(self, piece: bytes) -> wire.Span:
        if piece not in self._spans:
            self._spans[piece] = len(self.content), len(piece)
            self.content += piece
        return self._spans[piece]


def _fork(parent: _socket.socket, *requests: tuple[object, ...]) -> _socket.socket:
    server, theirs = _socket.socketpair()
    wire.send(parent, ("fork",), theirs.fileno())
    theirs.close()
    for request in requests:
        wire.send(server, request)
    return server


def _memory_file() -> Any:
    return open(os.memfd_create("grader"), "r+b", buffering=0)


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
        {**variables, "PYTHONSAFEPATH": "1"},
        file_actions=[(os.POSIX_SPAWN_DUP2, *move) for move in moves],
        setsid=True,  # Ctrl-C reaches the grader alone. Its going ends the worker.
        setsigmask=(),
        setsigdef=(signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGCHLD),
    )
