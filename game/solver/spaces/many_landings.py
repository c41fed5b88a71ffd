"""The games in which a card has several landings, and the moves worth trying in them."""

from collections.abc import Container
from itertools import pairwise

from ...rules import Position
from ..packed import (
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
    is_home,
    pack,
    piles_of,
)
from ..safe_home import DOWN_OUT_OF_SUIT, UP_OR_DOWN, HomeSender, send_unneeded, send_up_or_down
from .ordering import PATIENT, Ordering, Pace
from .up_or_down import UpOrDownOrdering


class _ManyLandings:
    won = WON

    def __init__(self, start: Position, send_home: HomeSender) -> None:
        self._fits, self._send_home = fits_of(start.variant), send_home
        self._piles = piles_of(start)
        send_home(self._piles, self._fits)
        self.start = pack(self._piles)

    def successors(self, packed: bytes, known: Container[bytes] = ()) -> dict[bytes, Step]:
        """Each is given after the safe moves home that it allows."""
        fits, piles = self._fits, packed.split(GAP)
        found = {}
        # In suit, any move may make it safe to send home a card that is already uncovered.
        is_held_back = fits.in_suit and any(is_home(pile[-1] - 1, packed) for pile in piles if pile)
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
                may_go_home = is_held_back
                if rest:
                    uncovered = rest[-1] % DOWN
                    after[source] = rest[:-1] + FACE_UP[uncovered]
                    if uncovered - 1 not in packed and uncovered - 1 + DOWN not in packed:
                        may_go_home = True
                if may_go_home:
                    self._send_home(after, fits)
                if (child := pack(after)) not in known:
                    found[child] = card, landing
            if column and landing - 1 not in packed and landing - 1 + DOWN not in packed:
                after = piles.copy()
                after[to] = cut(column, len(column) - 1)
                self._send_home(after, fits)
                found[pack(after)] = landing, TO_HOME
        return found

    def steps_along(self, path: list[bytes]) -> list[Step]:
        """Safe moves home are left out."""
        return [self.successors(packed)[child] for packed, child in pairwise(path)]

    def gains(self, packed: bytes) -> bool:
        return has_gained(packed, self.start)


class OutOfSuit(_ManyLandings):
    """Yukon, and the like of it that build on any other suit."""

    scope = DOWN_OUT_OF_SUIT

    def __init__(self, start: Position, pace: Pace = PATIENT) -> None:
        super().__init__(start, send_unneeded)
        ordering = Ordering(self._piles, start.variant, pace)
        self.cost, self.outlook = ordering.cost, ordering.outlook


class UpOrDown(_ManyLandings):
    """Alaska."""

    scope = UP_OR_DOWN

    def __init__(self, start: Position) -> None:
        super().__init__(start, send_up_or_down)
        ordering = UpOrDownOrdering(self._piles)
        self.cost, self.outlook = ordering.cost, ordering.outlook
