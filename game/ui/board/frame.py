"""How the window is shared out between the cells, the columns and the sidebar."""

import math

import pygame

from ...rules import CELL, HOME, Position, Power, Variant
from ...rules.moves import COLUMNS
from ..art.deck import ASPECT

# In card widths.
_MARGIN, _GAP, _BETWEEN = 0.07, 0.07, 0.12
_PITCH, _WIDEST_PITCH = 1.07, 1.3
_SIDEBAR, _WIDEST_SIDEBAR = 2 + 3 * _GAP, 2.5
_WIDEST_TABLE = COLUMNS * _WIDEST_PITCH
_CARDS_DOWN = 5.8
_LEAST_SIDEBAR = 188
"""Pixels, for the words on its buttons."""


def place_of(position: Position, pile: int) -> int:
    """The pile as a move names it. Piles are numbered: the columns, the foundations, the cells."""
    past = pile - len(position.columns)
    return pile if past < 0 else HOME if past < 4 else CELL


def extra_cells(start: Position) -> int:
    """How many the powers can add, at most, in a game from here."""
    return len(start.cells) - start.variant.cells + start.powers.count(Power.PARK)


class Frame:
    def __init__(
        self, size: tuple[int, int], variant: Variant, left_handed: bool, extra_cells: int = 0
    ) -> None:
        """Room is kept for the `extra_cells`, so that nothing shifts as they come and go."""
        width, height = size
        columns, cells = variant.columns, variant.cells + extra_cells
        self.foundations = range(columns, columns + 4)
        self.cells = range(columns + 4, columns + 4 + cells)
        self.left_handed = left_handed
        self.type_size = max(14.0, min(width / 71, height / 47.5))
        label = round(self.type_size * 1.5)

        def largest_card(lanes: int) -> int:
            tray = lanes and lanes * (1 + _GAP) + _GAP + _BETWEEN
            beside = columns * _PITCH + 2 * _MARGIN + _BETWEEN + tray
            down = math.ceil(cells / (lanes or 1)) * (ASPECT + _GAP) + 2 * (_GAP + _MARGIN)
            widest = min(width / (beside + _SIDEBAR), (width - _LEAST_SIDEBAR) / beside)
            return max(16, int(min(widest, height / _CARDS_DOWN, (height - label) / down)))

        lanes = max(range(1, cells + 1), key=largest_card, default=0)
        self.unit = unit = largest_card(lanes)
        """The width of a card, by which everything on the table is measured."""
        self.card_size = (unit, high) = (unit, round(unit * ASPECT))
        self.margin = margin = round(unit * _MARGIN)
        gap, between = round(unit * _GAP), round(unit * _BETWEEN)

        # The cells lie across the table from the foundations, so that nobody confuses them.
        tray = lanes and lanes * (unit + gap) + gap
        free = width - 2 * margin - between - (tray and tray + between)
        spare = free - unit * (columns * _PITCH + _SIDEBAR)
        side = round(min(unit * _SIDEBAR + spare / 4, unit * _WIDEST_SIDEBAR))
        side = max(side, _LEAST_SIDEBAR, 2 * unit + 3 * gap)
        pitch = min((free - side) / columns, unit * _WIDEST_PITCH)
        # Fewer columns lie in the middle of the space that a full table has.
        middle = min(free - side, unit * _WIDEST_TABLE)
        left = margin + round(free - side - middle) // 2
        cell_area = pygame.Rect(left, margin, tray, 0)
        self.columns = pygame.Rect(
            left + (tray and tray + between), margin, middle, height - 2 * margin
        )
        self.sidebar = pygame.Rect(self.columns.right + between, margin, side, self.columns.height)
        if left_handed:
            for area in (cell_area, self.columns, self.sidebar):
                area.left = width - area.right

        top, apart = margin + gap, (side - 2 * unit) // 3
        first = self.sidebar.centerx - unit - apart // 2
        leftmost = self.columns.left + (middle - pitch * (columns - 1) - unit) / 2
        rows = (divmod(n, math.ceil(cells / lanes)) for n in range(cells))
        corners = [
            *((leftmost + pitch * n, top) for n in range(columns)),
            *((first + n % 2 * (unit + apart), top + n // 2 * (high + gap)) for n in range(4)),
            *(
                (cell_area.left + gap + lane * (unit + gap), top + label + row * (high + gap))
                for lane, row in rows
            ),
        ]
        self.slots = [pygame.Rect(corner, self.card_size) for corner in corners]
        """Where the first card of each pile lies."""
        self.pack = self.slots[0].move_to(midbottom=self.columns.midbottom)
        self.panel = self.sidebar.inflate(-2 * gap, 0)
        """The part of the sidebar that is free, below the foundations and inside its border."""
        self.panel.top = self.slots[self.foundations[-1]].bottom + gap
        self.panel.height = self.sidebar.bottom - gap - self.panel.top
