"""The positions of the games that build in suit, and the moves worth trying in them.

A card has one landing, so it can be in only four places: *unmoved*, on the card that it lay on
at the start; *seated*, on its landing, or on the floor if it is a King; in a cell; or home.
A position is therefore a few sets of cards, and a move flips a few bits.

A card is the bit of its value, so `card << 1` is its landing and `card >> 1` its rider.

No card comes back from a foundation: all that could land on it is home too, so it could only
be in the way. docs/solver.md has the proofs.
"""

from collections.abc import Container, Iterator
from itertools import pairwise

from ...rules import Position
from ...rules.cards import KING
from ..scope import EITHER, Scope
from .packed import CELLS, DOWN, SPACE, TO_CELL, Step, fits_of, piles_of

# A position is four sets side by side: the unmoved cards, then at these offsets the seated
# cards, those in cells, and those that an unmoved card lies on.
_SEATED, _HELD, _BURIED = 64, 128, 192
_ALL = (1 << 64) - 1
_KINGS = 0x0001_0001_0001_0001 << KING
_ON_FLOOR = _KINGS << 1

# What each card costs a position. They affect the speed of the search, never its verdict.
_UNMOVED_COST, _SEATED_COST, _HELD_COST, _FACE_DOWN_COST = 38, 15, 145, 5

_Found = dict[int, tuple[int, ...]]
"""Positions, each with the cards lifted into cells on the way, and last the card seated or 0."""


