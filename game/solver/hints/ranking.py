"""The moves of a position in order of merit, at a glance."""

from ...rules import HOME, Move, Position
from ..board import Board, Step, mover_for
from .heuristic import rule_of_thumb
from .judge import judge_for
from .view import board_in_sight, turns_over, unpack_move

_TURN_OVER = 0.5
"""The judge is fitted only to boards next to a turn-over, so it flatters the other moves."""


def ranked_moves(view: Position) -> list[Move]:
    """The useful legal moves that spend no power, best first."""
    worth = judge_for(view.variant).worth if any(view.hidden) else rule_of_thumb(view.variant)
    safe = view.can_go_home_safely()

    def merit(choice: tuple[Step, Board]) -> tuple[bool, float]:
        (card, to), after = choice
        return to == HOME and card in safe, worth(after) + _TURN_OVER * turns_over(after)

    choices = mover_for(view.variant).moves(board_in_sight(view))
    return [unpack_move(step) for step, _ in sorted(choices, key=merit, reverse=True)]
