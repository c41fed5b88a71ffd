"""A best-first search over the visible cards, which ends wherever a card turns over."""

import math
from collections.abc import Callable, Set
from heapq import heappop, heappush
from typing import NamedTuple

from .board import ALL_HOME, Board, Step, turns_over
from .mover import Mover

Worth = Callable[[Board], float]
Endings = dict[Board, tuple[int, tuple[Step, ...]]]
"""For each board where a card turns over: how many choices lead there, and by which steps."""

DEPTH_COST = 0.03
"""Keeps the search from running down one long plateau."""
MOVE_COST = 0.04
"""Keeps idle moves out of a line."""


class Line(NamedTuple):
    worth: float
    steps: tuple[Step, ...]
    end: Board


class Findings(NamedTuple):
    lines: list[Line]
    """Those that end in a turn-over, best first; or the win alone, whose worth is infinite."""
    unfinished: Line | None
    """With no such line and no budget left: the best board met, which is worth a longer look."""


def look_ahead(
    start: Board,
    mover: Mover,
    worth: Worth,
    budget: int,
    patience: int,
    barred: Set[Board] = frozenset(),
) -> Findings:
    """Visits about `budget` boards, or up to `patience` of them to find any line at all."""
    steps, start = settled((), start, mover, barred)
    if start[2] == ALL_HOME:
        return Findings([Line(math.inf, steps, start)], None)
    if turns_over(start):
        return Findings([Line(worth(start), steps, start)], None)
    first = best = Line(-math.inf, steps, start)
    known = {start}
    endings: Endings = {}
    queue = [(0.0, 0, 1, first)]
    while queue and len(known) < (budget if endings else patience):
        _, _, depth, line = heappop(queue)
        for chosen, board in mover.choices(line.end, barred):
            if board in known or board in barred:
                continue
            steps, board = settled(line.steps + chosen, board, mover, barred)
            if board in known:
                continue
            if board[2] == ALL_HOME:
                return Findings([Line(math.inf, steps, board)], None)
            known.add(board)
            if turns_over(board):
                endings[board] = depth, steps
                continue
            longer = Line(worth(board), steps, board)
            heappush(queue, (DEPTH_COST * depth - longer.worth, len(known), depth + 1, longer))
            if longer.worth > best.worth:
                best = longer
    if endings or not queue:
        return Findings(direct_lines(endings, mover, worth), None)
    staying = first._replace(worth=worth(start))
    return Findings([], best if best.worth > staying.worth else staying)


def direct_lines(endings: Endings, mover: Mover, worth: Worth) -> list[Line]:
    """The lines to a turn-over, best first, less those with a move that could wait until after it.

    Such a move is better decided with one more card in sight. Its promise counts towards the
    shorter line, which keeps it open.
    """
    origins: dict[Board, Board] = {}
    worths: dict[Board, float] = {}
    longest = max((depth for depth, _ in endings.values()), default=0)
    for board, (depth, _) in sorted(endings.items(), key=lambda ending: ending[1][0]):
        origin = origins.get(board, board)
        merit = worth(board) - MOVE_COST * depth
        worths[origin] = max(merit, worths.get(origin, merit))
        if depth < longest:
            for _, later in mover.choices(board):
                while safe := mover.safe_move(later):
                    later = safe[1]
                if later in endings and endings[later][0] > depth:
                    origins.setdefault(later, origin)
    lines = (Line(merit, endings[end][1], end) for end, merit in worths.items())
    return sorted(lines, reverse=True)


def settled(
    steps: tuple[Step, ...], board: Board, mover: Mover, barred: Set[Board] = frozenset()
) -> tuple[tuple[Step, ...], Board]:
    """Goes on with the safe moves, which need no thought."""
    while (safe := mover.safe_move(board)) and not turns_over(board) and safe[1] not in barred:
        steps, board = (*steps, safe[0]), safe[1]
    if safe and mover.hurries and turns_over(board):
        while safe:
            board, safe = safe[1], mover.safe_move(safe[1])
    return steps, board
