"""How the window is shared out between the cells, the columns and the sidebar."""

import pygame

from ...rules import CELL, HOME, Variant
from ...rules.moves import COLUMNS
from ..art.deck import ASPECT

# Piles are numbered: the columns, a foundation for each suit, then the cells.
FIRST_FOUNDATION = COLUMNS
FIRST_CELL = FIRST_FOUNDATION + 4
# In card widths.
_MARGIN, _GAP, _BETWEEN = 0.07, 0.07, 0.12
_PITCH, _WIDEST_PITCH = 1.07, 1.3
_SIDEBAR, _WIDEST_SIDEBAR = 2 + 3 * _GAP, 2.5
_TRAY = 1 + 2 * _GAP
_CARDS_DOWN = 5.8
_LEAST_SIDEBAR = 188
"""Pixels, for the words on its buttons."""


def place_of(pile: int) -> int:
    """The pile as a move names it."""
    return pile if pile < COLUMNS else HOME if pile < FIRST_CELL else CELL


class Frame:
    def __init__(self, size: tuple[int, int], variant: Variant, left_handed: bool) -> None:
        width, height = size
        beside = (
            COLUMNS * _PITCH + 2 * _MARGIN + _BETWEEN + (_TRAY + _BETWEEN) * bool(variant.cells)
        )
        widest = min(width / (beside + _SIDEBAR), (width - _LEAST_SIDEBAR) / beside)
        self.unit = unit = max(16, int(min(widest, height / _CARDS_DOWN)))
        """The width of a card, by which everything on the table is measured."""
        self.card_size = (unit, high) = (unit, round(unit * ASPECT))
        self.left_handed = left_handed
        self.margin = margin = round(unit * _MARGIN)
        self.type_size = max(14.0, min(width / 71, height / 47.5))
        gap, between = round(unit * _GAP), round(unit * _BETWEEN)

        # The cells lie across the table from the foundations, so that nobody confuses them.
        tray = (unit + 2 * gap) * bool(variant.cells)
        free = width - 2 * margin - between - (tray and tray + between)
        spare = free - unit * (COLUMNS * _PITCH + _SIDEBAR)
        side = round(min(unit * _SIDEBAR + spare / 4, unit * _WIDEST_SIDEBAR))
        side = max(side, _LEAST_SIDEBAR, 2 * unit + 3 * gap)
        pitch = min((free - side) / COLUMNS, unit * _WIDEST_PITCH)
        left = margin + round(free - side - pitch * COLUMNS) // 2
        label = round(self.type_size * 1.5)
        self.tray = pygame.Rect(left, margin, tray, label + variant.cells * (high + gap) + gap)
        """What the cells lie on. It has no width in a game without them."""
        self.columns = pygame.Rect(
            left + (tray and tray + between), margin, pitch * COLUMNS, height - 2 * margin
        )
        self.sidebar = pygame.Rect(self.columns.right + between, margin, side, self.columns.height)
        if left_handed:
            for area in (self.tray, self.columns, self.sidebar):
                area.left = width - area.right

        top, apart = margin + gap, (side - 2 * unit) // 3
        first = self.sidebar.centerx - unit - apart // 2
        corners = [
            *((self.columns.left + pitch * n + (pitch - unit) / 2, top) for n in range(COLUMNS)),
            *((first + n % 2 * (unit + apart), top + n // 2 * (high + gap)) for n in range(4)),
            *((self.tray.left + gap, top + label + n * (high + gap)) for n in range(variant.cells)),
        ]
        self.slots = [pygame.Rect(corner, self.card_size) for corner in corners]
        """Where the first card of each pile lies."""
        self.pack = self.slots[0].move_to(midbottom=self.columns.midbottom)
        self.panel = self.sidebar.inflate(-2 * gap, 0)
        """The part of the sidebar that is free, below the foundations and inside its border."""
        self.panel.top = self.slots[FIRST_CELL - 1].bottom + gap
        self.panel.height = self.sidebar.bottom - gap - self.panel.top
