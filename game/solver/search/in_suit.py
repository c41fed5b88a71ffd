"""The positions of the games that build in suit, and the moves worth trying in them.

A card has one landing, so it can be in only four places: *unmoved*, on the card that it lay on
at the start; *seated*, on its landing, or on the floor if it is a King; in a cell; or home.
A position is therefore a few sets of cards, and a move flips a few bits.

A card is the bit of its value, so `card << 1` is its landing and `card >> 1` its rider.

No card comes back from a foundation: all that could land on it is home too, so it could only
be in the way.
"""

from collections.abc import Container, Iterator
from itertools import pairwise

from ..board import DOWN, SPACE, Board, Mover
from ..proofs.sets import KING_SET, SET
from ..scope import EITHER, Scope
from .keys import TO_CELL, Hop

# A position is four sets side by side: the unmoved cards, then at these offsets the seated
# cards, those in cells, and those that an unmoved card lies on.
SEATED, HELD, BURIED = 64, 128, 192
_ON_FLOOR = KING_SET << 1

# What each card costs a position. They affect the speed of the search, never its verdict.
_UNMOVED_COST, _SEATED_COST, _HELD_COST, _FACE_DOWN_COST = 38, 15, 145, 5

Found = dict[int, tuple[int, ...]]
"""Positions, each with the cards lifted into cells on the way, and last the card seated or 0."""


