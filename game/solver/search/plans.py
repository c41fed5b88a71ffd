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
from .ordering import ByReach, ByRelaxation, ByVerdict, Costs, Ordering
from .two_cells import TwoCells
from .whole_suits import WholeSuits

FIRST_LOOK, _LATER_LOOK = 3000, 8000
"""How many positions are tried in one order, where the search can start again in another.

A deal that is hard in one order is often easy in the next.
"""

_DIRECT = Costs(
    in_play=700,
    face_down=700,
    unmoved=650,
    unmoved_over_lower=200,
    over_lower_of_suit=400,
    on_lower=600,
    in_cell=1000,
    power_spent=1000,
    same_unmoved=120,
    same_stage=30,
)
_ANY_GAME = (
    _DIRECT,
    _DIRECT._replace(
        in_play=0, over_lower_of_suit=50, in_cell=300, same_unmoved=900, same_stage=200
    ),
    _DIRECT._replace(in_cell=2000, same_unmoved=2500, same_stage=100),
)
_ALASKA = Costs(
    in_play=120,
    face_down=250,
    unmoved=650,
    over_lower_of_suit=200,
    on_lower=450,
    heading_a_column=850,
    effort=50,
    same_unmoved=200,
    same_stage=20,
)
_USUAL = Costs(face_down=60, unmoved=230, unmoved_over_lower=70, over_lower_of_suit=16)
_YUKON = (
    _USUAL._replace(effort=50, same_unmoved=900, same_stage=130),
    _USUAL._replace(effort=120, same_unmoved=2500, same_stage=10),
    _USUAL._replace(same_unmoved=2500, same_stage=100),
    Costs(150, unmoved=500, over_lower_of_suit=300, effort=50, same_unmoved=10_000, same_stage=130),
    _USUAL._replace(effort=120, same_unmoved=2500, same_stage=600),
)


def search(start: Position, max_positions: int, give_up: Callable[[], bool]) -> Searched:
    board = pack(start)
    if start in winning.SCOPE and not winning.can_win(*winning.split(board)):
        return Searched(Verdict.UNWINNABLE, [], 0)
    relaxed = start in Relaxation.scope
    attempts = Attempts(Relaxation(board, start.variant).attempts() if relaxed else None)
    spaces, look = spaces_of(start), FIRST_LOOK
    while len(spaces) > 1 and look < max_positions:
        found = best_first(spaces.pop(0), attempts, look, give_up)
        if found.verdict is not Verdict.UNKNOWN or found.positions < look:
            return found
        look = _LATER_LOOK
    return best_first(spaces[0], attempts, max_positions, give_up)


def spaces_of(start: Position) -> list[Space[Any]]:
    """The fastest that is sound for the position, once for each order that is worth a try."""
    board, mover = pack(start), mover_for(start.variant)
    if start in InSuit.scope:
        return [InSuit(board, mover)]
    if start in TwoCells.scope:
        return [TwoCells(board, mover, looks_widely) for looks_widely in (False, True)]
    if start in WholeSuits.scope:
        return [WholeSuits(board, mover)]
    if start in Relaxation.scope:
        relaxation = Relaxation(board, start.variant)
        return [EveryMove(board, mover, ByRelaxation(mover, each, relaxation)) for each in _YUKON]
    if start in Reach.scope:
        return [EveryMove(board, mover, ByReach(mover, _ALASKA, Reach(board)))]
    if winning.SCOPE.admits(start.variant):
        return [EveryMove(board, mover, ByVerdict(mover, each)) for each in _ANY_GAME]
    return plain_spaces(start)


def plain_spaces(start: Position) -> list[Space[Any]]:
    """With nothing that is particular to a game."""
    board, mover = pack(start), mover_for(start.variant)
    return [EveryMove(board, mover, Ordering(mover, each)) for each in _ANY_GAME]
