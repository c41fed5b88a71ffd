"""A short message that goes away by itself."""

from collections.abc import Callable

import pygame

from .art import text
from .art.shapes import plate
from .art.theme import Theme


class Toast:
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