class InSuit:
    scope = Scope(cells=range(2), take_back=EITHER)

    def __init__(self, start: Board, mover: Mover) -> None:
        columns, cells, _, _ = start
        self._cells, self._floors = mover.variant.cells, len(columns)
        self._under: dict[int, int] = {}
        self._seating: dict[int, int] = {}
        """The bits that flip when an unmoved card is seated."""
        self._face_down = self._bottoms = 0
        position = self._held_at_first = sum(1 << card for card in cells)
        position <<= HELD
        for column in columns:
            for below, value in pairwise(bytes([SPACE]) + column):
                card, under = 1 << value % DOWN, 1 << below % DOWN if below != SPACE else 0
                if value > DOWN:
                    self._face_down |= card
                if value % DOWN in mover.riders[below]:
                    position |= card << SEATED
                    continue
                position |= card | under << BURIED
                self._under[card] = under
                self._seating[card] = card | card << SEATED | under << BURIED
                if not under:
                    self._bottoms |= card
        self.start = self._settled(position)

    def is_won(self, position: int) -> bool:
        return not position

    def outlook(self, position: int) -> int:
        return 0

    def cost(self, position: int) -> int:
        return (
            (position & SET).bit_count() * _UNMOVED_COST
            + (position >> SEATED & SET).bit_count() * _SEATED_COST
            + (position >> HELD & SET).bit_count() * _HELD_COST
            + (position >> BURIED & self._face_down).bit_count() * _FACE_DOWN_COST
        )

    def successors(self, position: int, known: Container[int] = ()) -> Found:
        unmoved, seated = position & SET, position >> SEATED & SET
        held, buried = position >> HELD & SET, position >> BURIED
        under = self._under
        uncovered = (unmoved | seated) & ~(seated << 1 | buried)
        movable = unmoved & ~(buried & self._face_down)
        due = ~((unmoved | seated | held) << 1)
        triggers = due | held << 1  # uncovering one of these sets off moves that are forced
        found: Found = {}
        cards = movable & uncovered >> 1
        while cards:
            card = cards & -cards
            cards ^= card
            child = position ^ self._seating[card]
            if child not in known and not self._carries(card, card << 1, seated):
                found[self._settled(child) if under[card] & triggers else child] = (card,)
        floor = (unmoved & self._bottoms | seated & KING_SET).bit_count() < self._floors
        if floor and (movable | held) & KING_SET:
            self._seat_kings(movable | held, position, (), found)
        if room := self._cells - held.bit_count():
            self._lift(position, room, uncovered, movable, due, floor, known, found)
        return found

    def hops_along(self, path: list[int]) -> list[Hop]:
        hops = _seatings(self._held_at_first & path[0] >> SEATED)
        for position, child in pairwise(path):
            *lifted, card = self.successors(position)[child]
            hops += [(each.bit_length() - 1, TO_CELL) for each in lifted]
            held = (position >> HELD & SET | sum(lifted)) & ~card
            hops += _seatings(card) + _seatings(held & child >> SEATED)
        return hops

    def gains(self, position: int) -> bool:
        """Whether a card has gone home or turned over since the start, or a lift would turn one."""
        if _in_play(position) != _in_play(self.start):
            return True
        unmoved, seated = position & SET, position >> SEATED & SET
        buried = position >> BURIED
        for _ in range(self._cells - (position >> HELD & SET).bit_count()):
            uncovered = (unmoved | seated) & ~(seated << 1 | buried)
            buried ^= sum(self._under[card] for card in each_of(uncovered & unmoved))
            unmoved, seated = unmoved & ~uncovered, seated & ~uncovered
        return bool((buried ^ self.start >> BURIED) & self._face_down)

    def _lift(
        self,
        position: int,
        room: int,
        uncovered: int,
        movable: int,
        due: int,
        floor: bool,
        known: Container[int],
        found: Found,
    ) -> None:
        """Lifts cards of one column into the cells, and uses what that uncovers.

        A move to a cell can always wait until then: meanwhile the cell stays free, and the card
        is in nobody's way. A lift is used by landing on the card that it uncovers, sending that
        home, lifting it too on the way to the next, or moving it if it has just turned over. An
        emptied column is used by a King.

        Take the column `<4C> 9H 2S`, with both cells free. Lifting the 2S uncovers the 9H: that
        is a successor if the 9H is `due` home, or if the 8H can land on it. Lifting the 9H as
        well turns over the 4C, which gives successors in the same two ways, and one more if the
        5C is uncovered. Without any such use, the column gives none.
        """
        unmoved, seated = position & SET, position >> SEATED & SET
        held, under = position >> HELD & SET, self._under
        landings = uncovered | _ON_FLOOR if floor else uncovered
        # Lifting a seated card alone uncovers a landing that no other card can use.
        cards = uncovered if room > 1 else uncovered & (unmoved | KING_SET)
        while cards:
            card = cards & -cards
            cards ^= card
            now, top = position, card
            lifted: tuple[int, ...] = ()
            # A card whose landing is uncovered would leave the cell at once, for a position
            # that moving it there directly reaches too.
            while len(lifted) < room and not card << 1 & uncovered & ~top:
                lifted += (card,)
                if card & unmoved:
                    below = under[card]
                    now ^= card | card << HELD | below << BURIED
                else:
                    below = card << 1 & ~_ON_FLOOR
                    now ^= card << SEATED | card << HELD
                if not below:
                    self._seat_kings((movable | held) & ~card, now, lifted, found)
                    break
                if card & unmoved:
                    rider = below >> 1
                    if below & due or rider & held or rider in lifted:
                        if now not in known:
                            found[self._settled(now)] = (*lifted, 0)
                        if below & due:
                            break
                    elif rider & movable:
                        child = now ^ self._seating[rider]
                        if child not in known and not self._carries(rider, below, seated):
                            found[self._settled(child)] = (*lifted, rider)
                    # A face-up card could have moved without any lifting.
                    if below & self._face_down & unmoved & (landings & ~top) >> 1:
                        found[self._settled(now ^ self._seating[below])] = (*lifted, below)
                card = below

    def _seat_kings(self, cards: int, position: int, lifted: tuple[int, ...], found: Found) -> None:
        for king in each_of(cards & KING_SET):
            flips = self._seating[king] if king & position else king << SEATED | king << HELD
            found[self._settled(position ^ flips)] = (*lifted, king)

    def _carries(self, card: int, other: int, seated: int) -> bool:
        """Whether `other` is in the group of an unmoved card."""
        while other:
            other = seated + other & ~seated  # the carry runs down the seated cards beneath it
            if other == card:
                return True
            other = self._under.get(other, 0)
        return False

    def _settled(self, position: int) -> int:
        """The position after the moves that can lose nothing.

        A card goes home as soon as it can, since the only card that could land on it is home.
        A card leaves a cell for its landing as soon as it can, since it can go straight back.
        """
        unmoved, seated = position & SET, position >> SEATED & SET
        held, buried = position >> HELD & SET, position >> BURIED
        while True:
            uncovered = (unmoved | seated) & ~(seated << 1 | buried)
            if going := (uncovered | held) & ~((unmoved | seated | held) << 1):
                seated &= ~going
                held &= ~going
                for card in each_of(going & unmoved):
                    unmoved ^= card
                    buried ^= self._under[card]
            elif leaving := held & uncovered >> 1:
                held ^= leaving
                seated |= leaving
            else:
                return unmoved | seated << SEATED | held << HELD | buried << BURIED


def _in_play(position: int) -> int:
    return (position | position >> SEATED | position >> HELD) & SET


def each_of(cards: int) -> Iterator[int]:
    """Highest first, so that a landing comes before its rider."""
    while cards:
        card = 1 << cards.bit_length() - 1
        cards ^= card
        yield card


def _seatings(cards: int) -> list[Hop]:
    return [(c.bit_length() - 1, SPACE if c & KING_SET else c.bit_length()) for c in each_of(cards)]
