"""The system calls that `os` lacks."""

import ctypes
import os
import struct

from grader.run.worker.syscalls import NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from functools import partial as partial
else:
    from _functools import partial as partial  # The same, without importing `collections`.

PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 1, 4, 36, 38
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


def forked_exit_code(pid: int) -> int:
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
