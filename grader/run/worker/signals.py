"""Where Landlock cannot confine signals, the supervisor rules on each that a program sends."""

import ctypes
import os
import struct
from errno import EPERM

from grader.run.worker.kernel import libc

CALLS = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo"  # Each names its target first.
RECEIVE, SEND = IOCTLS = [0xC0502100, 0xC0182101]
REQUEST_SIZE, FIRST_ARGUMENT, CONTINUE = 80, 32, 1


def can_be_handed_on() -> bool:
    """Whether a call that the supervisor allows can go on, which it can from Linux 5.5."""
    major, minor = [*os.uname().release.replace("-", ".").split("."), "0"][:2]
    return not (major.isdigit() and minor.isdigit()) or (int(major), int(minor)) >= (5, 5)


def rule_on_signal(listener: int, group: int) -> None:
    request = ctypes.create_string_buffer(REQUEST_SIZE)
    if libc.ioctl(listener, ctypes.c_ulong(RECEIVE), request) < 0:
        return  # The sender has ended.
    (identifier,) = struct.unpack_from("Q", request)
    (target,) = struct.unpack_from("i", request, FIRST_ARGUMENT)
    error = _objection(target, group)
    answer = struct.pack("QqiI", identifier, 0, -error, 0 if error else CONTINUE)
    libc.ioctl(listener, ctypes.c_ulong(SEND), answer)


def _objection(target: int, group: int) -> int:
    try:
        return 0 if os.getpgid(target) == group else EPERM
    except OSError as error:
        return error.errno or EPERM
