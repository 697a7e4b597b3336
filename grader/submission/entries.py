"""The files of a folder or a zip, as one list. Nothing is ever unpacked to disk."""

import io
import os
import re
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grader.languages.text import text_of
from grader.run.limits import MIB
from grader.submission.clutter import is_clutter, is_leftover, without_environments

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

# For one student's work, with the zips inside it opened.
MAX_BYTES = 50 * MIB
MAX_FILES = 5000
MAX_NESTING = 3
# For a whole download.
MAX_CLASS_FILES = 200_000
MAX_FOLDER_DEPTH = 40
# With the clutter, which is never read: a zip that is held in memory, and the names in any zip.
MAX_PACKED_BYTES = 400 * MIB
MAX_LISTED = 1_000_000

BAD_PATH = "has a path that leads out of its folder, or is too long"

_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")
_LONGEST_NAME = 500
_ZIP_ENTRY_MARK = b"PK\x01\x02"
_ZIP_UTF8_FLAG = 0x800
_ZIP_STORED_OR_DEFLATED = (0, 8)  # Python unpacks the other methods without a bound on memory.


class Unreadable(Exception):
    """One file cannot be read. The message names it and says why."""


class Refused(Exception):
    """A submission is past a limit."""


class Entry(NamedTuple):
    parts: tuple[str, ...]
    size: int = 0
    read: Callable[[], bytes] | None = None  # None for a folder, and where there is a problem.
    problem: str = ""
    is_repacked: bool = False  # It lies in a zip that itself lies in the download.
    disk_path: str = ""  # Of a file that is in no zip.

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def is_zip(self) -> bool:
        return self.read is not None and self.parts[-1].lower().endswith(".zip")

    @property
    def is_archive(self) -> bool:
        return self.parts[-1].lower().endswith(_ARCHIVES)

    @property
    def is_folder(self) -> bool:
        return self.read is None and not self.problem

    def content(self) -> bytes:
        if self.read is None:
            raise Unreadable(f"{self.path} {self.problem}.")
        try:
            return self.read()
        except Exception as error:  # A damaged zip raises errors of a dozen kinds.
            raise Unreadable(f"{self.path} cannot be read: {error}.") from error

    def moved(self, parts: tuple[str, ...]) -> "Entry":
        return Entry(parts, *self[1:])  # Quicker than `_replace`.


def by_first_part(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.parts[0]].append(entry)
    return groups


def inside(entries: Iterable[Entry]) -> list[Entry]:
    """The entries of one folder, without that folder's name."""
    return [entry.moved(entry.parts[1:]) for entry in entries if len(entry.parts) > 1]


def list_folder(folder: Path, skip: Iterable[Path] = ()) -> list[Entry]:
    skipped = {str(path.resolve()) for path in skip}
    return without_environments(list(_walk(str(folder.resolve()), (), skipped)))


def list_files(files: Mapping[str, bytes]) -> list[Entry]:
    """Files in memory, by their paths, under the rules for the names in a zip."""
    entries = (
        entry_at(_tidy(path), len(files[path]), partial(bytes, files[path])) for path in files
    )
    return _listed(entries)


def _listed(entries: Iterable[Entry]) -> list[Entry]:
    """Each folder once, however much clutter in it was left out."""
    return without_environments(list(dict.fromkeys(entry for entry in entries if entry.parts)))


def _walk(folder: str, parts: tuple[str, ...], skip: set[str]) -> Iterator[Entry]:
    try:
        with os.scandir(folder) as listing:
            items = sorted(listing, key=lambda item: item.name)
    except OSError as error:
        if not parts:
            raise
        yield Entry(parts, problem=f"cannot be read: {error.strerror}")
        return
    for item in items:
        if is_clutter(item.name) or item.path in skip:
            continue
        here = (*parts, _tidy(text_of(os.fsencode(item.name))))
        if item.is_file(follow_symlinks=False):
            yield Entry(
                here, item.stat().st_size, partial(_read_file, item.path), disk_path=item.path
            )
        elif not item.is_dir(follow_symlinks=False):
            yield Entry(here, problem="is a link or a special file, and was not followed")
        elif len(here) > MAX_FOLDER_DEPTH:
            yield Entry(here, problem=f"lies more than {MAX_FOLDER_DEPTH} folders deep")
        else:
            yield Entry(here)
            yield from _walk(item.path, here, skip)


