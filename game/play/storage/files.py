"""Database files: making one whole, setting one aside, and rescuing what it still holds."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from .schema import SCHEMA, TABLES

_COMPANIONS = ("-wal", "-shm", "")


def connect(target: Path | str) -> sqlite3.Connection:
    # Another window holds its lock for under a millisecond.
    connection = sqlite3.connect(target, timeout=0.2, uri=isinstance(target, str))
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def create(path: Path, rescued_from: Path | None = None) -> None:
    """The file appears complete or not at all, so an empty one is never ours."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.new")
    try:
        with closing(connect(draft)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            _fill(connection, rescued_from)
            connection.execute("PRAGMA journal_mode = WAL")
        try:
            os.link(draft, path)  # unlike a rename, it spares a file that another window just made
        except OSError:
            if not path.exists():  # the file system has no links
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def in_memory(rescued_from: Path) -> sqlite3.Connection:
    connection = connect(":memory:")
    _fill(connection, rescued_from)
    return connection


def spare_name(path: Path) -> Path:
    stem = f"{path.stem}-kept-{time.strftime('%Y%m%d')}"
    names = (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path:
    spare = spare_name(path)
    for ending in _COMPANIONS:
        with suppress(FileNotFoundError):
            os.rename(f"{path}{ending}", f"{spare}{ending}")
    return spare


def _fill(connection: sqlite3.Connection, source: Path | None) -> None:
    connection.executescript(f"BEGIN; {SCHEMA} COMMIT;")
    with connection:
        for table, columns in TABLES.items():
            insert = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)})"
            rows = _readable_rows(source, table) if source else []
            connection.executemany(f"{insert} VALUES ({', '.join('?' * len(columns))})", rows)


def _readable_rows(path: Path, table: str) -> list[tuple[object, ...]]:
    rows: dict[int, tuple[object, ...]] = {}
    select = f"SELECT rowid, {', '.join(TABLES[table])} FROM {table} ORDER BY rowid"
    # Only an immutable file opens in a read-only folder, but that way ignores the latest writes.
    modes = ["mode=ro"] * os.path.exists(f"{path}-wal") + ["mode=ro&immutable=1"]
    for mode in modes:
        for order in ("ASC", "DESC"):  # a bad page stops the reading, so read from both ends
            with (
                suppress(sqlite3.Error, ValueError),
                closing(connect(f"{path.as_uri()}?{mode}")) as connection,
            ):
                connection.execute("PRAGMA writable_schema = ON")  # tolerates a truncated file
                for rowid, *row in connection.execute(f"{select} {order}"):
                    rows.setdefault(rowid, tuple(row))
    return [rows[rowid] for rowid in sorted(rows)]
