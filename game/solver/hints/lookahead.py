"""A best-first search over the visible cards, which ends wherever a card turns over.

A move changes a board's worth by about the same amount wherever it is made. So the scout remembers
that amount, as a hunch, and asks the judge about the move again only once the hunch puts it first.
"""

import math
from collections.abc import Callable, Set
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..board import ALL_HOME, Board, Step
from .shortlist import Choice, Shortlist
from .view import turns_over

Worth = Callable[[Board], float]
_Endings = dict[Board, tuple[int, tuple[Step, ...]]]
"""For each board where a card turns over: how many choices lead there, and by which steps."""

_DEPTH_COST = 0.1
"""Keeps the search from running down one long plateau."""
MOVE_COST = 0.04
"""Keeps idle moves out of a line."""
_DOUBT = 0.3
"""How much less a hunch counts than a verdict."""


class Line(NamedTuple):
    worth: float
    steps: tuple[Step, ...]
    end: Board


class Findings(NamedTuple):
    lines: list[Line]
    """Those that end in a turn-over, best first; or the win alone, whose worth is infinite."""
    unfinished: Line | None
    """With no such line and no budget left: the best board met, which is worth a longer look."""


class Scout:
    """Its hunches carry over from one search to the next."""

    def __init__(self, mover: Shortlist, worth: Worth) -> None:
        self._mover, self._worth = mover, worth
        self._hunches: dict[tuple[Step, ...], float] = {}

    def look(
        self,
        start: Board,
        budget: int,
        patience: int,
        slack: float = math.inf,
        barred: Set[Board] = frozenset(),
    ) -> Findings:
        """Weighs about `budget` boards, or up to `patience` of them to find any line at all.

        It ends sooner once all that is left looks `slack` worse than a line.
        """
        mover, worth, hunches = self._mover, self._worth, self._hunches
        steps, start = settled((), start, mover, barred)
        if start[2] == ALL_HOME:
            return Findings([Line(math.inf, steps, start)], None)
        first = best = Line(worth(start), steps, start)
        if turns_over(start):
            return Findings([first], None)
        known, order, bar = {start}, count(1), -math.inf
        endings: _Endings = {}
        queue: list[tuple[float, int, int, Line, Choice | None]] = [(0.0, 0, 1, first, None)]
        while queue and len(known) < (budget if endings else patience) and -queue[0][0] > bar:
            _, _, depth, line, put_off = heappop(queue)
            for chosen, board in [put_off] if put_off else mover.choices(line.end, barred):
                if board in known or board in barred:
                    continue
                if not put_off and chosen in hunches and not turns_over(board):
                    cost = _DEPTH_COST * depth + _DOUBT - line.worth - hunches[chosen]
                    heappush(queue, (cost, next(order), depth, line, (chosen, board)))
                    continue
                steps, board = settled(line.steps + chosen, board, mover, barred)
                if board in known:
                    continue
                if board[2] == ALL_HOME:
                    return Findings([Line(math.inf, steps, board)], None)
                known.add(board)
                longer = Line(worth(board), steps, board)
                if turns_over(board):
                    hunches.pop(chosen, None)
                    endings[board] = depth, steps
                    bar = max(bar, longer.worth - MOVE_COST * depth - slack)
                    continue
                hunches[chosen] = longer.worth - line.worth
                cost = _DEPTH_COST * depth - longer.worth
                heappush(queue, (cost, next(order), depth + 1, longer, None))
                if longer.worth > best.worth:
                    best = longer
        if endings or not queue:
            return Findings(_direct_lines(endings, mover, worth), None)
        return Findings([], best)


def _direct_lines(endings: _Endings, mover: Shortlist, worth: Worth) -> list[Line]:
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
    steps: tuple[Step, ...], board: Board, mover: Shortlist, barred: Set[Board] = frozenset()
) -> tuple[tuple[Step, ...], Board]:
    """Makes the safe moves. Those after a turn-over count for the board, but are not listed."""
    while (safe := mover.safe_move(board)) and not turns_over(board) and safe[1] not in barred:
        steps, board = (*steps, safe[0]), safe[1]
    if turns_over(board):
        while safe:
            board, safe = safe[1], mover.safe_move(safe[1])
    return steps, board
