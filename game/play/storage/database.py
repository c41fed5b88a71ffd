"""The player's database. Whatever is wrong with the file or the disk, play goes on.

While the file cannot be written, a copy in memory stands in for it and a journal keeps each
change. Replaying the journal on the file merges it with whatever other windows have stored.
"""

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ...text import tr, tr_n
from . import files
from .opening import open_file, repair_file, snapshot
from .troubles import DamageError, NewerFormatError, disk_trouble, is_damage, is_trouble

__all__ = ["FILE_NAME", "Database", "NewerFormatError"]

FILE_NAME = "player.sqlite"
T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

# Seconds to wait for a lock. Another window holds its own for about a millisecond.
_PATIENCE_IN_PLAY, _PATIENCE_WITH_NO_FRAME = 0.2, 1.0
_CHEAP_TRY = 0.01
"""A try at the file that took more seconds of work than this is followed by a pause."""
_PAUSE_FOR_EACH_SECOND = 100
_MOST_REPAIRS = 3  # or a failing disk would fill with copies


class Database:
    def __init__(self, folder: Path) -> None:
        self._prepare(folder)
        self._connect(_PATIENCE_WITH_NO_FRAME)

    @classmethod
    def for_reading(cls, folder: Path) -> "Database":
        """For commands that report. It touches nothing, and may raise NewerFormatError."""
        database = cls.__new__(cls)
        database._prepare(folder)
        database._hands_off = database._in_memory = True
        database._connection = snapshot(database.path, database.notices)
        return database

    def _prepare(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.notices: list[str] = []
        """What the player should be told. Whoever tells them empties it."""
        self._connection: sqlite3.Connection
        self._journal: list[tuple[Hashable, Work[object]]] = []
        self._identity: files.Identity | None = None
        self._damaged: files.Identity | None = None
        """The file that must be repaired before it is used again."""
        self._copy: str | None = None
        self._in_memory = self._hands_off = self._unsynced = False
        self._next_try, self._repairs = 0.0, 0

    def read(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        return self._surely(lambda: self._connection.execute(query, values).fetchall())

    def read_into(self, convert: Callable[..., T], query: str, *values: object) -> list[T]:
        """Where a row will not convert, only SQLite's own check can call that damage."""

        def converted() -> list[T]:
            rows = self._connection.execute(query, values).fetchall()
            try:
                return [convert(*row) for row in rows]
            except (ValueError, TypeError, OverflowError):
                if self._connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]:
                    raise
                raise DamageError from None

        return self._surely(converted)

    def value(self, query: str, *values: object) -> Any:
        """The first value of the first row; None if there is no row."""
        rows = self.read(query, *values)
        return rows[0][0] if rows else None

    def change(self, work: Work[T], key: Hashable = None) -> T:
        """Runs `work` in one transaction. It may be run again later, so it must be pure.

        Of two works in a row with the same key, the later must make the earlier needless.
        """

        def transact() -> T:
            with files.transaction(self._connection):
                files.version(self._connection, self.path)
                return work(self._connection)

        self._try_again()
        result = self._surely(transact)
        if not self._in_memory:
            self._unsynced = True
        elif not self._hands_off:
            if key is not None and self._journal and self._journal[-1][0] == key:
                self._journal.pop()
            self._journal.append((key, work))
        return result

    def keep_copy(self) -> str | None:
        """Backs the file up, once. Gives the copy's name, or None if it cannot be made."""
        if not self._copy and not self._hands_off:
            try:
                self._copy = files.keep_copy(self.path, self._connection).name
            except (OSError, sqlite3.Error) as error:
                if not isinstance(error, OSError) and not is_trouble(error):
                    raise
        return self._copy

    def rest(self) -> None:
        """Call when idle. Changes survive a kill at once; after this they survive a power cut."""
        self._try_again()
        if self._unsynced and not self._in_memory:
            self._unsynced = False
            with suppress(sqlite3.DatabaseError):  # the next change meets the trouble, and tells
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        try:
            if self._journal:
                self._next_try = 0
                self._try_again(_PATIENCE_WITH_NO_FRAME)
        finally:
            self._connection.close()

    def _surely(self, action: Callable[[], T]) -> T:
        """Each failure moves on: from a damaged file to a repaired one, and then to memory."""
        if not self._in_memory and files.identity(self.path) != self._identity:
            self._follow_file()
        for may_repair in (True, False, False):
            try:
                return action()
            except Exception as error:
                trouble = error if is_trouble(error) else self._newer_format()
                if not trouble:
                    raise
                self._recover(trouble, may_repair)
        return action()

    def _newer_format(self) -> NewerFormatError | None:
        """Our SQL fails through no fault of its own once a newer game has migrated the file."""
        try:
            files.version(self._connection, self.path)
        except NewerFormatError as error:
            return error
        return None

    def _follow_file(self) -> None:
        """Another window has repaired the file, or the player has moved it."""
        self._connection.close()
        self._connect(_PATIENCE_IN_PLAY)

    def _recover(self, error: Exception, may_repair: bool) -> None:
        if is_damage(error):
            self._damaged = files.identity(self.path) if self._in_memory else self._identity
        self._connection.close()
        if is_damage(error) and may_repair and not self._in_memory:
            self._connect(_PATIENCE_IN_PLAY)
        else:
            self._use_memory(error)

    def _connect(self, patience: float) -> None:
        try:
            self._connection = self._open(patience)
        except Exception as error:
            if not is_trouble(error):
                raise
            self._use_memory(error)

    def _open(self, patience: float, replay: bool = False) -> sqlite3.Connection:
        try:
            return self._open_once(patience, replay)
        except Exception as error:
            if not is_damage(error):
                raise
        self._damaged = self._damaged or self._identity
        return self._open_once(patience, replay)

    def _open_once(self, patience: float, replay: bool) -> sqlite3.Connection:
        if self._damaged:
            if self._repairs == _MOST_REPAIRS:
                raise DamageError
            repair_file(self.path, self._damaged, self.notices)
            self._damaged, self._repairs = None, self._repairs + 1
        self._identity = files.identity(self.path)
        connection = open_file(self.path, patience, self.notices)
        self._identity = self._identity or files.identity(self.path)
        try:
            if replay:
                self._replay(connection)
            connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_IN_PLAY * 1000:.0f}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _use_memory(self, error: Exception) -> None:
        if isinstance(error, NewerFormatError):
            self._connection = files.blank()
            self._leave_alone(error)
        else:
            try:
                told = self.notices if self._hands_off else []  # or else the repair will tell
                damaged = is_damage(error) or bool(self._damaged)
                self._connection = snapshot(self.path, told, damaged)
            except NewerFormatError as newer:
                if self._hands_off:
                    raise
                return self._use_memory(newer)
            self._replay(self._connection)
            if not self._in_memory:
                sentence = disk_trouble(error)
                folder = str(self.path.parent)
                self.notices.append(
                    sentence(folder=folder)
                    if sentence
                    else tr("Cannot save in {folder}: the disk is failing.", folder=folder)
                )
        self._in_memory = True
        return None

    def _leave_alone(self, error: NewerFormatError) -> None:
        self._hands_off = True
        self._journal.clear()
        self.notices.append(str(error))
        self.notices.append(tr("The file is left as it is. You can play, but nothing is saved."))

    def _try_again(self, patience: float = 0) -> None:
        if not self._in_memory or self._hands_off or time.monotonic() < self._next_try:
            return
        began = time.thread_time()
        try:
            connection = self._open(patience, replay=True)
        except NewerFormatError as error:
            self._leave_alone(error)
        except Exception as error:
            if not is_trouble(error):
                raise
            if (cost := time.thread_time() - began) > _CHEAP_TRY:
                self._next_try = time.monotonic() + cost * _PAUSE_FOR_EACH_SECOND
        else:
            self._connection.close()
            self._connection, self._in_memory, self._unsynced = connection, False, True
            self._journal.clear()
            self.notices.append(tr("Saving works again."))

    def _replay(self, connection: sqlite3.Connection) -> None:
        clashes = 0
        with files.transaction(connection):
            files.version(connection, self.path)
            files.stamp(connection)  # a write, so that even an empty journal tests the disk
            for _, work in self._journal:
                connection.execute("SAVEPOINT work")
                try:
                    work(connection)
                except sqlite3.IntegrityError:  # one clash must not hold up all the others
                    connection.execute("ROLLBACK TO work")
                    clashes += 1
                connection.execute("RELEASE work")
        if clashes:
            self.notices.append(
                tr_n(
                    "{count} change clashed with another window's, and was not saved.",
                    "{count} changes clashed with another window's, and were not saved.",
                    clashes,
                )
            )
