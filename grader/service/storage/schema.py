"""The tables of `service.db`."""

from grader.classroom.ledger.database import Database
from grader.service.settings import Settings

# Add to the end; never edit one that was released.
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
    # `join_ledger` then moves `people`, `submissions` and `files` to the ledger, and drops them.
    """
    CREATE TABLE service (id TEXT NOT NULL);  -- By which the ledger knows this database.
    INSERT INTO service VALUES (hex(randomblob(16)));
    CREATE TABLE keys (
        digest TEXT PRIMARY KEY,
        person INTEGER NOT NULL,  -- An id in the ledger.
        salt TEXT  -- With the secret, it gives the key again. NULL for a key of release 0.1.0.
    );
    CREATE TABLE drafts (
        exercise TEXT PRIMARY KEY,
        base TEXT NOT NULL,  -- JSON: the digest of each of the course's files when the draft began.
        sources TEXT NOT NULL  -- The version of those that the suite was generated from.
    );
    CREATE TABLE draft_files (
        exercise TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
        path TEXT NOT NULL,
        content BLOB,  -- NULL deletes the course's file.
        PRIMARY KEY (exercise, path)
    )
    """,
)


def open_database(settings: Settings) -> Database:
    return Database(settings.state / "service.db", MIGRATIONS)
