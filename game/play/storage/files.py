"""Database files: opening one, making one whole, and keeping a copy."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath

from . import format_1
from .schema import APPLICATION_ID, STATEMENTS, VERSION
from .troubles import DamageError, NewerFormatError

Identity = tuple[int, int]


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


def configure(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = NORMAL")  # a move never waits for the disk
    connection.execute("PRAGMA checkpoint_fullfsync = ON")  # or macOS stops at the drive's cache
    connection.execute("PRAGMA secure_delete = ON")  # or a rescue might revive deleted rows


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


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """As `version`, and checks the schema, whose damage would pass for a bug in our SQL."""
    connection.execute("SAVEPOINT checking")  # another window may be migrating the file
    found = version(connection, path)
    stored = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
    if not stored.issuperset(STATEMENTS if found == VERSION else format_1.STATEMENTS):
        raise DamageError
    connection.execute("RELEASE checking")
    return found


def stamp(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def blank(statements: list[str] = STATEMENTS) -> sqlite3.Connection:
    """A database in memory, with nothing in its tables."""
    connection = connect(":memory:")
    for statement in statements:
        connection.execute(statement)
    stamp(connection)
    return connection


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    source.execute("BEGIN")
    try:
        source.execute("PRAGMA user_version")  # takes the lock, for which `backup` waits for ever
        source.backup(target)
    finally:
        source.rollback()


def identity(path: Path) -> Identity | None:
    """Changes when another file takes this one's name. None if there is no file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def create(path: Path, contents: sqlite3.Connection, durable: bool) -> None:
    """The file appears complete or not at all, so an empty one is never ours."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if os.path.exists(f"{path}-wal") and not path.exists():
        _remove_log(path)
    with _draft(path, contents, durable) as draft:
        try:
            os.link(draft, path)  # unlike a rename, it spares a file that another window just made
        except OSError:
            if not path.exists():  # the file system has no links
                draft.rename(path)


def keep_copy(path: Path, source: sqlite3.Connection) -> Path:
    with _draft(path, source, durable=True) as draft:
        return draft.rename(_spare_name(path))


def replace(path: Path, damaged: Identity | None, contents: sqlite3.Connection) -> Path | None:
    """Gives the damaged file's new name; None if another window has replaced it already."""
    with _draft(path, contents, durable=True) as draft:
        if identity(path) != damaged:
            return None
        spare = _spare_name(path)
        try:
            # The file keeps its own name too, so that a kill never leaves the player without one.
            for ending in ("", "-wal"):
                with suppress(FileNotFoundError):
                    _duplicate(f"{path}{ending}", f"{spare}{ending}")
            _remove_log(path)
            os.replace(draft, path)
        except OSError:
            # Each new try would leave another copy. Only one that alone has the log must stay.
            if os.path.exists(f"{path}-wal") or not os.path.exists(f"{spare}-wal"):
                _remove(spare)
            raise
    return spare


@contextmanager
def _draft(path: Path, contents: sqlite3.Connection, durable: bool) -> Iterator[Path]:
    for stale in path.parent.glob(f"{path.name}.*.new*"):  # left by a kill
        with suppress(OSError):
            if time.time() - stale.stat().st_mtime > 3600:
                stale.unlink()
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.new")
    try:
        with closing(connect(draft)) as connection:
            connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
            connection.execute("PRAGMA fullfsync = ON")
            copy(contents, connection)
            connection.execute("PRAGMA journal_mode = WAL")
        yield draft
    finally:
        _remove(draft)


def _spare_name(path: Path) -> Path:
    stem = f"{path.stem}-kept-{time.strftime('%Y%m%d')}"
    names = (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not name.exists())


def _duplicate(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        import shutil

        shutil.copyfile(source, target)


def _remove_log(path: Path) -> None:
    """SQLite would apply one file's log to the next file of that name."""
    for ending in ("-shm", "-wal"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def _remove(path: Path) -> None:
    for ending in ("", "-journal", "-wal", "-shm"):
        with suppress(OSError):
            os.unlink(f"{path}{ending}")
