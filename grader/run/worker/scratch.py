"""The two folders of a worker: a case's scratch folder, and what the compiler built.

What a program leaves is handled by a fork that then ends. Otherwise the names of its files would
stay in the server's memory, where a later case could read them. No link is ever followed.
"""

import ctypes
import os
import stat

from grader.run.worker import wire
from grader.run.worker.kernel import forked_exit_code, libc
from grader.run.worker.syscalls import NUMBERS

FOLDER = os.O_DIRECTORY | os.O_NOFOLLOW
NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL
EMPTY_LISTING = 48  # The bytes of "." and "..".
ENTRY_COST = 4096  # So that empty files count too.
DEEPEST = 100
FITS, TOO_MUCH, FAILED = 0, 1, 2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Scratch:
    def __init__(self, path: str, folder: int, built: int) -> None:
        self.path = path
        self.folder = folder
        self._built = built
        self._listing = ctypes.create_string_buffer(512)

    def lay_out(self, files: list[tuple[str, wire.Span]]) -> None:
        for name, span in files:
            if "/" in name:
                os.makedirs(os.path.join(self.path, os.path.dirname(name)), exist_ok=True)
            if not name.endswith("/"):
                file = os.open(name, NEW_FILE, 0o700, dir_fd=self.folder)
                wire.copy(span, file)
                os.close(file)

    def holds_more_than(self, limit: int) -> bool:
        return _apart(lambda: _size(self.folder, limit) > limit)

    def keep_built(self) -> None:
        def keep() -> bool:
            _empty(self._built)
            _copy(os.open(wire.OUTPUT_FOLDER, FOLDER, dir_fd=self.folder), self._built)
            return False

        _apart(keep)

    def clear(self, files: list[tuple[str, wire.Span]], limit: int) -> bool:
        """Empty the scratch folder, and say whether what was left in it was over the limit."""
        for name, _ in files:
            if "/" not in name:
                libc.unlinkat(self.folder, os.fsencode(name), 0)  # A failure is caught below.
        os.lseek(self.folder, 0, os.SEEK_SET)
        size = libc.syscall(NUMBERS["getdents64"], self.folder, self._listing, len(self._listing))
        if size == EMPTY_LISTING:
            return False
        ctypes.memset(self._listing, 0, len(self._listing))

        def measure_and_empty() -> bool:
            too_much = _size(self.folder, limit) > limit
            _empty(self.folder)
            return too_much

        return _apart(measure_and_empty)


def remove(path: str) -> None:
    _empty(os.open(path, FOLDER))
    os.rmdir(path)


def _apart(action: "Callable[[], bool]") -> bool:
    if not (pid := os.fork()):
        code = FAILED
        try:
            code = TOO_MUCH if action() else FITS
        finally:
            os._exit(code)
    code = forked_exit_code(pid)
    if code not in (FITS, TOO_MUCH):
        raise OSError("the scratch folder could not be read or emptied")
    return code == TOO_MUCH


def _names(folder: int) -> list[str]:
    os.lseek(folder, 0, os.SEEK_SET)
    return os.listdir(folder)


def _size(folder: int, limit: int, depth: int = 0) -> int:
    """The bytes under a folder, counted until they pass the limit."""
    total = 0 if depth < DEEPEST else limit + 1
    for name in _names(folder):
        if total > limit:
            break
        try:
            status = os.lstat(name, dir_fd=folder)
            total += ENTRY_COST + status.st_blocks * 512
            if stat.S_ISDIR(status.st_mode):
                inner = os.open(name, FOLDER, dir_fd=folder)
                total += _size(inner, limit - total, depth + 1)
                os.close(inner)
        except OSError:
            continue  # A running program has just replaced it.
    return total


def _empty(top: int) -> None:
    """Inner folders are moved up rather than entered, so no depth is too great."""
    while names := _names(top):
        for name in names:
            if not stat.S_ISDIR(os.lstat(name, dir_fd=top).st_mode):
                os.unlink(name, dir_fd=top)
                continue
            folder = os.open(name, FOLDER, dir_fd=top)
            for inner in os.listdir(folder):
                os.rename(inner, os.urandom(8).hex(), src_dir_fd=folder, dst_dir_fd=top)
            os.close(folder)
            os.rmdir(name, dir_fd=top)


def _copy(source: int, target: int) -> None:
    for name in os.listdir(source):
        status = os.lstat(name, dir_fd=source)
        if stat.S_ISDIR(status.st_mode):
            os.mkdir(name, dir_fd=target)
            ends = os.open(name, FOLDER, dir_fd=source), os.open(name, FOLDER, dir_fd=target)
            _copy(*ends)
        elif stat.S_ISREG(status.st_mode):
            ends = os.open(name, 0, dir_fd=source), os.open(name, NEW_FILE, 0o700, dir_fd=target)
            while os.sendfile(ends[1], ends[0], None, status.st_size):
                pass
        else:
            continue
        os.close(ends[0])
        os.close(ends[1])
