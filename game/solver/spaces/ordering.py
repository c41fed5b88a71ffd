"""Which Yukon positions the search looks at first."""

from typing import NamedTuple

from ...rules import Variant
from ..packed import DOWN, GAP, SET, SET_BITS, SPACE, fits_of
from ..proofs.relaxation import BIT, Relaxation

# What each card costs a position. These affect the speed of the search, never its verdict.
_FACE_DOWN, _UNMOVED, _UNMOVED_OVER_LOWER, _OVER_LOWER_OF_SUIT = 60, 230, 70, 16


class Pace(NamedTuple):
    """The cost of each unit of the relaxation's effort, and of each earlier position alike."""

    effort: int
    same_unmoved: int
    same_stage: int
    """For one with the same cards face down and at home."""


HASTY, PATIENT = Pace(50, 900, 130), Pace(120, 2500, 10)

_MAX_COLUMNS_KEPT = 30_000
_TWO_SETS = (1 << 2 * SET_BITS) - 1


class Ordering(dict[bytes, int]):
    """Rates positions, lowest first.

    Cards shift between twin landings without end and to no purpose, so a position costs more
    for each earlier one like it. That drives the search off a plateau.

    Columns recur, so this is a dictionary of their values. From the lowest bit, a value holds the
    unmoved cards, those in play, those face down and the cost, so one sum yields all four.
    """

    def __init__(self, piles: list[bytes], variant: Variant, pace: Pace) -> None:
        self._effort, self._same_unmoved, self._same_stage = pace
        self._fits = fits_of(variant)
        self._relaxation = Relaxation(piles, self._fits) if variant in Relaxation.scope else None
        self._outlooks: dict[int, int | None] = {}
        self._relaxations: dict[int, int] = {}
        self._stages: dict[int, int] = {}

    def outlook(self, packed: bytes) -> int | None:
        if not self._relaxation:
            return 0
        relaxation = self._total(packed) & _TWO_SETS
        if relaxation not in self._outlooks:
            effort = self._relaxation.effort(relaxation & SET, relaxation >> SET_BITS)
            self._outlooks[relaxation] = effort and effort * self._effort
        return self._outlooks[relaxation]

    def cost(self, packed: bytes) -> int:
        total = self._total(packed)
        relaxation, stage = total & _TWO_SETS, total >> SET_BITS & _TWO_SETS
        same_relaxation = self._relaxations[relaxation] = self._relaxations.get(relaxation, 0) + 1
        same_stage = self._stages[stage] = self._stages.get(stage, 0) + 1
        repeats = same_relaxation * self._same_unmoved + same_stage * self._same_stage
        return (total >> 3 * SET_BITS) + repeats

    def _total(self, packed: bytes) -> int:
        a, b, c, d, e, f, g, _ = packed.split(GAP)
        return self[a] + self[b] + self[c] + self[d] + self[e] + self[f] + self[g]

    def __missing__(self, column: bytes) -> int:
        riders = self._fits.riders
        cost = unmoved = in_play = face_down = 0
        under, lowest, lowest_of_suit = SPACE, DOWN, [DOWN] * 4
        for card in column:
            rank, suit = card & 15, card >> 4 & 3
            in_play |= BIT[card]
            if card > DOWN:
                face_down = in_play
                cost += _FACE_DOWN
            if card not in riders[under]:
                unmoved |= BIT[card]
                cost += _UNMOVED + _UNMOVED_OVER_LOWER if rank > lowest else _UNMOVED
            if rank > lowest_of_suit[suit]:
                cost += _OVER_LOWER_OF_SUIT
            else:
                lowest_of_suit[suit] = rank
                lowest = min(lowest, rank)
            under = card
        if len(self) >= _MAX_COLUMNS_KEPT:
            self.clear()
        value = ((cost << SET_BITS | face_down) << SET_BITS | in_play) << SET_BITS | unmoved
        self[column] = value
        return value
