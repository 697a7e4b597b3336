"""Answers the grader: runs batches of cases, or forks a server to load libraries or a script."""

import _socket
import os
import sys

from grader.run.worker import libraries, python_main, wire
from grader.run.worker.child import Launcher
from grader.run.worker.kernel import PR_SET_CHILD_SUBREAPER, prctl
from grader.run.worker.scratch import Scratch
from grader.run.worker.supervisor import Supervisor

# Between `serve` and a program: run, start, _become and run. Until 3.12, `exec` counted too.
FRAMES_BELOW_SERVE = 4 + (sys.version_info < (3, 12))


def serve(channel: _socket.socket, launcher: Launcher, scratch: Scratch) -> None:
    """Returns once the grader has gone, in the first server alone."""
    first = os.getpid()
    python_main.hide_frames(_depth() + FRAMES_BELOW_SERVE)
    prctl(PR_SET_CHILD_SUBREAPER, 1)
    try:
        while True:
            (request, *details), descriptor = wire.receive(channel)
            if request == "run":
                launcher.stdout = descriptor
                outcomes = Supervisor(launcher, scratch, channel.fileno()).run(*details)
                wire.send(channel, ("", outcomes))
                if descriptor >= 0:
                    os.close(descriptor)
            elif request == "script":
                launcher.script = python_main.Script(*details)
            elif request == "preload":
                libraries.preload(*details)
                scratch.clear([], 0)
            else:
                if not _fork_server():
                    os.dup2(descriptor, channel.fileno())
                    prctl(PR_SET_CHILD_SUBREAPER, 1)
                os.close(descriptor)
    except (EOFError, ConnectionError):
        pass
    except OSError as error:
        wire.send(channel, (str(error), None))
    if os.getpid() != first:
        os._exit(0)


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
