"""Choosing a line: the judge's favourites, each tried against every card that might turn up."""

from collections.abc import Callable, Collection, Set
from functools import cache

from ...rules import DECK, Move, Position, Variant
from .board import Board, face_down, pack, turned, unpack_move, unseen_cards
from .heuristic import rule_of_thumb
from .judge import chance, judge_for
from .lookahead import Line, look_ahead
from .shortlist import shortlist_for

# Budgets count the boards weighed.
_BUDGET = 800
_WITH_MORE_RIDERS, _WITH_ROOM, _UP_OR_DOWN = 0.69, 0.8, 0.8
"""Shares of it, for games whose boards take longer to weigh. Room is a cell, or a space for any."""
_FIRST_LOOK = 250
_PATIENCE = 1.3
"""The share of the budget that finding any turn-over at all may take."""
_REPLY_LEAST, _REPLY_MOST = 16, 50
_ENDGAME = 4000
"""Larger, since the rule of thumb is quicker than the judge."""
_POLL_EVERY = 64

_RIVALS = 4
_RIVAL_MARGIN = 0.3
_SURE = 3.0
"""The worth of a line that needs no second thought."""
_FIRST_IMPRESSION = 1.0


class _AbandonedError(Exception):
    pass


def fair_line(
    view: Position, seen: Collection[Position] = (), stop: Callable[[], bool] | None = None
) -> tuple[Move, ...]:
    """The moves to play now, up to the next turn-over or the win, through no position in `seen`.

    If the budget shows neither, the line ends at a board that looks strictly better, so following
    lines never circles. It is empty if there is no way forward, or once `stop` returns true.
    """
    barred = {pack(past) for past in seen if past.hidden == view.hidden}
    try:
        line = _Planner(view.variant, stop).choose(pack(view), barred)
    except _AbandonedError:
        return ()
    return tuple(map(unpack_move, line.steps)) if line else ()


def autoplay(position: Position) -> tuple[Move, ...]:
    """A whole game by the fair hints alone, with no undo."""
    moves: list[Move] = []
    seen = {position.masked()}
    while line := fair_line(position.masked(), seen):
        for move in line:
            position = position.play(move)
            seen.add(position.masked())
        moves += line
    return tuple(moves)


class _Planner:
    """The thinking for one hint."""

    def __init__(self, variant: Variant, stop: Callable[[], bool] | None) -> None:
        self._mover, self._stop = shortlist_for(variant), stop
        judge, self._thumb = judge_for(variant), rule_of_thumb(variant)
        self._judge, self._fitted = cache(judge.worth if judge else self._thumb), bool(judge)
        share = _WITH_ROOM if variant.cells or not variant.kings_only else 1.0
        if any(len(variant.riders(card)) > 1 for card in DECK):
            share *= _WITH_MORE_RIDERS * (_UP_OR_DOWN if len(variant.steps) > 1 else 1)
        self._budget = round(_BUDGET * share)
        self._work = 0

    def choose(self, board: Board, barred: Set[Board]) -> Line | None:
        if face_down(board):
            patience = round(_PATIENCE * self._budget)
            found = look_ahead(board, self._mover, self._worth, _FIRST_LOOK, patience, barred)
        else:
            found = look_ahead(board, self._mover, self._tidiness, _ENDGAME, _ENDGAME, barred)
        return self._second_thought(found.lines) if found.lines else found.unfinished

    def _second_thought(self, lines: list[Line]) -> Line:
        best = lines[0]
        if best.worth > _SURE or not self._fitted:
            return best
        unseen = unseen_cards(best.end)
        replies = (self._budget - self._work) // len(unseen)
        rivals = [line for line in lines[:_RIVALS] if line.worth > best.worth - _RIVAL_MARGIN]
        rivals = rivals[: max(replies // _REPLY_LEAST, 0)]
        if len(rivals) < 2:
            return best
        budget = min(replies // len(rivals), _REPLY_MOST)
        promise = [_FIRST_IMPRESSION * len(unseen) * chance(line.worth) for line in rivals]
        for card in unseen:
            for rank, line in enumerate(rivals):
                promise[rank] += self._chance_from(turned(line.end, card), budget)
            if self._work > self._budget:  # A reply may take longer to find any turn-over.
                break
        return rivals[promise.index(max(promise))]

    def _chance_from(self, board: Board, budget: int) -> float:
        if not face_down(board):
            found = look_ahead(board, self._mover, self._tidiness, budget, 10 * budget)
            return 1.0 if found.lines else 0.5 if found.unfinished else 0.0
        lines, unfinished = look_ahead(board, self._mover, self._worth, budget, 3 * budget)
        if lines:
            return chance(lines[0].worth)
        # With the search cut short, a way on may or may not exist.
        return chance(unfinished.worth) / 2 if unfinished else 0.0

    def _worth(self, board: Board) -> float:
        self._count()
        return self._judge(board)

    def _tidiness(self, board: Board) -> float:
        self._count()
        return self._thumb(board)

    def _count(self) -> None:
        if self._stop and self._work % _POLL_EVERY == 0 and self._stop():
            raise _AbandonedError
        self._work += 1
