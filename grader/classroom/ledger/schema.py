"""The ledger's tables."""

# Add to the end; never edit one that was released.
MIGRATIONS = (
    """
    CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        student TEXT,  -- A `Student` as JSON. NULL for the instructor, and once merged.
        merged_into INTEGER
    );
    INSERT INTO people (id) VALUES (0);
    CREATE TABLE blobs (digest TEXT NOT NULL UNIQUE, content BLOB NOT NULL);
    CREATE TABLE handins (  -- What one person sent at one time: see `Handin`.
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        source TEXT NOT NULL,
        sender TEXT NOT NULL,
        activity TEXT NOT NULL,
        folder TEXT NOT NULL,
        team TEXT NOT NULL,
        sent TEXT,
        clock TEXT,
        has_history INTEGER NOT NULL,
        digest TEXT NOT NULL,
        files TEXT NOT NULL,  -- JSON: from each path to its blob's digest.
        problems TEXT NOT NULL,  -- JSON: from a path to why it could not be read.
        examined TEXT,  -- A digest of how it was last searched for answers.
        unused TEXT  -- JSON: the files that had to do with no exercise then.
    );
    CREATE INDEX handins_by_person ON handins (person);
    CREATE INDEX handins_by_sender ON handins (sender);
    CREATE TABLE attempts (  -- A hand-in as an answer to one exercise: see `Attempt`.
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        handin INTEGER NOT NULL REFERENCES handins ON DELETE CASCADE,
        exercise TEXT NOT NULL,
        alone INTEGER NOT NULL,
        unplaced INTEGER NOT NULL DEFAULT 0,
        deadline TEXT NOT NULL DEFAULT '',
        file TEXT NOT NULL DEFAULT '',
        status TEXT,  -- NULL until graded, like all that follows.
        grade REAL,
        maximum REAL,
        timeouts INTEGER,
        failures INTEGER,
        suite TEXT,
        basis TEXT,
        result TEXT,
        UNIQUE (handin, exercise)
    );
    CREATE TABLE results (  -- Shared by the attempts that have the same program.
        key TEXT NOT NULL UNIQUE,
        head TEXT NOT NULL,  -- JSON: a result without its `details`.
        details BLOB NOT NULL,  -- Compressed JSON: its cases and diagnoses.
        program TEXT,  -- JSON: the entry, and the files as in `handins`.
        smallest TEXT  -- JSON: what the search for a smallest failing input found.
    );
    CREATE TABLE overrides (  -- See `Override`.
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        exercise TEXT NOT NULL,
        origin TEXT NOT NULL,
        file TEXT NOT NULL,
        grade REAL,
        out_of REAL NOT NULL,
        note TEXT NOT NULL,
        extension TEXT NOT NULL,
        PRIMARY KEY (person, exercise, origin)
    );
    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)  -- JSON, for the next run.
    """,
)
