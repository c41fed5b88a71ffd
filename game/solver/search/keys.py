"""Boards and moves without the order of the columns, which never changes a verdict."""

from ...rules import CELL, HOME
from ..board import SPACE, Board, Step

GAP = b"\xff"

TO_HOME, TO_CELL = 253, 254
Hop = tuple[int, int]
"""A card and what it goes on: another card, `SPACE`, `TO_HOME` or `TO_CELL`."""


def key_of(board: Board) -> bytes:
    """One string, at a third of a board's memory."""
    columns, cells, wanted, powers = board
    return GAP.join((*sorted(columns), cells, wanted, powers))


def board_of(key: bytes) -> Board:
    *columns, cells, wanted, powers = key.split(GAP)
    return tuple(columns), cells, wanted, powers


def hop_of(board: Board, step: Step) -> Hop:
    card, to = step
    if to >= HOME:
        return card, TO_CELL if to == CELL else TO_HOME
    column = board[0][to]
    return card, column[-1] if column else SPACE
