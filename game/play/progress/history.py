"""Every attempt at a whole game that the player has begun, one row each."""

import sqlite3
from datetime import date, datetime
from operator import index
from typing import Any, NamedTuple

from ...rules import VARIANTS, Variant
from ...rules.deals import LAST_DEAL, MicrosoftNumber
from ..game import Game, Win
from ..score import SCORING
from ..storage import shelves
from ..storage.database import Database, Work
from ..storage.merge import apply_resets
from ..storage.saved_game import duration, read_record_text, record_text
from ..storage.schema import RANKED

_CHANGING = ("win", "won_on", "winnable", "seconds", "moves", "score", "scoring", "record")
_FIXED = (
    "attempt",
    "stamp",
    "variant",
    "deal",
    "begun",
    "daily",
    "grade",
    "open_cards",
    "in_streak",
)
_WON_BEFORE = (
    "EXISTS (SELECT 1 FROM results WHERE variant = :variant AND deal = :deal "
    "AND win IS NOT NULL AND attempt != :attempt)"
)
_COUNTS = f":counts AND NOT {_WON_BEFORE}"
_INSERT = (
    f"INSERT OR IGNORE INTO results ({', '.join(_FIXED + _CHANGING)}, listed, tallied, counts) "
    f"VALUES (:{', :'.join(_FIXED + _CHANGING)}, 1, {_COUNTS}, {_COUNTS})"
)
# A row is final once it is won, so no result can be recorded twice.
_UPDATE = (
    f"UPDATE results SET {', '.join(f'{name} = :{name}' for name in _CHANGING)}, "
    "stamp = CASE WHEN :moved THEN :stamp ELSE stamp END, listed = listed OR :moved, "
    f"counts = counts AND (:win IS NULL OR NOT {_WON_BEFORE}), "
    f"tallied = tallied AND (:win IS NULL OR NOT {_WON_BEFORE}) "
    "WHERE attempt = :attempt AND win IS NULL"
)
# Save that a deal's grade may be found only after the win.
_REGRADE = (
    "UPDATE results SET score = :score WHERE attempt = :attempt AND record = :record "
    "AND scoring = :scoring AND score < :score"
)
_LAST_STAMP = (
    "SELECT max(stamp) FROM (SELECT stamp FROM results WHERE attempt = :attempt "
    "UNION SELECT stamp FROM erased WHERE attempt = :attempt)"
)
IN_PLAY = f"attempt IN ({shelves.IN_PLAY})"
LISTED = "variant = ? AND listed"
"""After a reset, a daily deal's row stays for the calendar alone."""
_SELECT = (
    "SELECT attempt, deal, begun, win, winnable, seconds, moves, score, scoring, open_cards, "
    f"counts, daily, grade, record, {IN_PLAY}, attempt IN (SELECT attempt FROM saved) FROM results"
)


class Result(NamedTuple):
    attempt: str
    number: int | None
    begun: datetime
    win: Win | None
    winnable: bool | None
    seconds: float
    moves: int
    score: int
    scoring: int
    open_cards: bool
    counts: bool
    """Not for a typed layout, a head start, or a deal that had been won before."""
    daily: date | None
    grade: str | None
    record: str
    in_play: bool
    resumable: bool

    def game(self) -> Game:
        """The game as it ended. Raises ValueError if the record is damaged."""
        game = Game.of(read_record_text(self.record))
        game.winnable, game.open_cards = self.winnable, self.open_cards
        game.daily, game.grade = self.daily, self.grade
        return game


def noting(game: Game, points: int, in_streak: bool, today: date, moved: bool) -> Work | None:
    """Only a move adds a row, so a game in progress outlives a reset and counts from its next."""
    if not game.begun:
        return None
    row = {
        "attempt": game.attempt,
        "in_streak": in_streak,
        "moved": moved,
        "variant": game.variant.name,
        "deal": game.number and f"{game.number:d}",
        "begun": game.begun.isoformat(" ", "seconds"),
        "daily": game.daily and game.daily.isoformat(),
        "grade": game.grade,
        "open_cards": game.open_cards,
        "counts": bool(game.number) and not game.head_start and game.variant in VARIANTS.values(),
        "win": game.win and game.win.value,
        "won_on": game.win and today.isoformat(),
        "winnable": game.winnable,
        "seconds": game.seconds,
        "moves": game.cursor,
        "score": points,
        "scoring": SCORING,
        "record": record_text(game),
    }

    def note(connection: sqlite3.Connection) -> None:
        row["stamp"] = shelves.stamp_after(connection.execute(_LAST_STAMP, row).fetchone()[0])
        if not connection.execute(_UPDATE, row).rowcount:
            connection.execute(_INSERT if moved else _REGRADE, row)

    return note


def reset(database: Database, variant: Variant) -> None:
    """Each attempt is noted as erased, so that no merge brings it back."""

    def erase(connection: sqlite3.Connection) -> None:
        gone = "SELECT attempt, stamp FROM results WHERE variant = ?"
        connection.execute(f"REPLACE INTO erased {gone}", (variant.name,))
        apply_resets(connection)

    database.change(erase)


def result_of(database: Database, game: Game) -> Result | None:
    return next(iter(_results(database, "attempt = ?", game.attempt)), None)


def deal_of_day(database: Database, day: date) -> int | None:
    """The number that the player won that day's deal with, or else began it with."""
    query = "SELECT deal FROM results WHERE daily = ? ORDER BY win IS NULL, id LIMIT 1"
    return int(database.value(query, day.isoformat()) or 0) or None


def latest(database: Database, variant: Variant, count: int, skip: int = 0) -> list[Result]:
    return _results(
        database, f"{LISTED} ORDER BY id DESC LIMIT ? OFFSET ?", variant.name, count, skip
    )


def best(
    database: Database,
    variant: Variant,
    open_cards: bool,
    order: str,
    count: int = 1,
    scoring: int | None = None,
) -> list[Result]:
    """The top wins that can hold a record, in an SQL order such as "score DESC"."""
    alike = "" if scoring is None else f"AND scoring = {scoring:d}"
    clause = f"{LISTED} AND open_cards = ? {alike} AND {RANKED} ORDER BY {order}, id LIMIT ?"
    return _results(database, clause, variant.name, open_cards, count)


def _results(database: Database, clause: str, *values: object) -> list[Result]:
    return database.read_into(_result, f"{_SELECT} WHERE {clause}", *values)


def _result(*row: Any) -> Result:
    stored = Result(*row)
    number, begun, win, daily = row[1], row[2], row[3], row[11]
    return stored._replace(
        number=(number and (MicrosoftNumber if int(number) > LAST_DEAL else int)(number)) or None,
        begun=datetime.fromisoformat(begun),
        win=win and Win(win),
        winnable=None if stored.winnable is None else bool(stored.winnable),
        seconds=duration(stored.seconds),
        moves=index(stored.moves),
        score=index(stored.score),
        open_cards=bool(stored.open_cards),
        counts=bool(stored.counts),
        daily=daily and date.fromisoformat(daily),
        in_play=bool(stored.in_play) and not win,
        resumable=bool(stored.resumable) and not win,
    )
