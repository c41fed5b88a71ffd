"""Players who do not think. They take no card back, and never return to a position."""

from collections.abc import Callable
from random import Random

from ...rules import Position
from ..board import ALL_HOME, Board, Mover, face_down, mover_for
from .casual import revealed
from .view import board_in_sight, turning_column, turns_over

_MOST_MOVES = 300

Habit = Callable[[Mover, Board, set[Board], Random], Board | None]
"""Where it goes next, given the boards that it has met; None if it is stuck."""


def careless_win(habit: Habit, start: Position, whims: Random) -> bool:
    mover, board = mover_for(start.variant), board_in_sight(start)
    seen = {board}
    while len(seen) < _MOST_MOVES and (after := habit(mover, board, seen, whims)):
        board = revealed(after, start)
        seen.add(board)
    return board[2] == ALL_HOME


def any_move(mover: Mover, board: Board, seen: set[Board], whims: Random) -> Board | None:
    """Though a safe move home comes first."""
    return _best(_onward(mover, board, seen), whims, lambda _: 0)


def turn_over_in_sight(mover: Mover, board: Board, seen: set[Board], whims: Random) -> Board | None:
    """Though a safe move home comes first."""
    return _best(_onward(mover, board, seen), whims, turns_over)


def home_or_turn_over(mover: Mover, board: Board, seen: set[Board], whims: Random) -> Board | None:
    """If one move does either, safe or not."""
    return _best(_new(mover, board, seen), whims, lambda to: to[2] != board[2] or turns_over(to))


def nearest_turn_over(mover: Mover, board: Board, seen: set[Board], whims: Random) -> Board | None:
    return _best(_nearest(mover, board), whims, lambda _: 0) or any_move(mover, board, seen, whims)


def deepest_of_nearest(mover: Mover, board: Board, seen: set[Board], whims: Random) -> Board | None:
    deepest = _best(_nearest(mover, board), whims, lambda to: to[0][turning_column(to)].count(0))
    return deepest or any_move(mover, board, seen, whims)


def _best(boards: list[Board], whims: Random, liking: Callable[[Board], int]) -> Board | None:
    """Chance decides among equals."""
    return max(boards, key=lambda board: liking(board) + whims.random(), default=None)


def _new(mover: Mover, board: Board, seen: set[Board]) -> list[Board]:
    forward = (after for (card, _), after in mover.moves(board) if card >= board[2][card >> 4])
    return [after for after in forward if after not in seen]


def _onward(mover: Mover, board: Board, seen: set[Board]) -> list[Board]:
    safe = mover.safe_move(board)
    return [safe[1]] if safe else _new(mover, board, seen)


def _nearest(mover: Mover, start: Board) -> list[Board]:
    """The boards on which a card turns over, of those that the fewest moves reach."""
    level, met = [start] if face_down(start[0]) else [], {start}
    while level and not any(map(turns_over, level)):
        level = list(dict.fromkeys(to for board in level for to in _onward(mover, board, met)))
        met.update(level)
    return list(filter(turns_over, level))
