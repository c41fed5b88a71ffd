"""The moves of a position in order of merit, at a glance."""

from ...rules import Move, Position
from .board import mover_for, pack, unpack_move
from .judge import judge_for


def ranked_moves(view: Position) -> list[Move]:
    """The useful legal moves, best first."""
    judge = judge_for(view.variant)
    moves = mover_for(view.variant).moves(pack(view))
    return [unpack_move(step) for step, _ in sorted(moves, key=lambda m: -judge.worth(m[1]))]
