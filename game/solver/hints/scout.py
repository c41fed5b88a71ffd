"""The look-ahead of a fair hint, which puts off the moves that did little good before.

A move changes a board's worth by about the same amount wherever it is made. So the scout remembers
that amount, as a hunch, and asks the judge about the move again only once the hunch puts it first.
"""

import math
from collections.abc import Set
from heapq import heappop, heappush
from itertools import count

from .board import Board, Step, turns_over
from .lookahead import MOVE_COST, Endings, Findings, Line, Worth, direct_lines, settled
from .mover import Choice, Mover

_DEPTH_COST = 0.1
"""Keeps the search from running down one long plateau."""
_DOUBT = 0.3
"""How much less a hunch counts than a verdict."""


class Scout:
    """For boards with a card face down. Its hunches carry over from one search to the next."""

    def __init__(self, mover: Mover, worth: Worth) -> None:
        self._mover, self._worth = mover, worth
        self._hunches: dict[tuple[Step, ...], float] = {}

    def look(
        self,
        start: Board,
        budget: int,
        patience: int,
        slack: float,
        barred: Set[Board] = frozenset(),
    ) -> Findings:
        """As `look_ahead`, but it ends once all that is left looks `slack` worse than a line."""
        mover, worth, hunches = self._mover, self._worth, self._hunches
        steps, start = settled((), start, mover, barred)
        first = best = Line(worth(start), steps, start)
        if turns_over(start):
            return Findings([first], None)
        known, order, bar = {start}, count(1), -math.inf
        endings: Endings = {}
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
            return Findings(direct_lines(endings, mover, worth), None)
        return Findings([], best)
