"""Every attempt that the player has begun, one row each."""

from datetime import date, datetime
from typing import Any, NamedTuple

from ..rules import Variant, parse_record
from .game import Game, Win
from .storage.database import Database, Statement
from .storage.saved_game import record_text
from .storage.schema import RANKED, TABLES

_COLUMNS = TABLES["results"]
# One row for each attempt, final once it is won: no result can be recorded twice.
_UPSERT = (
    f"INSERT OR IGNORE INTO results ({', '.join(_COLUMNS)}) "
    f"VALUES ({', '.join('?' * len(_COLUMNS))}) "
    "ON CONFLICT (attempt) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in _COLUMNS[4:])
    + " WHERE win IS NULL"
)
IN_PLAY = "attempt IN (SELECT attempt FROM saved WHERE slot = 'current' AND attempt IS NOT NULL)"
_SELECT = f"SELECT {', '.join(_COLUMNS)}, {IN_PLAY} FROM results WHERE variant = ?"


class Result(NamedTuple):
    attempt: str
    number: int | None
    begun: datetime
    win: Win | None
    winnable: bool | None
    seconds: float
    moves: int
    score: int
    open_cards: bool
    daily: date | None
    record: str
    in_play: bool

    def game(self) -> Game:
        """The game as it ended. Raises ValueError if the record is damaged."""
        game = Game.of(parse_record(self.record))
        game.winnable, game.open_cards, game.daily = self.winnable, self.open_cards, self.daily
        return game


def result_of(game: Game) -> Statement:
    assert game.begun
    return _UPSERT, (
        game.attempt,
        game.variant.name,
        game.number and str(game.number),
        game.begun.isoformat(" ", "seconds"),
        game.win and game.win.value,
        game.winnable,
        game.seconds,
        game.cursor,
        game.points,
        game.open_cards,
        game.head_start,
        game.daily and game.daily.isoformat(),
        record_text(game),
    )


def latest(database: Database, variant: Variant, count: int, skip: int = 0) -> list[Result]:
    query = f"{_SELECT} ORDER BY id DESC LIMIT ? OFFSET ?"
    return database.read(query, variant.name, count, skip, into=_result)


def best(database: Database, variant: Variant, order: str, count: int = 1) -> list[Result]:
    """The top wins, in an SQL order such as "score DESC"."""
    query = f"{_SELECT} AND {RANKED} ORDER BY {order}, id LIMIT ?"
    return database.read(query, variant.name, count, into=_result)


def days_won(database: Database) -> set[date]:
    query = "SELECT daily FROM results WHERE win IS NOT NULL AND daily IS NOT NULL"
    return set(database.read(query, into=date.fromisoformat))


def _result(*row: Any) -> Result:
    attempt, _, deal, begun, win, winnable, seconds, moves, score, shown = row[:10]
    daily, record, live = row[11:]
    return Result(
        attempt,
        int(deal) if deal else None,
        datetime.fromisoformat(begun),
        Win(win) if win else None,
        None if winnable is None else bool(winnable),
        _duration(seconds),
        int(moves),
        int(score),
        bool(shown),
        date.fromisoformat(daily) if daily else None,
        str(record),
        bool(live) and not win,
    )


def _duration(seconds: float) -> float:
    if not 0 <= seconds <= 1e9:
        raise ValueError(f"no game takes {seconds} seconds")
    return seconds
