"""The rows of runs. Each mode keeps its own state there as JSON, beside the game on its table."""

import json
import sqlite3
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from ..game import Game
from . import saved_game
from .database import Database
from .shelves import stamp_after
from .troubles import GARBLED

_PUT = (
    "INSERT INTO runs VALUES "
    "(:attempt, :mode, :stamp, :seed, :begun, :daily, :counts, :ended_on, :score, :state) "
    "ON CONFLICT (attempt) DO UPDATE SET stamp = excluded.stamp, ended_on = excluded.ended_on, "
    "score = excluded.score, state = excluded.state WHERE ended_on IS NULL"
)


class RunRow(NamedTuple):
    attempt: str
    mode: str
    seed: int
    begun: datetime
    counts: bool
    ended_on: date | None
    score: int
    daily: date | None = None


def save(database: Database, row: RunRow, state: dict[str, object], game: Game | None) -> None:
    """A run that has ended is final."""
    values = row._asdict() | {
        "seed": str(row.seed),
        "begun": row.begun.isoformat(" "),
        "ended_on": row.ended_on and row.ended_on.isoformat(),
        "daily": row.daily and row.daily.isoformat(),
        "state": json.dumps(state | {"game": game and saved_game.encode(game)}),
    }

    def put(connection: sqlite3.Connection) -> None:
        # Later than the mode's other runs, so that a clock put back cannot change their order.
        last = connection.execute("SELECT max(stamp) FROM runs WHERE mode = ?", (row.mode,))
        connection.execute(_PUT, values | {"stamp": stamp_after(last.fetchone()[0])})

    database.change(put)


def game_in_play(database: Database, attempt: str) -> Game | None:
    """None where it is garbled too, so that it begins again."""
    state = database.value("SELECT state FROM runs WHERE attempt = ?", attempt)
    with suppress(*GARBLED):
        return saved_game.decode(json.loads(state)["game"])
    return None
