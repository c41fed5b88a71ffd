"""The Tale's buttons: a whole panel to choose, a doll on the shelf, and one beside the cards."""

import pygame

from ..art import text
from ..art.icons import picture
from ..art.shapes import CLEAR, disc, plate
from ..art.theme import Colour, Theme
from .buttons import Button

_SMALLEST_TYPE = 11


class Pane(Button):
    """A panel that is painted on the page. All of it can be pressed, and its foot says so."""

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        size, whole = self.size, self.rect
        if hovered:
            surface.blit(plate(whole.size, size * 0.8, CLEAR, theme.accent, size / 8), whole)
        foot = pygame.Rect(0, 0, whole.width - size * 1.4, size * 2.4)
        foot.midbottom = whole.centerx, whole.bottom - round(size * 0.7)
        button = Button(foot, self.label, size, self.action, self.icon, enabled=self.enabled)
        button.draw(surface, theme, hovered, pressed)


class Niche(Button):
    art: pygame.Surface
    faded = False

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        fill = theme.button_hover if hovered or self.chosen else theme.button
        edge = theme.accent if self.chosen else CLEAR
        surface.blit(plate(self.rect.size, self.size * 0.55, fill, edge, self.size / 8), self.rect)
        art = _faded(self.art) if self.faded else self.art
        surface.blit(art, art.get_rect(center=self.rect.center))


class DollButton(Button):
    """Its name and its line show where there is room for them."""

    art = ""
    line = ""
    figure = ""
    charges = capacity = 0
    standing = False
    """It is awake, or has just acted."""

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        rect, size = self.rect, self.size
        fill = theme.button_hover if hovered or self.standing else theme.button
        edge = theme.accent if self.standing else CLEAR
        surface.blit(plate(rect.size, size * 0.5, fill, edge, size / 7), rect)
        doll = picture(self.art, round(rect.height - size * 0.5))
        if self.capacity and not self.charges and not self.standing:
            doll = _faded(doll)
        lift = round(size * 0.5) * self.standing
        place = doll.get_rect(midleft=(rect.left + size * 0.25, rect.centery - lift))
        surface.blit(doll, place)
        left = place.right + round(size * 0.3)
        parts = self._parts(rect.right - left - round(size * 0.2), theme)
        y = rect.centery - sum(part.height for part in parts) // 2
        for part in parts:
            surface.blit(part, (left, y))
            y += part.height

    def _parts(self, room: int, theme: Theme) -> list[pygame.Surface]:
        size, parts = self.size, []
        if text.fitted(self.label, size, "Bold", room) >= _SMALLEST_TYPE:
            parts.append(text.line(self.label, size, theme.text, "Bold", room))
        if self.capacity:
            parts.append(self._beads(room, theme.accent))
        line = text.paragraph(self.line, max(_SMALLEST_TYPE, size * 0.76), theme.muted, room)
        if sum(part.height for part in (*parts, line)) <= self.rect.height and room > size * 8:
            parts.append(line)
        elif not self.capacity:
            parts.append(text.line(self.figure, size * 1.15, theme.accent, "Black", room))
        return parts

    def _beads(self, room: int, colour: Colour) -> pygame.Surface:
        pitch = min(round(self.size * 0.95), room // self.capacity)
        across = max(2, pitch * 4 // 5)
        beads = pygame.Surface((pitch * self.capacity, round(self.size)), pygame.SRCALPHA)
        for n in range(self.capacity):
            bead = disc(across, colour if n < self.charges else CLEAR, colour, self.size / 12)
            beads.blit(bead, bead.get_rect(midleft=(n * pitch, beads.height // 2)))
        return beads


def _faded(image: pygame.Surface) -> pygame.Surface:
    pale = pygame.transform.grayscale(image)
    pale.set_alpha(130)
    return pale
