"""Cards to point at, away from the table."""

from collections.abc import Callable
from typing import Any

import pygame

from ..art.shapes import CLEAR, plate
from ..art.theme import Theme
from .buttons import Button


class CardButton(Button):
    """It shows as much of the card as fits, and is dimmed when `chosen`."""

    def __init__(
        self,
        rect: pygame.Rect,
        name: str,
        image: pygame.Surface,
        action: Callable[[], Any],
        chosen: bool = False,
    ) -> None:
        super().__init__(rect, name, rect.width / 4, action, chosen=chosen)
        self.image = image

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        rect, radius = self.rect.move(0, round(self.size / 14) * pressed), self.size * 0.3
        surface.blit(self.image, rect, (0, 0, *rect.size))
        if self.chosen:
            surface.blit(plate(rect.size, radius, (*theme.panel, 190)), rect)
        if hovered:
            surface.blit(plate(rect.size, radius, CLEAR, theme.accent, self.size / 5), rect)


class PileButton(Button):
    """A label over some cards. They are painted on the page, and show through it."""

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        rect = self.rect
        if self.chosen or hovered:
            edge = theme.accent if self.chosen else theme.muted
            surface.blit(plate(rect.size, self.size * 0.55, CLEAR, edge, self.size / 7), rect)
        ink = theme.accent if self.chosen else theme.text
        self.draw_face(surface, rect.move_to(height=round(self.size * 2.1)), ink, theme)
