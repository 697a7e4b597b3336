"""A case's three pipes. Their bytes move inside the kernel, never through the supervisor."""

import os
import select

from grader.run.worker import wire

CHUNK = 1 << 20


class Streams:
    def __init__(self, stdin: wire.Span, limit: int) -> None:
        self.events = select.poll()
        self._offset, self._unfed = stdin
        self._limit = limit
        case_stdin, self._stdin = os.pipe()
        self._stdout, case_stdout = os.pipe()
        self._stderr, case_stderr = os.pipe()
        self.case_ends = [case_stdin, case_stdout, case_stderr]
        self.stdout_size = self.stderr_size = self._stderr_cut = 0
        self.events.register(self._stdin, select.POLLOUT)
        self.events.register(self._stdout, select.POLLIN)
        self.events.register(self._stderr, select.POLLIN)
        self._feed()

    def pump(self, pipe: int) -> None:
        if pipe == self._stdin:
            self._feed()
        else:
            self._collect(pipe)

    def finish(self) -> None:
        for end in self.case_ends:
            os.close(end)
        if self._stdin >= 0:
            os.close(self._stdin)
        for pipe in (self._stdout, self._stderr):
            while self._collect(pipe):
                pass
            os.close(pipe)

    def overflowed(self) -> bool:
        return (
            self.stdout_size > self._limit or self._stderr_cut > wire.STDERR_ALLOWANCE * self._limit
        )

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


def _move(pipe: int, file: int, most: int) -> int:
    try:
        return os.splice(pipe, file, most, None, None, os.SPLICE_F_NONBLOCK)
    except BlockingIOError:
        return 0
