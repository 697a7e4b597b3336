"""What the grader and a worker's processes say to each other.

A launcher alone answers otherwise, with the bytes of a `launcher.Report`.
"""

import _socket
import marshal
import os
import sys

# The worker's descriptors at start.
SOCKET, REQUEST_FILE, STDOUT_FILE, STDERR_FILE = 3, 4, 5, 6
HIGHEST_DESCRIPTOR = 1 << 16

MARSHAL_VERSION = 4  # Read by every Python that can be named with --python.
RUN_ALL, RUN_UNTIL_SLOW, ONLY_PREPARE = range(3)  # What to do with a batch of tasks.
SLOW_SECONDS = 0.1  # Of CPU time. A timeout is slow too.
# What a launcher does for a case: execute its command, fork its Python script, or compile the
# Python file that is named on stdin and print the bytecode.
EXECUTE, SCRIPT, COMPILE = range(3)
OUTPUT_FOLDER = ".built"  # Where a compiler writes, in the scratch folder.
STDERR_ALLOWANCE = 64  # Debug text may pass the output limit this many times; the excess is cut.

Span = tuple[int, int]  # Offset and size in the request file.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class Limits(TypedDict):
        cpu_seconds: float
        wall_seconds: float
        backstop_seconds: float
        memory_bytes: int
        output_bytes: int
        disk_bytes: int
        processes: int
        reserves_memory: bool

    class Launch(TypedDict):
        """What a launcher is made for. Tasks of one `identity` can share it."""

        identity: int
        kind: int
        command: Span  # Each word ends in a NUL. For a script: its file, then its arguments.
        bytecode: Span
        libraries: list[list[str]]  # To import beforehand, in stages that other scripts may share.
        shadowed: list[str]

    class Task(TypedDict):
        launch: Launch
        limits: Limits
        stdin: Span
        files: dict[str, Span]  # To lay out in the scratch folder. A folder's name ends in "/".
        builds: bool  # Whether to keep what it writes to `OUTPUT_FOLDER`.
        written: list[str]  # The files to send back.
        feed: str  # The value of a `Feed`.
        feed_ends: int  # How many descriptors follow the batch for it, each in a message.
        is_paced: bool

    class Outcome(TypedDict):
        broken_limit: str  # The value of an `Ending`, or "".
        exit_code: int
        cpu_seconds: float
        peak_memory_bytes: int
        stdout_bytes: int
        stderr_bytes: int
        pauses: list[int]
        written: dict[str, bytes | None]


def send(channel: _socket.socket, message: "Any", descriptor: int | None = None) -> None:
    body = marshal.dumps(message, MARSHAL_VERSION)
    packet = len(body).to_bytes(4, "little") + body
    enclosed = rights([] if descriptor is None else [descriptor])
    sent = channel.sendmsg([packet], enclosed, _socket.MSG_NOSIGNAL)
    if sent < len(packet):
        channel.sendall(packet[sent:], _socket.MSG_NOSIGNAL)


def rights(descriptors: list[int]) -> list[tuple[int, int, bytes]]:
    """What `sendmsg` takes to pass descriptors on."""
    numbers = b"".join([descriptor.to_bytes(4, sys.byteorder) for descriptor in descriptors])
    return [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, numbers)] if numbers else []


def receive(channel: _socket.socket) -> "tuple[Any, int]":
    """The next message, and the descriptor that came with it or -1."""
    header, enclosed, _, _ = channel.recvmsg(4, _socket.CMSG_SPACE(4))
    if not header:
        raise EOFError
    body = bytearray()
    while missing := int.from_bytes(header, "little") - len(body):
        if not (piece := channel.recv(missing)):
            raise EOFError
        body += piece
    descriptor = int.from_bytes(enclosed[0][2], sys.byteorder) if enclosed else -1
    return marshal.loads(body), descriptor


def read(span: Span) -> bytes:
    offset, size = span
    return os.pread(REQUEST_FILE, size, offset)


def copy(span: Span, target: int) -> None:
    """Write part of the request file to `target` without reading it."""
    offset, end = span[0], span[0] + span[1]
    while offset < end:
        offset += os.sendfile(target, REQUEST_FILE, offset, end - offset)
