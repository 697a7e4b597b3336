"""The descriptors for a case whose input comes through anything but an ordinary pipe.

The grader makes them, since a confined worker may not.
"""

import fcntl
import os
import termios
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from io import FileIO

from grader.errors import MachineError
from grader.run.execution import Feed

_ONE_PAGE = 1  # Of a pipe that holds a single write. The kernel rounds it up.
_ALL_SEALS = fcntl.F_SEAL_SEAL | fcntl.F_SEAL_SHRINK | fcntl.F_SEAL_GROW | fcntl.F_SEAL_WRITE


@contextmanager
def feed_ends(feed: Feed, stdin: bytes) -> Iterator[list[FileIO]]:
    """The case's end, and then the supervisor's if it has one."""
    try:
        ends = _file(stdin) if feed is Feed.FILE else _MAKERS[feed]()
    except OSError as error:
        raise MachineError(f"The program needs a {feed.value} for its input: {error}.") from None
    with ExitStack() as stack:
        yield [stack.enter_context(FileIO(end)) for end in ends]


def _file(content: bytes) -> list[int]:
    with open(os.memfd_create("input", os.MFD_CLOEXEC | os.MFD_ALLOW_SEALING), "wb") as file:
        file.write(content)
        file.flush()
        fcntl.fcntl(file, fcntl.F_ADD_SEALS, _ALL_SEALS)
        return [os.open(f"/proc/self/fd/{file.fileno()}", os.O_RDONLY)]


def _pipe() -> list[int]:
    ends = os.pipe()
    fcntl.fcntl(ends[1], fcntl.F_SETPIPE_SZ, _ONE_PAGE)
    return list(ends)


def _terminal() -> list[int]:
    """It gives a line to each read. It neither echoes nor edits, nor changes what is printed."""
    ours, theirs = os.openpty()
    *_, control, _, speed_in, speed_out, keys = termios.tcgetattr(theirs)
    keys = [key if place == termios.VEOF else b"\0" for place, key in enumerate(keys)]
    settings = [0, 0, control, termios.ICANON, speed_in, speed_out, keys]
    termios.tcsetattr(theirs, termios.TCSANOW, settings)
    return [theirs, ours]


_MAKERS: dict[Feed, Callable[[], list[int]]] = {
    Feed.PIPE: list,
    Feed.LINES: _pipe,
    Feed.TERMINAL: _terminal,
}
