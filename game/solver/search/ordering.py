"""Which boards the search looks at first, and which it drops."""

from itertools import pairwise
from typing import NamedTuple

from ..board import DOWN, KINGS, SPACE, Mover
from ..proofs.reach import Reach
from ..proofs.relaxation import BIT, Relaxation
from ..proofs.sets import SET, SET_BITS
from ..proofs.winning import can_win, split
from .keys import GAP, board_of

MAX_COLUMNS_KEPT = 30_000
_TWO_SETS = (1 << 2 * SET_BITS) - 1
_COST_AT = 6 * SET_BITS
_BEFORE_ALL = -(10**9)


class Costs(NamedTuple):
    """What each thing costs a board. They affect the speed of the search, never its verdict."""

    in_play: int = 0
    face_down: int = 0
    unmoved: int = 0
    unmoved_over_lower: int = 0
    over_lower_of_suit: int = 0
    on_lower: int = 0
    """A card seated on a lower one, from which it has to move again."""
    heading_a_column: int = 0
    in_cell: int = 0
    power_spent: int = 0
    effort: int = 0
    """Each unit of it, in the simpler game that proves losses."""
    same_unmoved: int = 0
    """Each earlier board with the same cards unmoved and in the columns."""
    same_stage: int = 0
    """Each earlier board with the same cards face down and in the columns."""


class Ordering(dict[bytes, int]):
    """Rates keys, lowest first.

    Cards shift between their landings without end and to no purpose, so a board costs more for
    each earlier one like it. That drives the search off a plateau.

    Columns recur, so this is a dictionary of their values. From the lowest bit, a value holds the
    cards face down, in play and unmoved, three more sets for a subclass, and the cost. One sum
    yields them all.
    """

    def __init__(self, mover: Mover, costs: Costs) -> None:
        self._riders, self._costs = mover.riders, costs
        self._alike: dict[int, int] = {}
        self._stages: dict[int, int] = {}

    def outlook(self, key: bytes) -> int | None:
        return 0

    def cost(self, key: bytes) -> int:
        *columns, cells, _, powers = key.split(GAP)
        total, costs = sum(map(self.__getitem__, columns)), self._costs
        stage, unmoved = total & _TWO_SETS, total >> SET_BITS & _TWO_SETS
        same_unmoved = self._alike[unmoved] = self._alike.get(unmoved, 0) + 1
        same_stage = self._stages[stage] = self._stages.get(stage, 0) + 1
        cost = same_unmoved * costs.same_unmoved + same_stage * costs.same_stage
        if cells or powers:
            cost += len(cells) * costs.in_cell - len(powers) * costs.power_spent
        return cost + (total >> _COST_AT)

    def __missing__(self, column: bytes) -> int:
        if len(self) >= MAX_COLUMNS_KEPT:
            self.clear()
        value = self[column] = self._value(column)
        return value

    def _total(self, key: bytes) -> int:
        return sum(map(self.__getitem__, key.split(GAP)[:-3]))

    def _value(self, column: bytes) -> int:
        riders, costs = self._riders, self._costs
        cost, unmoved, in_play, face_down = len(column) * costs.in_play, 0, 0, 0
        under, lowest, lowest_of_suit = SPACE, DOWN, [DOWN] * 4
        for card in column:
            rank, suit = card & 15, card >> 4 & 3
            in_play |= BIT[card]
            if card > DOWN:
                face_down = in_play
                cost += costs.face_down
            if card not in riders[under]:
                unmoved |= BIT[card]
                cost += costs.unmoved + costs.unmoved_over_lower if rank > lowest else costs.unmoved
            elif rank > under & 15:
                cost += costs.on_lower
            if rank > lowest_of_suit[suit]:
                cost += costs.over_lower_of_suit
            else:
                lowest_of_suit[suit] = rank
                if rank < lowest:
                    lowest = rank
            under = card
        return cost << _COST_AT | (unmoved << SET_BITS | in_play) << SET_BITS | face_down


class ByVerdict(Ordering):
    """For Russian Solitaire with powers. Once they are spent, `can_win` says how it will end."""

    def outlook(self, key: bytes) -> int | None:
        board = _, parked, _, powers = board_of(key)
        if parked or powers:
            return 0
        return _BEFORE_ALL if can_win(*split(board)) else None


class ByRelaxation(Ordering):
    """For Yukon."""

    def __init__(self, mover: Mover, costs: Costs, relaxation: Relaxation) -> None:
        super().__init__(mover, costs)
        self._relaxation = relaxation
        self._efforts: dict[int, int | None] = {}

    def outlook(self, key: bytes) -> int | None:
        sets = self._total(key) >> SET_BITS & _TWO_SETS
        if sets not in self._efforts:
            self._efforts[sets] = self._relaxation.effort(sets >> SET_BITS, sets & SET)
        effort = self._efforts[sets]
        return effort and effort * self._costs.effort


class ByReach(Ordering):
    """For Alaska. Its sets are those that `Reach.effort` takes."""

    def __init__(self, mover: Mover, costs: Costs, reach: Reach) -> None:
        super().__init__(mover, costs)
        self._reach = reach

    def outlook(self, key: bytes) -> int | None:
        total = self._total(key)
        effort = self._reach.effort(*[total >> n * SET_BITS & SET for n in range(6)])
        return effort and effort * self._costs.effort

    def _value(self, column: bytes) -> int:
        costs = self._costs
        cost = len(column) * costs.in_play
        face_down = in_play = unmoved = buried = on_higher = on_lower = 0
        lowest_of_suit = [DOWN] * 4
        for under, card in pairwise(GAP + column):
            bit, rank, suit = 1 << card % DOWN, card & 15, card >> 4 & 3
            if card > DOWN:
                face_down |= bit
                cost += costs.face_down
            if card < DOWN and under == card + 1:
                on_higher |= bit
            elif card < DOWN and under == card - 1:
                on_lower |= bit
                cost += costs.on_lower
            elif in_play:
                unmoved |= bit
                buried |= 1 << under % DOWN
                cost += costs.unmoved
            else:
                unmoved |= bit
                cost += 0 if card % DOWN in KINGS else costs.heading_a_column
            if rank > lowest_of_suit[suit]:
                cost += costs.over_lower_of_suit
            else:
                lowest_of_suit[suit] = rank
            in_play |= bit
        for cards in (on_lower, on_higher, buried, unmoved, in_play, face_down):
            cost = cost << SET_BITS | cards
        return cost
