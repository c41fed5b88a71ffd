"""Russian Cell: `InSuit` with the moves that need a lift from each of two columns."""

from collections.abc import Container

from ..board import Board, Mover
from ..proofs.sets import KING_SET, SET
from ..scope import EITHER, Scope
from .in_suit import BURIED, HELD, SEATED, Found, InSuit, each_of

# Each earlier position with the same cards in cells and face down costs 1. This affects the
# speed of the search, never its verdict.
_UNMOVED_COST = 3


class TwoCells(InSuit):
    """It can look widely: a hard win mostly begins with a lift that looks poor for a long time."""

    scope = Scope(cells=[2], take_back=EITHER)

    def __init__(self, start: Board, mover: Mover, looks_widely: bool) -> None:
        super().__init__(start, mover)
        self._looks_widely = looks_widely
        self._over = {under: card for card, under in self._under.items()}
        self._on_face_down = sum(c for c, under in self._under.items() if under & self._face_down)
        self._stage = SET << HELD | self._face_down << BURIED
        self._stages: dict[int, int] = {}

    def cost(self, position: int) -> int:
        if not self._looks_widely:
            return super().cost(position)
        stage = position & self._stage
        alike = self._stages[stage] = self._stages.get(stage, 0) + 1
        return (position & SET).bit_count() * _UNMOVED_COST + alike

    def successors(self, position: int, known: Container[int] = ()) -> Found:
        found = super().successors(position, known)
        if not position >> HELD & SET:
            self._lift_from_two_columns(position, found)
        return found

    def _lift_from_two_columns(self, position: int, found: Found) -> None:
        """One lift turns a card over, and the other uncovers its landing or makes it a space."""
        unmoved, seated = position & SET, position >> SEATED & SET
        uncovered = (unmoved | seated) & ~(seated << 1 | position >> BURIED)
        on_floor = unmoved & self._bottoms | seated & KING_SET
        for first in each_of(uncovered & unmoved & self._on_face_down):
            card = self._under[first] & self._face_down & unmoved
            if not card >> 1 & (unmoved | seated):  # or else it goes home after the first lift
                continue
            if card & KING_SET:
                seconds = uncovered & on_floor if on_floor.bit_count() == self._floors else 0
            else:
                seconds = uncovered & unmoved & self._over.get(card << 1, 0)
            for second in each_of(seconds):
                now = position ^ self._seating[card]
                for lifted in (first, second):
                    now ^= self._seating.get(lifted & unmoved, 0)  # as if seated on the way
                    now ^= lifted << SEATED | lifted << HELD
                found[self._settled(now)] = (first, second, card)
