"""Which positions of Alaska the search looks at first, and which it drops."""

from itertools import pairwise

from ..packed import DOWN, GAP, KINGS, SET, SET_BITS
from ..proofs.reach import Reach

# These affect the speed of the search, never its verdict. What each card costs a position:
_IN_PLAY, _FACE_DOWN, _OVER_LOWER_OF_SUIT = 120, 250, 200
_UNMOVED, _HEADING_A_COLUMN, _ON_LOWER = 650, 850, 450
# Likewise each unit of effort, and each earlier position that is much the same.
_EFFORT, _SAME_UNMOVED, _SAME_STAGE = 50, 200, 20

_MAX_COLUMNS_KEPT = 30_000
_TWO_SETS = (1 << 2 * SET_BITS) - 1


class UpOrDownOrdering(dict[bytes, int]):
    """Rates positions, lowest first, in the way of `Ordering`.

    From the lowest bit, a column's value holds its cards that are face down, in play, unmoved,
    beneath an unmoved card, on the next higher card and on the next lower, and then its cost.
    """

    def __init__(self, piles: list[bytes]) -> None:
        self._reach = Reach(piles)
        self._alike: dict[int, int] = {}
        self._stages: dict[int, int] = {}

    def outlook(self, packed: bytes) -> int | None:
        total = self._total(packed)
        effort = self._reach.effort(*[total >> n * SET_BITS & SET for n in range(6)])
        return effort and effort * _EFFORT

    def cost(self, packed: bytes) -> int:
        total = self._total(packed)
        stage, unmoved = total & _TWO_SETS, total >> SET_BITS & _TWO_SETS
        same_unmoved = self._alike[unmoved] = self._alike.get(unmoved, 0) + 1
        same_stage = self._stages[stage] = self._stages.get(stage, 0) + 1
        return (total >> 6 * SET_BITS) + same_unmoved * _SAME_UNMOVED + same_stage * _SAME_STAGE

    def _total(self, packed: bytes) -> int:
        a, b, c, d, e, f, g, _ = packed.split(GAP)
        return self[a] + self[b] + self[c] + self[d] + self[e] + self[f] + self[g]

    def __missing__(self, column: bytes) -> int:
        cost = face_down = in_play = unmoved = buried = on_higher = on_lower = 0
        lowest_of_suit = [DOWN] * 4
        for under, card in pairwise(GAP + column):
            bit, rank, suit = 1 << card % DOWN, card & 15, card >> 4 & 3
            if card > DOWN:
                face_down |= bit
                cost += _FACE_DOWN
            if card < DOWN and under == card + 1:
                on_higher |= bit
            elif card < DOWN and under == card - 1:
                on_lower |= bit
                cost += _ON_LOWER
            elif in_play:
                unmoved |= bit
                buried |= 1 << under % DOWN
                cost += _UNMOVED
            else:
                unmoved |= bit
                cost += 0 if bit & KINGS else _HEADING_A_COLUMN
            if rank > lowest_of_suit[suit]:
                cost += _OVER_LOWER_OF_SUIT
            else:
                lowest_of_suit[suit] = rank
            in_play |= bit
            cost += _IN_PLAY
        if len(self) >= _MAX_COLUMNS_KEPT:
            self.clear()
        value = cost
        for cards in (on_lower, on_higher, buried, unmoved, in_play, face_down):
            value = value << SET_BITS | cards
        self[column] = value
        return value
