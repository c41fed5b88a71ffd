"""How good a board looks."""

from functools import cache

from ...rules import Variant
from .board import Board


class Judge:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant

    def worth(self, board: Board) -> float:
        columns, cells, wanted = board
        worth = sum(wanted) - 2.0 * len(cells)
        for column in columns:
            down = column.count(0)
            worth -= down * (3 + down / 2)
            lowest = [99] * 4
            for card in column[down:]:
                worth -= card > lowest[card >> 4]
                lowest[card >> 4] = min(card, lowest[card >> 4])
        return worth


judge_for = cache(Judge)
