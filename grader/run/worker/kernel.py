"""The system calls that `os` lacks, or leaves awkward."""

import ctypes
import os
import resource
import struct

from grader.run.worker.syscalls import NUMBERS

PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 4, 36, 38
FILE_CAPABILITIES = 0b110  # CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH.
NO_RANDOM_ADDRESSES = 0x0040000
CAPABILITY_VERSION = 0x20080522

libc = ctypes.CDLL(None, use_errno=True)


def checked(result: int) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result


def prctl(option: int, value: int) -> None:
    checked(libc.prctl(option, value, 0, 0, 0))


def fix_addresses() -> None:
    """A program that reads uninitialised memory then fares alike each time, where allowed."""
    libc.personality(NO_RANDOM_ADDRESSES)


def drop_privileges(*, keep_file_access: bool) -> None:
    """For good: even as root, no later `exec` brings a capability back."""
    header = ctypes.create_string_buffer(struct.pack("Ii", CAPABILITY_VERSION, 0))
    held = (ctypes.c_uint32 * 6)()
    checked(libc.capget(header, held))
    kept = held[1] & FILE_CAPABILITIES if keep_file_access else 0
    checked(libc.syscall(NUMBERS["capset"], header, struct.pack("6I", kept, kept, 0, 0, 0, 0)))
    prctl(PR_SET_NO_NEW_PRIVS, 1)


def reap(options: int) -> list[int]:
    """The children that have ended. Unless told `WNOHANG`, it waits for them all."""
    ended = []
    try:
        while pid := os.waitpid(-1, options)[0]:
            ended.append(pid)
    except ChildProcessError:
        pass
    return ended


def lower_limit(kind: int, value: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    resource.setrlimit(kind, (value, value))


def run_on(cores: set[int]) -> None:
    """Only for speed, so it is no fault if the host has since taken those cores away."""
    try:
        os.sched_setaffinity(0, cores)
    except OSError:
        return
