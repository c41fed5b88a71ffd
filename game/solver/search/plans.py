"""How each game is searched: in which space, in which order, and beside which proof of loss."""

from collections.abc import Callable
from typing import Any

from ...rules import Position
from ..board import mover_for, pack
from ..proofs import winning
from ..proofs.reach import Reach
from ..proofs.relaxation import Relaxation
from ..solution import Verdict
from .best_first import Attempts, Searched, Space, best_first
from .every_move import EveryMove
from .in_suit import InSuit
from .ordering import ByReach, ByRelaxation, Costs, Ordering
from .two_cells import TwoCells
from .whole_suits import WholeSuits

FIRST_LOOK = 3000
"""How many positions are tried in an order that suits an easy win, before the search restarts."""

_ANY_GAME = Costs()
_YUKON = Costs()
_HARD_YUKON = _YUKON._replace(effort=120, same_unmoved=2500, same_stage=10)
_ALASKA = Costs(
    in_play=120,
    face_down=250,
    unmoved=650,
    over_lower_of_suit=200,
    on_lower=450,
    heading_a_column=850,
    same_unmoved=200,
    same_stage=20,
)


def search(start: Position, max_positions: int, give_up: Callable[[], bool]) -> Searched:
    if start in winning.SCOPE and not winning.can_win(*winning.split(pack(start))):
        return Searched(Verdict.UNWINNABLE, [], 0)
    relaxed = start in Relaxation.scope
    attempts = Attempts(Relaxation(pack(start), start.variant).attempts() if relaxed else None)
    if max_positions > FIRST_LOOK and (relaxed or start in TwoCells.scope):
        found = best_first(space_of(start), attempts, FIRST_LOOK, give_up)
        if found.verdict is not Verdict.UNKNOWN or found.positions < FIRST_LOOK:
            return found
    return best_first(space_of(start, max_positions > FIRST_LOOK), attempts, max_positions, give_up)


def space_of(start: Position, is_hard: bool = False) -> Space[Any]:
    """The fastest that is sound for the position."""
    board, variant = pack(start), start.variant
    mover = mover_for(variant)
    if start in InSuit.scope:
        return InSuit(board, mover)
    if start in TwoCells.scope:
        return TwoCells(board, mover, is_hard)
    if start in WholeSuits.scope:
        return WholeSuits(board, mover)
    ordering: Ordering
    if start in Relaxation.scope:
        costs = _HARD_YUKON if is_hard else _YUKON
        ordering = ByRelaxation(mover, costs, Relaxation(board, variant))
    elif start in Reach.scope:
        ordering = ByReach(mover, _ALASKA, Reach(board))
    else:
        ordering = Ordering(mover, _ANY_GAME)
    return EveryMove(board, mover, ordering)
