"""Which positions the search looks at first. The weights affect its speed, never its verdict."""

from typing import NamedTuple

from .packed import DOWN, FLOOR, GAP, Fits
from .sketch import ALL, BIT, SET_BITS, Sketch, unmoved_in

_MAX_COLUMNS_KEPT = 30_000


class Weights(NamedTuple):
    """What each fault costs a position. Fitted on deals 100001 to 120000."""

    in_play: int
    face_down: int
    over_face_down: int
    misfit: int
    """A card on something that it does not fit."""
    misfit_over_lower: int
    over_lower_of_suit: int
    in_cell: int


_IN_SUIT = Weights(15, 2, 3, 23, 0, 23, 145)
_IN_COLOUR = Weights(10, 60, 0, 230, 70, 16, 0)
_EFFORT, _SAME_SKETCH, _SAME_STAGE = 36, 300, 19


class Guide(dict[bytes, int]):
    """Rates positions, lowest first. Columns recur, so it keeps what it finds out about each."""

    def __init__(self, fits: Fits, weights: Weights = _IN_SUIT) -> None:
        self._fits, self._weights = fits, weights

    def outlook(self, packed: bytes) -> int | None:
        """A cost for all that this position leads to; None if it is proved lost."""
        return 0

    def cost(self, packed: bytes) -> int:
        a, b, c, d, e, f, g, cells = packed.split(GAP)
        columns = self[a] + self[b] + self[c] + self[d] + self[e] + self[f] + self[g]
        return columns + len(cells) * self._weights.in_cell

    def __missing__(self, column: bytes) -> int:
        if len(self) >= _MAX_COLUMNS_KEPT:
            self.clear()
        value = self[column] = self._appraise(column)
        return value

    def _appraise(self, column: bytes) -> int:
        in_play, face_down, over_face_down, misfit, over_lower, over_suit, _ = self._weights
        riders = self._fits.riders
        cost = len(column) * in_play
        under, lowest, lowest_of_suit = FLOOR, DOWN, [DOWN] * 4
        for card in column:
            rank, suit = card & 15, card >> 4 & 3
            if card > DOWN:
                cost += face_down
            elif column[0] > DOWN:
                cost += over_face_down
            if card not in riders[under]:
                cost += misfit + over_lower if rank > lowest else misfit
            if rank > lowest_of_suit[suit]:
                cost += over_suit
            else:
                lowest_of_suit[suit] = rank
                if rank < lowest:
                    lowest = rank
            under = card
        return cost


class PlateauGuide(Guide):
    """For Yukon, where cards shift between twin landings without end and to no purpose.

    A position costs more for each earlier one like it, which drives the search off a plateau.
    A column's value holds three sets of cards below its cost, so one sum yields all four.
    """

    def __init__(self, fits: Fits, sketch: Sketch) -> None:
        super().__init__(fits, _IN_COLOUR)
        self._sketch = sketch
        self._outlooks: dict[int, int | None] = {}
        self._sketches: dict[int, int] = {}
        self._stages: dict[int, int] = {}

    def outlook(self, packed: bytes) -> int | None:
        key = super().cost(packed) & _TWO_SETS
        if key not in self._outlooks:
            effort = self._sketch.effort(key & ALL, key >> SET_BITS)
            self._outlooks[key] = effort and effort * _EFFORT
        return self._outlooks[key]

    def cost(self, packed: bytes) -> int:
        total = super().cost(packed)
        sketch, stage = total & _TWO_SETS, total >> SET_BITS & _TWO_SETS
        same_sketch = self._sketches[sketch] = self._sketches.get(sketch, 0) + 1
        same_stage = self._stages[stage] = self._stages.get(stage, 0) + 1
        return (total >> 3 * SET_BITS) + same_sketch * _SAME_SKETCH + same_stage * _SAME_STAGE

    def _appraise(self, column: bytes) -> int:
        in_play = face_down = 0
        for card in column:
            in_play |= BIT[card]
            if card > DOWN:
                face_down = in_play
        value = super()._appraise(column) << SET_BITS | face_down
        return (value << SET_BITS | in_play) << SET_BITS | unmoved_in(column, self._fits)


_TWO_SETS = (1 << 2 * SET_BITS) - 1
