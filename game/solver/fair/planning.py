"""Looking ahead over the visible cards to the best next turn-over."""

from collections.abc import Callable, Collection
from heapq import heappop, heappush

from ...rules import Move, Position
from .board import ALL_HOME, Board, Step, mover_for, pack, turns_over, unpack_move
from .judge import judge_for

BUDGET = 2000


def fair_line(
    view: Position, seen: Collection[Position] = (), stop: Callable[[], bool] | None = None
) -> tuple[Move, ...]:
    """The moves to play now, up to the next turn-over; none if there is no way forward."""
    mover, judge = mover_for(view.variant), judge_for(view.variant)
    start = pack(view)
    known = {start, *(pack(past) for past in seen if past.hidden == view.hidden)}
    queue: list[tuple[float, int, Board, tuple[Step, ...]]] = [(0.0, 0, start, ())]
    best: tuple[Step, ...] = ()
    best_worth = float("-inf")
    while queue and len(known) < BUDGET:
        if stop and stop():
            return ()
        _, _, board, line = heappop(queue)
        safe = mover.safe_move(board)
        for step, after in [safe] if safe and safe[1] not in known else mover.moves(board):
            if after in known:
                continue
            known.add(after)
            if after[2] == ALL_HOME:
                return tuple(map(unpack_move, (*line, step)))
            worth = judge.worth(after)
            if not turns_over(after):
                heappush(queue, (-worth, len(known), after, (*line, step)))
            elif worth > best_worth:
                best, best_worth = (*line, step), worth
    return tuple(map(unpack_move, best))


def autoplay(position: Position) -> tuple[Move, ...]:
    """A whole game by the fair hints alone, with no undo."""
    moves: list[Move] = []
    while line := fair_line(position.masked()):
        for move in line:
            position = position.play(move)
        moves += line
    return tuple(moves)
