"""A launcher: the confined parent of one command's cases, which it starts one at a time."""

import _signal
import _socket
import ctypes
import os
import sys
import time

from grader.run.worker import libraries, python_main, wire
from grader.run.worker.kernel import PR_SET_DUMPABLE, libc, run_on
from grader.run.worker.walls import Walls, add_case_filter, limit_resources

WAIT4 = libc.wait4  # Unlike `os.wait4`, it makes no objects.
SHADOWED = "a library has imported a name that is the program's own"
THREE_DESCRIPTORS = _socket.CMSG_SPACE(12)
COMPILER_LIFE_SECONDS = 1  # What it used before counts against the next program's limit.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    RunCase = Callable[[], None]  # Returns once the case has ended and the report is filled in.
    Wait = Callable[[int], None]


class Report(ctypes.Structure):
    """How a case ended. The kernel fills it in, so the launcher touches few pages."""

    _fields_ = (
        ("wait_status", ctypes.c_int),
        ("start_error", ctypes.c_int),  # An errno, if it could not start.
        ("is_last", ctypes.c_int),  # The launcher is not to be used again.
        ("user_seconds", ctypes.c_long),  # From here on, a `struct rusage`.
        ("user_microseconds", ctypes.c_long),
        ("system_seconds", ctypes.c_long),
        ("system_microseconds", ctypes.c_long),
        ("peak_kibibytes", ctypes.c_long),
        ("other_counts", ctypes.c_long * 13),
    )


def serve(
    channel: _socket.socket, walls: Walls, launch: "wire.Launch", limits: "wire.Limits", core: int
) -> None:
    report = Report()
    try:
        for stage in launch["libraries"]:
            libraries.preload(stage)
        if any(name in sys.modules for name in launch["shadowed"]):
            raise OSError(SHADOWED)
        listener = walls.enter()
        if launch["kind"] == wire.COMPILE:
            run_case = _compiler(report)
        elif launch["kind"] == wire.EXECUTE:
            run_case = _executor(launch, walls, _waiter(report))
        else:
            run_case = _forker(launch, walls, _waiter(report), core)
    except OSError as error:
        wire.send(channel, (str(error), None))
        return
    wire.send(channel, ("", os.getpid()), listener)
    limit_resources(limits)
    os.closerange(0, wire.SOCKET)
    os.closerange(wire.SOCKET + 1, wire.HIGHEST_DESCRIPTOR)
    _run_cases(channel, run_case, report)


def _run_cases(channel: _socket.socket, run_case: "RunCase", report: Report) -> None:
    receive, close, write, socket = channel.recvmsg, os.closerange, os.write, wire.SOCKET
    # A case's three streams arrive as the lowest descriptors that are free: 0, 1 and 2.
    while receive(1, THREE_DESCRIPTORS)[0]:
        try:
            run_case()
        except OSError as error:
            report.start_error = error.errno
        close(0, 3)
        write(socket, report)
    os._exit(0)  # Returning would free, and so copy, all that it holds.


def _command(launch: "wire.Launch") -> list[bytes]:
    return wire.read(launch["command"]).split(b"\0")[:-1]


def _compiler(report: Report) -> "RunCase":
    """Compiling runs none of a program, so one process can do it for many, without a fork."""

    def run_case() -> None:
        code = python_main.print_bytecode()
        report.wait_status = code << 8
        report.is_last = code != 0 or time.process_time() > COMPILER_LIFE_SECONDS

    return run_case


def _executor(launch: "wire.Launch", walls: Walls, wait: "Wait") -> "RunCase":
    command, environment = _command(launch), dict(os.environb)
    for ignored_by_python in (_signal.SIGPIPE, _signal.SIGXFSZ):
        _signal.signal(ignored_by_python, _signal.SIG_DFL)

    def spawn_case() -> None:
        wait(os.posix_spawn(command[0], command, environment))  # Unlike a fork, it copies nothing.

    def fork_case() -> None:
        if pid := os.fork():
            return wait(pid)
        try:
            add_case_filter()
            os.execv(command[0], command)
        finally:
            os._exit(1)

    return fork_case if walls.each_case_adds_filter else spawn_case


def _forker(launch: "wire.Launch", walls: Walls, wait: "Wait", core: int) -> "RunCase":
    adds_filter, set_option = walls.each_case_adds_filter, libc.prctl
    all_cores = os.sched_getaffinity(0)
    run_on({core})
    script = python_main.Script(_command(launch), wire.read(launch["bytecode"]))

    def run_case() -> None:
        if pid := os.fork():
            return wait(pid)
        code = 1
        try:
            os.close(wire.SOCKET)
            if adds_filter:
                add_case_filter()
            set_option(PR_SET_DUMPABLE, 1, 0, 0, 0)  # The supervisor measures it through /proc.
            os.sched_setaffinity(0, all_cores)
            code = script.run()
        finally:
            os._exit(code)

    script.take_over_main()
    return run_case


def _waiter(report: Report) -> "Wait":
    status = ctypes.byref(report, Report.wait_status.offset)
    usage = ctypes.byref(report, Report.user_seconds.offset)
    return lambda pid: WAIT4(pid, status, 0, usage)
