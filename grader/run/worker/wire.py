"""What the grader and a server say to each other."""

import _socket
import marshal
import os
import sys

# The worker's descriptors at start.
SOCKET, REQUEST_FILE, STDOUT_FILE, STDERR_FILE = 3, 4, 5, 6

MARSHAL_VERSION = 4  # Read by every Python that can be named with --python.
# What a child does: execute a command, print a file's bytecode, or run its server's script.
EXECUTE, COMPILE, SCRIPT = range(3)
OUTPUT_FOLDER = ".built"  # Where a compiler writes, in the scratch folder.
STDERR_ALLOWANCE = 64  # Debug text may pass the output limit this many times; the excess is cut.

Span = tuple[int, int]  # Offset and size in the request file.
LimitValues = tuple[float, float, int, int, int, int, float]  # As the fields of `Limits`.
# Its arguments, input, files to lay out and limits, whether to keep what it builds, and its kind.
Task = tuple[Span, Span, list[tuple[str, Span]], LimitValues, bool, int]
# The limit that stopped it, exit code, CPU seconds, peak memory, and the sizes of its outputs.
Outcome = tuple[str, int, float, int, int, int]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def send(channel: _socket.socket, message: "Any", descriptor: int | None = None) -> None:
    body = marshal.dumps(message, MARSHAL_VERSION)
    rights = []
    if descriptor is not None:
        rights = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, descriptor.to_bytes(4, sys.byteorder))]
    channel.sendmsg([len(body).to_bytes(4, "little")], rights, _socket.MSG_NOSIGNAL)
    channel.sendall(body, _socket.MSG_NOSIGNAL)


def receive(channel: _socket.socket) -> "tuple[Any, int]":
    """The next message, and the descriptor that came with it or -1."""
    header, rights, _, _ = channel.recvmsg(4, _socket.CMSG_SPACE(4))
    if not header:
        raise EOFError
    body = bytearray()
    while missing := int.from_bytes(header, "little") - len(body):
        if not (piece := channel.recv(missing)):
            raise EOFError
        body += piece
    return marshal.loads(body), int.from_bytes(rights[0][2], sys.byteorder) if rights else -1


def copy(span: Span, target: int) -> None:
    """Write part of the request file to `target` without reading it."""
    offset, end = span[0], span[0] + span[1]
    while offset < end:
        offset += os.sendfile(target, REQUEST_FILE, offset, end - offset)
