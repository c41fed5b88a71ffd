"""The player's database. Whatever is wrong with the file or the disk, play goes on.

One window at a time has the turn to write. While the file cannot be written, a copy in memory
stands in for it, and is merged into it once that works again.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import Any, TypeVar

from ...text import tr
from . import files
from .backups import back_up, todays_backup
from .earlier import adopt
from .folder import FILE_NAME
from .merge import merge
from .opening import open_file, repair_file, snapshot
from .troubles import DamageError, NewerFormatError, disk_trouble, is_damage, is_trouble, on_disk

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], object]

# Seconds to wait for a lock. Another window holds its own for about a millisecond.
_PATIENCE_IN_PLAY, _PATIENCE_WITH_NO_FRAME = 0.2, 1.0
_CHEAP_TRY = 0.01
"""A try at the file that took more seconds of work than this is followed by a pause."""
_PAUSE_FOR_EACH_SECOND = 100
_MOST_REPAIRS = 3  # or a failing disk would fill with copies
_LAST_MOVES = (
    "SELECT attempt, max(stamp) FROM (SELECT attempt, stamp FROM results UNION ALL "
    "SELECT attempt, stamp FROM runs UNION ALL SELECT attempt, moved FROM saved) GROUP BY attempt"
)


class State(Enum):
    SAVING = auto()
    NOT_SAVING = auto()
    """Changes wait in memory."""
    HANDS_OFF = auto()
    """The file is only to be read, or is a newer version's."""
    ELSEWHERE = auto()
    """Another window has the turn. Changes come to nothing."""


