"""What could ever move in Alaska if no move hindered another. What could not proves a loss.

A set of cards is an int with the bit of each card's value, so `cards << 1` are the next higher.
"""

from itertools import pairwise

from ..board import DOWN, Board
from ..scope import Scope
from .sets import KING_SET


class Reach:
    """For one position and all that follow from it."""

    scope = Scope(steps=[(1, -1), (-1, 1)])

    def __init__(self, start: Board) -> None:
        self._floors = len(start[0])
        self._under: dict[int, int] = {}
        for column in start[0]:
            self._under |= pairwise([*(1 << card % DOWN for card in reversed(column)), 0])

    def effort(
        self, face_down: int, in_play: int, unmoved: int, buried: int, on_higher: int, on_lower: int
    ) -> int | None:
        """For how many rounds in all the cards wait that must move; None if one always will.

        A card that leaves takes up no room anywhere, and stays a landing even when it is home.
        `unmoved` has every card that heads a column, and `buried` those right beneath the others.
        """
        under, landings, effort = self._under, in_play, 0
        has_space = unmoved.bit_count() - buried.bit_count() < self._floors
        while waiting := unmoved | on_lower:
            effort += waiting.bit_count()
            covered = buried | on_higher << 1 | on_lower >> 1
            free = landings & ~covered
            # A landing is of no use to the card that it lies on.
            placed = (free & ~on_lower) >> 1 | (free & ~on_higher) << 1
            if has_space:
                placed |= KING_SET
            going = free & in_play & ~(in_play << 1)
            leaving = (waiting | on_higher) & placed & ~(face_down & covered) | going
            if not leaving:
                return None
            in_play ^= going
            on_higher &= ~leaving
            on_lower &= ~leaving
            leaving &= unmoved
            unmoved ^= leaving
            while leaving:
                card = leaving & -leaving
                leaving ^= card
                # A King that has taken a space no longer lies where it did.
                if beneath := under[card] & buried:
                    buried ^= beneath
                else:
                    has_space = True
        return effort
