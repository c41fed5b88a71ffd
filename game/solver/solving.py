"""From a position to a verdict."""

import time
from collections.abc import Callable
from heapq import heappop, heappush

from ..rules import HOME, UNSEEN, Move, Position
from .deadlock import find_deadlock
from .solution import Solution, Verdict

MAX_POSITIONS = 200_000


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    max_positions: int = MAX_POSITIONS,
    stop: Callable[[], bool] | None = None,
) -> Solution:
    """Decides a position with every card known."""
    if any(UNSEEN in column for column in position.columns):
        raise ValueError("the solver needs every card, and this position is masked")
    if find_deadlock(position):
        return Solution(Verdict.UNWINNABLE)
    deadline = float("inf") if seconds is None else time.monotonic() + seconds
    came: dict[Position, tuple[Position, Move] | None] = {position: None}
    queue = [(0, 0, position)]
    while queue:
        now = heappop(queue)[2]
        if now.won:
            moves = []
            while step := came[now]:
                now = step[0]
                moves.append(step[1])
            return Solution(Verdict.WINNABLE, tuple(reversed(moves)))
        if len(came) >= max_positions or time.monotonic() > deadline or (stop and stop()):
            return Solution(Verdict.UNKNOWN)
        for move in [Move(c, HOME) for c in now.can_go_home_safely()[:1]] or now.legal_moves():
            after = now.play(move)
            if after not in came:
                came[after] = now, move
                heappush(queue, (2 * sum(after.hidden) - sum(after.home), -len(came), after))
    return Solution(Verdict.UNWINNABLE)
