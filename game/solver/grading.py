"""Easy, medium and hard deals."""

from collections.abc import Callable, Iterable
from enum import Enum

from ..rules import Position, Variant, deal
from . import Verdict, solve
from .fair import ranked_moves

_SOLVER_BUDGET = 5000


class Grade(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def grade(position: Position) -> Grade:
    """How hard a winnable deal is for a player who cannot see the face-down cards."""
    seen = {position}
    while len(seen) < 200:
        choices = (position.play(move) for move in ranked_moves(position))
        after = next((choice for choice in choices if choice not in seen), None)
        if after is None:
            break
        position = after
        seen.add(position)
    down = sum(position.hidden)
    return Grade.EASY if down < 3 else Grade.MEDIUM if down < 12 else Grade.HARD


def find_deal(
    variant: Variant,
    wanted: Grade | None,
    numbers: Iterable[int],
    stop: Callable[[], bool] | None = None,
) -> int | None:
    """The first of the numbers that is proved winnable and has the grade, if one is wanted."""
    for number in numbers:
        if stop and stop():
            break
        position = deal(variant, number)
        verdict = solve(position, max_positions=_SOLVER_BUDGET, stop=stop).verdict
        if verdict is Verdict.WINNABLE and wanted in (None, grade(position)):
            return number
    return None
