"""A rule of thumb for how good a board looks: crude, but ten times as quick as the judge."""

from functools import cache, lru_cache

from ...rules import DECK, Variant
from ..board import KINGS, Board
from .lookahead import Worth

# In whole tenths, since a sum of floats differs from one Python to the next.
_HOME, _IN_CELL, _LOOSE, _COVERS_LOWER = 6, -9, -3, -6
_SPACE = 15
"""Where any card may go into one."""
_FACE_DOWN = (0, -10, -23, -39, -58, -80, -105)
"""The deepest columns matter most."""


@cache
def rule_of_thumb(variant: Variant) -> Worth:
    landings = {int(card): variant.landings(card) for card in DECK}
    heads = KINGS if variant.kings_only else bytes(DECK)
    space = 0 if variant.kings_only else _SPACE

    @lru_cache(maxsize=8192)
    def column_worth(column: bytes) -> int:
        if not column:
            return space
        down = column.count(0)
        total = _FACE_DOWN[min(down, len(_FACE_DOWN) - 1)]
        lowest = [255] * 4
        for depth in range(down, len(column)):
            card = column[depth]
            if not (column[depth - 1] in landings[card] if depth else card in heads):
                total += _LOOSE
            if card > lowest[card >> 4]:
                total += _COVERS_LOWER
            else:
                lowest[card >> 4] = card
        return total

    def worth(board: Board) -> float:
        columns, cells, wanted, _ = board
        tenths = sum(map(column_worth, columns)) + _IN_CELL * len(cells) + _HOME * sum(wanted)
        return tenths / 10

    return worth
