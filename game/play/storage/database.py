"""The player's database. Whatever is wrong with the file or the disk, play goes on."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from . import files
from .schema import APPLICATION_ID, VERSION

FILE_NAME = "player.sqlite"
Statement = tuple[str, Sequence[object]]

# Python 3.10 tells SQLite's errors apart only by their words.
_DISK_TROUBLES = {
    "is full": "the disk is full",
    "readonly": "it is read-only",
    "unable to open": "it cannot be written to",
    "I/O": "the disk is full or failing",
    "lock": "another program has locked the file",
}
_ERRORS = (sqlite3.Error, OSError, ValueError, TypeError)


class _UnusableError(ValueError):
    """The file is not one that this release can use. The message says what it is."""


class Database:
    def __init__(self, folder: Path, create: bool = True) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.notices: list[str] = []
        """What the player should be told. Whoever tells them empties it."""
        self._unwritten: dict[Hashable, Statement] = {}
        self._warned = self._copied = self._rescued = self._unsynced = False
        if not create and not os.path.exists(self.path):
            self._connection = files.in_memory(self.path)
            return
        try:
            self._connection = self._open()
        except _ERRORS as error:
            self._connection = self._recover(error)

    def read(
        self, query: str, *values: object, into: Callable[..., Any] = lambda *row: row
    ) -> list[Any]:
        """The rows of a query, each passed through `into`, whose errors mean a damaged file."""
        for _ in range(2):
            try:
                return [into(*row) for row in self._connection.execute(query, values).fetchall()]
            except _ERRORS as error:
                if _disk_trouble(error):
                    self._warn(error)
                else:
                    self._reopen(error)
        return []

    def value(self, query: str, *values: object) -> Any:
        return next(iter(self.read(query, *values, into=lambda value: value)), None)

    def write(self, statements: Mapping[Hashable, Statement]) -> None:
        """Writes all or nothing. What fails goes with the next write, unless its key recurs."""
        for key, statement in statements.items():
            self._unwritten.pop(key, None)
            self._unwritten[key] = statement
        for _ in range(2):
            try:
                with self._connection:
                    for statement in self._unwritten.values():
                        self._connection.execute(*statement)
            except _ERRORS as error:
                if _disk_trouble(error):
                    return self._warn(error)
                self._reopen(error)
            else:
                self._unsynced |= bool(self._unwritten)
                return self._unwritten.clear()
        return None

    def discard(self, what: str, statement: Statement) -> None:
        """Deletes a row that cannot be understood, once a copy of the file is safe."""
        spare = files.spare_name(self.path)
        try:
            if not self._copied:
                with closing(files.connect(spare)) as copy:
                    self._connection.backup(copy)
        except _ERRORS as error:
            # With no copy made, nothing more may be written over the original.
            self._connection.close()
            self._connection = files.in_memory(self.path)
            self._warn(error)
        else:
            kept = "" if self._copied else f" The file as it was is kept as {spare.name}."
            self.notices.append(f"{what} could not be read.{kept}")
            self._copied = True
        self.write({statement: statement})

    def rest(self) -> None:
        """Call when idle. Writes survive a kill at once; after this they survive a power cut."""
        if self._unsynced:
            self._unsynced = False
            with suppress(*_ERRORS):
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        if self._unwritten:
            self.write({})
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists():
            files.create(self.path)
        if not self.path.stat().st_size:
            raise _UnusableError("was empty")
        connection = files.connect(self.path)
        try:
            connection.execute("PRAGMA busy_timeout = 3000")  # no frame is waiting yet
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise _UnusableError("was not this game's")
            if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise _UnusableError("came from a newer version of the game")
            connection.execute("PRAGMA synchronous = NORMAL")  # a move never waits for the disk
            connection.execute("PRAGMA busy_timeout = 200")
        except _ERRORS:
            connection.close()
            raise
        return connection

    def _reopen(self, error: Exception) -> None:
        if isinstance(error, sqlite3.ProgrammingError):
            raise error  # the fault is in this program, so the file is left alone
        self._connection.close()
        self._connection = self._recover(error)

    def _recover(self, error: Exception) -> sqlite3.Connection:
        source = self.path
        if not _disk_trouble(error) and not self._rescued:
            self._rescued = True  # once only, or a failing disk would fill with copies
            fault = error if isinstance(error, _UnusableError) else "was damaged"
            try:
                source = files.set_aside(self.path)
                self.notices.append(
                    f"Your saved data {fault}. The file is kept as {source.name}, "
                    "and all that could be read from it is still here."
                )
                files.create(self.path, source)
                return self._open()
            except _ERRORS as another:
                error = another
        self._warn(error)
        return files.in_memory(source)

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            cause = _disk_trouble(error) or error
            self.notices.append(f"Cannot save in {self.path.parent}: {cause}. You can play on.")
        self._warned = True


def _disk_trouble(error: Exception) -> str | None:
    """The cause, where the fault is not in the file's contents."""
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    if isinstance(error, sqlite3.OperationalError):
        return next((cause for words, cause in _DISK_TROUBLES.items() if words in str(error)), None)
    return None
