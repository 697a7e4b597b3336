"""Preloading installed libraries before a program is forked."""

import ctypes
import os
import sys

from grader.run.worker.kernel import checked, libc

SEMAPHORE_SIZE = 32
CORES_SHOWN = 4


def preload(names: list[str]) -> None:
    if "multiprocessing" in names:
        _adapt_multiprocessing()
    for name in names:
        try:
            __import__(name)
        except Exception:
            continue  # The program's own import will fail, with its own traceback.
    sys.stdout.flush()
    sys.stderr.flush()


def _adapt_multiprocessing() -> None:
    """Make it work without /dev/shm and named sockets, which all programs would share."""
    import _multiprocessing
    import mmap
    import multiprocessing.heap

    mappings = []

    class SemLock(_multiprocessing.SemLock):  # type: ignore[misc]
        def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool):  # type: ignore[no-untyped-def]
            mappings.append(mmap.mmap(-1, SEMAPHORE_SIZE))
            address = ctypes.addressof(ctypes.c_char.from_buffer(mappings[-1]))
            checked(libc.sem_init(ctypes.c_void_p(address), 1, value))
            return cls._rebuild(address, kind, maxvalue, None)

    vars(_multiprocessing).update(SemLock=SemLock, sem_unlink=lambda name: None)
    multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
    vars(multiprocessing.context._default_context).update(
        _default_context=multiprocessing.get_context("fork")
    )
    # A pool of one process a core must fit the process limit on any machine.
    cores = min(os.cpu_count() or 1, CORES_SHOWN)
    counters = {"cpu_count", "process_cpu_count"} & vars(os).keys()  # The second is from 3.13.
    vars(os).update(dict.fromkeys(counters, lambda: cores))
