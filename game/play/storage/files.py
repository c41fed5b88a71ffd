"""Database files: opening one, and writing one whole or not at all."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, count
from pathlib import Path, PurePath

from .schema import APPLICATION_ID, STATEMENTS, VERSION
from .troubles import DamageError, NewerFormatError

Identity = tuple[int, int]

_ENDINGS = ("", "-journal", "-wal", "-shm")
_DRAFTS = [f"progress.{'[0-9a-f]' * 8}.draft{ending}" for ending in _ENDINGS]
"""Exact, since an export's draft lies among the player's own documents."""


def connect(target: Path | str, patience: float = 0) -> sqlite3.Connection:
    """A string is an address. `patience` is how many seconds to wait for a lock."""
    connection = sqlite3.connect(
        target, timeout=patience, isolation_level=None, uri=isinstance(target, str)
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def address(path: PurePath, options: str) -> str:
    """SQLite refuses a host in an address, so a network path goes after an empty one."""
    name = path.as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    return f"file://{name if name.startswith('/') else '/' + name}?{options}"


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.commit()
    finally:
        connection.rollback()


def version(connection: sqlite3.Connection, path: Path) -> int:
    """The format, which is one that this release reads."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or found < 1:
        raise DamageError
    if found > VERSION:
        raise NewerFormatError(path, found)
    return found


def check(connection: sqlite3.Connection, path: Path) -> None:
    """That it is in the present format. Damage to the schema would pass for a bug in our SQL."""
    found = version(connection, path)
    stored = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
    if found != VERSION or not stored.issuperset(STATEMENTS):
        raise DamageError


def mark(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def blank() -> sqlite3.Connection:
    """A database in memory, with nothing in its tables."""
    connection = connect(":memory:")
    for statement in STATEMENTS:
        connection.execute(statement)
    mark(connection)
    return connection


def identity(path: Path) -> Identity | None:
    """Changes when another file takes this one's name. None if there is no file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def log_of(path: Path) -> Path:
    """Where SQLite keeps the latest writes."""
    return Path(f"{path}-wal")


def create(path: Path, contents: sqlite3.Connection) -> None:
    """The file appears complete or not at all, so an empty one is never ours."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if log_of(path).exists() and not path.exists():
        _remove_log(path)
    with _draft(path, contents, "WAL") as draft:
        try:
            os.link(draft, path)  # unlike a rename, it spares a file that another window just made
        except OSError:
            if not path.exists():  # the file system has no links
                draft.rename(path)


def write(path: Path, contents: sqlite3.Connection) -> None:
    """A copy that stands alone, with no log beside it."""
    with _draft(path, contents, "DELETE") as draft:
        os.replace(draft, path)


def spare_name(path: Path) -> Path:
    stem = f"{path.stem}-kept-{time.strftime('%Y%m%d')}"
    names = (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not name.exists())


def replace(path: Path, damaged: Identity | None, contents: sqlite3.Connection) -> Path | None:
    """Gives the damaged file's new name; None if another window has replaced it already."""
    with _draft(path, contents, "WAL") as draft:
        if identity(path) != damaged:
            return None
        spare = spare_name(path)
        try:
            # The file keeps its own name too, so that a kill never leaves the player without one.
            copy_with_log(path, spare)
            _remove_log(path)
            os.replace(draft, path)
        except OSError:
            # Each new try would leave another copy. Only one that alone has the log must stay.
            if log_of(path).exists() or not log_of(spare).exists():
                _remove(spare)
            raise
    return spare


def copy_with_log(path: Path, copy: Path) -> None:
    shutil.copyfile(path, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(log_of(path), log_of(copy))


@contextmanager
def _draft(path: Path, contents: sqlite3.Connection, journal: str) -> Iterator[Path]:
    for stale in chain.from_iterable(map(path.parent.glob, _DRAFTS)):  # left by a kill
        with suppress(OSError):
            if time.time() - stale.stat().st_mtime > 3600:
                stale.unlink()
    draft = path.with_name(f"progress.{os.urandom(4).hex()}.draft")
    try:
        with closing(connect(draft)) as connection:
            connection.execute("PRAGMA fullfsync = ON")
            _back_up(contents, connection)
            connection.execute(f"PRAGMA journal_mode = {journal}")
        yield draft
    finally:
        _remove(draft)


def _back_up(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    source.execute("BEGIN")
    try:
        source.execute("PRAGMA user_version")  # takes the lock, for which `backup` waits for ever
        source.backup(target)
    finally:
        source.rollback()


def _remove_log(path: Path) -> None:
    """SQLite would apply one file's log to the next file of that name."""
    for ending in ("-shm", "-wal"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def _remove(path: Path) -> None:
    for ending in _ENDINGS:
        with suppress(OSError):
            os.unlink(f"{path}{ending}")
