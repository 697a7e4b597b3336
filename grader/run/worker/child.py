"""A case's process, from the fork until the program takes over.

After a fork, each page that either side writes to is copied, and Python writes to whatever it
touches. That is most of a case's cost. So a child's steps are bound beforehand, and several
children are forked in a row; each then waits for its turn, a byte on its stdin.
"""

import _signal
import _socket
import gc
import os
import resource
from errno import EPERM

from grader.run.worker import bpf, landlock, python_main, seccomp, syscalls, wire
from grader.run.worker.kernel import PR_SET_DUMPABLE, PR_SET_PDEATHSIG, libc, partial
from grader.run.worker.streams import Streams

SETUP_FAILED = 125
DESCRIPTORS = 256
# Where a child says why its setup failed. It is closed before the program starts, which therefore
# cannot pass its own failure off as the grader's.
REPORT = wire.SOCKET
# The server measures resident memory. This only makes an absurd request fail at once, and leaves
# room for what runtimes reserve and never touch.
RESERVED_MEMORY = 1 << 30

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Steps = list[Callable[[], object]]  # Each raises, or returns -1, if it fails.
    Main = Callable[[list[bytes]], int]


class Child:
    def __init__(self, task: wire.Task, asks_server: bool) -> None:
        self.task = task
        self.pid = 0
        self.streams = Streams(stdin=task[1], limit=task[3][3])
        self.sockets = _socket.socketpair() if asks_server else None

    def listener(self) -> int:
        """Where its signals come to be ruled on, or -1."""
        if self.sockets is None:
            return -1
        try:
            return wire.receive(self.sockets[0])[1]
        except EOFError:
            return -1  # Its setup failed, which it has reported.
        finally:
            self.sockets[0].close()


class Launcher:
    def __init__(self, *, confined: bool, landlock_abi: int, ruleset: int) -> None:
        self._asks_server = confined and landlock_abi < landlock.SIGNALS_ABI
        self._filter = seccomp.child_filter(bpf.ASK_SERVER if self._asks_server else None)
        self._failures, self._report = os.pipe2(os.O_CLOEXEC | os.O_NONBLOCK)
        self._confinement: Steps = [
            os.setsid,
            partial(libc.prctl, PR_SET_PDEATHSIG, _signal.SIGKILL, 0, 0, 0),
        ]
        if confined and landlock_abi:
            restrict = partial(libc.syscall, syscalls.LANDLOCK_RESTRICT_SELF, ruleset, 0)
            self._confinement.append(restrict)
        if confined and not self._asks_server:
            self._confinement.append(self._filter.installer())
        self.free_to_move = partial(os.sched_setaffinity, 0, os.sched_getaffinity(0))
        self._release: Steps = [
            partial(os.closerange, REPORT + 1, DESCRIPTORS),
            partial(os.read, 0, 1),
            # Not sooner, or an earlier case could reach into it through /proc.
            partial(libc.prctl, PR_SET_DUMPABLE, 1, 0, 0, 0),
            self.free_to_move,
        ]
        self._default_signals: Steps = [
            partial(_signal.signal, ignored_by_python, _signal.SIG_DFL)
            for ignored_by_python in (_signal.SIGPIPE, _signal.SIGXFSZ)
        ]
        self.script: python_main.Script | None = None
        self.stdout = -1  # In place of a pipe, if the grader sends one.

    def start(self, tasks: list[wire.Task]) -> list[Child]:
        children = [Child(task, self._asks_server) for task in tasks]
        limits = {task[3]: _limit_steps(task[3]) for task in tasks}
        plans = [self._plan(child, limits[child.task[3]]) for child in children]
        pids = []
        gc.freeze()  # A child's collections then leave the shared pages alone.
        for command, steps, main in plans:
            pids.append(os.fork() or self._become(command, steps, main))
        for child, pid in zip(children, pids, strict=True):
            child.pid = pid
            child.streams.close_child_ends()
            if child.sockets:
                child.sockets[1].close()
        return children

    def raise_setup_failure(self) -> None:
        try:
            reason = os.read(self._failures, 4096)
        except BlockingIOError:
            return  # The program itself chose this exit code.
        raise OSError(os.fsdecode(reason))

    def _plan(self, child: Child, limits: "Steps") -> "tuple[wire.Span, Steps, Main | None]":
        command, kind = child.task[0], child.task[5]
        steps: Steps = [partial(os.dup2, self._report, REPORT, False)]
        steps += [partial(os.dup2, end, fd) for fd, end in enumerate(child.streams.child_ends)]
        if self.stdout >= 0:
            steps.append(partial(os.dup2, self.stdout, 1))
        steps += limits + self._confinement
        if child.sockets:
            steps.append(partial(self._ask_about_signals, child.sockets[1]))
        steps += self._release
        if kind == wire.EXECUTE:
            return command, steps + self._default_signals, None
        main = (
            self.script.run if kind == wire.SCRIPT and self.script else python_main.print_bytecode
        )
        return command, [*steps, partial(os.close, REPORT)], main

    def _become(self, command: wire.Span, steps: "Steps", main: "Main | None") -> int:
        code = SETUP_FAILED
        try:
            offset, size = command
            arguments = os.pread(wire.REQUEST_FILE, size, offset).split(b"\0")[:-1] if size else []
            for step in steps:
                if step() == -1:
                    raise OSError(f"{step} failed")
            if main is None:
                os.execv(arguments[0], arguments)
            code = 1
            code = main(arguments)
        except BaseException as error:
            if code == SETUP_FAILED:
                os.write(REPORT, os.fsencode(f"could not start the program: {error}"))
        finally:
            os._exit(code)

    def _ask_about_signals(self, server: _socket.socket) -> int:
        listener = self._filter.installer(bpf.NEW_LISTENER)()
        wire.send(server, None, listener if listener >= 0 else None)
        if listener >= 0:
            return 0
        # The kernel has no listeners, or a container holds the only one.
        only_itself = bpf.argument(0) + bpf.when([0, os.getpid()], bpf.ALLOW) + bpf.fail(EPERM)
        fallback = seccomp.child_filter(only_itself)
        return fallback.installer()()


def _limit_steps(limits: wire.LimitValues) -> "Steps":
    cpu, _, memory, _, disk = limits[:5]
    return [
        limiter(resource.RLIMIT_CPU, int(cpu) + 2),
        limiter(resource.RLIMIT_DATA, 2 * memory + RESERVED_MEMORY),
        limiter(resource.RLIMIT_FSIZE, disk + 1),
    ]


def limiter(kind: int, value: int) -> "Callable[[], None]":
    ceiling = resource.getrlimit(kind)[1]
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    return partial(resource.setrlimit, kind, (value, value))