def _read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def list_zip(source: str | bytes, name: str, max_files: int) -> list[Entry]:
    """`source` is a path or the zip's content. A file stays open while its entries are in use."""
    import zipfile

    # Counted before the zip is opened, which takes memory for each entry.
    with open(source, "rb") if isinstance(source, str) else io.BytesIO(source) as stream:
        chunks = iter(partial(stream.read, MIB), b"")
        if sum(chunk.count(_ZIP_ENTRY_MARK) for chunk in chunks) > MAX_LISTED:
            raise Refused(f"{name} holds more than {MAX_LISTED:,} files.")
    try:
        archive = zipfile.ZipFile(source if isinstance(source, str) else io.BytesIO(source))
    except Exception as error:
        raise Unreadable(f"{name} is not a zip that can be read ({error}).") from error
    entries = _listed(_zip_entry(archive, member) for member in archive.infolist())
    if sum(map(_counts, entries)) > max_files:
        raise Refused(f"{name} holds more than {max_files:,} files.")
    return entries


def _counts(entry: Entry) -> bool:
    """Whether the limits count it."""
    return not entry.is_folder and not is_leftover(entry.parts)


def _zip_entry(archive: "ZipFile", member: "ZipInfo") -> Entry:
    read = partial(_read_member, archive, member)
    entry = entry_at(_member_name(member), member.file_size, read)
    if entry.read and stat.S_ISLNK(member.external_attr >> 16):
        return Entry(entry.parts, problem="is a link, and was not followed")
    if entry.read and member.compress_type not in _ZIP_STORED_OR_DEFLATED:
        return entry._replace(read=None, problem="is compressed by a method other than Deflate")
    return entry


def entry_at(path: str, size: int, read: Callable[[], bytes]) -> Entry:
    """Where a path is of no use its sound start is kept, so that its student has a row."""
    name = path.replace("\\", "/")
    if _ABSOLUTE.match(name) and name.strip("/"):
        return Entry((f"<{name[:_LONGEST_NAME]}>",), problem=BAD_PATH)
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    for depth, part in enumerate(parts):
        if part == ".." or depth == MAX_FOLDER_DEPTH or len(part) > _LONGEST_NAME:
            rest = "/".join(parts[depth:])[:_LONGEST_NAME]
            return Entry((*parts[:depth], f"<{rest}>"), problem=BAD_PATH)
        if is_clutter(part):
            return Entry(parts[:depth])
    return Entry(parts) if name.endswith("/") else Entry(parts, size, read)


def _member_name(member: "ZipInfo") -> str:
    name = member.filename
    if not member.flag_bits & _ZIP_UTF8_FLAG:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 names without saying so.
            name = name.encode("cp437").decode()
    return _tidy(name)


def _read_member(archive: "ZipFile", member: "ZipInfo") -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # A plain read() would trust the packed data.


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def open_zip(entry: Entry, max_files: int) -> list[Entry]:
    """The zip's entries, as if it were a folder of the same name."""
    if entry.disk_path and entry.size > MAX_BYTES:  # It need not be held in memory.
        members = list_zip(entry.disk_path, entry.path, max_files)
    elif entry.size <= MAX_PACKED_BYTES:
        members = list_zip(entry.content(), entry.path, max_files)
    else:
        raise Refused(f"{entry.path} is larger than {MAX_PACKED_BYTES // MIB} MiB.")
    return [
        member._replace(parts=entry.parts + member.parts, is_repacked=True) for member in members
    ]


def with_zips_opened(entries: Iterable[Entry]) -> list[Entry]:
    """One student's files. An archive that cannot be opened stays, as an entry with a problem."""
    waiting = [(entry, 0) for entry in entries if not entry.is_folder]
    allowance = _Allowance()
    allowance.spend(entry for entry, _ in waiting)
    files = []
    for entry, nesting in waiting:
        if entry.problem or not entry.is_archive:
            files.append(entry)
        elif not entry.is_zip:
            files.append(entry._replace(read=None, problem="is an archive, but not a zip"))
        elif nesting == MAX_NESTING:
            raise Refused(f"{entry.path}: zips are nested more than {MAX_NESTING} deep.")
        else:
            members = _members(entry)
            allowance.spend(members)
            waiting += [(member, nesting + 1) for member in members]
    return files


def _members(entry: Entry) -> list[Entry]:
    try:
        members = open_zip(entry, MAX_FILES)
    except Unreadable:
        return [entry._replace(size=0, read=None, problem="is not a zip that can be read")]
    return [member for member in members if not member.is_folder]


class _Allowance:
    """What one student's files have used of the limits."""

    def __init__(self) -> None:
        self._files = self._bytes = self._packed_bytes = 0

    def spend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._files += _counts(entry) or entry.is_zip
            if entry.is_zip:
                self._packed_bytes += entry.size
            elif _counts(entry):
                self._bytes += entry.size
        if self._bytes > MAX_BYTES:
            raise Refused(f"The files are larger than {MAX_BYTES // MIB} MiB in all.")
        if self._packed_bytes > MAX_PACKED_BYTES:
            raise Refused(f"The zips are larger than {MAX_PACKED_BYTES // MIB} MiB in all.")
        if self._files > MAX_FILES:
            raise Refused(f"There are more than {MAX_FILES:,} files.")
