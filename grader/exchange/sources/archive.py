"""The files of a folder, a zip or a tar, as one list."""

import bz2
import gzip
import lzma
import tarfile
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any

from grader.errors import GraderError
from grader.run.limits import MIB
from grader.submission.entries import (
    MAX_CLASS_FILES,
    Entry,
    Refused,
    Unreadable,
    entry_at,
    list_folder,
    list_zip,
)

# An archive may unpack to this much, or to this many times its own size.
ALWAYS_UNPACKED = 256 * MIB
MAX_RATIO = 20
_UNPACKERS: dict[bytes, Callable[[Path], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_SUFFIXES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".mbz")


def is_archive(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES or is_zip(path)


@contextmanager
def files_in(source: Path, skip: Iterable[Path] = ()) -> Iterator[list[Entry]]:
    """The files of a folder or an archive. They can be read until the block ends."""
    try:
        if source.is_dir():
            yield _files(list_folder(source, skip), source)
        elif is_zip(source):
            entries = list_zip(str(source), str(source), MAX_CLASS_FILES)
            _check_size(sum(entry.size for entry in entries), source)
            yield _files(entries, source)
        else:
            with opened_tar(source) as archive:
                yield _files((_tar_entry(archive, each) for each in archive.getmembers()), source)
    except (Refused, Unreadable) as error:
        raise GraderError(str(error)) from None


def is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b"PK"


@contextmanager
def opened_tar(path: Path) -> Iterator[tarfile.TarFile]:
    """A tar, unpacked into one temporary file so that its members can be read in any order."""
    with tempfile.TemporaryFile() as plain:
        try:
            _unpack(path, plain)
            archive = tarfile.TarFile(fileobj=plain)
            for count, _ in enumerate(archive):
                if count == MAX_CLASS_FILES:
                    raise GraderError(f"{path} holds more than {MAX_CLASS_FILES:,} files.")
        except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error, lzma.LZMAError) as error:
            raise GraderError(
                f"{path} is not an archive that can be read ({error}). Download it again."
            ) from None
        yield archive


def _unpack(path: Path, plain: IO[bytes]) -> None:
    with path.open("rb") as file:
        start = file.read(8)
    unpacker = next((each for mark, each in _UNPACKERS.items() if start.startswith(mark)), None)
    with unpacker(path) if unpacker else path.open("rb") as packed:
        for chunk in iter(partial(packed.read, MIB), b""):
            plain.write(chunk)
            _check_size(plain.tell(), path)
    plain.seek(0)


def _check_size(unpacked: int, path: Path) -> None:
    limit = max(ALWAYS_UNPACKED, MAX_RATIO * path.stat().st_size)
    if unpacked > limit:
        raise GraderError(
            f"{path} unpacks to more than {limit // MIB:,} MiB. If you trust it, unpack it "
            "yourself and give the folder."
        )


def _tar_entry(archive: tarfile.TarFile, member: tarfile.TarInfo) -> Entry:
    if not member.isfile() or member.issparse():
        return Entry(())
    return entry_at(member.name, member.size, partial(content_of, archive, member))


def content_of(archive: tarfile.TarFile, member: tarfile.TarInfo) -> bytes:
    file = archive.extractfile(member)
    return file.read() if file else b""


def _files(entries: Iterable[Entry], source: Path) -> list[Entry]:
    files = sorted((entry for entry in entries if entry.read), key=lambda entry: entry.parts)
    if len(files) > MAX_CLASS_FILES:
        raise GraderError(f"{source} holds more than {MAX_CLASS_FILES:,} files. Import a part.")
    return files
