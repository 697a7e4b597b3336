"""Keeping what was read from an exercise's files until they change."""

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from grader.course.folder import REFERENCES, SPECS, SUITES

T = TypeVar("T")
Version = tuple[int, int, int] | None  # When a file last changed, its inode and its size.

# File times are coarse, so a second change this soon after the first may look like none.
_SETTLING_NS = 20_000_000


class _Kept(NamedTuple):
    paths: list[str]
    versions: list[Version]
    folders: list[Version] | None  # None while they have not settled.


class FileCache(Generic[T]):
    """What `load` makes of each exercise, kept until one of its `sources` changes.

    Finding the sources lists folders, so it is done again only when the course's have changed.
    """

    def __init__(
        self, root: Path, load: Callable[[str], T], sources: Callable[[str], Iterable[Path]]
    ) -> None:
        self._folders = [str(root / folder) for folder in ("", REFERENCES, SPECS, SUITES)]
        self._load = load
        self._sources = sources
        self._kept: dict[str, tuple[_Kept, T]] = {}

    def get(self, name: str = "", *, afresh_if: Callable[[T], object] = lambda _: False) -> T:
        folders, known = _versions(self._folders), self._kept.get(name)
        if known and afresh_if(known[1]):
            known = None
        if known and known[0].folders == folders and _versions(known[0].paths) == known[0].versions:
            return known[1]
        is_settled = all(one is None or one[0] < time.time_ns() - _SETTLING_NS for one in folders)
        paths = list(map(str, self._sources(name)))
        kept = _Kept(paths, _versions(paths), folders if is_settled else None)
        value = known[1] if known and known[0][:2] == kept[:2] else self._load(name)
        self._kept[name] = kept, value
        return value


def _versions(paths: Iterable[str]) -> list[Version]:
    return list(map(_version, paths))


def _version(path: str) -> Version:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ctime_ns, status.st_ino, status.st_size
