"""A case's process, from the fork until the program takes over."""

import _signal
import _socket
import marshal
import os
import resource
from errno import EPERM

from grader.run.worker import bpf, landlock, python_main, seccomp, wire
from grader.run.worker.kernel import PR_SET_DUMPABLE, PR_SET_PDEATHSIG, prctl

SETUP_FAILED = 125
DESCRIPTORS = 256
# The server measures resident memory. This only makes an absurd request fail at once, and leaves
# room for what runtimes reserve and never touch.
RESERVED_MEMORY = 1 << 30


class Launcher:
    def __init__(self, *, confined: bool, landlock_abi: int, ruleset: int) -> None:
        self._confined = confined
        self._ruleset = ruleset
        self._asks_server = confined and landlock_abi < landlock.SIGNALS_ABI
        self._filter = seccomp.child_filter(bpf.ASK_SERVER if self._asks_server else None)
        # Closed before the program starts, so it cannot pass its failure off as the grader's.
        self._failures, self._report = os.pipe2(os.O_CLOEXEC | os.O_NONBLOCK)

    def start(
        self, command: wire.Span, streams: tuple[int, int, int], limits: wire.LimitValues
    ) -> tuple[int, int]:
        """The child's pid, and where its signals come to be ruled on, or -1."""
        if not self._asks_server:
            return os.fork() or self._become(command, streams, limits, None), -1
        ours, theirs = _socket.socketpair()
        pid = os.fork() or self._become(command, streams, limits, theirs)
        theirs.close()
        try:
            return pid, wire.receive(ours)[1]
        except EOFError:
            return pid, -1  # Its setup failed, which it has reported.
        finally:
            ours.close()

    def raise_setup_failure(self) -> None:
        try:
            reason = os.read(self._failures, 4096)
        except BlockingIOError:
            return  # The program itself chose this exit code.
        raise OSError(os.fsdecode(reason))

    def _become(
        self,
        command: wire.Span,
        streams: tuple[int, int, int],
        limits: wire.LimitValues,
        server: _socket.socket | None,
    ) -> int:
        try:
            arguments, bytecode = marshal.loads(os.pread(wire.REQUEST_FILE, command[1], command[0]))
            os.setsid()
            os.dup2(streams[0], 0)
            os.dup2(streams[1], 1)
            os.dup2(streams[2], 2)
            _limit(limits)
            self._confine(server)
            if bytecode is None:
                self._execute(arguments)
            os.closerange(3, DESCRIPTORS)
        except BaseException as error:
            os.write(self._report, os.fsencode(f"could not start the program: {error}"))
            os._exit(SETUP_FAILED)
        code = 1
        try:
            code = python_main.run(arguments[1:], bytecode)
        finally:
            os._exit(code)

    def _confine(self, server: _socket.socket | None) -> None:
        prctl(PR_SET_DUMPABLE, 1)
        prctl(PR_SET_PDEATHSIG, _signal.SIGKILL)
        if self._ruleset >= 0:
            landlock.restrict(self._ruleset)
        if server is not None:
            wire.send(server, None, self._install_asking_filter())
        elif self._confined:
            self._filter.install()

    def _install_asking_filter(self) -> int | None:
        try:
            return self._filter.install(bpf.NEW_LISTENER)
        except OSError:
            # The kernel has no listeners, or a container holds the only one.
            only_itself = bpf.argument(0) + bpf.when([0, os.getpid()], bpf.ALLOW) + bpf.fail(EPERM)
            seccomp.child_filter(only_itself).install()
            return None

    def _execute(self, arguments: list[str]) -> None:
        for ignored_by_python in (_signal.SIGPIPE, _signal.SIGXFSZ):
            _signal.signal(ignored_by_python, _signal.SIG_DFL)
        os.closerange(3, self._report)
        os.closerange(self._report + 1, DESCRIPTORS)
        os.execv(arguments[0], arguments)


def _limit(limits: wire.LimitValues) -> None:
    cpu, _, memory, _, disk = limits[:5]
    lower_limit(resource.RLIMIT_CPU, int(cpu) + 2)
    lower_limit(resource.RLIMIT_DATA, 2 * memory + RESERVED_MEMORY)
    lower_limit(resource.RLIMIT_FSIZE, disk + 1)


def lower_limit(kind: int, value: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    resource.setrlimit(kind, (value, value))
