"""What a case's processes are using, as /proc tells it."""

import os

PAGE = os.sysconf("SC_PAGE_SIZE")
TICK = 1 / os.sysconf("SC_CLK_TCK")
# Fields of /proc/PID/stat, counted from the one after the name.
STATE, THREADS, RESIDENT_PAGES = 0, 17, 21
OWN_TIMES, TIMES_WITH_CHILDREN = slice(11, 13), slice(11, 15)
BUSY = (b"R", b"D")  # On a core, or waiting for one or for the disk.


class Usage:
    def __init__(self, group: int, *, with_leader: bool) -> None:
        self._members = [name for name in os.listdir("/proc") if _group_of(name) == group]
        self._pids = [pid for pid in self._members if with_leader or int(pid) != group]
        self.cpu_seconds = 0.0
        self.own_seconds: dict[str, float] = {}  # By process, without its children.
        self.threads = self._resident = 0
        for pid in self._pids:
            if fields := _status(f"/proc/{pid}/stat"):
                self.cpu_seconds += sum(map(int, fields[TIMES_WITH_CHILDREN])) * TICK
                self.own_seconds[pid] = sum(map(int, fields[OWN_TIMES])) * TICK
                self.threads += int(fields[THREADS])
                self._resident += int(fields[RESIDENT_PAGES]) * PAGE

    def is_busy(self) -> bool:
        """The leader counts here, since a case may be waiting for it to get a core."""
        return any(
            fields[STATE] in BUSY
            for thread in self._threads()
            if (fields := _status(f"{thread}/stat"))
        )

    def holds_more_than(self, limit: int) -> bool:
        if len(self._pids) > 1 and self._resident > limit:
            # Forks share their pages, which only this slower count splits among them.
            return sum(_share(f"/proc/{pid}/smaps_rollup") for pid in self._pids) > limit
        return self._resident > limit

    def unlisted_memory(self) -> int:
        """Memory that the resident size omits: shared mappings, and a headless process's."""
        shared = {}
        headless = 0
        for pid in self._pids:
            lines = _read(f"/proc/{pid}/maps").splitlines()
            if not lines:  # Its first thread has ended, and /proc shows the rest by thread.
                threads = _list(f"/proc/{pid}/task")
                headless += max((_share(f"{thread}/smaps_rollup") for thread in threads), default=0)
            for line in lines:
                if line.endswith(b" /dev/zero (deleted)"):
                    span, _, offset, _, inode = line.split()[:5]
                    start, end = (int(address, 16) for address in span.split(b"-"))
                    shared[inode] = end - start + int(offset, 16)
        return sum(shared.values()) + headless

    def deleted_file_bytes(self) -> int:
        sizes = {}
        for pid in self._pids:
            for descriptor in _list(f"/proc/{pid}/fd"):
                try:
                    status = os.stat(descriptor)
                except OSError:
                    continue
                if status.st_nlink == 0:
                    sizes[status.st_ino] = status.st_blocks * 512
        return sum(sizes.values())

    def _threads(self) -> list[str]:
        return [thread for pid in self._members for thread in _list(f"/proc/{pid}/task")]


# Any process may end between two looks at it.


def _group_of(name: str) -> int | None:
    try:
        return os.getpgid(int(name)) if name.isdigit() else None
    except OSError:
        return None


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def _list(folder: str) -> list[str]:
    try:
        return [f"{folder}/{name}" for name in os.listdir(folder)]
    except OSError:
        return []


def _status(path: str) -> list[bytes]:
    return _read(path).rpartition(b")")[2].split()


def _share(path: str) -> int:
    kibibytes = _read(path).partition(b"\nPss:")[2].split()[:1]
    return int(kibibytes[0]) * 1024 if kibibytes else 0
