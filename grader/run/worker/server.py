"""Answers the grader: runs batches of cases, or forks a server with more libraries loaded."""

import _socket
import gc
import os
import sys

from grader.run.worker import libraries, python_main, wire
from grader.run.worker.child import Launcher
from grader.run.worker.kernel import PR_SET_CHILD_SUBREAPER, prctl
from grader.run.worker.scratch import Scratch
from grader.run.worker.supervisor import Supervisor

# Between `serve` and a program: _run_batch, run, start, _become, run, _execute and exec.
FRAMES_BELOW_SERVE = 7


def serve(channel: _socket.socket, launcher: Launcher, scratch: Scratch) -> None:
    """Returns once the grader has gone, in the first server alone."""
    first = os.getpid()
    python_main.hide_frames(_depth() + FRAMES_BELOW_SERVE)
    try:
        while True:
            prctl(PR_SET_CHILD_SUBREAPER, 1)
            gc.freeze()  # A child's collections then leave the shared pages alone.
            (request, *details), descriptor = wire.receive(channel)
            if request == "run":
                supervisor = Supervisor(launcher, scratch, channel.fileno())
                wire.send(channel, ("", _run_batch(supervisor, *details)))
            elif _fork_server():
                os.close(descriptor)
            else:
                channel.close()
                channel = _socket.socket(fileno=descriptor)
                libraries.preload(*details)
                scratch.clear([], 0)
    except (EOFError, ConnectionError):
        pass
    except OSError as error:
        wire.send(channel, (str(error), None))
    if os.getpid() != first:
        os._exit(0)


def _run_batch(
    supervisor: Supervisor, tasks: list[wire.Task], until_timeout: bool
) -> list[wire.Outcome]:
    outcomes = []
    for task in tasks:
        outcomes.append(supervisor.run(task))
        if until_timeout and outcomes[-1][0] == "timeout":
            break
    return outcomes


def _fork_server() -> int:
    reap(os.WNOHANG)  # Servers that the grader has let go.
    return os.fork()


def reap(options: int) -> None:
    try:
        while os.waitpid(-1, options)[0]:
            pass
    except ChildProcessError:
        pass


def _depth() -> int:
    frame, depth = sys._getframe(1), 1
    while frame.f_back:
        frame, depth = frame.f_back, depth + 1
    return depth
