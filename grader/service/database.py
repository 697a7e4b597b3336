"""The service's SQLite file, its schema and its migrations."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timezone
from pathlib import Path

from grader.errors import GraderError

# The schema's version is the number of these that have run. Add to the end; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE people (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        student TEXT,  -- The roster's row as JSON; NULL for the instructor.
        key_digest TEXT NOT NULL UNIQUE
    );
    CREATE TABLE submissions (
        id INTEGER PRIMARY KEY,
        person_id INTEGER NOT NULL REFERENCES people,
        exercise TEXT NOT NULL,
        file_name TEXT NOT NULL,
        created TEXT NOT NULL,
        status TEXT,  -- NULL until graded, like the grade and the result.
        grade REAL,
        result TEXT,
        graded_by TEXT  -- A digest of the suite, and the variation.
    );
    CREATE INDEX submissions_by_person ON submissions (person_id, exercise);
    CREATE TABLE files (
        submission_id INTEGER NOT NULL REFERENCES submissions,
        name TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (submission_id, name)
    );
    CREATE TABLE jobs (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        exercise TEXT,
        options TEXT NOT NULL,
        folder TEXT NOT NULL,
        created TEXT NOT NULL,
        outcome TEXT,  -- A job is over once it has an outcome or an error.
        error TEXT
    );
    """,
)


class Database:
    """Safe in any thread. Reading has its own connection, so it never waits for the disk."""

    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        path.touch(mode=0o600)  # SQLite gives its journals the same mode.
        self._writer, self._reader = _connect(path), _connect(path)
        self._writing, self._reading = threading.Lock(), threading.Lock()
        try:
            self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            )
            _migrate(self._writer, migrations)
        except sqlite3.DatabaseError as error:
            self.close()
            raise GraderError(f"{path}: {error}. The file was left as it is.") from error

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._reading:
            return self._reader.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On the disk once the block ends, or not at all."""
        with self._writing, self._writer:
            yield self._writer

    def close(self) -> None:
        with self._writing, self._reading:
            self._reader.close()
            self._writer.close()


def insert(changes: sqlite3.Connection, statement: str, *values: object) -> int:
    """Returns the new row's id. `RETURNING` needs a newer SQLite than some servers have."""
    row_id = changes.execute(statement, values).lastrowid
    assert row_id is not None
    return row_id


def timestamp() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    return connection


def _migrate(connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise sqlite3.DatabaseError(
            f"its schema is version {version}, and this grader knows {len(migrations)}: "
            "upgrade vpl-grader"
        )
    for number, script in enumerate(migrations[version:], start=version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
