"""Finds a board's features."""

from functools import lru_cache, partial
from typing import NamedTuple

from ...rules import DECK, Variant
from ..board import ALONE, Board
from . import features as f
from .prospects import (
    BY_CELL,
    BY_LATER_CELL,
    BY_LUCK,
    BY_SPACE,
    FLOOR,
    MOST_CELLS,
    NOW,
    PROSPECTS,
    Waves,
    rider_tables,
)
from .traits import Group, off_the_table, read_column
from .view import unseen_cards

_ALL_CARDS, _NO_CARDS = bytes(range(64)), bytes(64)
_AT_ONCE, _LUCKY = bytes(range(NOW, BY_LUCK)), bytes(range(BY_LUCK, BY_SPACE))
_BY_CELLS = bytes(range(BY_CELL, PROSPECTS))


class Features(NamedTuple):
    groups: list[Group]
    prospects: list[bytes]
    """Translations from a card to its prospect and, if a cell is free, to its second prospect."""
    facts: list[int]

    def rows(self) -> list[int]:
        """Every row of weights that counts, one by one. The judge adds them a group at a time."""
        rows = self.facts.copy()
        for cards, traits_of_each, facts in self.groups:
            rows += facts
            for card, traits in zip(cards, traits_of_each, strict=True):
                its = [table[card] for table in self.prospects if table[card] < PROSPECTS]
                rows += [trait * PROSPECTS + prospect for trait in traits for prospect in its]
        return rows


class Observer:
    """For one game's boards. A move changes only two columns, so it remembers columns."""

    def __init__(self, variant: Variant) -> None:
        self._variant, self._rider_tables = variant, rider_tables(variant)
        self._riders = {int(card): bytes(variant.riders(card)) for card in DECK}
        landings = {int(card): bytes(variant.landings(card)) for card in DECK}
        self._column = lru_cache(maxsize=1024)(partial(read_column, landings))

    def features(self, board: Board) -> Features:
        columns, cells, wanted, _ = board
        unseen = unseen_cards(board)
        groups, facts, knots, lasts, firsts = [], [], [], [], []
        cards, under, turning = _ALL_CARDS, _NO_CARDS, 0
        for column in columns:
            group, down, column_under, column_knots = self._column(column, wanted)
            groups.append(group)
            if group.cards:
                cards += group.cards
                under += column_under
                knots += column_knots
                lasts.append(column[-1])
                hoped_for = sum(map(unseen.count, self._riders[column[-1]]))
                facts.append(f.UNSEEN_RIDERS + f.DOWNS * min(hoped_for, 2) + down)
                if down:
                    firsts.append(group.cards[0])
            elif down:
                turning = down
        spaces, under = columns.count(b""), bytes.maketrans(cards, under)
        waves = Waves(self._variant, self._rider_tables, under, knots, wanted, cells)
        waves.spread(bytes(lasts + [FLOOR] * spaces), NOW, BY_LUCK - 1)
        free_cells = max(0, min(self._variant.cells - len(waves.stuck(cells)), MOST_CELLS))
        by_cell = [waves.with_cells(free_cells)] if free_cells else []
        waves.spread(unseen, BY_LUCK, BY_SPACE - 1)
        waves.spread(ALONE[FLOOR], BY_SPACE, BY_LATER_CELL - 1)
        for used in range(min(self._variant.cells, MOST_CELLS)):
            waves.lift(BY_LATER_CELL + used)
        prospects = [waves.prospects(), *by_cell]

        groups.append(off_the_table(cells, unseen, wanted, turning))
        facts.append(f.ROOM + 3 * min(spaces, 3) + min(len(cells), MOST_CELLS))
        facts += _turn_over_facts(bytes(firsts), unseen, prospects, turning, free_cells)
        return Features(groups, prospects, facts)


def _turn_over_facts(
    firsts: bytes, unseen: bytes, prospects: list[bytes], turning: int, free_cells: int
) -> list[int]:
    """From the prospects of the cards that lie on face-down ones, and of those themselves."""
    theirs = firsts.translate(prospects[0])
    ready, lucky = min(_count(theirs, _AT_ONCE), 3), _count(theirs, _LUCKY)
    by_cell = min(_count(firsts.translate(prospects[-1]), _BY_CELLS), 3)
    if turning > 1:
        lucky += _count(unseen.translate(prospects[0]), _AT_ONCE)
    luck = min(10 * lucky // len(unseen), 7) if unseen else 7
    return [f.LUCK + 8 * (3 * ready + free_cells) + luck, f.TURN_OVERS + 4 * ready + by_cell]


def _count(prospects: bytes, among: bytes) -> int:
    return len(prospects) - len(prospects.translate(None, among))
