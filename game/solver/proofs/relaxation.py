"""A simpler Yukon that is won whenever the real one is, so that losing it proves a loss.

The relaxation knows only which cards are still in play, and which of those are *unmoved*: lying
where they did at the start, on something that they do not fit. Every other card is *seated*
on a landing or a floor, no matter which. It forgets where groups have been carried, so it
allows some moves that the real game does not. It has no cells. docs/solver.md has the proofs.

A set of cards is an int, with a lane of 16 bits for each suit.
"""

from collections.abc import Iterator
from functools import cache, partial

from ...rules import Building, Card, Variant
from ...rules.cards import KING
from ..board import DOWN, SPACE, Board, mover_for
from ..scope import Scope
from .sets import KING_SET, SET

# Twins, the two cards of one rank and colour, are 32 bits apart.
BIT = tuple(1 << (0, 16, 48, 32)[value % DOWN >> 4] + (value & 15) for value in range(2 * DOWN))
_HALF, _BOTH_HALVES = (1 << 32) - 1, 1 << 32 | 1
_LANES = tuple(0xFFFF << 16 * lane for lane in range(4))

# A *wait* holds a move back. A set of waits is several sets of cards side by side, at these
# offsets. The first three lapse once the landing and its twin have both been uncovered.
_FOR_TWIN = 0  # the card is not seated until its twin is home
_FOR_ROOM = 64  # the card is not seated
_HOLDS = 128  # the card's landing does not go home until the card has
_FOR_KING = {BIT[16 * suit + KING]: 192 + 64 * suit for suit in range(4)}  # Kings that go first


