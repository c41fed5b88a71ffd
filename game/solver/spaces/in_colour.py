"""The positions of Yukon, where a card has two landings, and the moves worth trying in them."""

from collections.abc import Container
from itertools import pairwise

from ...rules import Position
from ..scope import Scope
from .ordering import Ordering
from .packed import (
    CELLS,
    DOWN,
    FACE_UP,
    GAP,
    SPACE,
    TO_HOME,
    WON,
    Step,
    cut,
    fits_of,
    has_gained,
    pack,
    piles_of,
    send_home,
)


class InColour:
    scope = Scope(in_suit=[False])
    won = WON

    def __init__(self, start: Position) -> None:
        piles, fits = piles_of(start), fits_of(start.variant)
        self._fits = fits
        send_home(piles, fits)
        self.start = pack(piles)
        ordering = Ordering(piles, fits)
        self.cost, self.outlook = ordering.cost, ordering.outlook

    def successors(self, packed: bytes, known: Container[bytes] = ()) -> dict[bytes, Step]:
        """Each is given after the safe moves home that it allows."""
        fits, piles = self._fits, packed.split(GAP)
        found = {}
        # Empty columns sort first, and one is as good as another.
        for to in range(max(piles.count(b"") - 2, 0), CELLS):
            column = piles[to]
            landing = column[-1] if column else SPACE
            for card in fits.riders[landing]:
                if card not in packed or card in column:
                    continue
                source = packed.count(GAP, 0, packed.find(card))
                rest, first, others = piles[source].partition(FACE_UP[card])
                if not rest and not column:  # a King gains nothing by changing floors
                    continue
                after = piles.copy()
                after[to], after[source] = column + first + others, rest
                if rest:
                    uncovered = rest[-1] % DOWN
                    after[source] = rest[:-1] + FACE_UP[uncovered]
                    if uncovered - 1 not in packed and uncovered - 1 + DOWN not in packed:
                        send_home(after, fits)
                if (child := pack(after)) not in known:
                    found[child] = card, landing
            if column and landing - 1 not in packed and landing - 1 + DOWN not in packed:
                after = piles.copy()
                after[to] = cut(column, len(column) - 1)
                send_home(after, fits)
                found[pack(after)] = landing, TO_HOME
        return found

    def steps_along(self, path: list[bytes]) -> list[Step]:
        """Safe moves home are left out."""
        return [self.successors(packed)[child] for packed, child in pairwise(path)]

    def gains(self, packed: bytes) -> bool:
        return has_gained(packed, self.start)
