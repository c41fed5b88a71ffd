"""The positions of any variant, with every move that the rules allow."""

from collections.abc import Container
from itertools import pairwise

from ...rules import CELL, HOME, Move, Position
from ...rules.shortcuts import safe_moves_home
from ..packed import (
    CELLS,
    DOWN,
    GAP,
    SPACE,
    TO_CELL,
    TO_HOME,
    WON,
    Step,
    fits_of,
    has_gained,
    pack,
    piles_of,
    position_of,
)

# What each card costs a position. They affect the speed of the search, never its verdict.
_IN_PLAY, _FACE_DOWN, _UNSEATED, _OVER_LOWER_OF_SUIT, _IN_CELL = 1, 2, 4, 2, 8


class Plain:
    """Knows no rule: it asks `Position`, so it is slow, and sound for every variant."""

    won = WON

    def __init__(self, start: Position) -> None:
        self._variant = start.variant
        self._riders = fits_of(start.variant).riders
        self.start = _settled(start)

    def successors(self, packed: bytes, known: Container[bytes] = ()) -> dict[bytes, Step]:
        position = position_of(packed, self._variant)
        return {
            _settled(position.play(move)): _step(position, move) for move in position.legal_moves()
        }

    def cost(self, packed: bytes) -> int:
        piles = packed.split(GAP)
        cost = len(packed) * _IN_PLAY + len(piles[CELLS]) * _IN_CELL
        for column in piles[:CELLS]:
            under, lowest = SPACE, [DOWN] * 4
            for value in column:
                card, suit = value % DOWN, value >> 4 & 3
                cost += (value > DOWN) * _FACE_DOWN + (card not in self._riders[under]) * _UNSEATED
                cost += (card > lowest[suit]) * _OVER_LOWER_OF_SUIT
                under, lowest[suit] = value, min(lowest[suit], card)
        return cost

    def outlook(self, packed: bytes) -> int:
        return 0

    def steps_along(self, path: list[bytes]) -> list[Step]:
        return [self.successors(packed)[child] for packed, child in pairwise(path)]

    def gains(self, packed: bytes) -> bool:
        return has_gained(packed, self.start)


def _settled(position: Position) -> bytes:
    for move in safe_moves_home(position):
        position = position.play(move)
    return pack(piles_of(position))


def _step(position: Position, move: Move) -> Step:
    if move.to in (HOME, CELL):
        return move.card, TO_HOME if move.to == HOME else TO_CELL
    column = position.columns[move.to]
    return move.card, column[-1] if column else SPACE
