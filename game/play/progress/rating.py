"""The player's rating. It derives from the stored tries, so merging files can only add to those."""

from collections.abc import Iterable
from datetime import date
from random import Random
from typing import NamedTuple

from ..game import Game, this_second
from ..puzzles.rated import Pick, pick_for
from ..storage import run_rows
from ..storage.database import Database
from ..storage.run_rows import RunRow

FIRST, LOWEST = 600, 400
_FIRST_STAKE, _LEAST_STAKE, _SETTLING = 100, 32, 4
"""The most that one puzzle can change falls by `_SETTLING` with each, as the rating settles."""
_MODE = "rated"
_TRIES = f"FROM runs WHERE mode = '{_MODE}'"


class Standing(NamedTuple):
    rating: int = FIRST
    best: int = FIRST
    tried: int = 0
    solved: int = 0

    def after(self, puzzle_rating: int, solved: bool) -> "Standing":
        """By Elo's formula, and by one point at least."""
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.rating) / 400))
        stake = max(_LEAST_STAKE, _FIRST_STAKE - _SETTLING * self.tried)
        change = max(1, round(stake * abs(solved - expected)))
        rating = max(LOWEST, self.rating + (change if solved else -change))
        return Standing(rating, max(self.best, rating), self.tried + 1, self.solved + solved)


def standing(database: Database) -> Standing:
    return _standing(_results(database).items())


def next_try(database: Database, chance: Random) -> tuple[Pick, Game | None]:
    """The puzzle that was left on the table, with its moves; or else a new one."""
    results = _results(database)
    waiting = f"SELECT seed, attempt {_TRIES} AND ended_on IS NULL ORDER BY stamp DESC"
    for seed, attempt in database.read(waiting):
        pick = Pick.of(int(seed))
        if pick not in results and (puzzle := pick.puzzle()):
            game = run_rows.game_in_play(database, attempt)
            return pick, game if game and game.start == puzzle.start else None
    return pick_for(_standing(results.items()).rating, results, chance), None


def save(database: Database, pick: Pick, game: Game, ended_on: date | None) -> None:
    """A try that has ended is final. Its score is 1 for a solve."""
    row = RunRow(game.attempt, _MODE, pick.seed, this_second(), True, ended_on, int(bool(game.win)))
    run_rows.save(database, row, {}, None if ended_on else game)


def _results(database: Database) -> dict[Pick, bool]:
    """In order. Of two computers' tries at one puzzle, the first to end counts."""
    results: dict[Pick, bool] = {}
    ended = f"SELECT seed, score {_TRIES} AND ended_on IS NOT NULL ORDER BY stamp, attempt"
    for seed, score in database.read_into(lambda seed, score: (int(seed), score), ended):
        results.setdefault(Pick.of(seed), score == 1)
    return results


def _standing(results: Iterable[tuple[Pick, bool]]) -> Standing:
    now = Standing()
    for pick, solved in results:
        now = now.after(pick.rating, solved)
    return now
