"""The two folders of a worker: a case's scratch folder, and what the compiler built.

No link is ever followed.
"""

import os
import stat

from grader.run.worker import wire

FOLDER = os.O_DIRECTORY | os.O_NOFOLLOW
NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL
UNNOTICED = os.O_RDONLY | os.O_NOATIME | os.O_NOFOLLOW | os.O_NONBLOCK
LARGEST_KEPT = 32 << 10
BLOCK = 4096
ENTRY_COST = 4096  # So that empty files count too.
DEEPEST = 100


class Scratch:
    def __init__(self, path: str, folder: int, built: int) -> None:
        self.path = path
        self.folder = folder
        self._built = built
        self._files: dict[str, wire.Span] = {}  # Those that are laid out.
        self._as_laid_out: object = None

    def lay_out(self, files: dict[str, wire.Span]) -> None:
        if self._as_laid_out and files == self._files:
            return
        if self._files:
            self.clear()
        self._files = files
        for name, span in files.items():
            if "/" in name:
                os.makedirs(os.path.join(self.path, os.path.dirname(name)), exist_ok=True)
            if not name.endswith("/"):
                file = os.open(name, NEW_FILE, 0o700, dir_fd=self.folder)
                wire.copy(span, file)
                os.close(file)
        is_small = all(size <= LARGEST_KEPT and "/" not in n for n, (_, size) in files.items())
        self._as_laid_out = self._appearance() if is_small else None

    def tidy(self, limit: int) -> bool:
        """After a case. Says whether it left more than the limit.

        Laying files out again costs more than looking, so those that it did not touch stay.
        """
        try:
            if self._as_laid_out and self._appearance() == self._as_laid_out:
                return False
        except OSError:
            pass  # It put something else in a file's place.
        too_much = self.holds_more_than(limit)
        self.clear()
        return too_much

    def clear(self) -> None:
        _empty(self.folder)
        self._files, self._as_laid_out = {}, None

    def _appearance(self) -> object:
        """All that a later case could see of what an earlier one did."""
        seen: list[object] = [_names(self.folder), os.fstat(self.folder).st_mtime_ns]
        for name in self._files:
            file = os.open(name, UNNOTICED, dir_fd=self.folder)
            try:
                status = os.fstat(file)
                times = status.st_atime_ns, status.st_mtime_ns, status.st_ctime_ns
                seen += status, times, os.read(file, LARGEST_KEPT)
            finally:
                os.close(file)
        return seen

    def holds_more_than(self, limit: int) -> bool:
        """Beyond the files that were laid out."""
        for name, (_, size) in self._files.items():
            limit += _cost(size) + (ENTRY_COST + BLOCK) * name.count("/")
        return _size(self.folder, limit) > limit

    def read(self, name: str, most: int) -> bytes | None:
        """A file that the case has left, up to a byte past `most`. None if there is none."""
        try:
            with open(os.open(name, UNNOTICED, dir_fd=self.folder), "rb") as file:
                is_plain = stat.S_ISREG(os.fstat(file.fileno()).st_mode)
                return file.read(most + 1) if is_plain else None
        except OSError:
            return None

    def keep_built(self) -> None:
        _empty(self._built)
        output = os.open(wire.OUTPUT_FOLDER, FOLDER, dir_fd=self.folder)
        _copy(output, self._built)
        os.close(output)


def remove(path: str) -> None:
    _empty(os.open(path, FOLDER))
    os.rmdir(path)


def _cost(size: int) -> int:
    """Of a file, in whole blocks."""
    return ENTRY_COST + size + -size % BLOCK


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
