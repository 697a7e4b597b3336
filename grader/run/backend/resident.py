"""A confined tool that stays running between programs, such as a warm compiler."""

import _socket
import threading
from collections.abc import Sequence
from contextlib import suppress

from grader.errors import MachineError
from grader.run.backend.job import Job
from grader.run.backend.pool import Pool
from grader.run.backend.warm import WarmWorker
from grader.run.limits import MIB, Limits
from grader.run.toolchains import Workplace

# When it has used these up, the next question starts another.
LIFE = Limits(cpu_seconds=120, wall_seconds=120, memory_bytes=768 * MIB)
PATIENCE_SECONDS = 10
LONGEST_ANSWER = 16 * MIB


class Resident:
    """Its stdout is a socket, on which it reads a line and answers with a line."""

    def __init__(self, pool: Pool, place: Workplace) -> None:
        self._place = place
        self._pool = pool
        self._channel: _socket.socket | None = None
        self._lock = threading.Lock()

    def ask(self, command: Sequence[str], question: bytes) -> bytes:
        """The answer, or nothing if the tool fails: the caller then does without it."""
        with self._lock:
            channel = self._channel = self._channel or self._start(command)
            answer = bytearray()
            with suppress(OSError):
                channel.sendall(question + b"\n")
                while len(answer) < LONGEST_ANSWER and (piece := channel.recv(MIB)):
                    answer += piece
                    if answer.endswith(b"\n"):
                        return bytes(answer[:-1])
            channel.close()
            self._channel = None
            return b""

    def close(self) -> None:
        with self._lock:
            if self._channel is not None:
                self._channel.close()

    def _start(self, command: Sequence[str]) -> _socket.socket:
        ours, theirs = _socket.socketpair()
        ours.settimeout(PATIENCE_SECONDS)

        def live() -> None:
            # Closing the runner ends it, and closes the files that its backend is using.
            with suppress(MachineError, ValueError), self._pool.lend(self._place) as backend:
                if isinstance(backend, WarmWorker):
                    backend.run([Job(command, {}, LIFE)], stdout=theirs.fileno())
            theirs.close()

        threading.Thread(target=live, daemon=True).start()
        return ours
