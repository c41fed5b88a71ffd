"""The ways in which each card could leave what it lies on, and what would stop each.

A card *stays* while it lies on the same card, on a floor or in a cell, wherever its group is
carried. A set of cards is an int, with the bit of each card's value.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...rules import DECK, UNSEEN, Card, Position
from ...rules.cards import KING
from .reasons import Kind

IN_SPACE, IN_CELL, AT_HOME = -1, -2, -3


class Cause(NamedTuple):
    """Stops a way out for as long as all of `staying` stay."""

    staying: int
    kind: Kind
    about: Card = UNSEEN
    """The landing, or the card of the same suit, where there is one."""


class WayOut(NamedTuple):
    to: int
    """A card, `IN_SPACE`, `IN_CELL` or `AT_HOME`."""
    causes: list[Cause]

    def stopped_by(self, staying: int) -> list[Cause]:
        return [cause for cause in self.causes if not cause.staying & ~staying]


Ways = dict[Card, list[WayOut]]


def set_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def listed(cards: int) -> list[Card]:
    return [card for card in DECK if cards >> card & 1]


def ways_out(position: Position) -> Ways:
    """Mask the position first, if its face-down cards are not to be used."""
    bases: dict[Card, int] = {card: IN_CELL for card in position.cells if card}
    for column in position.columns:
        pairs = zip(column, (IN_SPACE, *column), strict=False)
        bases |= {card: base for card, base in pairs if card != UNSEEN}
    table = _Table(position, bases)
    return {card: list(table.ways_out(card)) for card in bases}


class _Table:
    def __init__(self, position: Position, bases: dict[Card, int]) -> None:
        """`bases` has what each card lies on: a card, `UNSEEN`, `IN_SPACE` or `IN_CELL`."""
        self._start, self._bases, self._variant = position, bases, position.variant
        self._covers = {base: [card] for card, base in self._bases.items() if base > UNSEEN}
        """For each card, those that each keep it covered by staying."""
        self._face_down: set[int] = set()
        self._holders: list[list[Card]] = []
        """For each column, those that each keep it from emptying."""
        lids: list[Card] = []
        for column, hidden in zip(self._start.columns, self._start.hidden, strict=True):
            lids += column[hidden : hidden + 1] if hidden else ()
            # Under a card that has never moved, no face-down card has turned over.
            unmoved: list[Card] = []
            for card in column[hidden::-1]:
                if unmoved and card != UNSEEN:
                    self._covers[card] = unmoved.copy()
                    self._face_down.add(card)
                if card != UNSEEN:
                    unmoved.append(card)
            self._holders.append(unmoved)
        self._lids = set_of(lids)
        known = set(position.cells).union(*position.columns)
        self._unseen = {card for card in DECK if card not in known and not position.is_home(card)}
        """The cards that are sure to be face down, somewhere, while all the lids stay."""
        if any(column[-1:] == (UNSEEN,) for column in position.columns):
            self._unseen = set()  # any of them may be the card that has just turned over
        held = [card for card, base in self._bases.items() if base == IN_CELL]
        full = len(held) == self._variant.cells
        self._cells_full = [Cause(set_of(held), Kind.CELL_HELD)] if full else []

    def ways_out(self, card: Card) -> Iterator[WayOut]:
        variant, base = self._variant, self._bases[card]
        for landing in variant.landings(card):
            if landing != base:
                yield WayOut(landing, self._off_landing(card, landing))
        # From one floor to another, a card still holds a column.
        if base != IN_SPACE and (card.rank == KING or not variant.kings_only):
            for holders in self._holders:
                yield WayOut(IN_SPACE, [Cause(1 << holder, Kind.COLUMN_HELD) for holder in holders])
        if variant.cells and base != IN_CELL:
            yield WayOut(IN_CELL, self._covered(card, Kind.COVERED) + self._cells_full)
        if not variant.whole_suits:
            yield WayOut(AT_HOME, self._from_home(card))
        elif not self._is_astray(card):
            yield WayOut(AT_HOME, self._suit_from_home(card))

    def _off_landing(self, card: Card, landing: Card) -> list[Cause]:
        if self._start.is_home(landing):
            return [] if self._variant.take_back else [Cause(0, Kind.LANDING_HOME, landing)]
        if landing in self._unseen:
            return [Cause(self._lids, Kind.LANDING_UNSEEN, landing)]
        if self._bases.get(landing) == IN_CELL:
            return [Cause(1 << landing, Kind.LANDING_IN_CELL, landing)]
        causes = self._covered(landing, Kind.LANDING_COVERED)
        links, link = 0, int(landing)
        while link in self._bases and link != card:
            links, link = links | 1 << link, self._bases[Card(link)]
        return [*causes, Cause(links, Kind.LANDING_TIED, landing)] if link == card else causes

    def _from_home(self, card: Card) -> list[Cause]:
        causes = self._covered(card, Kind.COVERED)
        first = KING * card.suit
        for lower in DECK[first + self._start.home[card.suit] : first + card.rank - 1]:
            causes += self._covered(lower, Kind.LOWER_COVERED)
            if lower in self._bases:
                causes.append(Cause(1 << lower, Kind.LOWER_STUCK, lower))
            elif lower in self._unseen:
                causes.append(Cause(self._lids, Kind.LOWER_UNSEEN, lower))
        return causes

    def _suit_from_home(self, card: Card) -> list[Cause]:
        causes = []
        for mate in DECK[KING * card.suit : KING * (card.suit + 1)]:
            kind = Kind.COVERED if mate == card else Kind.MATE_COVERED
            if mate in self._face_down or self._covers.get(mate) != [mate - 1]:
                causes += self._covered(mate, kind)
            if mate in self._bases and self._is_astray(mate):
                causes.append(Cause(1 << mate, Kind.MATE_ASTRAY, mate))
            elif mate in self._unseen:
                causes.append(Cause(self._lids, Kind.MATE_UNSEEN, mate))
        return causes

    def _is_astray(self, card: Card) -> bool:
        """It must leave what it lies on before its suit is in order."""
        return card.rank != KING and self._bases[card] != card + 1

    def _covered(self, card: Card, kind: Kind) -> list[Cause]:
        return [Cause(1 << cover, kind, card) for cover in self._covers.get(card, ())]
