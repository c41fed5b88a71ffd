"""Every row that SQL can read of a file in any format. The file is never changed."""

import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ...text import tr, tr_n
from . import files
from .migration import FORMATS, Tables, migrated
from .schema import COLUMNS, VERSION
from .troubles import DamageError

Values = tuple[Any, ...]

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_MOST_SKIPPED = 2000
"""Rows in a row. Past that many, a table is given up."""
_PAGE = 4096


class Salvage(NamedTuple):
    contents: sqlite3.Connection
    """In memory, and in the present format."""
    version: int
    broken: set[str]
    """The tables that could not be read whole."""
    games: set[str] | None
    """The attempts that the history held, where its index still tells."""

    def losses(self, kept: sqlite3.Connection) -> list[str]:
        """What the player should hear, once everything that could be found is in `kept`."""
        if not any(kept.execute(f"SELECT 1 FROM {table}").fetchone() for table in COLUMNS):
            return [tr("Nothing could be read from it.")]
        held = kept.execute("SELECT attempt FROM results UNION SELECT attempt FROM erased")
        if self.games is None:
            games = tr("Some games may be missing from your history.")
        elif lost := len(self.games.difference(attempt for (attempt,) in held)):
            games = tr_n(
                "{count} game was lost from your history.",
                "{count} games were lost from your history.",
                lost,
            )
        else:
            games = tr("No game was lost from your history.")
        others = tr("Some settings or other progress may be missing.")
        return [games, others] if self.broken - {"results"} else [games]


def salvage(path: Path, presumed: int = VERSION) -> Salvage:
    """The format is `presumed` where the file no longer says. May raise NewerFormatError."""
    tables: Tables = defaultdict(list)
    version, broken, games = presumed, set(), None
    with _opened(path) as source:
        with suppress(DamageError, *_UNREADABLE):
            version = files.version(source, path)
        for table, names in FORMATS[version].items():
            rows, whole = _rows(source, table)
            if table == "results":
                games = {row[1] for row in rows.values()} if whole else _indexed_games(source)
                rows = rows if whole else _results_by_page(path, len(names), games) | rows
            fitting = (rows[rowid] for rowid in sorted(rows) if len(rows[rowid]) == len(names))
            tables[table] = [dict(zip(names, row, strict=True)) for row in fitting]
            if not whole or len(tables[table]) < len(rows):
                broken.add(table)
        adopted = _rows(source, "adopted")[0].values() if version == VERSION else ()
    contents = files.blank()
    with files.transaction(contents):
        marks = (row for row in adopted if len(row) == 2)
        contents.executemany("INSERT OR IGNORE INTO adopted VALUES (?, ?)", marks)
        for table, carried in migrated(tables, version).items():
            insert = f"INSERT OR IGNORE INTO {table} VALUES (:{', :'.join(COLUMNS[table])})"
            if contents.executemany(insert, carried).rowcount < len(tables[table]):
                broken |= {table} & {"results", "puzzles", "runs"}
    return Salvage(contents, version, broken, games)


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """In place where SQLite can do that without writing, since the disk may be full."""
    with path.open("rb"):  # for a plain word on why it cannot be read
        logged = files.log_of(path).exists() and files.log_of(path).stat().st_size
    options = "mode=ro&readonly_shm=1" if logged else "mode=ro&immutable=1"
    with closing(files.connect(files.address(path, options))) as source:
        if _began_reading(source) or not logged:
            yield source
            return
    with tempfile.TemporaryDirectory() as folder:
        files.copy_with_log(path, copy := Path(folder, "copy"))
        with closing(files.connect(copy)) as source:
            _began_reading(source)
            yield source


def _began_reading(source: sqlite3.Connection) -> bool:
    with suppress(*_UNREADABLE):
        source.execute("PRAGMA writable_schema = ON")  # tolerates a bad schema, or a file cut short
        source.execute("BEGIN")
        source.execute("PRAGMA user_version")
        return True
    return False


def _rows(source: sqlite3.Connection, table: str) -> tuple[dict[int, Values], bool]:
    """By rowid, and whether that is all. A bad page stops the reading, so it steps past."""
    rows: dict[int, Values] = {}
    select = f"SELECT rowid, * FROM {table} WHERE rowid"
    at, skipped, whole = 0, 0, True
    while skipped < _MOST_SKIPPED:
        try:
            for rowid, *row in source.execute(f"{select} > ? ORDER BY rowid", (at,)):
                if rowid not in rows:  # a garbled branch can lead to the same rows for ever
                    rows[rowid], skipped = tuple(row), 0
                at = max(at, min(rowid, at + _MOST_SKIPPED))
            return rows, whole
        except _UNREADABLE:
            at, skipped, whole = at + 1, skipped + 1, False
        with suppress(*_UNREADABLE):  # Python 3.10 reads one row ahead, and loses it to the error
            rows |= {rowid: tuple(row) for rowid, *row in source.execute(f"{select} = ?", (at,))}
    return rows, False


def _indexed_games(source: sqlite3.Connection) -> set[str] | None:
    with suppress(*_UNREADABLE):
        return {attempt for (attempt,) in source.execute("SELECT attempt FROM results ORDER BY 1")}
    return None


def _results_by_page(path: Path, width: int, games: set[str] | None) -> dict[int, Values]:
    """For when the way to them is lost: a copy gets a new schema, which names each page in turn."""
    rows: dict[int, Values] = {}
    columns = ", ".join(f"c{n}" for n in range(1, width))
    with suppress(OSError, *_UNREADABLE), tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        with closing(files.connect(copy)) as connection:
            connection.execute(f"PRAGMA page_size = {_PAGE}")
            connection.execute(f"CREATE TABLE page (id INTEGER PRIMARY KEY, {columns})")
        # With no count of pages in its header, SQLite goes by the size of the file.
        schema = copy.read_bytes()[:_PAGE]
        copy.write_bytes(schema[:28] + bytes(4) + schema[32:] + path.read_bytes()[_PAGE:])
        for page in range(2, copy.stat().st_size // _PAGE + 1):
            with closing(files.connect(copy)) as connection:
                connection.execute("PRAGMA synchronous = OFF")
                connection.execute("PRAGMA writable_schema = ON")
                connection.execute("UPDATE sqlite_master SET rootpage = ?", (page,))
            with suppress(*_UNREADABLE), closing(files.connect(copy)) as connection:
                for row in connection.execute(f"SELECT * FROM page WHERE c{width - 1} NOT NULL"):
                    if games is None or row[1] in games:  # a free page may hold what was reset
                        rows[row[0]] = row
    return rows
