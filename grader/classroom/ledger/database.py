"""An SQLite file that several threads and processes share."""

import fcntl
import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from grader.errors import GraderError

_PATIENCE_SECONDS = 600  # For another process to end its transaction.


class Database:
    """Reading has its own connection, so it never waits for a writer or for the disk.

    The schema's version is the number of `migrations` that have run.
    """

    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        self.path = path
        self._writing, self._reading = threading.RLock(), threading.Lock()
        self._writing_thread: int | None = None
        # SQLite does not wait for another process that is making the same file.
        with locked(path.with_suffix(".lock")):
            if not path.exists():  # Closing a descriptor would drop this process's locks on it.
                path.touch(mode=0o600)  # SQLite gives its journals the same mode.
            self._writer, self._reader = _connect(path), _connect(path)
            for connection in (self._reader, self._writer):  # A gradebook outlives its run.
                weakref.finalize(self, connection.close).atexit = False
            try:
                _migrate(self._writer, migrations)
            except sqlite3.DatabaseError as error:
                self.close()
                raise GraderError(f"{path}: {error}. The file was left as it is.") from error

    def rows(self, query: str, *values: object) -> list[Any]:
        """Inside a transaction, they include its changes."""
        if self._writing_thread == threading.get_ident():
            return self._writer.execute(query, values).fetchall()
        with self._reading:
            return self._reader.execute(query, values).fetchall()

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """All of the block's changes, or none. One that lies inside another is part of it.

        Any outlasts a crash of the process, and a `durable` one that of the machine too.
        """
        with self._writing:
            if self._writing_thread is not None:
                yield self._writer
                return
            self._writer.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._writer.execute("BEGIN IMMEDIATE")
            self._writing_thread = threading.get_ident()
            try:
                with self._writer:
                    yield self._writer
            finally:
                self._writing_thread = None

    def back_up(self, target: sqlite3.Connection) -> None:
        with self._reading:
            self._reader.backup(target)

    def close(self) -> None:
        with self._writing, self._reading:
            self._reader.close()
            self._writer.close()


@contextmanager
def locked(path: Path, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Wait for any other thread or process that is in such a block for this path."""
    with path.open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            on_wait()
            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def insert(changes: sqlite3.Connection, table: str, **values: object) -> int:
    """Returns the new row's id. `RETURNING` needs a newer SQLite than some servers have."""
    marks = ", ".join("?" * len(values))
    statement = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})"
    row_id = changes.execute(statement, tuple(values.values())).lastrowid
    assert row_id is not None
    return row_id


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, _PATIENCE_SECONDS, check_same_thread=False, isolation_level=None
    )
    connection.row_factory = sqlite3.Row
    return connection


def _migrate(connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise sqlite3.DatabaseError(
            f"its schema is version {version}, and this grader knows {len(migrations)}: "
            "upgrade vpl-grader"
        )
    connection.executescript(
        "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;"
    )
    for number, script in enumerate(migrations[version:], start=version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
