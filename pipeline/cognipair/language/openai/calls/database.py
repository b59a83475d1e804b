"""The SQLite files that replies and calls are kept in. Each statement is committed as it runs."""

import sqlite3
from pathlib import Path

from cognipair.errors import CognipairError

FORMAT = 1


def open_database(path: Path, tables: str) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, isolation_level=None, timeout=30)
    try:
        (found,) = database.execute("pragma user_version").fetchone()
        if found not in (0, FORMAT):
            raise sqlite3.DatabaseError(f"it is in format {found}, and this cognipair reads format {FORMAT}")
        # A killed process loses nothing that was committed, and no reply waits for the disk.
        database.executescript("pragma journal_mode = wal; pragma synchronous = normal;")
        if not found:
            database.executescript(f"begin; {tables}; pragma user_version = {FORMAT}; commit;")
    except sqlite3.DatabaseError as error:
        database.close()
        raise CognipairError(f"Cannot use {path}: {error}. Restore it, or move it aside.") from None
    return database
