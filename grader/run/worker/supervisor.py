"""Runs cases in turn: feeds each, collects its output, holds it to its limits and ends it."""

import _signal
import os
import select
import time

from grader.run.worker import signals, wire
from grader.run.worker.child import SETUP_FAILED, Child, Launcher
from grader.run.worker.kernel import libc
from grader.run.worker.scratch import Scratch
from grader.run.worker.streams import Streams
from grader.run.worker.watch import INTERVAL, Watch

FORKED_AHEAD = 7
ANY_CHILD = 0x40000000  # __WALL


class Supervisor:
    def __init__(self, launcher: Launcher, scratch: Scratch, grader: int) -> None:
        self._launcher = launcher
        self._scratch = scratch
        self._grader = grader

    def run(self, tasks: list[wire.Task], until_timeout: bool) -> list[wire.Outcome]:
        outcomes: list[wire.Outcome] = []
        waiting: list[Child] = []
        # A child that starts on another core finds none of its pages in the cache.
        os.sched_setaffinity(0, [libc.sched_getcpu()])
        try:
            for done in range(len(tasks)):
                waiting = waiting or self._launcher.start(tasks[done : done + FORKED_AHEAD])
                outcomes.append(self._run(waiting.pop(0)))
                if until_timeout and outcomes[-1][0] == "timeout":
                    break
        finally:
            self._launcher.free_to_move()
            for child in waiting:
                _end_group(child.pid)
                child.streams.finish()
        return outcomes

    def _run(self, child: Child) -> wire.Outcome:
        _, _, files, limits, keep_built, _ = child.task
        cpu_limit, _, memory_limit, _, disk_limit = limits[:5]
        pid, streams, listener = child.pid, child.streams, child.listener()
        try:
            self._scratch.lay_out(files)
            streams.begin()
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

    def _wait(self, pid: int, listener: int, streams: Streams, limits: wire.LimitValues) -> str:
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
