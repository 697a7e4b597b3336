"""The files around a program, on a disk or in a heap, as one kind of tree."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple, Protocol

from grader.run.limits import MIB
from grader.submission.clutter import is_clutter
from grader.submission.entries import Entry

LARGEST_FILE = 16 * MIB
# A program may lie in a course's root, beside the answers and other people's work.
COURSE_FOLDERS = {"casos", "generators", "reference", "submissions", "results"}


class Listing(NamedTuple):
    files: list[str]
    folders: list[str]


class Tree(Protocol):
    """Paths have `/` and no `..`. The top folder's is empty."""

    def listing(self, folder: str) -> Listing:
        """The names in a folder, in order. There are none in one that does not exist."""

    def read(self, path: str) -> bytes | None:
        """A file's content. None if it is not there, or not to be given to a program."""


class HeapTree:
    """The files that one student sent."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = {entry.path: entry for entry in entries if entry.read}
        self._files: dict[str, set[str]] = defaultdict(set)
        self._folders: dict[str, set[str]] = defaultdict(set)
        for *folders, name in (entry.parts for entry in self._entries.values()):
            self._files["/".join(folders)].add(name)
            for depth, folder in enumerate(folders):
                self._folders["/".join(folders[:depth])].add(folder)

    def listing(self, folder: str) -> Listing:
        return Listing(sorted(self._files.get(folder, ())), sorted(self._folders.get(folder, ())))

    def read(self, path: str) -> bytes | None:
        entry = self._entries.get(path)
        return entry.content() if entry and entry.size <= LARGEST_FILE else None


class DiskTree:
    """The disk around `home`. It gives none of a course's own files, and follows no link."""

    def __init__(self, home: Path) -> None:
        home = home.resolve()
        self._top = Path(home.anchor)
        self.home = "/".join(home.parts[1:])
        self._listings: dict[str, Listing] = {}

    def listing(self, folder: str) -> Listing:
        if folder not in self._listings:
            self._listings[folder] = self._list(folder)
        return self._listings[folder]

    def read(self, path: str) -> bytes | None:
        folder, name = posixpath.split(path)
        if name.lower().endswith(".cases") or name not in self.listing(folder).files:
            return None
        file = self._top / path
        return file.read_bytes() if file.stat().st_size <= LARGEST_FILE else None

    def _list(self, folder: str) -> Listing:
        listing, place = Listing([], []), self._top / folder
        if self._is_private(folder) or place.resolve() != place:
            return listing
        with suppress(OSError, ValueError), os.scandir(place) as items:
            for item in sorted(items, key=lambda item: item.name):
                if item.is_file(follow_symlinks=False) and not is_clutter(item.name):
                    listing.files.append(item.name)
                elif item.is_dir(follow_symlinks=False) and not is_clutter(item.name):
                    listing.folders.append(item.name)
        return listing

    def _is_private(self, folder: str) -> bool:
        """Whether the way there from `home` leads through one of a course's own folders."""
        ours, theirs = self.home.split("/"), folder.split("/")
        shared = sum(1 for _ in takewhile(bool, map(eq, ours, theirs)))
        passed = theirs[shared:] + (ours[max(shared - 1, 0) : -1] if shared < len(ours) else [])
        return any(name in COURSE_FOLDERS or is_clutter(name) for name in passed)
