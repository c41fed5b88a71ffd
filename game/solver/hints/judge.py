"""A board's chance of being won, from a small network fitted by self-play.

The network adds up a row of weights for each feature, a weight for each of its units. Unit 0 counts
as it is. The others count only above zero, by half their square: the odd ones for the player and
the even ones against. A row is held as one long integer of 16-bit lanes, so that a single addition
serves every unit. A lane may overflow on the way, as long as the whole sum fits.
"""

import math
import struct
from functools import lru_cache
from operator import getitem

from ...rules import Variant
from ..board import Board
from .observer import Observer
from .prospects import PROSPECTS
from .traits import Group, Traits
from .weights import SCALE, UNITS, ZERO, nearest_game, rows_of, weights_file

CERTAIN = 1_000_000
"""Chances are whole millionths, which add up alike on every Python."""
_LANES = struct.Struct(f"<{UNITS}H")
_ZEROS = int.from_bytes(_LANES.pack(*[ZERO] * UNITS), "little")
"""What the lanes start a sum with, so that none ends by borrowing from the next."""


class Judge:
    def __init__(self, variant: Variant, content: bytes) -> None:
        weights = rows_of(nearest_game(variant), content)
        self._rows = [
            int.from_bytes(weights[at : at + _LANES.size], "little") - _ZEROS
            for at in range(0, len(weights), _LANES.size)
        ]
        self.observer = Observer(variant)
        self._by_prospect = lru_cache(maxsize=8192)(self._add_traits)
        # Larger caches gain little, and the garbage collector's walk over them stalls a hint.
        self._tables = lru_cache(maxsize=1024)(self._tabulate)

    def worth(self, board: Board) -> float:
        """The log of the odds on winning, best known just before and just after a turn-over."""
        groups, prospects, facts = self.observer.features(board)
        total = sum(map(self._rows.__getitem__, facts), _ZEROS)
        for group in groups:
            fixed, tables = self._tables(group)
            total += fixed
            for each in prospects:
                total = sum(map(getitem, tables, group.cards.translate(each)), total)
        above_zero = total & ((total & _ZEROS) >> 15) * (ZERO - 1)
        units = _LANES.unpack(above_zero.to_bytes(_LANES.size, "little"))
        squares = math.hypot(*units[1::2]) ** 2 - math.hypot(*units[2::2]) ** 2
        return ((total & 0xFFFF) - ZERO + round(squares) / (2 * SCALE)) / SCALE

    def _tabulate(self, group: Group) -> tuple[int, tuple[tuple[int, ...], ...]]:
        fixed = sum(map(self._rows.__getitem__, group.facts))
        return fixed, tuple(map(self._by_prospect, group.traits))

    def _add_traits(self, traits: Traits) -> tuple[int, ...]:
        """The zero is for a card with no second prospect. The garbage collector soon stops walking
        a tuple that holds only numbers."""
        rows = (self._rows[trait * PROSPECTS : (trait + 1) * PROSPECTS] for trait in traits)
        return (*map(sum, zip(*rows, strict=True)), 0)


@lru_cache(maxsize=8)
def judge_for(variant: Variant) -> Judge:
    return Judge(variant, weights_file(nearest_game(variant)).read_bytes())


def chance(worth: float) -> int:
    return round(CERTAIN * (1 + math.tanh(worth / 2)) / 2)
