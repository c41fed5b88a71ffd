"""A sensible but imperfect player, who looks a little way ahead by rule of thumb."""

from random import Random

from ...rules import Position
from .board import ALL_HOME, Board, pack, turned, turning_column, turns_over
from .heuristic import rule_of_thumb
from .lookahead import look_ahead
from .mover import mover_for

_BUDGET, _PATIENCE = 12, 200
_WHIM = 4.0
"""How far it misjudges a board: more than the worth of turning a card in the deepest column."""
_SLIP = 0.15
"""How often it makes the first move that it sees, before thinking."""


def casual_win(position: Position, whims: Random) -> bool:
    """Plays to the end. A face-down card is read only as it turns over."""
    mover, thumb = mover_for(position.variant), rule_of_thumb(position.variant)

    def worth(board: Board) -> float:
        return thumb(board) + (_WHIM * whims.random() if turns_over(board) else 0)

    board = pack(position)
    while board[2] != ALL_HOME:
        if whims.random() < _SLIP and (moves := mover.moves(board)):
            _, board = moves[int(whims.random() * len(moves))]
        elif lines := look_ahead(board, mover, worth, _BUDGET, _PATIENCE).lines:
            board = lines[0].end
        else:
            return False
        if turns_over(board):
            place = turning_column(board)
            board = turned(board, position.columns[place][len(board[0][place]) - 1])
    return True
