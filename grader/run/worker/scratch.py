"""The two folders of a worker: a case's scratch folder, and what the compiler built.

No link is ever followed.
"""

import os
import stat

from grader.run.worker import wire

FOLDER = os.O_DIRECTORY | os.O_NOFOLLOW
NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL
ENTRY_COST = 4096  # So that empty files count too.
DEEPEST = 100


class Scratch:
    def __init__(self, path: str, folder: int, built: int) -> None:
        self.path = path
        self.folder = folder
        self._built = built
        self._laid_out: dict[str, int] = {}  # The most bytes of each, which are not the program's.

    def lay_out(self, files: dict[str, wire.Span]) -> None:
        for name, span in files.items():
            self._laid_out[name] = span[1] + 2 * ENTRY_COST * (1 + name.count("/"))
            if "/" in name:
                os.makedirs(os.path.join(self.path, os.path.dirname(name)), exist_ok=True)
            if not name.endswith("/"):
                file = os.open(name, NEW_FILE, 0o700, dir_fd=self.folder)
                wire.copy(span, file)
                os.close(file)

    def holds_more_than(self, limit: int) -> bool:
        limit += sum(self._laid_out.values())
        return _size(self.folder, limit) > limit

    def keep_built(self) -> None:
        _empty(self._built)
        output = os.open(wire.OUTPUT_FOLDER, FOLDER, dir_fd=self.folder)
        _copy(output, self._built)
        os.close(output)

    def clear(self, limit: int) -> bool:
        """Empty the scratch folder, and say whether what was left in it was over the limit."""
        for name in [name for name in self._laid_out if "/" not in name]:
            del self._laid_out[name]
            try:
                os.unlink(name, dir_fd=self.folder)
            except OSError:
                continue  # The program removed it, or put a folder in its place.
        too_much = False
        if _names(self.folder):
            too_much = self.holds_more_than(limit)
            _empty(self.folder)
        self._laid_out.clear()
        return too_much


def remove(path: str) -> None:
    _empty(os.open(path, FOLDER))
    os.rmdir(path)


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
                try:
                    total += _size(inner, limit - total, depth + 1)
                finally:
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