class InSuit:
    scope = Scope(cells=range(3), take_back=EITHER)
    won = 0

    def __init__(self, start: Position) -> None:
        piles, fits = piles_of(start), fits_of(start.variant)
        self._cells = fits.cells
        self._under: dict[int, int] = {}
        self._seating: dict[int, int] = {}
        """The bits that flip when an unmoved card is seated."""
        self._face_down = self._bottoms = 0
        position = self._held_at_first = sum(1 << card for card in piles[CELLS])
        position <<= _HELD
        for column in piles[:CELLS]:
            for below, value in pairwise(bytes([SPACE]) + column):
                card, under = 1 << value % DOWN, 1 << below % DOWN if below else 0
                if value > DOWN:
                    self._face_down |= card
                if value % DOWN in fits.riders[below]:
                    position |= card << _SEATED
                    continue
                position |= card | under << _BURIED
                self._under[card] = under
                self._seating[card] = card | card << _SEATED | under << _BURIED
                if not under:
                    self._bottoms |= card
        self.start = self._settled(position)

    def outlook(self, position: int) -> int:
        return 0

    def cost(self, position: int) -> int:
        return (
            (position & _ALL).bit_count() * _UNMOVED_COST
            + (position >> _SEATED & _ALL).bit_count() * _SEATED_COST
            + (position >> _HELD & _ALL).bit_count() * _HELD_COST
            + (position >> _BURIED & self._face_down).bit_count() * _FACE_DOWN_COST
        )

    def successors(self, position: int, known: Container[int] = ()) -> _Found:
        unmoved, seated = position & _ALL, position >> _SEATED & _ALL
        held, buried = position >> _HELD & _ALL, position >> _BURIED
        under = self._under
        uncovered = (unmoved | seated) & ~(seated << 1 | buried)
        movable = unmoved & ~(buried & self._face_down)
        due = ~((unmoved | seated | held) << 1)
        triggers = due | held << 1  # uncovering one of these sets off moves that are forced
        found: _Found = {}
        cards = movable & uncovered >> 1
        while cards:
            card = cards & -cards
            cards ^= card
            child = position ^ self._seating[card]
            if child not in known and not self._carries(card, card << 1, seated):
                found[self._settled(child) if under[card] & triggers else child] = (card,)
        floor = (unmoved & self._bottoms | seated & _KINGS).bit_count() < CELLS
        if floor:
            self._seat_kings(movable | held, position, (), found)
        if room := self._cells - held.bit_count():
            self._lift(position, room, uncovered, movable, due, floor, found)
        return found

    def steps_along(self, path: list[int]) -> list[Step]:
        """Safe moves home are left out."""
        steps = _seatings(self._held_at_first & path[0] >> _SEATED)
        for position, child in pairwise(path):
            *lifted, card = self.successors(position)[child]
            steps += [(each.bit_length() - 1, TO_CELL) for each in lifted]
            held = (position >> _HELD & _ALL | sum(lifted)) & ~card
            steps += _seatings(card) + _seatings(held & child >> _SEATED)
        return steps

    def gains(self, position: int) -> bool:
        """Whether a card has gone home or turned over since the start, or a lift would turn one."""
        if _in_play(position) != _in_play(self.start):
            return True
        unmoved, seated = position & _ALL, position >> _SEATED & _ALL
        buried = position >> _BURIED
        for _ in range(self._cells - (position >> _HELD & _ALL).bit_count()):
            uncovered = (unmoved | seated) & ~(seated << 1 | buried)
            buried ^= sum(self._under[card] for card in _each(uncovered & unmoved))
            unmoved, seated = unmoved & ~uncovered, seated & ~uncovered
        return bool((buried ^ self.start >> _BURIED) & self._face_down)

    def _lift(
        self,
        position: int,
        room: int,
        uncovered: int,
        movable: int,
        due: int,
        floor: bool,
        found: _Found,
    ) -> None:
        """Lifts cards of one column into the cells, and uses what that uncovers.

        A move to a cell can always wait until then: meanwhile the cell stays free, and the card
        is in nobody's way.
        """
        unmoved, seated = position & _ALL, position >> _SEATED & _ALL
        held, under = position >> _HELD & _ALL, self._under
        landings = uncovered | _ON_FLOOR if floor else uncovered
        # Lifting a seated card alone uncovers a landing that no other card can use.
        cards = uncovered if room > 1 else uncovered & (unmoved | _KINGS)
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
                    now ^= card | card << _HELD | below << _BURIED
                else:
                    below = card << 1 & ~_ON_FLOOR
                    now ^= card << _SEATED | card << _HELD
                if not below:
                    self._seat_kings((movable | held) & ~card, now, lifted, found)
                    break
                if card & unmoved:
                    rider = below >> 1
                    if below & due or rider & held or rider in lifted:
                        found[self._settled(now)] = (*lifted, 0)
                        if below & due:
                            break
                    elif rider & movable and not self._carries(rider, below, seated):
                        found[self._settled(now ^ self._seating[rider])] = (*lifted, rider)
                    # A face-up card could have moved without any lifting.
                    if below & self._face_down & unmoved & (landings & ~top) >> 1:
                        found[self._settled(now ^ self._seating[below])] = (*lifted, below)
                card = below

    def _seat_kings(
        self, cards: int, position: int, lifted: tuple[int, ...], found: _Found
    ) -> None:
        for king in _each(cards & _KINGS):
            flips = self._seating[king] if king & position else king << _SEATED | king << _HELD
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
        unmoved, seated = position & _ALL, position >> _SEATED & _ALL
        held, buried = position >> _HELD & _ALL, position >> _BURIED
        while True:
            uncovered = (unmoved | seated) & ~(seated << 1 | buried)
            if going := (uncovered | held) & ~((unmoved | seated | held) << 1):
                seated &= ~going
                held &= ~going
                for card in _each(going & unmoved):
                    unmoved ^= card
                    buried ^= self._under[card]
            elif leaving := held & uncovered >> 1:
                held ^= leaving
                seated |= leaving
            else:
                return unmoved | seated << _SEATED | held << _HELD | buried << _BURIED


def _in_play(position: int) -> int:
    return (position | position >> _SEATED | position >> _HELD) & _ALL


def _each(cards: int) -> Iterator[int]:
    """Highest first, so that a landing comes before its rider."""
    while cards:
        card = 1 << cards.bit_length() - 1
        cards ^= card
        yield card


def _seatings(cards: int) -> list[Step]:
    return [(c.bit_length() - 1, SPACE if c & _KINGS else c.bit_length()) for c in _each(cards)]
