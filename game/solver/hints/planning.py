"""Choosing a line: the judge's favourites, each tried against every card that might turn up."""

import gc
from collections.abc import Callable, Collection, Set
from functools import cache, partial

from ...rules import DECK, Move, Position, Variant
from ..board import Board, face_down
from .heuristic import rule_of_thumb
from .judge import CERTAIN, chance, judge_for
from .lookahead import Line, Scout, Worth, settled
from .rivals import best_of
from .shortlist import shortlist_for
from .view import board_in_sight, unpack_move

# Budgets count the boards weighed, each of them once.
_BUDGET = 400
_BUSIER = 0.8
"""Cells, more riders to a card, and building both ways each make a board slower to weigh."""
_FIRST_LOOK, _FIRST_SLACK = 100, 0.9
"""Its slack is wide, since it has to find the rivals too."""
_PATIENCE = 1.1
"""The share of the budget that finding any turn-over at all may take."""
_REPLY, _REPLY_SLACK = 20, 0.15
_USUAL_REPLY = 8
"""Its slack ends most replies early."""
_ENDGAME = 4
"""So many budgets, since the rule of thumb is quicker than the judge."""
_POLL_EVERY = 64

_RIVALS = 6
_RIVAL_MARGIN = 0.5
_SURE = 3.0
"""The worth of a line that needs no second thought."""


class _AbandonedError(Exception):
    pass


def fair_line(
    view: Position, seen: Collection[Position] = (), stop: Callable[[], bool] | None = None
) -> tuple[Move, ...]:
    """The moves to play now, up to the next turn-over or the win, through no position in `seen`.

    If the budget shows neither, the line ends at a board that looks strictly better, so following
    lines never circles. It is empty if there is no way forward, or once `stop` returns true.
    """
    barred = {board_in_sight(past) for past in seen if past.hidden == view.hidden}
    # A search makes no cycles, and one full collection can take a fifth of a hint's time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        line = _Planner(view.variant, stop).choose(board_in_sight(view), barred)
    except _AbandonedError:
        return ()
    finally:
        if collecting:
            gc.enable()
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


class _Effort:
    """Counts the boards weighed, and now and then asks whether the hint is still wanted."""

    def __init__(self, stop: Callable[[], bool] | None) -> None:
        self._stop, self.spent = stop, 0

    def weigh(self, worth: Worth, board: Board) -> float:
        if self._stop and self.spent % _POLL_EVERY == 0 and self._stop():
            raise _AbandonedError
        self.spent += 1
        return worth(board)


class _Planner:
    """The thinking for one hint."""

    def __init__(self, variant: Variant, stop: Callable[[], bool] | None) -> None:
        self._mover, self._effort = shortlist_for(variant), _Effort(stop)
        self._worth = cache(partial(self._effort.weigh, judge_for(variant).worth))
        self._scout = Scout(self._mover, self._worth)
        self._finisher = Scout(self._mover, partial(self._effort.weigh, rule_of_thumb(variant)))
        more_riders = any(len(variant.riders(card)) > 1 for card in DECK)
        extras = bool(variant.cells) + more_riders + (-1 in variant.steps)
        self._budget = round(_BUDGET * _BUSIER**extras)

    def choose(self, board: Board, barred: Set[Board]) -> Line | None:
        if face_down(board[0]):
            patience = round(_PATIENCE * self._budget)
            found = self._scout.look(board, _FIRST_LOOK, patience, _FIRST_SLACK, barred)
        else:
            budget = _ENDGAME * self._budget
            found = self._finisher.look(board, budget, budget, barred=barred)
        return self._second_thought(found.lines) if found.lines else found.unfinished

    def _second_thought(self, lines: list[Line]) -> Line:
        best = lines[0]
        rivals = [line for line in lines[:_RIVALS] if line.worth > best.worth - _RIVAL_MARGIN]
        if len(rivals) < 2 or best.worth > _SURE:
            return best
        if self._effort.spent + len(rivals) * face_down(best.end[0]) > self._budget:
            return best
        return best_of(rivals, self._glance, self._reply, self._can_afford)

    def _can_afford(self, replies: int) -> bool:
        return self._effort.spent + replies * _USUAL_REPLY <= self._budget

    def _glance(self, board: Board) -> int:
        return chance(self._worth(settled((), board, self._mover)[1]))

    def _reply(self, board: Board) -> int:
        if not face_down(board[0]):
            found = self._finisher.look(board, _REPLY, 10 * _REPLY)
            return CERTAIN if found.lines else CERTAIN // 2 if found.unfinished else 0
        lines, unfinished = self._scout.look(board, _REPLY, 3 * _REPLY, _REPLY_SLACK)
        if lines:
            return chance(lines[0].worth)
        # With the search cut short, a way on may or may not exist.
        return chance(unfinished.worth) // 2 if unfinished else 0