class Database:
    def __init__(self, folder: Path, only_reading: bool = False) -> None:
        """With `only_reading` it touches nothing, and may raise NewerFormatError."""
        self.path = folder.absolute() / FILE_NAME
        self.notices: list[str] = []
        """What the player should be told. Whoever tells them empties it."""
        self.state = State.HANDS_OFF
        self.unsaved = False
        """Whether there is progress that only memory holds."""
        self.why_not_saving = ""
        self._window = os.urandom(8).hex()
        self._turn_seen: str | None = None
        self._identity: files.Identity | None = None
        self._copy: str | None = None
        self._unsynced = self._changed = self._backup_tried = False
        self._next_try, self._repairs = 0.0, 0
        self._connection = snapshot(self.path, self.notices) if only_reading else files.blank()
        if not only_reading:
            self.take_over()

    def take_over(self) -> None:
        """Takes the turn from any other window."""
        self._connect(_PATIENCE_WITH_NO_FRAME)

    def has_turn(self) -> bool:
        replaced = self.state is State.SAVING and files.identity(self.path) != self._identity
        if replaced or not self._surely(self._may_write):
            self._use(files.blank(), State.ELSEWHERE)
        return self.state is not State.ELSEWHERE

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

    def change(self, work: Work, slight: bool = False) -> None:
        """In one transaction. A `slight` change is not worth a question on quitting."""

        def transact() -> None:
            with files.transaction(self._connection):
                if self._may_write():
                    work(self._connection)

        self._try_again()
        if self.has_turn():
            self._surely(transact)
            self._unsynced = self._changed = True
            self.unsaved |= self.state is not State.SAVING and not slight

    def execute(self, statement: str, *values: object) -> None:
        self.change(lambda connection: connection.execute(statement, values).close())

    def write_copy(self, path: Path) -> None:
        """May raise what `troubles.disk_trouble` puts into words."""
        with on_disk():
            files.write(path, self._connection)

    def keep_copy(self) -> str | None:
        """Backs the file up, once. Gives the copy's name, or None if it cannot be made."""
        if not self._copy and self.state in (State.SAVING, State.NOT_SAVING):
            with _despite_trouble():
                self.write_copy(spare := files.spare_name(self.path))
                self._copy = spare.name
        return self._copy

    def rest(self) -> None:
        """Call when idle. Changes survive a kill at once; after this they survive a power cut."""
        self._try_again()
        if self._unsynced and self.state is State.SAVING:
            self._unsynced = False
            with _despite_trouble():  # the next change meets it, and tells
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
            if not self._backup_tried and not todays_backup(self.path).exists():
                self._back_up()

    def flush(self) -> bool:
        """Tries the file now, if need be. Returns whether all progress is on the disk."""
        self._next_try = 0
        self._try_again(_PATIENCE_WITH_NO_FRAME)
        return not self.unsaved

    def close(self) -> None:
        try:
            self.flush()
            if self._changed and self.has_turn() and self.state is State.SAVING:
                self._back_up()
        finally:
            self._use(self._connection, State.ELSEWHERE)

    def _may_write(self) -> bool:
        return self.state is not State.SAVING or _turn(self._connection) == self._window

    def _back_up(self) -> None:
        self._backup_tried = True
        try:
            with on_disk():
                back_up(self.path, self._connection)
        except Exception as error:
            if is_damage(error):
                self._recover(error)
            elif not is_trouble(error):
                raise

    def _surely(self, action: Callable[[], T]) -> T:
        """Each failure moves on: from a damaged file to a repaired one, and then to memory."""
        while self.state is State.SAVING:
            try:
                return action()
            except Exception as error:
                if not is_trouble(error):
                    raise
                self._recover(error)
        return action()

    def _recover(self, error: Exception) -> None:
        self._connection.close()
        if is_damage(error):
            self._connect(_PATIENCE_IN_PLAY, damaged=True)
        else:
            self._use_memory(error)

    def _connect(self, patience: float, damaged: bool = False) -> None:
        try:
            self._open(patience, damaged, self._take_turn)
        except Exception as error:
            if not is_trouble(error):
                raise
            self._use_memory(error)

    def _open(self, patience: float, damaged: bool, work: Work) -> None:
        """Opens the file, repaired if need be, and does the first work on it."""
        with on_disk():
            if damaged:
                if self._repairs == _MOST_REPAIRS:
                    raise DamageError
                repair_file(self.path, self._identity, self.notices)
                self._repairs += 1
            self._identity = files.identity(self.path)
            try:
                with _closed_on_error(open_file(self.path, patience)) as connection:
                    self._identity = files.identity(self.path)
                    work(connection)
                    connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_IN_PLAY * 1000:.0f}")
            except Exception as error:
                if damaged or not is_damage(error):
                    raise
            else:
                return self._use(connection, State.SAVING)
        return self._open(patience, True, work)

    def _take_turn(self, connection: sqlite3.Connection) -> None:
        told: list[str] = []
        self._turn_seen = _turn(connection)
        with files.transaction(connection):
            adopt(connection, self.path.parent, told)
            _give_turn(connection, self._window)
        self._turn_seen = self._window
        self.notices += told

    def _bring_back(self, connection: sqlite3.Connection) -> None:
        with files.transaction(connection):
            files.mark(connection)  # a small write, which finds out cheaply if the disk works
        told: list[str] = []
        with files.transaction(connection):
            merge(connection, self._connection)
            adopt(connection, self.path.parent, told)  # the trouble may have hidden a file
            holder = _turn(connection)
            if _has_gone_further(connection, self._connection):
                _give_turn(connection, None if holder == self._window else holder)
            elif self._turn_seen is None or holder in (self._turn_seen, None):
                _give_turn(connection, self._window)
        self._turn_seen = self._window
        self.notices += told

    def _use(self, connection: sqlite3.Connection, state: State) -> None:
        self._connection.close()
        self._connection, self.state = connection, state

    def _use_memory(self, error: Exception) -> None:
        try:
            if isinstance(error, NewerFormatError):
                raise error
            self._use(snapshot(self.path, []), State.NOT_SAVING)
        except NewerFormatError as newer:
            self._use(files.blank(), State.HANDS_OFF)
            self._leave_alone(newer)
        else:
            folder, sentence = str(self.path.parent), disk_trouble(error)
            self.why_not_saving = (
                sentence(folder=folder)
                if sentence
                else tr("Cannot save in {folder}: the disk is failing.", folder=folder)
            )
            self.notices.append(" ".join((self.why_not_saving, tr("You can play on."))))

    def _leave_alone(self, error: NewerFormatError) -> None:
        self.state, self.why_not_saving = State.HANDS_OFF, str(error)
        self.notices.append(str(error))
        self.notices.append(tr("The file is left as it is. You can play, but nothing is saved."))

    def _try_again(self, patience: float = 0) -> None:
        if self.state is not State.NOT_SAVING or time.monotonic() < self._next_try:
            return
        began = time.thread_time()
        try:
            self._open(patience, False, self._bring_back)
        except NewerFormatError as error:
            self._leave_alone(error)
        except Exception as error:
            if not is_trouble(error):
                raise
            if (cost := time.thread_time() - began) > _CHEAP_TRY:
                self._next_try = time.monotonic() + cost * _PAUSE_FOR_EACH_SECOND
        else:
            self.unsaved, self._unsynced = False, True
            self.notices.append(tr("Saving works again."))


def _turn(connection: sqlite3.Connection) -> str | None:
    row = connection.execute("SELECT holder FROM turn").fetchone()
    return row[0] if row else None


def _has_gone_further(file: sqlite3.Connection, memory: sqlite3.Connection) -> bool:
    """Whether another window has played on in a game or run, so that ours may be stale."""
    stamps = dict(file.execute(_LAST_MOVES))
    return any(stamps.get(attempt, last) != last for attempt, last in memory.execute(_LAST_MOVES))


def _give_turn(connection: sqlite3.Connection, window: str | None) -> None:
    connection.execute("REPLACE INTO turn (rowid, holder) VALUES (1, ?)", (window,))
    if _turn(connection) != window:  # or no window could ever play again
        raise DamageError


@contextmanager
def _closed_on_error(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


@contextmanager
def _despite_trouble() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_trouble(error):
            raise
