"""Runs the grader's cases in turn: feeds each, collects its output, and holds it to its limits."""

import _signal
import _socket
import os
import select
import time

from grader.run.worker import signals, wire
from grader.run.worker.kernel import run_on
from grader.run.worker.launcher_pool import Ended, LauncherHandle, LauncherPool
from grader.run.worker.scratch import Scratch
from grader.run.worker.streams import Streams, open_streams
from grader.run.worker.watch import INTERVAL, Watch


class Supervisor:
    def __init__(self, grader: _socket.socket, launchers: LauncherPool, scratch: Scratch) -> None:
        self._grader = grader
        self._launchers = launchers
        self._scratch = scratch
        self._all_cores = os.sched_getaffinity(0)

    def serve(self) -> None:
        """Returns once the grader has gone, or has been told of a fault."""
        fault = ""
        try:
            while not fault:
                (request, tasks, core), stdout = wire.receive(self._grader)
                outcomes = []
                try:
                    outcomes = self._run_batch(request, tasks, core, stdout)
                except OSError as error:
                    fault = str(error)
                wire.send(self._grader, (fault, outcomes))
        except (EOFError, ConnectionError):
            pass

    def _run_batch(
        self, request: int, tasks: "list[wire.Task]", core: int, stdout: int
    ) -> "list[wire.Outcome]":
        outcomes = []
        launcher = None
        for task in tasks:
            if launcher is None or not launcher.can_run(task):
                launcher = self._launcher_for(task, core)
            if request == wire.ONLY_PREPARE:
                continue
            outcomes.append(self._run(launcher, task, stdout))
            if request == wire.RUN_UNTIL_SLOW and _is_slow(outcomes[-1]):
                break
        self._scratch.clear()
        run_on(self._all_cores)
        if stdout >= 0:
            os.close(stdout)
        return outcomes

    def _run(self, launcher: LauncherHandle, task: "wire.Task", stdout: int) -> "wire.Outcome":
        limits = task["limits"]
        self._scratch.lay_out(task["files"])
        ends = [wire.receive(self._grader)[1] for _ in range(task["feed_ends"])]
        streams = open_streams(task, ends, launcher.pid)
        stdin, pipe, stderr = streams.case_ends
        launcher.start_case([stdin, stdout if stdout >= 0 else pipe, stderr])
        try:
            broken = self._wait(launcher, streams, limits)
        except BaseException:
            launcher.stop_case()
            raise
        ended = launcher.stop_case() if broken else launcher.finish_case()
        streams.finish()
        if task["builds"] and ended.exit_code == 0:
            self._scratch.keep_built()
        written = {
            name: self._scratch.read(name, limits["output_bytes"]) for name in task["written"]
        }
        left_too_much = self._scratch.tidy(limits["disk_bytes"])
        return {
            "broken_limit": broken or _broken_by_the_end(limits, ended, streams, left_too_much),
            "exit_code": ended.exit_code,
            "cpu_seconds": ended.cpu_seconds,
            "peak_memory_bytes": ended.peak_memory_bytes,
            "stdout_bytes": streams.stdout_size,
            "stderr_bytes": streams.stderr_size,
            "pauses": streams.pauses,
            "written": written,
        }

    def _launcher_for(self, task: "wire.Task", core: int) -> LauncherHandle:
        launcher = self._launchers.kept_for(task)
        if launcher is None:
            self._scratch.clear()  # Libraries must not find a program's files as they load,
            launcher = self._launchers.start_for(task, core)
            self._scratch.clear()  # nor the program what they write.
        if launcher.core is not None:
            run_on({launcher.core})
        return launcher

    def _wait(self, launcher: LauncherHandle, streams: Streams, limits: "wire.Limits") -> str:
        """The limit that the case has broken, or "" once its launcher has news."""
        news, grader = launcher.channel.fileno(), self._grader.fileno()
        for descriptor in (news, grader, launcher.listener):
            if descriptor >= 0:
                streams.events.register(descriptor, select.POLLIN)
        start = time.monotonic()
        next_look = start + INTERVAL
        watch = None
        while True:
            for descriptor, event in streams.next_events():
                if descriptor == news:
                    return ""
                if descriptor == grader:
                    raise EOFError  # It says nothing during a batch, so it is gone.
                if descriptor != launcher.listener:
                    streams.pump(descriptor)
                elif event & select.POLLIN:
                    signals.rule_on_signal(launcher.listener, launcher.pid)
            if streams.overflowed():
                return "output_limit"
            if time.monotonic() >= next_look:
                watch = watch or Watch(launcher, limits, self._scratch, start)
                if broken := watch.broken_limit():
                    return broken
                next_look = time.monotonic() + INTERVAL


def _is_slow(outcome: "wire.Outcome") -> bool:
    return outcome["broken_limit"] == "timeout" or outcome["cpu_seconds"] > wire.SLOW_SECONDS


def _broken_by_the_end(
    limits: "wire.Limits", ended: Ended, streams: Streams, left_too_much: bool
) -> str:
    """A short run is held to the same limits as one that was caught in the act."""
    if left_too_much or ended.exit_code == -_signal.SIGXFSZ:
        return "disk_limit"
    if streams.overflowed():
        return "output_limit"
    if ended.peak_memory_bytes > limits["memory_bytes"]:
        return "memory_limit"
    return "timeout" if ended.cpu_seconds > limits["cpu_seconds"] else ""
