"""Keeping what was read from an exercise's files until they change."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")


class FileCache(Generic[T]):
    """What `load` makes of each exercise, kept until one of its `sources` changes."""

    def __init__(self, load: Callable[[str], T], sources: Callable[[str], Iterable[Path]]) -> None:
        self._load = load
        self._sources = sources
        self._kept: dict[str, tuple[object, T]] = {}

    def get(self, name: str, *, afresh_if: Callable[[T], object] = lambda _: False) -> T:
        versions = versions_of(self._sources(name))
        kept = self._kept.get(name)
        if kept is None or kept[0] != versions or afresh_if(kept[1]):
            kept = self._kept[name] = (versions, self._load(name))
        return kept[1]


def versions_of(paths: Iterable[Path]) -> object:
    return [(path, _version(path)) for path in paths]


def _version(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        status = os.stat(path)
        return status.st_ino, status.st_ctime_ns, status.st_size
    return None
