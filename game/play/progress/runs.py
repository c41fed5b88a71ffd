"""Runs of Rush: how one is scored, and the best of them."""

import json
from contextlib import suppress
from datetime import date, datetime
from operator import index
from typing import Any, NamedTuple

from ...rules.puzzles import Puzzle
from ..game import Game, new_attempt, this_second
from ..storage import run_rows, saved_game
from ..storage.database import Database
from ..storage.run_rows import RunRow
from ..storage.troubles import GARBLED

LENGTH = 180
POINTS_A_MOVE = 50
METER = 3
"""Solves in a row that fill the combo meter."""
MOST_MULTIPLIED = 5
SECONDS_A_METER, SECONDS_A_MISS = 6, 10
BEST_RUNS = 10
SOLVED, MISSED = "+", "-"
_MODE = "rush"
_RUNS = f"FROM runs WHERE mode = '{_MODE}'"
_SELECT = f"SELECT attempt, begun, seed, daily, counts, ended_on, score, state {_RUNS}"
_LATEST_FIRST = "ORDER BY begun DESC, rowid DESC"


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

    def again(self) -> "Run":
        """The same puzzles, for practice."""
        return Run(new_attempt(), this_second(), self.seed, self.daily, counts=False)

    def later(self, seconds: float) -> "Run":
        return self._replace(seconds_left=max(0.0, self.seconds_left - seconds))

    def solved(self, puzzle: Puzzle) -> "Run":
        points = POINTS_A_MOVE * len(puzzle.moves) * self.multiplier
        run = self._replace(score=self.score + points, outcomes=self.outcomes + SOLVED)
        return run if run.combo % METER else run.later(-SECONDS_A_METER)

    def missed(self) -> "Run":
        return self._replace(outcomes=self.outcomes + MISSED).later(SECONDS_A_MISS)


def run_of(database: Database, seed: int, daily: date | None = None) -> Run:
    """The unfinished run of this seed, or else a new one."""
    known = _runs(database, f"AND seed = ? {_LATEST_FIRST}", str(seed))
    new = Run(new_attempt(), this_second(), seed, daily, counts=not known)
    return next((run for run in known if not run.ended_on), new)


def save(database: Database, run: Run, puzzle: Game | None = None) -> None:
    row = RunRow(
        run.attempt, _MODE, run.seed, run.begun, run.counts, run.ended_on, run.score, run.daily
    )
    state = {"outcomes": run.outcomes, "seconds_left": run.seconds_left}
    run_rows.save(database, row, state, puzzle)


def as_stored(database: Database, run: Run) -> Run:
    return next(iter(_runs(database, "AND attempt = ?", run.attempt)), run)


def unfinished(database: Database) -> list[Run]:
    """The one played last comes first."""
    return _runs(database, "AND ended_on IS NULL ORDER BY stamp DESC")


def best(database: Database) -> list[Run]:
    ranked = "AND counts AND ended_on IS NOT NULL AND score > 0"
    return _runs(database, f"{ranked} ORDER BY score DESC, begun, rowid LIMIT ?", BEST_RUNS)


def latest(database: Database, count: int) -> list[Run]:
    """Ended runs, oldest first."""
    return _runs(database, f"AND ended_on IS NOT NULL {_LATEST_FIRST} LIMIT ?", count)[::-1]


def played(database: Database) -> int:
    return int(database.value(f"SELECT count(*) {_RUNS} AND ended_on IS NOT NULL") or 0)


def of_days(database: Database) -> dict[date, Run]:
    """The first run of each day's Rush, or the first that ended."""
    found = _runs(
        database, "AND daily IS NOT NULL ORDER BY ended_on IS NOT NULL, begun DESC, -rowid"
    )
    return {run.daily: run for run in found if run.daily}


def _runs(database: Database, clause: str, *values: object) -> list[Run]:
    return list(filter(None, database.read_into(_run, f"{_SELECT} {clause}", *values)))


def _run(attempt: str, begun: str, seed: str, *row: Any) -> Run | None:
    """None where its state is garbled, which no check of SQLite's can see."""
    daily, counts, ended, score, text = row
    daily, ended = (None if day is None else date.fromisoformat(day) for day in (daily, ended))
    run = Run(attempt, datetime.fromisoformat(begun), int(seed), daily, bool(counts), ended)
    run = run._replace(score=index(score))
    with suppress(*GARBLED):
        state = json.loads(text)
        if not str.strip(outcomes := state["outcomes"], SOLVED + MISSED):
            left = saved_game.duration(state["seconds_left"])
            return run._replace(outcomes=outcomes, seconds_left=left)
    return None
