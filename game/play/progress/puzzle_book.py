"""A page for each puzzle that the player has tried: the tries, and the best stars."""

import sqlite3
from datetime import date
from operator import index
from typing import NamedTuple

from ..storage import seen
from ..storage.database import Database, Work

_SELECT = "SELECT id, tries, stars FROM puzzles"
_OPEN = "INSERT OR IGNORE INTO puzzles (id, tries, helped, stars) VALUES (?, 0, 0, 0)"


class PuzzlePage(NamedTuple):
    tries: int = 0
    stars: int = 0


def page(database: Database, puzzle: str) -> PuzzlePage:
    return _pages(database, "WHERE id = ?", puzzle).get(puzzle, PuzzlePage())


def pages(database: Database) -> dict[str, PuzzlePage]:
    return _pages(database, "")


def noting(puzzle: str, attempt: str, stars: int, today: date) -> Work:
    """Runs before the game is put on its shelf, and so can tell a try's first move."""

    def note(connection: sqlite3.Connection) -> None:
        connection.execute(_OPEN, (puzzle,))
        connection.execute(
            "UPDATE puzzles SET stars = max(stars, ?), solved_on = coalesce(solved_on, ?), "
            "tries = tries + (NOT EXISTS (SELECT 1 FROM saved WHERE attempt = ? AND moved)) "
            "WHERE id = ?",
            (stars, today.isoformat() if stars else None, attempt, puzzle),
        )

    return note


def note_hint(database: Database, puzzle: str, day: date) -> None:
    seen.note(database, f"puzzle {puzzle} {day}", "hint")


def had_a_hint(database: Database, puzzle: str, day: date) -> bool:
    return seen.holds(database, f"puzzle {puzzle} {day}", "hint")


def _pages(database: Database, clause: str, *values: object) -> dict[str, PuzzlePage]:
    return dict(database.read_into(_page, f"{_SELECT} {clause}", *values))


def _page(puzzle: str, tries: int, stars: int) -> tuple[str, PuzzlePage]:
    return puzzle, PuzzlePage(index(tries), range(4).index(stars))
