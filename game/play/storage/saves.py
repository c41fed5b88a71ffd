"""Games in progress. One that the player has begun stays until it is won, or reset away."""

import json
import sqlite3

from ...text import tr
from ..game import Game
from . import saved_game
from .database import Database, Work
from .saved_start import start_text
from .shelves import ON_SHELF, Shelf, ShelfStanding, put

_TOP = f"{ON_SHELF} ORDER BY placed DESC LIMIT 1"


def current(database: Database, shelf: Shelf) -> Game | None:
    return named(database, database.value(f"SELECT attempt {_TOP}", *shelf))


def previous(database: Database, shelf: Shelf) -> Game | None:
    return named(database, database.value(f"SELECT attempt {_TOP} OFFSET 1", *shelf))


def going_on(database: Database, shelf: Shelf) -> Game | None:
    """The latest unfinished game in play. A merge can have put a won game on top of it."""
    query = f"SELECT attempt {ON_SHELF} AND standing < ? ORDER BY placed DESC"
    rows = database.read(query, *shelf, ShelfStanding.GIVEN_UP)
    games = (named(database, attempt) for (attempt,) in rows)
    return next((game for game in games if game and not game.position.won), None)


def named(database: Database, attempt: str | None) -> Game | None:
    if (text := database.value("SELECT game FROM saved WHERE attempt = ?", attempt)) is None:
        return None
    try:
        game = saved_game.decode(text)
    except saved_game.UnreadableError:
        if kept := database.keep_copy():
            words = tr(
                "A saved game could not be read. The file as it was is kept as {name}.", name=kept
            )
            database.notices.append(words)
            database.execute("DELETE FROM saved WHERE attempt = ?", attempt)
        return None
    return game


def of_deal(database: Database, game: Game) -> list[Game]:
    """Each saved game that starts as this one does, the latest first."""
    start = json.dumps(start_text(game.start, game.number))
    rows = database.read("SELECT attempt FROM saved WHERE instr(game, ?) ORDER BY -placed", start)
    return [saved for (attempt,) in rows if (saved := named(database, attempt))]


def in_play(database: Database) -> list[Shelf]:
    """The shelves that have a game in play, the latest first."""
    rows = database.read(
        f"SELECT mode, key FROM saved WHERE standing < {ShelfStanding.GIVEN_UP:d} "
        "GROUP BY +mode, +key ORDER BY max(placed) DESC"
    )
    return [Shelf(*row) for row in rows]


def save(
    database: Database, shelf: Shelf, game: Game, moved: bool, first: Work | None = None
) -> None:
    """In one transaction with `first`, which still sees the shelf as it was."""
    text = saved_game.encode(game)

    def work(connection: sqlite3.Connection) -> None:
        if first:
            first(connection)
        put(connection, shelf, game.attempt, text, moved)

    database.change(work)
