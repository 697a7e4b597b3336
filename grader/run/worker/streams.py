"""A child's three pipes. Their bytes move inside the kernel, never through the server."""

import os
import select

from grader.run.worker import wire

CHUNK = 1 << 20


class Streams:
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

    def begin(self) -> None:
        """Give the child its turn, and as much of its input as fits."""
        try:
            os.write(self._stdin, b"!")
        except BrokenPipeError:
            return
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
