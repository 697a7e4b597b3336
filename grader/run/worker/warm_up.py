"""What the first template does once, so that no case has to. A program can tell no difference."""

import ctypes
import os
import sys
from ctypes import c_size_t, c_void_p

from grader.run.worker.kernel import libc
from grader.run.worker.python_main import flush

REHEARSALS = 10  # Python adapts a function once it has run a few times.
HUGE_PAGE = 2 << 20
READ, WRITE, EXECUTE, PRIVATE_MEMORY = 1, 2, 4, 0x22
MADV_HUGEPAGE, MADV_COLLAPSE, MOVE_TO_ADDRESS = 14, 25, 3


def move_code_to_huge_pages() -> None:
    """A fork does not inherit the pages of a mapped file, so each case would map the interpreter's
    code in again, some fifty faults. It does inherit a copy, and a huge page in a single step.
    """
    start, end = _interpreter_code()
    start, end = start + -start % HUGE_PAGE, end - end % HUGE_PAGE
    if start >= end:
        return
    libc.mmap.restype = c_void_p
    size, room = c_size_t(end - start), c_size_t(end - start + HUGE_PAGE)
    spare = libc.mmap(None, room, READ | WRITE, PRIVATE_MEMORY, -1, c_size_t(0))
    copy = c_void_p(spare + -spare % HUGE_PAGE)
    if libc.madvise(copy, size, MADV_HUGEPAGE) == 0:
        ctypes.memmove(copy, start, size.value)
        # Small pages would be slower than the file, and only collapsing says which it got.
        is_huge = libc.madvise(copy, size, MADV_COLLAPSE) == 0
        if is_huge and libc.mprotect(copy, size, READ | EXECUTE) == 0:
            libc.mremap(copy, size, size, MOVE_TO_ADDRESS, c_void_p(start))
    libc.munmap(c_void_p(spare), room)


def _interpreter_code() -> tuple[int, int]:
    """The unbroken stretch of the interpreter's file that is mapped only to be read or run."""
    inside = ctypes.cast(ctypes.pythonapi.Py_IncRef, c_void_p).value or 0
    first = last = 0
    file = b""
    with open("/proc/self/maps", "rb") as mappings:
        for span, rights, _, _, inode, *_ in map(bytes.split, mappings):
            start, end = (int(address, 16) for address in span.split(b"-"))
            is_code = rights in (b"r--p", b"r-xp")
            if is_code and (start, inode) == (last, file):
                last = end
            elif first <= inside < last:
                return first, last
            else:
                first, last, file = (start, end, inode) if is_code else (0, 0, b"")
    return 0, 0


def rehearse() -> None:
    """A first `input` or `print` fills caches all over the interpreter: a page to copy for each."""
    reader, writer = os.pipe()
    streams = sys.stdin, sys.stdout
    with open(reader) as sys.stdin, open(writer, "w") as sys.stdout:
        for number in range(REHEARSALS):
            print(f"{number:02d} {number / 2:.2f}", end="\n")
            flush(sys.stdout)
            whole, real = input().strip().split()
            int(whole), float(real)
    sys.stdin, sys.stdout = streams
