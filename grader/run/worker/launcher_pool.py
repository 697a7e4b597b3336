"""The supervisor's end of its launchers, and of the templates that they are forked from."""

import _signal
import _socket
import ctypes
import os
import select

from grader.run.worker import wire
from grader.run.worker.kernel import reap
from grader.run.worker.launcher import SHADOWED, Report

TEMPLATES_KEPT = 12
CASES_PER_LAUNCHER = 100  # Its own time counts against the backstop that its cases inherit.


class Ended:
    """A case's exit code, and what its processes used."""

    def __init__(self) -> None:
        self.exit_code: int = -_signal.SIGKILL
        self.cpu_seconds = 0.0
        self.peak_memory_bytes = 0

    def add(self, cpu_seconds: float, peak_kibibytes: int) -> None:
        self.cpu_seconds += cpu_seconds
        self.peak_memory_bytes = max(self.peak_memory_bytes, peak_kibibytes * 1024)


class LauncherHandle:
    def __init__(self, channel: _socket.socket, launch: "wire.Launch", core: int) -> None:
        self.channel = channel
        self._identity = launch["identity"]
        self.compiles = launch["kind"] == wire.COMPILE
        # Where it forks, and so where the supervisor should wait.
        self.core = core if launch["kind"] == wire.SCRIPT else None
        self._cases_left = CASES_PER_LAUNCHER
        try:
            (fault, self.pid), self.listener = wire.receive(channel)
        except EOFError as error:
            raise OSError("a launcher ended as it started") from error
        if fault:
            channel.close()
            raise OSError(fault)

    def can_run(self, task: "wire.Task") -> bool:
        return self._cases_left > 0 and task["launch"]["identity"] == self._identity

    def start_case(self, streams: list[int]) -> None:
        self._cases_left -= 1
        self.channel.sendmsg([b"!"], wire.rights(streams))

    def finish_case(self) -> Ended:
        """Once the channel can be read. None of the case's processes is left afterwards."""
        answer = self.channel.recv(ctypes.sizeof(Report))
        if not answer:
            ended = self.stop_case()
            if not self.compiles:  # Only the compiler works in the launcher's own process.
                raise OSError("a launcher ended unexpectedly")
            return ended
        report = Report.from_buffer_copy(answer)
        if report.start_error:
            raise OSError(f"could not start the program: {os.strerror(report.start_error)}")
        ended = self.stop_case() if report.is_last or self._has_orphans() else Ended()
        ended.exit_code = os.waitstatus_to_exitcode(report.wait_status)
        seconds = report.user_seconds + report.system_seconds
        microseconds = report.user_microseconds + report.system_microseconds
        ended.add(seconds + microseconds / 1e6, report.peak_kibibytes)
        return ended

    def stop_case(self) -> Ended:
        """Kill the launcher first, so that the supervisor inherits the case and can count it."""
        self._cases_left = 0
        gone, launcher = select.poll(), os.pidfd_open(self.pid)
        gone.register(launcher, select.POLLIN)
        os.killpg(self.pid, _signal.SIGSTOP)
        os.kill(self.pid, _signal.SIGKILL)
        gone.poll()
        os.close(launcher)
        os.killpg(self.pid, _signal.SIGKILL)
        ended = Ended()
        try:
            while True:
                _, _, used = os.wait4(-self.pid, 0)
                ended.add(used.ru_utime + used.ru_stime, used.ru_maxrss)
        except ChildProcessError:
            return ended

    def _has_orphans(self) -> bool:
        """As the subreaper, the supervisor inherits any process that a case leaves behind."""
        try:
            os.waitid(os.P_PGID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return False
        return True

    def close(self) -> None:
        self.channel.close()
        if self.listener >= 0:
            os.close(self.listener)


class LauncherPool:
    """Keeps the last launcher of each role. If frugal, it keeps no process that is not in use."""

    def __init__(self, first_template: _socket.socket, *, frugal: bool) -> None:
        self._frugal = frugal
        self._first_template = first_template
        # By what they have loaded, least recently used first.
        self._templates: dict[tuple[str, ...], _socket.socket] = {}
        self._launchers: dict[tuple[int, bool] | None, LauncherHandle] = {}

    def __enter__(self) -> "LauncherPool":
        return self

    def __exit__(self, *_: object) -> None:
        for launcher in self._launchers.values():
            launcher.close()
        for template in (self._first_template, *self._templates.values()):
            template.close()

    def kept_for(self, task: "wire.Task") -> LauncherHandle | None:
        kept = self._launchers.get(self._role(task))
        return kept if kept and kept.can_run(task) else None

    def start_for(self, task: "wire.Task", core: int) -> LauncherHandle:
        role, launch = self._role(task), task["launch"]
        if role in self._launchers:
            self._launchers.pop(role).close()
        reap(os.WNOHANG)  # The children of templates that were let go.
        try:
            self._launchers[role] = self._start(launch, task["limits"], core)
        except OSError as error:
            if str(error) != SHADOWED:
                raise
            launch = {**launch, "libraries": [], "shadowed": []}
            self._launchers[role] = self._start(launch, task["limits"], core)
        return self._launchers[role]

    def _start(self, launch: "wire.Launch", limits: "wire.Limits", core: int) -> LauncherHandle:
        template = self._first_template
        if not self._frugal:  # Otherwise the launcher loads the libraries itself.
            for stage in launch["libraries"]:
                template = self._template(stage, template)
            launch = {**launch, "libraries": []}
        return LauncherHandle(_fork(template, "launcher", (launch, limits, core)), launch, core)

    def _role(self, task: "wire.Task") -> tuple[int, bool] | None:
        return None if self._frugal else (task["launch"]["kind"], task["builds"])

    def _template(self, libraries: list[str], parent: _socket.socket) -> _socket.socket:
        """One for each set of imports, so that no program sees a module that another loaded."""
        key = tuple(libraries)
        is_kept = key in self._templates
        template = self._templates.pop(key) if is_kept else _fork(parent, "template", key)
        self._templates[key] = template
        if len(self._templates) > TEMPLATES_KEPT:
            self._templates.pop(next(iter(self._templates))).close()
        return template


def _fork(template: _socket.socket, role: str, details: object) -> _socket.socket:
    ours, theirs = _socket.socketpair()
    wire.send(template, (role, details), theirs.fileno())
    theirs.close()
    return ours
