"""From a position to a verdict: search, tidy the win, and replay it through the rules."""

import math
import time
from collections.abc import Callable

from ..rules import CELL, HOME, Card, Move, Position
from .packed import SPACE, TO_CELL, TO_HOME, Step
from .search import first_look, search
from .solution import Solution, Verdict
from .tidy import tidied

MAX_POSITIONS = 800_000
"""A position costs about 150 to 200 bytes, so the process stays under 250 MB."""


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    max_positions: int = MAX_POSITIONS,
    stop: Callable[[], bool] | None = None,
) -> Solution:
    """Decides a position with every card known. A masked position raises `ValueError`.

    The verdict is `UNKNOWN` if `seconds` pass, `max_positions` are stored, or `stop`, which is
    called every few milliseconds, returns true. Without `seconds` and `stop`, the same position
    always gets the same solution.
    """
    deadline = math.inf if seconds is None else time.perf_counter() + seconds

    def give_up() -> bool:
        return time.perf_counter() >= deadline or (stop is not None and stop())

    verdict, steps, _ = search(position, max_positions, give_up)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    return Solution(verdict, _replayed(position, tidied(position, steps, give_up)))


def is_quickly_won(position: Position, stop: Callable[[], bool] | None = None) -> bool:
    """Whether the first look finds a win. The answer for a released deal never changes."""
    steps = first_look(position, stop or (lambda: False))
    if steps is not None:
        _replayed(position, steps)
    return steps is not None


def _replayed(position: Position, steps: list[Step]) -> tuple[Move, ...]:
    """Spells out every move. The rules judge each one, so a false win cannot get through."""
    moves, waiting = [], steps[::-1]
    while not position.won:
        if safe := position.can_go_home_safely():
            move = Move(min(safe, key=lambda card: card.rank), HOME)
        else:
            card, onto = waiting.pop()
            move = Move(Card(card), _place(position, onto))
        position = position.play(move)
        moves.append(move)
    return tuple(moves)


def _place(position: Position, onto: int) -> int:
    if onto in (TO_HOME, TO_CELL):
        return HOME if onto == TO_HOME else CELL
    return [column[-1] if column else SPACE for column in position.columns].index(onto)
