"""A sensible but imperfect player, who looks a little way ahead by rule of thumb."""

from random import Random
from typing import NamedTuple

from ...rules import Position
from ..board import ALL_HOME, Board, face_down
from .heuristic import rule_of_thumb
from .lookahead import Scout
from .shortlist import shortlist_for
from .view import board_in_sight, turned, turning_column, turns_over


class Habits(NamedTuple):
    budget: int
    patience: int
    """How many boards it looks at to find any line at all."""
    endgame: int
    """How many, once every card is face up."""
    whim: float
    """How far it misjudges a board. Turning a card in the deepest column is worth 2.5."""
    slip: float
    """How often it makes the first move that it sees, before thinking."""
    persists: bool
    """With no turn-over in sight, it goes on while the board gets better."""


RASH = Habits(budget=12, patience=200, endgame=200, whim=4.0, slip=0.15, persists=False)
SHORT_SIGHTED = Habits(budget=12, patience=30, endgame=60, whim=4.0, slip=0.0, persists=True)


def casual_win(position: Position, habits: Habits, whims: Random) -> bool:
    """Plays to the end. A face-down card is read only as it turns over."""
    mover, thumb = shortlist_for(position.variant), rule_of_thumb(position.variant)

    def worth(board: Board) -> float:
        return thumb(board) + (habits.whim * whims.random() if turns_over(board) else 0)

    board = board_in_sight(position)
    while board[2] != ALL_HOME:
        if whims.random() < habits.slip and (moves := mover.moves(board)):
            _, board = moves[int(whims.random() * len(moves))]
        else:
            patience = habits.patience if face_down(board[0]) else habits.endgame
            lines, unfinished = Scout(mover, worth).look(board, habits.budget, patience)
            if lines:
                board = lines[0].end
            elif habits.persists and unfinished and unfinished.steps:
                board = unfinished.end
            else:
                return False
        board = revealed(board, position)
    return True


def revealed(board: Board, start: Position) -> Board:
    """With the card that is turning over, if any, in sight."""
    if not turns_over(board):
        return board
    place = turning_column(board)
    return turned(board, start.columns[place][len(board[0][place]) - 1])
