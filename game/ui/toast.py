"""Short messages over any scene."""

from collections.abc import Callable

import pygame

from .art import text
from .art.shapes import plate
from .art.theme import Theme


class Toast:
    """It goes away by itself."""

    def __init__(self) -> None:
        self.text = ""
        self.listener: Callable[[str], None] | None = None
        self._left = 0.0
        self._important = False

    def say(self, message: str, important: bool = False) -> None:
        """An important message stays long enough to be read, whatever else is said meanwhile."""
        if self.listener:
            self.listener(message)
        if self._important:
            if not important or message in self.text:
                return
            message = f"{self.text} {message}"[-600:]
        self.text, self._important = message, important
        self._left = (5 if important else 1.8) + len(message) / 22

    def hush(self) -> None:
        if not self._important:
            self.text = ""

    def tick(self, elapsed: float) -> None:
        self._left -= min(elapsed, 1)
        if self._left < 0:
            self.text, self._important = "", False

    def draw(self, surface: pygame.Surface, area: pygame.Rect, size: float, theme: Theme) -> None:
        """At the foot of the area, in type of this size."""
        if self.text:
            words = text.paragraph(self.text, size, theme.text, area.width - 4 * size, "Semibold")
            box = words.get_rect().inflate(2 * size, size)
            box.midbottom = (area.centerx, area.bottom - round(size * 0.6))
            edge = theme.accent if self._important else theme.panel_edge
            surface.blit(plate(box.size, size * 0.7, theme.panel, edge, size / 14), box)
            surface.blit(words, words.get_rect(center=box.center))


def draw_sign(surface: pygame.Surface, message: str, theme: Theme) -> None:
    """A warning that stays up, at the very foot of the window, where it hides no card."""
    size = min(surface.width / 56, surface.height / 42)
    words = text.line(message, size, theme.text, "Bold")
    box = words.get_rect().inflate(1.6 * size, size / 4)
    box.midbottom = surface.get_rect().midbottom
    surface.blit(plate(box.size, size / 2, theme.panel, theme.bad, size / 8), box)
    surface.blit(words, words.get_rect(center=box.center))
