"""Games in progress. Each change reads and writes its shelf in one transaction."""

import json
import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from ...rules import Record
from ...text import tr
from ..game import Game
from . import saved_game
from .database import Database

Work = Callable[[sqlite3.Connection], None]
CURRENT, PREVIOUS = "current", "previous"
_ONE = "FROM saved WHERE mode = ? AND key = ? AND slot = ?"


class Shelf(NamedTuple):
    """Holds a game, and the one that it replaced."""

    mode: str
    key: str


class _Saved(NamedTuple):
    attempt: str | None
    text: str


def load(database: Database, shelf: Shelf, slot: str = CURRENT) -> Game | None:
    if (text := database.value(f"SELECT game {_ONE}", *shelf, slot)) is None:
        return None
    try:
        return saved_game.decode(text)
    except saved_game.UnreadableError:
        if kept := database.keep_copy():
            words = tr(
                "A saved game could not be read. The file as it was is kept as {name}.", name=kept
            )
            database.notices.append(words)
            database.change(lambda connection: _put(connection, shelf, slot, None))
        return None


def of_deal(database: Database, game: Game) -> list[tuple[str, Game]]:
    """Each saved game that starts as this one does, with its slot."""
    start = json.dumps(str(Record(game.start, game.number)))
    places = database.read("SELECT mode, key, slot FROM saved WHERE instr(game, ?)", start)
    loaded = (
        (slot, load(database, Shelf(mode, key), slot))
        for mode, key, slot in places
        if mode in ("game", "daily")
    )
    return [(slot, saved) for slot, saved in loaded if saved]


def latest_first(database: Database, *modes: str) -> list[Shelf]:
    """The shelves of these modes, by when their games last changed."""
    rows = database.read("SELECT mode, key, game FROM saved WHERE slot = ?", CURRENT)
    stamps = {Shelf(mode, key): _stamp(text) for mode, key, text in rows if mode in modes}
    return sorted(stamps, key=lambda shelf: -stamps[shelf])


def begin(database: Database, shelf: Shelf, game: Game) -> None:
    """The game that it replaces can be taken back."""
    new = _Saved(game.attempt, saved_game.encode(game))

    def work(connection: sqlite3.Connection) -> None:
        current, previous = (_get(connection, shelf, slot) for slot in (CURRENT, PREVIOUS))
        # Dealing or pasting twice in a row must not push out a game that the player has begun.
        if current and (current.attempt or not (previous and previous.attempt)):
            _put(connection, shelf, PREVIOUS, current)
        _put(connection, shelf, CURRENT, new)

    database.change(work)


def save(database: Database, shelf: Shelf, game: Game, moved: bool, also: Work | None) -> None:
    """A move makes this the game to resume. Without one, no other window's work is touched."""
    new, stamp = _Saved(game.attempt, saved_game.encode(game)), game.stamp

    def work(connection: sqlite3.Connection) -> None:
        current = _get(connection, shelf, CURRENT)
        same = current is not None and current.attempt == new.attempt
        if not moved:
            if not (current and same and _stamp(current.text) <= stamp):
                return
        elif current and current.attempt and not same:
            _put(connection, shelf, PREVIOUS, current)
        elif (previous := _get(connection, shelf, PREVIOUS)) and previous.attempt == new.attempt:
            _put(connection, shelf, PREVIOUS, None if same else current)
        _put(connection, shelf, CURRENT, new)
        if also:
            also(connection)

    database.change(work, key=game.attempt and (game.attempt, moved, game.win))


def save_alone(
    database: Database, shelf: Shelf, game: Game, moved: bool, first: Work | None
) -> None:
    """For a mode that keeps no previous game."""
    new, stamp = _Saved(game.attempt, saved_game.encode(game)), game.stamp

    def work(connection: sqlite3.Connection) -> None:
        current = _get(connection, shelf, CURRENT)
        if moved or (current and _stamp(current.text) <= stamp):
            if first:
                first(connection)
            _put(connection, shelf, CURRENT, new)

    database.change(work, key=game.attempt and (game.attempt, moved, game.win))


def swap(database: Database, shelf: Shelf) -> None:
    def work(connection: sqlite3.Connection) -> None:
        current, previous = (_get(connection, shelf, slot) for slot in (CURRENT, PREVIOUS))
        if previous:
            _put(connection, shelf, CURRENT, previous)
            _put(connection, shelf, PREVIOUS, current)

    database.change(work)


def _get(connection: sqlite3.Connection, shelf: Shelf, slot: str) -> _Saved | None:
    row = connection.execute(f"SELECT attempt, game {_ONE}", (*shelf, slot)).fetchone()
    return _Saved(*row) if row else None


def _put(connection: sqlite3.Connection, shelf: Shelf, slot: str, saved: _Saved | None) -> None:
    if saved:
        connection.execute(
            "INSERT OR REPLACE INTO saved VALUES (?, ?, ?, ?, ?)", (*shelf, slot, *saved)
        )
    else:
        connection.execute(f"DELETE {_ONE}", (*shelf, slot))


def _stamp(text: str) -> int:
    try:
        return int(json.loads(text)["stamp"])
    except (ValueError, KeyError, TypeError, RecursionError, OverflowError):
        return 0
