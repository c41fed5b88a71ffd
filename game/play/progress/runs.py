"""Runs of Rush: how one is scored, and the best of them."""

import sqlite3
from datetime import date, datetime
from operator import index
from typing import Any, NamedTuple

from ...rules.puzzles import Puzzle
from ..game import new_attempt
from ..storage.database import Database
from ..storage.saved_game import duration
from ..storage.saves import Work

LENGTH = 180
POINTS_A_MOVE = 50
METER = 3
"""Solves in a row that fill the combo meter."""
MOST_MULTIPLIED = 5
SECONDS_A_METER, SECONDS_A_MISS = 6, 10
BEST_RUNS = 10
SOLVED, MISSED = "+", "-"
_SELECT = (
    "SELECT attempt, begun, seed, daily, counts, ended_on, score, outcomes, seconds_left FROM runs"
)


class Run(NamedTuple):
    attempt: str
    begun: datetime
    seed: int
    daily: date | None
    counts: bool
    """It is the player's first run of this seed, so none of its puzzles was known."""
    ended_on: date | None = None
    score: int = 0
    outcomes: str = ""
    seconds_left: float = LENGTH

    @property
    def solves(self) -> int:
        return self.outcomes.count(SOLVED)

    @property
    def combo(self) -> int:
        return len(self.outcomes) - len(self.outcomes.rstrip(SOLVED))

    @property
    def best_combo(self) -> int:
        return max(map(len, self.outcomes.split(MISSED)))

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // METER, MOST_MULTIPLIED)

    def later(self, seconds: float) -> "Run":
        return self._replace(seconds_left=max(0.0, self.seconds_left - seconds))

    def solved(self, puzzle: Puzzle) -> "Run":
        points = POINTS_A_MOVE * len(puzzle.moves) * self.multiplier
        run = self._replace(score=self.score + points, outcomes=self.outcomes + SOLVED)
        return run if run.combo % METER else run.later(-SECONDS_A_METER)

    def missed(self) -> "Run":
        return self._replace(outcomes=self.outcomes + MISSED).later(SECONDS_A_MISS)


def new_run(database: Database, seed: int, daily: date | None = None) -> Run:
    known = database.value("SELECT 1 FROM runs WHERE seed = ?", str(seed))
    return Run(*new_attempt(), seed, daily, counts=not known)


def noting(run: Run) -> Work:
    """A run that has ended is final, and one that another window took further stays so."""
    row = (
        *(run.attempt, str(run.seed), run.begun.isoformat(" "), _day(run.daily), run.counts),
        *(_day(run.ended_on), run.score, run.outcomes, run.seconds_left),
    )

    def note(connection: sqlite3.Connection) -> None:
        connection.execute(
            "INSERT INTO runs (attempt, seed, begun, daily, counts, ended_on, score, outcomes, "
            "seconds_left) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (attempt) DO UPDATE SET "
            "ended_on = excluded.ended_on, score = excluded.score, outcomes = excluded.outcomes, "
            "seconds_left = excluded.seconds_left "
            "WHERE ended_on IS NULL AND (length(outcomes), -seconds_left) "
            "<= (length(excluded.outcomes), -excluded.seconds_left)",
            row,
        )

    return note


def as_stored(database: Database, run: Run) -> Run | None:
    return next(iter(_runs(database, "WHERE attempt = ?", run.attempt)), None)


def unfinished(database: Database, daily: date | None = None) -> Run | None:
    """The latest run of that day, or of no day, if it has yet to end."""
    latest = _runs(database, "WHERE daily IS ? ORDER BY rowid DESC LIMIT 1", _day(daily))
    return latest[0] if latest and not latest[0].ended_on else None


def best(database: Database) -> list[Run]:
    ranked = "WHERE counts AND ended_on IS NOT NULL AND score > 0"
    return _runs(database, f"{ranked} ORDER BY score DESC, rowid LIMIT ?", BEST_RUNS)


def latest(database: Database, count: int) -> list[Run]:
    """Ended runs, oldest first."""
    return _runs(database, "WHERE ended_on IS NOT NULL ORDER BY rowid DESC LIMIT ?", count)[::-1]


def played(database: Database) -> int:
    return int(database.value("SELECT count(*) FROM runs WHERE ended_on IS NOT NULL") or 0)


def of_days(database: Database) -> dict[date, Run]:
    """The first run of each day's Rush."""
    found = _runs(database, "WHERE daily IS NOT NULL ORDER BY rowid DESC")
    return {run.daily: run for run in found if run.daily}


def _runs(database: Database, clause: str, *values: object) -> list[Run]:
    return database.read_into(_run, f"{_SELECT} {clause}", *values)


def _run(attempt: str, begun: str, seed: str, *row: Any) -> Run:
    daily, counts, ended, score, outcomes, seconds = row
    if str.strip(outcomes, SOLVED + MISSED):
        raise ValueError(f"no run goes {outcomes}")
    daily, ended = (None if day is None else date.fromisoformat(day) for day in (daily, ended))
    facts = bool(counts), ended, index(score), outcomes, duration(seconds)
    return Run(attempt, datetime.fromisoformat(begun), int(seed), daily, *facts)


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None
