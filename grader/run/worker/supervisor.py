"""Runs one case: feeds it, collects its output, holds it to its limits and ends all of it."""

import _signal
import os
import select
import time

from grader.run.worker import signals, wire
from grader.run.worker.child import SETUP_FAILED, Launcher
from grader.run.worker.scratch import Scratch
from grader.run.worker.watch import INTERVAL, Watch

CHUNK = 1 << 20
ANY_CHILD = 0x40000000  # __WALL


class Supervisor:
    def __init__(self, launcher: Launcher, scratch: Scratch, grader: int) -> None:
        self._launcher = launcher
        self._scratch = scratch
        self._grader = grader

    def run(self, task: wire.Task) -> wire.Outcome:
        command, stdin, files, limits, keep_built = task
        cpu_limit, _, memory_limit, output_limit, disk_limit = limits[:5]
        self._scratch.lay_out(files)
        streams = Streams(stdin, output_limit)
        pid, listener = self._launcher.start(command, streams.child_ends, limits)
        try:
            streams.close_child_ends()
            stopped = self._wait(pid, listener, streams, limits)
        finally:
            code, cpu_seconds, peak_memory = _end_group(pid)
            if listener >= 0:
                os.close(listener)
        streams.finish()
        if code == SETUP_FAILED:
            self._launcher.raise_setup_failure()
        if keep_built and code == 0:
            self._scratch.keep_built()
        # A short run is held to the same limits as one that was caught in the act.
        if self._scratch.clear(files, disk_limit) or code == -_signal.SIGXFSZ:
            stopped = stopped or "disk_limit"
        if streams.overflowed():
            stopped = stopped or "output_limit"
        if peak_memory > memory_limit:
            stopped = stopped or "memory_limit"
        if cpu_seconds > cpu_limit:
            stopped = stopped or "timeout"
        return stopped, code, cpu_seconds, peak_memory, *streams.sizes()

    def _wait(self, pid: int, listener: int, streams: "Streams", limits: wire.LimitValues) -> str:
        events = streams.events
        ended = os.pidfd_open(pid)
        for descriptor in (ended, self._grader, listener):
            if descriptor >= 0:
                events.register(descriptor, select.POLLIN)
        start = time.monotonic()
        next_look = start + INTERVAL
        watch = None
        try:
            while True:
                for descriptor, event in events.poll(INTERVAL * 1000):
                    if descriptor == ended:
                        return ""
                    if descriptor == self._grader:
                        raise EOFError  # It says nothing during a batch, so it is gone.
                    if descriptor != listener:
                        streams.pump(descriptor)
                    elif event & select.POLLIN:
                        signals.rule_on_signal(listener, pid)
                if streams.overflowed():
                    return "output_limit"
                if time.monotonic() >= next_look:
                    watch = watch or Watch(pid, limits, self._scratch, start)
                    if broken := watch.broken_limit():
                        return broken
                    next_look = time.monotonic() + INTERVAL
        finally:
            os.close(ended)


class Streams:
    """The child's three pipes. Their bytes move inside the kernel, never through this process."""

    def __init__(self, stdin: wire.Span, limit: int) -> None:
        self.events = select.poll()
        self._offset, self._unfed = stdin
        self._limit = limit
        child_stdin, self._stdin = os.pipe()
        self._stdout, child_stdout = os.pipe()
        self._stderr, child_stderr = os.pipe()
        self.child_ends = child_stdin, child_stdout, child_stderr
        self._stdout_size = self._stderr_size = self._stderr_cut = 0
        self.events.register(self._stdin, select.POLLOUT)
        self.events.register(self._stdout, select.POLLIN)
        self.events.register(self._stderr, select.POLLIN)
        self._feed()

    def close_child_ends(self) -> None:
        for end in self.child_ends:
            os.close(end)

    def pump(self, pipe: int) -> None:
        if pipe == self._stdin:
            self._feed()
        elif not self._collect(pipe):
            self.events.unregister(pipe)

    def finish(self) -> None:
        if self._stdin >= 0:
            os.close(self._stdin)
        for pipe in (self._stdout, self._stderr):
            while self._collect(pipe):
                pass
            os.close(pipe)

    def overflowed(self) -> bool:
        return (
            self._stdout_size > self._limit
            or self._stderr_cut > wire.STDERR_ALLOWANCE * self._limit
        )

    def sizes(self) -> tuple[int, int]:
        return self._stdout_size, self._stderr_size

    def _feed(self) -> None:
        try:
            fed = os.splice(
                wire.REQUEST_FILE,
                self._stdin,
                self._unfed,
                self._offset,
                None,
                os.SPLICE_F_NONBLOCK,
            )
        except BlockingIOError:
            return
        except BrokenPipeError:
            fed = self._unfed
        self._offset += fed
        self._unfed -= fed
        if not self._unfed:
            self.events.unregister(self._stdin)
            os.close(self._stdin)
            self._stdin = -1

    def _collect(self, pipe: int) -> bool:
        if pipe == self._stdout:
            moved = _move(pipe, wire.STDOUT_FILE, CHUNK)
            self._stdout_size += moved
        elif self._stderr_size < self._limit:
            moved = _move(pipe, wire.STDERR_FILE, self._limit - self._stderr_size)
            self._stderr_size += moved
        else:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            moved = _move(pipe, nowhere, CHUNK)
            os.close(nowhere)
            self._stderr_cut += moved
        return moved > 0


def _move(pipe: int, file: int, most: int) -> int:
    try:
        return os.splice(pipe, file, most, None, None, os.SPLICE_F_NONBLOCK)
    except BlockingIOError:
        return 0


def _end_group(pid: int) -> tuple[int, float, int]:
    """Kill and reap a case's processes. Gives the first's exit code, and what they all used."""
    os.kill(pid, _signal.SIGKILL)  # It may not have its own group yet.
    try:  # noqa: SIM105 (contextlib would slow every fork)
        os.killpg(pid, _signal.SIGKILL)
    except ProcessLookupError:
        pass
    _, status, used = os.wait4(pid, 0)
    cpu_seconds, peak_kibibytes = used.ru_utime + used.ru_stime, used.ru_maxrss
    try:
        while True:  # As the subreaper, the server inherits each orphan.
            _, _, used = os.wait4(-pid, ANY_CHILD)
            cpu_seconds += used.ru_utime + used.ru_stime
            peak_kibibytes = max(peak_kibibytes, used.ru_maxrss)
    except ChildProcessError:
        return os.waitstatus_to_exitcode(status), cpu_seconds, peak_kibibytes * 1024
