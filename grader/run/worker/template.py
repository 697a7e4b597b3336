"""A template: an interpreter with some libraries loaded, which does nothing but fork."""

import _signal
import _socket
import os
import sys

from grader.run.worker import launcher, libraries, python_main, warm_up, wire
from grader.run.worker.kernel import reap
from grader.run.worker.walls import Walls

# Between `_serve` and a program: serve, _run_cases, run_case and run. Before 3.12, `exec` too.
FRAMES_ABOVE_SERVE = 4 + (sys.version_info < (3, 12))


def start(walls: Walls, *, frugal: bool) -> _socket.socket:
    """Fork the first template, before the caller has seen any task."""
    ours, theirs = _socket.socketpair()
    if os.fork():
        theirs.close()
        return ours
    try:
        ours.close()
        os.dup2(theirs.fileno(), wire.SOCKET, inheritable=False)
        theirs.close()
        if not frugal:
            warm_up.move_code_to_huge_pages()
        warm_up.rehearse()
        _serve(_socket.socket(fileno=wire.SOCKET), walls)
    finally:
        os._exit(0)


def _serve(channel: _socket.socket, walls: Walls) -> None:
    python_main.hide_frames(_depth() + FRAMES_ABOVE_SERVE)
    children: set[int] = set()
    while True:
        try:
            (request, details), descriptor = wire.receive(channel)
        except (EOFError, ConnectionError):
            return _end_groups(children)
        children.difference_update(reap(os.WNOHANG))
        if pid := os.fork():
            children.add(pid)
            os.close(descriptor)
            continue
        children.clear()
        os.dup2(descriptor, wire.SOCKET, inheritable=False)
        os.close(descriptor)
        if request == "launcher":
            return launcher.serve(channel, walls, *details)
        libraries.preload(details)


def _end_groups(leaders: set[int]) -> None:
    """Even if the supervisor was killed, no case lives on."""
    for leader in leaders:
        try:
            os.killpg(leader, _signal.SIGKILL)
        except ProcessLookupError:
            continue  # A template, which leads no group.


def _depth() -> int:
    frame, depth = sys._getframe(1), 1
    while frame.f_back:
        frame, depth = frame.f_back, depth + 1
    return depth
