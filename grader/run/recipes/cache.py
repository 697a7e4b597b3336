"""Files that speed up a toolchain, kept between runs. No program's code goes into one."""

import os
import threading
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

ENTRIES_KEPT = 16
UNUSED_SECONDS = 24 * 60 * 60  # A newer entry may be in use by another grader.


# Fills a draft folder, which then takes the entry's path.
Make = Callable[[Path, Path], None]


def tool_identity(tool: str) -> str:
    path = os.path.realpath(tool)
    status = os.stat(path)
    return f"{tool} {path} {status.st_size} {status.st_mtime_ns}"


class ToolchainCache:
    def __init__(self, *, enabled: bool) -> None:
        base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        self.folder = Path(base, "vpl-grader", "toolchains").absolute()
        self._wishes: Counter[str] = Counter()
        self._turns: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._lock = threading.Lock()
        if enabled:
            with suppress(OSError):  # Without a cache, programs only compile more slowly.
                self.folder.mkdir(parents=True, exist_ok=True)
        self.enabled = enabled and self.folder.is_dir()

    def get(self, tool: str, what: str, make: Make, *, worth: int) -> Path | None:
        """The entry's folder, which `make` fills once `worth` programs have wished for it.

        Others wait meanwhile: compiling without it would take the cores from making it.
        """
        if not self.enabled:
            return None
        key = f"{tool_identity(tool)} {what}".encode(errors="surrogateescape")
        entry = self.folder / f"{zlib.crc32(key):08x}{zlib.crc32(key[::-1]):08x}"
        if not entry.is_dir():
            with self._lock:
                turn = self._turns[entry.name]
            with turn:
                self._wishes[entry.name] += 1
                if self._wishes[entry.name] == worth:
                    self._make(entry, make)
        with suppress(OSError):
            os.utime(entry)
        return entry if entry.is_dir() else None

    def _make(self, entry: Path, make: Make) -> None:
        import shutil
        import subprocess
        import tempfile
        import time

        with suppress(OSError, subprocess.SubprocessError):
            entries = sorted(self.folder.iterdir(), key=os.path.getmtime, reverse=True)
            for old in entries[ENTRIES_KEPT - 1 :]:
                if time.time() - old.stat().st_mtime < UNUSED_SECONDS:
                    return
                shutil.rmtree(old)
            with tempfile.TemporaryDirectory(dir=self.folder) as drafts:
                draft = Path(drafts, "entry")
                draft.mkdir()
                make(draft, entry)
                draft.rename(entry)


def run_tool(command: list[str], folder: Path, settings: Mapping[str, str] | None = None) -> bytes:
    """For the grader's own input alone: this is not confined."""
    import subprocess

    variables = {"PATH": os.environ.get("PATH", os.defpath), "LANG": "C.UTF-8"}
    variables |= settings or {}
    return subprocess.check_output(
        command, cwd=folder, env=variables, stderr=subprocess.DEVNULL, timeout=300
    )
