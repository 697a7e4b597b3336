"""A case's three streams. In pipes, their bytes move inside the kernel, never through here."""

import os
import select
import time

from grader.run.worker import wire
from grader.run.worker.usage import Usage
from grader.run.worker.watch import INTERVAL

CHUNK = 1 << 20
END_OF_INPUT = b"\x04"  # A terminal's Ctrl-D. Each ends one read, so there are several.
ENDS_OF_INPUT = 64
PACED_LINES = 200
PACE_SECONDS = 0.0002


class Streams:
    """Three pipes. All the input is there at once."""

    def __init__(self, stdin: wire.Span, limit: int) -> None:
        self.events = select.poll()
        self._offset, self._unfed = stdin
        self._limit = limit
        self.stdout_size = self.stderr_size = self._stderr_cut = 0
        self.pauses: list[int] = []
        case_stdin, self._stdin = self._open_input()
        self._stdout, case_stdout = os.pipe()
        self._stderr, case_stderr = os.pipe()
        self.case_ends = [case_stdin, case_stdout, case_stderr]
        self.events.register(self._stdout, select.POLLIN)
        self.events.register(self._stderr, select.POLLIN)
        self._start_feeding()

    def next_events(self) -> list[tuple[int, int]]:
        return self.events.poll(INTERVAL * 1000)

    def pump(self, pipe: int) -> None:
        if pipe == self._stdin:
            self._feed()
        else:
            self._collect(pipe)

    def finish(self) -> None:
        for end in self.case_ends:
            os.close(end)
        for pipe in (self._stdout, self._stderr):
            while self._collect(pipe):
                pass
            os.close(pipe)
        if self._stdin >= 0:
            os.close(self._stdin)

    def overflowed(self) -> bool:
        return (
            self.stdout_size > self._limit or self._stderr_cut > wire.STDERR_ALLOWANCE * self._limit
        )

    def _open_input(self) -> tuple[int, int]:
        return os.pipe()

    def _start_feeding(self) -> None:
        self.events.register(self._stdin, select.POLLOUT)
        self._feed()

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
        self._offset += fed
        self._unfed -= fed
        if not self._unfed:
            self._end_input()

    def _end_input(self) -> None:
        self.events.unregister(self._stdin)
        os.close(self._stdin)
        self._stdin = -1

    def _collect(self, pipe: int) -> bool:
        if pipe == self._stdout:
            moved = _move(pipe, wire.STDOUT_FILE, CHUNK)
            self.stdout_size += moved
        elif self.stderr_size < self._limit:
            moved = _move(pipe, wire.STDERR_FILE, self._limit - self.stderr_size)
            self.stderr_size += moved
        else:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            moved = _move(pipe, nowhere, CHUNK)
            os.close(nowhere)
            self._stderr_cut += moved
        return moved > 0


class FileStreams(Streams):
    """The input is a file that the grader has made."""

    def __init__(self, task: "wire.Task", ends: list[int]) -> None:
        (self._file,) = ends
        super().__init__(task["stdin"], task["limits"]["output_bytes"])

    def _open_input(self) -> tuple[int, int]:
        return self._file, -1

    def _start_feeding(self) -> None:
        """There is nothing to feed."""


class LineStreams(Streams):
    """The input comes a line at a time, through a pipe that holds only one.

    If it is paced, each line is held back until all the case's processes sleep, and `pauses` notes
    how much they had printed by then.
    """

    def __init__(self, task: "wire.Task", ends: list[int], group: int) -> None:
        self._ends = ends
        self._group = group
        self._pieces = self._pieces_of(wire.read(task["stdin"]))[::-1]  # The next one is last.
        self._paced = PACED_LINES if task["is_paced"] else 0
        super().__init__(task["stdin"], task["limits"]["output_bytes"])

    def next_events(self) -> list[tuple[int, int]]:
        if not self._paced:
            return super().next_events()
        if self._is_waiting():
            while self._collect(self._stdout) and not self.overflowed():
                pass
            self.pauses.append(self.stdout_size)
            self._paced = self._paced - 1 if self._pieces else 0
            self.events.modify(self._stdin, 0 if self._paced else select.POLLOUT)
            self._feed()
        time.sleep(PACE_SECONDS)
        return self.events.poll(0)

    def _pieces_of(self, stdin: bytes) -> list[bytes]:
        return stdin.splitlines(keepends=True)

    def _open_input(self) -> tuple[int, int]:
        return self._ends[0], self._ends[1]

    def _start_feeding(self) -> None:
        os.set_blocking(self._stdin, False)
        self.events.register(self._stdin, 0 if self._paced else select.POLLOUT)

    def _is_waiting(self) -> bool:
        unread = select.poll()
        unread.register(self.case_ends[0], select.POLLIN)
        return not unread.poll(0) and not Usage(self._group, with_leader=False).is_busy()

    def _feed(self) -> None:
        if not self._pieces:
            return self._end_input()
        try:
            written = os.write(self._stdin, self._pieces[-1])
        except BlockingIOError:
            return None
        if rest := self._pieces.pop()[written:]:
            self._pieces.append(rest)
        return None


class TerminalStreams(LineStreams):
    """All three streams are one terminal, as in VPL."""

    def _pieces_of(self, stdin: bytes) -> list[bytes]:
        return [*super()._pieces_of(stdin), END_OF_INPUT * ENDS_OF_INPUT]

    def _start_feeding(self) -> None:
        super()._start_feeding()
        for end in self.case_ends[1:]:
            os.dup2(self.case_ends[0], end)
        os.dup2(self._stdin, self._stdout)
        self.events.unregister(self._stderr)

    def _collect(self, pipe: int) -> bool:
        try:
            printed = os.read(pipe, CHUNK)
        except OSError:  # There is nothing now, or every end of the case's is closed.
            return False
        self.stdout_size += os.write(wire.STDOUT_FILE, printed)
        return bool(printed)


def open_streams(task: "wire.Task", ends: list[int], group: int) -> Streams:
    """`ends` are the descriptors that the grader made for the task's feed, the case's first."""
    if task["feed"] == "pipe":
        return Streams(task["stdin"], task["limits"]["output_bytes"])
    if task["feed"] == "file":
        return FileStreams(task, ends)
    return (LineStreams if task["feed"] == "lines" else TerminalStreams)(task, ends, group)


def _move(pipe: int, file: int, most: int) -> int:
    try:
        return os.splice(pipe, file, most, None, None, os.SPLICE_F_NONBLOCK)
    except BlockingIOError:
        return 0
