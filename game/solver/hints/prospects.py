"""How soon each card could leave its place, if no move ever covered anything up.

An uncovered card lets its riders move, which uncovers the cards under them, and so on in waves.
When the waves die out, they are started again by a stronger assumption: the face-down cards, then
an empty column, then a cell. A card's prospect is the wave that first frees it. A card that the
cells which are free now would free has a second prospect, `BY_CELL`.
"""

from typing import NamedTuple

from ...rules import DECK, Variant
from ..board import ALONE, KINGS

# Each of these is the first of a run of prospects, for later and later waves.
NOW, BY_LUCK, BY_SPACE, BY_LATER_CELL, STUCK = 0, 3, 6, 8, 10
BY_CELL, PROSPECTS = 11, 13
MOST_CELLS = 2
"""More than these count as these."""

FLOOR = 63
"""Lies under the first card of a column that has none face down."""
_EVERY_CARD, _ALL_STUCK = bytes(range(64)), bytes([STUCK]) * 64
_NEVER_FREED = bytes([0, FLOOR])


class Knot(NamedTuple):
    """A card under its own landing place. It waits until one of the cards `between` leaves."""

    card: int
    landing: int
    between: bytes


def rider_tables(variant: Variant) -> list[bytes]:
    """Translations from a card to its first rider, its second and so on; else to zero."""
    tables = [bytearray(256) for _ in max(map(variant.riders, DECK), key=len)]
    for card in DECK:
        for table, rider in zip(tables, variant.riders(card), strict=False):
            table[card] = rider
    return list(map(bytes, tables))


class Waves:
    """The prospects of one board. `under` translates a card to the one it lies on, or to zero.

    Sets of cards are `bytes`, so that `translate` maps or filters a whole wave in one call.
    """

    __slots__ = (
        *("_cells", "_freed", "_kings", "_knots", "_open"),
        *("_prospects", "_riders", "_under", "_wanted"),
    )

    def __init__(
        self,
        variant: Variant,
        riders: list[bytes],
        under: bytes,
        knots: list[Knot],
        wanted: bytes,
        cells: bytes,
    ) -> None:
        self._under, self._knots, self._open, self._cells = under, knots, cells, cells
        # Where any card may go into a space, counting on one would make all prospects alike.
        self._kings = KINGS if variant.kings_only else b""
        self._wanted = b"" if variant.whole_suits else wanted
        self._freed, self._prospects = _NEVER_FREED, bytes(2)
        self._riders = list(map(bytearray, riders))
        for card, landing, _ in knots:
            for table in self._riders:
                if table[landing] == card:
                    table[landing] = 0

    def prospects(self) -> bytes:
        """A translation from each card to its prospect."""
        return bytes.maketrans(_EVERY_CARD + self._freed, _ALL_STUCK + self._prospects)

    def stuck(self, cards: bytes) -> bytes:
        return cards.translate(None, self._freed)

    def with_cells(self, count: int) -> bytes:
        """A translation from each card that so many cells would free to its second prospect, and
        from any other to `PROSPECTS`. The waves are left as they were."""
        before = freed, prospects, _, _ = self._freed, self._prospects, self._open, self._wanted
        for used in range(count):
            self.lift(BY_CELL + used)
        cards, marks = self._freed[len(freed) :], self._prospects[len(prospects) :]
        self._freed, self._prospects, self._open, self._wanted = before
        return bytes.maketrans(_EVERY_CARD + cards, ALONE[PROSPECTS] * 64 + marks)

    def spread(self, wave: bytes, first: int, last: int) -> None:
        """Follows what these uncovered cards set free. Waves after the `last` count as that one."""
        freed, open_cards, wanted, prospect = self._freed, self._open, self._wanted, first
        while wave:
            open_cards += wave
            leaving = self._kings if FLOOR in wave else b""
            for table in self._riders:
                leaving += wave.translate(table)
            for card in wanted:
                if card in open_cards:
                    end = card + 1
                    while end in open_cards:
                        end += 1
                    leaving += _EVERY_CARD[card:end]
                    wanted = wanted.replace(ALONE[card], ALONE[end])
            gone = freed + leaving
            for card, landing, between in self._knots:
                waiting = card not in freed and landing in open_cards
                if waiting and between.translate(None, gone) != between:
                    leaving += ALONE[card]
            if not (leaving := leaving.translate(None, freed)):
                break
            freed += leaving
            self._prospects += ALONE[prospect] * len(leaving)
            wave = leaving.translate(self._under).lstrip(b"\0")
            if prospect < last:
                prospect += 1
        self._freed, self._open, self._wanted = freed, open_cards, wanted

    def lift(self, prospect: int) -> None:
        """Supposes that each uncovered card could wait in a cell."""
        if leaving := self._open.translate(None, self._freed + self._cells):
            self._freed += leaving
            self._prospects += ALONE[prospect] * len(leaving)
            self.spread(leaving.translate(self._under).lstrip(b"\0"), prospect, prospect)
