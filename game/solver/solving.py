"""From a position to a verdict: search, tidy the win, and replay it through the rules."""

import math
import time
from collections.abc import Callable

from ..rules import CELL, HOME, UNSEEN, Card, Move, Position
from .board import SPACE, mover_for, pack
from .search.keys import TO_CELL, TO_HOME, Hop
from .search.plans import FIRST_LOOK, search
from .search.tidy import tidied
from .solution import Solution, Verdict

MAX_POSITIONS = 800_000
"""A position costs about 150 to 200 bytes, so the process stays under 250 MB."""
_WITHOUT_POWERS = 10_000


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

    if any(UNSEEN in column for column in position.columns):
        raise ValueError("the solver needs every card, and this position is masked")
    if position.powers:
        # A win that spends none is the better one, and far fewer positions lead to it.
        cap = min(max_positions, _WITHOUT_POWERS)
        thrifty = solve(position._replace(powers=()), max_positions=cap, stop=give_up)
        if thrifty.verdict is Verdict.WINNABLE:
            return thrifty
    verdict, hops, _ = search(position, max_positions, give_up)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    hops = tidied(pack(position), mover_for(position.variant), hops, give_up)
    return Solution(verdict, _replayed(position, hops))


def is_quickly_won(position: Position, stop: Callable[[], bool] | None = None) -> bool:
    """Whether the first look finds a win. It mostly does, if there is one."""
    verdict, hops, _ = search(position, FIRST_LOOK, stop or (lambda: False))
    if verdict is Verdict.WINNABLE:
        _replayed(position, hops)
    return verdict is Verdict.WINNABLE


def _replayed(position: Position, hops: list[Hop]) -> tuple[Move, ...]:
    """Spells out every move. The rules judge each one, so a false win cannot get through."""
    moves, waiting = [], hops[::-1]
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
