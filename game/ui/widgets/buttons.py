"""Things to press."""

from collections.abc import Callable
from typing import Any

import pygame

from ..art import text
from ..art.icons import icon
from ..art.shapes import CLEAR, disc, plate
from ..art.theme import Colour, Theme
from ..platform.devices import CONFIRM
from ..platform.events import Key
from .widget import Widget


class Button(Widget):
    def __init__(
        self,
        rect: pygame.Rect,
        label: str,
        size: float,
        action: Callable[[], Any],
        icon: str = "",
        caption: str = "",
        primary: bool = False,
        chosen: bool = False,
        stacked: bool = False,
        bare: bool = False,
        **common: Any,
    ) -> None:
        super().__init__(rect, label, size, **common)
        self.action, self.icon, self.caption = action, icon, caption
        self.primary, self.chosen = primary, chosen
        self.stacked = stacked
        """The icon stands above the label."""
        self.bare = bare
        self.brief = ""
        """A word under a bare icon."""

    def takes(self, key: Key) -> bool:
        presses = (CONFIRM,) if key.pad else ("enter", "space")
        return key.chord in presses and not key.repeat

    def type(self, key: Key) -> Any:
        return self.click()

    def click(self) -> Any:
        return self.action()

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        rect = self.rect.move(0, round(self.size / 14) if pressed else 0)
        fill, ink = theme.button_hover if hovered or self.chosen else theme.button, theme.text
        edge, stroke = (*theme.panel_edge, 255 if hovered or theme.high_contrast else 90), 1.0
        if self.primary:
            fill, ink, edge = _mix(theme.accent, theme.text, 0.3 * hovered), theme.on_accent, CLEAR
        elif self.chosen:
            ink, edge, stroke = theme.accent, (*theme.accent, 255), max(2, self.size / 8)
        elif not self.enabled:
            fill, ink = _mix(theme.button, theme.panel, 0.6), _mix(theme.muted, theme.panel, 0.32)
        surface.blit(plate(rect.size, min(self.size * 0.55, rect.h / 4), fill, edge, stroke), rect)
        self.draw_face(surface, rect, ink, theme)

    def draw_face(
        self, surface: pygame.Surface, rect: pygame.Rect, ink: Colour, theme: Theme
    ) -> None:
        if self.brief:
            self._draw_stacked(surface, rect, self.brief, max(11, self.size * 0.82), ink, ink)
        elif self.bare:
            symbol = icon(self.icon, round(min(rect.h * 0.56, self.size * 1.6)), ink)
            surface.blit(symbol, symbol.get_rect(center=rect.center))
        elif self.stacked:
            icon_ink = theme.accent if self.enabled and not self.primary else ink
            self._draw_stacked(surface, rect, self.label, self.size, ink, icon_ink)
        else:
            self._draw_in_line(surface, rect, ink, ink if self.primary else theme.muted)

    def _draw_stacked(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        label: str,
        size: float,
        ink: Colour,
        icon_ink: Colour,
    ) -> None:
        words = text.line(label, size, ink, "Semibold", rect.width - 4)
        symbol = icon(self.icon, round(min(rect.height * 0.46, size * 2)), icon_ink)
        top = rect.centery - (symbol.height + size * 1.15) / 2
        surface.blit(symbol, symbol.get_rect(midtop=(rect.centerx, top)))
        middle = top + symbol.height + size * 0.68
        surface.blit(words, words.get_rect(center=(rect.centerx, middle)))

    def _draw_in_line(
        self, surface: pygame.Surface, rect: pygame.Rect, ink: Colour, small_ink: Colour
    ) -> None:
        symbol_size = round(self.size * 1.2) if self.icon else 0
        lead = symbol_size + (self.size * 0.45 if self.icon and self.label else 0)
        room = rect.width - self.size * 0.7
        weight = "Bold" if self.primary or self.chosen else "Semibold"
        words = text.line(self.label, self.size, ink, weight, room - lead)
        left = rect.centerx - (lead + (words.width if self.label else 0)) / 2
        middle = rect.centery - (self.size * 0.48 if self.caption else 0)
        if self.icon:
            symbol = icon(self.icon, symbol_size, ink)
            surface.blit(symbol, symbol.get_rect(midleft=(left, middle)))
        surface.blit(words, words.get_rect(midleft=(left + lead, middle)))
        if self.caption:
            small = text.line(self.caption, self.size * 0.72, small_ink, "Regular", room)
            surface.blit(small, small.get_rect(center=(rect.centerx, middle + self.size * 1.08)))


class MenuItem(Button):
    """A line of a pop-up menu, with its key as the caption."""

    def draw_face(
        self, surface: pygame.Surface, rect: pygame.Rect, ink: Colour, theme: Theme
    ) -> None:
        size = self.size
        symbol = icon(self.icon, round(size * 1.25), theme.accent if self.enabled else ink)
        surface.blit(symbol, symbol.get_rect(center=(rect.left + size * 1.25, rect.centery)))
        words = text.line(self.label, size, ink, "Semibold")
        surface.blit(words, words.get_rect(midleft=(rect.left + size * 2.4, rect.centery)))
        key = text.line(self.caption, size * 0.9, theme.muted)
        surface.blit(key, key.get_rect(midright=(rect.right - size * 0.7, rect.centery)))


class Switch(Button):
    """On when `chosen`."""

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        rect, size, on = self.rect, self.size, self.chosen
        if hovered:
            surface.blit(plate(rect.size, size * 0.55, theme.button), rect)
        track = pygame.Rect(0, 0, size * 2.3, 2 * round(size * 0.65))
        track.midleft = (rect.left + round(size * 0.45), rect.centery)
        fill, edge = (theme.accent, CLEAR) if on else (theme.button, theme.muted)
        surface.blit(plate(track.size, track.height / 2, fill, edge), track)
        knob = disc(track.height - 2 * round(size * 0.2), theme.on_accent if on else theme.muted)
        middle = track.right - track.height // 2 if on else track.left + track.height // 2
        surface.blit(knob, knob.get_rect(center=(middle, track.centery)))
        left = track.right + size * 0.6
        words = text.line(self.label, size, theme.text, "Regular", rect.right - left)
        surface.blit(words, words.get_rect(midleft=(left, rect.centery)))


def _mix(colour: Colour, other: Colour, share: float) -> Colour:
    mixed = pygame.Color(colour).lerp(other, share)
    return mixed.r, mixed.g, mixed.b
