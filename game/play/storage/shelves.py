"""The rows of saved games. A shelf holds the games of one kind, the latest on top."""

import sqlite3
import time
from enum import IntEnum
from typing import NamedTuple


class Shelf(NamedTuple):
    mode: str
    key: str


class ShelfStanding(IntEnum):
    IN_PLAY = 0
    REPLACED = 1
    """Another game has come to the table, and no move has been made in that yet."""
    GIVEN_UP = 2
    """It counts as lost, unless the player goes back to it."""


ON_SHELF = "FROM saved WHERE mode = ? AND key = ?"
IN_PLAY = f"SELECT attempt FROM saved WHERE standing < {ShelfStanding.GIVEN_UP:d}"
_UNFINISHED = "EXISTS (SELECT 1 FROM results WHERE attempt = saved.attempt AND win IS NULL)"
_KEPT_ANYWAY = 2
"""The game on the table, and the one before it."""


def stamp_after(last: int | None) -> int:
    """The time of day, unless the clock has been put back."""
    return max(time.time_ns(), (last or 0) + 1)


def put(connection: sqlite3.Connection, shelf: Shelf, attempt: str, text: str, moved: bool) -> None:
    """On top. The game that lay there is given up once a move is made in this one."""
    run = connection.execute
    latest = f"SELECT attempt, moved, placed {ON_SHELF} ORDER BY placed DESC LIMIT {_KEPT_ANYWAY}"
    top = run(latest, shelf).fetchall()
    now = stamp_after(top[0][2] if top else None)
    run(
        "INSERT INTO saved VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (attempt) DO UPDATE SET "
        "moved = max(moved, excluded.moved), placed = excluded.placed, "
        "standing = excluded.standing, game = excluded.game",
        (attempt, *shelf, now * moved, now, ShelfStanding.IN_PLAY, text),
    )
    if top and top[0][0] != attempt:
        _cover(connection, [row[:2] for row in top if row[0] != attempt])
    if moved:
        run(
            f"UPDATE saved SET standing = ? WHERE attempt IN ({IN_PLAY} AND standing = ?) "
            "AND +mode = ? AND +key = ?",
            (ShelfStanding.GIVEN_UP, ShelfStanding.REPLACED, *shelf),
        )


def _cover(connection: sqlite3.Connection, games: list[tuple[str, int]]) -> None:
    """The games that were on top, each with when it was last moved in."""
    replace = "UPDATE saved SET standing = max(standing, ?) WHERE attempt = ?"
    connection.execute(replace, (ShelfStanding.REPLACED, games[0][0]))
    if len(games) == _KEPT_ANYWAY:
        # Dealing twice in a row does not push down a game that the player has begun.
        (first, first_moved), (second, second_moved) = games
        spare = first if second_moved and not first_moved else second
        connection.execute(f"DELETE FROM saved WHERE attempt = ? AND NOT {_UNFINISHED}", (spare,))


def tidy_shelves(connection: sqlite3.Connection) -> None:
    """Below the top of each shelf, only the unfinished games of the history stay."""
    top = "SELECT attempt FROM saved AS one WHERE one.mode = saved.mode AND one.key = saved.key"
    connection.execute(
        f"DELETE FROM saved WHERE NOT {_UNFINISHED} "
        f"AND attempt NOT IN ({top} ORDER BY placed DESC LIMIT {_KEPT_ANYWAY})"
    )