class Relaxation:
    """The relaxation of one position and of all that follow from it."""

    scope = Scope(building=[Building.OTHER_COLOUR])

    def __init__(self, start: Board, variant: Variant) -> None:
        self._floors, fitting = len(start[0]), mover_for(variant).riders
        self.unmoved = self.in_play = self._face_up = self._bottoms = self._tangled = 0
        self._under: dict[int, int] = {}
        self._beneath = cache(partial(_beneath, self._under))
        self._ways_out: dict[int, list[tuple[int, int]]] = {}
        for column in start[0]:
            under = 0
            for depth, card in enumerate(column):
                bit = BIT[card]
                self._under[bit] = under
                self.in_play |= bit
                if card not in fitting[column[depth - 1] if depth else SPACE]:
                    self.unmoved |= bit
                if not under:
                    self._bottoms |= bit
                under = bit
                if card < DOWN:
                    self._face_up |= bit
                    landings = variant.landings(Card(card))
                    if any(column.find(landing) > depth for landing in landings):
                        self._note_tangle(column[depth:], landings)

    def effort(self, unmoved: int, in_play: int) -> int | None:
        """How far a position is from having every card seated; None if that can never be."""
        return self._play(unmoved, in_play, 0, strict=False)[0]

    def attempts(self) -> Iterator[bool]:
        """Plays the relaxation in every order that could matter, saying whether each attempt won.

        When an attempt sticks, any win must do one of the blocked moves before the move that
        blocked it. So each is tried as a wait; if the attempts run out, there is no win.
        """
        untried = [(0, 0)]
        while untried:
            waits, ruled_out = untried.pop()
            if self._play(self.unmoved, self.in_play, waits, strict=False)[0] is None:
                yield False
                continue
            effort, remedies = self._play(self.unmoved, self.in_play, waits, strict=True)
            yield effort is not None
            remedies &= ~ruled_out
            while remedies:
                wait = 1 << remedies.bit_length() - 1
                remedies ^= wait
                # A win that keeps one of the remaining waits is found in that wait's turn.
                untried.append((waits | wait, ruled_out | remedies))

    def _play(self, unmoved: int, in_play: int, waits: int, strict: bool) -> tuple[int | None, int]:
        """Makes every move that it can, in rounds: the effort, or None and the waits to try.

        Unless it is strict, the cards that it seats take up no room, so no move blocks another.

        Take Yukon's columns `<5C> 8H`, `<3D> 8D` and `9S`, with the 9C buried elsewhere. In the
        first round the 9S is `uncovered`, so both red Eights are `ready`. The 9S is not `paired`
        with an uncovered twin, so they are not `roomy`: a strict play seats one, say the 8D, and
        the next round has the 3D uncovered. If the play then sticks for want of the 5C, the 8H
        is ready but not `moving`, and the remedy is that the 8D waits for its twin. A play that
        is not strict seats both at once. The effort adds up the unmoved cards of each round.
        """
        under, face_up, tangled = self._under, self._face_up, self._tangled
        for_twin, for_room = waits >> _FOR_TWIN & SET, waits >> _FOR_ROOM & SET
        holds = waits >> _HOLDS & SET
        buried = sum([self._beneath(unmoved & lane) for lane in _LANES])
        movers, uncovered, effort = unmoved, in_play & ~buried, 0
        while unmoved:
            effort += unmoved.bit_count()
            seated = in_play & ~(unmoved if strict else movers)
            # These are `_twins` and `_riders` written out, since most of the time is spent here.
            both, either = uncovered & uncovered >> 32, (uncovered | uncovered >> 32) & _HALF
            paired = both * _BOTH_HALVES
            roomy = (both >> 17 | (both & 0xFFFF) << 15) * _BOTH_HALVES
            seen = unmoved & (uncovered | face_up)
            ready = seen & (either >> 17 | (either & 0xFFFF) << 15) * _BOTH_HALVES
            due = uncovered & in_play & ~(in_play << 1)
            if waits:
                ready &= roomy | ~(for_room | for_twin & _twins(in_play))
                if holds:
                    due &= paired | ~_landings(holds & in_play)
            if ready & tangled:
                ready &= ~self._still_tangled(ready, uncovered, unmoved)
            moving = ready & (roomy | ~_twins(seated)) if ready & ~roomy else ready
            going = due & (paired | ~_landings(seated)) if due & ~paired else due
            if strict:
                moving &= roomy | _riders(uncovered & in_play)
                moving &= ~_twins(moving & ~roomy & _HALF)
                going &= ~_landings(moving & ~going)
            kings = seen & KING_SET
            if kings:
                moving |= kings & self._bottoms
                if waits:
                    kings = sum(
                        k for k, at in _FOR_KING.items() if k & kings and not waits >> at & unmoved
                    )
                if (unmoved & self._bottoms | seated & KING_SET).bit_count() < self._floors:
                    moving |= kings & -kings if strict else kings
            if not moving | going:
                return None, self._remedies(ready, due, kings, seated, movers) if strict else 0
            leaving = unmoved & (moving | going)
            unmoved ^= leaving
            in_play ^= going
            while leaving:
                card = leaving & -leaving
                leaving ^= card
                uncovered |= under[card]
        return effort, 0

    def _remedies(self, ready: int, due: int, kings: int, seated: int, movers: int) -> int:
        """For each blocked move, the wait that would have let it go first."""
        waits = (_twins(ready) & seated & movers) << _FOR_TWIN
        waits |= (ready & ~_twins(seated)) << _HOLDS
        waits |= (_riders(due) & seated & movers) << _FOR_ROOM
        for king, at in _FOR_KING.items():
            if king & seated & movers & ~self._bottoms:
                waits |= kings << at
        return waits

    def _note_tangle(self, group: bytes, landings: tuple[Card, ...]) -> None:
        """A card cannot land within its own group, until a card up to that landing has left."""
        self._tangled |= BIT[group[0]]
        self._ways_out[BIT[group[0]]] = [
            (BIT[landing], sum(BIT[card] for card in group[1 : group.find(landing) + 1]))
            for landing in landings
        ]

    def _still_tangled(self, ready: int, uncovered: int, unmoved: int) -> int:
        cards, left = 0, ready & self._tangled
        while left:
            card = left & -left
            left ^= card
            for landing, links in self._ways_out[card]:
                if landing & uncovered and (not links or links & ~unmoved):
                    break
            else:
                cards |= card
        return cards


def _beneath(under: dict[int, int], cards: int) -> int:
    return sum([below for card, below in under.items() if card & cards])


def _twins(cards: int) -> int:
    return cards >> 32 | (cards & _HALF) << 32


def _riders(cards: int) -> int:
    pairs = (cards | cards >> 32) & _HALF
    return (pairs >> 17 | (pairs & 0xFFFF) << 15) * _BOTH_HALVES


def _landings(cards: int) -> int:
    pairs = (cards | cards >> 32) & _HALF
    return (pairs >> 15 | (pairs & 0xFFFF) << 17) * _BOTH_HALVES
