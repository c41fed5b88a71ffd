"""How the window is shared out between the columns and the sidebar."""

import pygame

from ...rules import CELL, HOME, Variant
from ...rules.moves import COLUMNS
from ..art.deck import ASPECT

# Piles are numbered: the columns, a foundation for each suit, then the cells.
FIRST_FOUNDATION = COLUMNS
FIRST_CELL = FIRST_FOUNDATION + 4
_CARDS_ACROSS, _CARDS_DOWN = 10.3, 6.9
_SIDEBAR, _WIDEST_PITCH = 2.36, 1.3


def place_of(pile: int) -> int:
    """The pile as a move names it."""
    return pile if pile < COLUMNS else HOME if pile < FIRST_CELL else CELL


class Frame:
    def __init__(self, size: tuple[int, int], variant: Variant, left_handed: bool) -> None:
        width, height = size
        self.unit = unit = max(16, int(min(width / _CARDS_ACROSS, height / _CARDS_DOWN)))
        """The width of a card, by which everything on the table is measured."""
        self.card_size = (unit, round(unit * ASPECT))
        self.left_handed = left_handed
        self.margin = margin = round(unit * 0.09)
        self.type_size = max(14.0, unit * 0.145)
        side = round(unit * _SIDEBAR)
        pitch = min((width - side - 3 * margin) / COLUMNS, unit * _WIDEST_PITCH)
        spare = width - side - 3 * margin - pitch * COLUMNS
        left = margin + max(0, spare / 2 - margin)
        self.columns = pygame.Rect(left, margin, pitch * COLUMNS, height - 2 * margin)
        self.sidebar = pygame.Rect(0, margin, side, height - 2 * margin)
        self.sidebar.right = round(width - left)
        if left_handed:
            self.sidebar.left, self.columns.right = self.columns.left, self.sidebar.right
        gap = (side - 2 * unit) // 3
        corners = [
            (self.columns.left + pitch * n + (pitch - unit) / 2, margin + gap)
            for n in range(COLUMNS)
        ] + [
            (
                self.sidebar.left + gap + n % 2 * (unit + gap),
                margin + gap + n // 2 * (self.card_size[1] + round(gap * 0.8)),
            )
            for n in range(4 + variant.cells)
        ]
        self.slots = [pygame.Rect(corner, self.card_size) for corner in corners]
        """Where the first card of each pile lies."""
        self.pack = self.slots[0].move_to(midbottom=self.columns.midbottom)
