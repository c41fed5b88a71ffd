"""Buttons that show more than a label: a mode, a level, a stop on the map, and a day."""

import pygame

from ..art import text
from ..art.icons import icon, picture
from ..art.shapes import CLEAR, disc, plate
from ..art.theme import Colour, Theme
from .buttons import Button


class Tile(Button):
    art: pygame.Surface | None = None
    footing: tuple[tuple[str, str, bool], ...] = ()
    """An icon, some words, and whether they are lit."""

    def draw_face(
        self, surface: pygame.Surface, rect: pygame.Rect, ink: Colour, theme: Theme
    ) -> None:
        size, room = self.size, rect.width - self.size * 0.5
        if self.art:
            surface.blit(self.art, self.art.get_rect(midtop=(rect.centerx, rect.top + size * 0.45)))
        title = text.line(self.label, size, theme.accent, "Bold", room)
        surface.blit(title, title.get_rect(center=(rect.centerx, rect.bottom - size * 3.3)))
        caption = text.line(self.caption, size * 0.66, ink, fit=room)
        surface.blit(caption, caption.get_rect(center=(rect.centerx, rect.bottom - size * 2.1)))
        for name, words, lit in self.footing:
            symbol = icon(name, round(size * 0.75), theme.accent if lit else theme.muted)
            line = text.line(words, size * 0.66, theme.muted, "Semibold", room - size)
            left, y = rect.centerx - (size + line.width) / 2, rect.bottom - size * 0.95
            surface.blit(symbol, symbol.get_rect(midleft=(left, y)))
            surface.blit(line, line.get_rect(midleft=(left + size, y)))


class LevelButton(Button):
    stars = 0

    def draw_face(
        self, surface: pygame.Surface, rect: pygame.Rect, ink: Colour, theme: Theme
    ) -> None:
        if not self.enabled:
            lock = icon("lock", round(self.size), ink)
            surface.blit(lock, lock.get_rect(center=rect.center))
            return
        number = text.line(self.label, self.size, ink, "Bold")
        surface.blit(number, number.get_rect(center=(rect.centerx, rect.top + rect.height * 0.36)))
        across = round(min(rect.width * 0.29, self.size * 0.8))
        for n in range(3):
            star = picture("star", across) if n < self.stars else icon("star", across, ink)
            surface.blit(
                star,
                star.get_rect(
                    center=(rect.centerx + (n - 1) * across, rect.top + rect.height * 0.76)
                ),
            )


class MapStop(Button):
    """A chapter on the map, in colours that show against the picture on any table."""

    reached = True
    finished = False

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        gold, dark, cream = (250, 204, 96), (30, 18, 14), (255, 246, 224)
        fill = gold if self.finished else (176, 30, 34) if self.reached else (52, 52, 62)
        rect = self.rect.move(0, round(self.size / 14) if pressed else 0)
        if self.chosen or hovered:
            ring = disc(
                rect.width + 2 * round(self.size * 0.3),
                CLEAR,
                cream,
                self.size * (0.2 if self.chosen else 0.1),
            )
            surface.blit(ring, ring.get_rect(center=rect.center))
        surface.blit(disc(rect.width, fill, dark if self.finished else gold, self.size / 9), rect)
        ink = dark if self.finished else cream
        face = (
            text.line(self.label, self.size, ink, "Black")
            if self.reached
            else icon("lock", round(self.size), ink)
        )
        surface.blit(face, face.get_rect(center=rect.center))


class DayButton(Button):
    """Its icon says how the deal went, and two beads whether the puzzle and the Rush are done."""

    beads: tuple[bool, ...] = ()
    gilded = False

    def draw_face(
        self, surface: pygame.Surface, rect: pygame.Rect, ink: Colour, theme: Theme
    ) -> None:
        size = self.size
        if self.gilded:
            inner = rect.inflate(-2 * round(size * 0.22), -2 * round(size * 0.22))
            surface.blit(plate(inner.size, size * 0.4, theme.accent), inner)
            ink = theme.on_accent
        number = text.line(self.label, size, ink, "Bold")
        surface.blit(
            number, number.get_rect(topleft=(rect.left + size * 0.5, rect.top + size * 0.2))
        )
        if self.icon:
            mark = icon(self.icon, round(size * 1.3), ink if self.gilded else theme.accent)
            surface.blit(
                mark, mark.get_rect(bottomright=(rect.right - size * 0.4, rect.bottom - size * 0.4))
            )
        for n, done in enumerate(self.beads if any(self.beads) else ()):
            bead = disc(2 * round(size * 0.25), ink if done else CLEAR, ink, size / 14)
            surface.blit(
                bead,
                bead.get_rect(
                    bottomleft=(rect.left + size * (0.5 + n * 0.65), rect.bottom - size * 0.55)
                ),
            )
