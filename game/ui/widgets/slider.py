"""A value along a line: the volume, or a move on a game's timeline."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pygame

from ..art import text
from ..art.shapes import disc, plate
from ..art.theme import Colour, Theme
from ..platform.events import ARROWS, Key, Point
from .widget import Widget


class Stretch(NamedTuple):
    first: float
    last: float
    colour: Colour
    name: str = ""


class Slider(Widget):
    def __init__(
        self,
        rect: pygame.Rect,
        label: str,
        size: float,
        value: int,
        most: int,
        change: Callable[[int], Any],
        stretches: tuple[Stretch, ...] = (),
    ) -> None:
        super().__init__(rect, label, size)
        self.value, self.most, self.change, self.stretches = value, most, change, stretches

    def takes(self, key: Key) -> bool:
        return key.chord in ("left", "right")

    def type(self, key: Key) -> Any:
        return self._set(self.value + ARROWS[key.name][0])

    def drag(self, at: Point) -> Any:
        track = self._track()
        return self._set(round((at[0] - track.left) / max(track.width, 1) * self.most))

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        track = self._track()
        surface.blit(plate(track.size, track.height / 2, theme.button_hover), track)
        for first, last, colour, name in self.stretches or [Stretch(0, self.value, theme.accent)]:
            part = pygame.Rect(self._x(first), track.top, self._x(last) - self._x(first), track.h)
            if part.width > 0:
                surface.blit(plate(part.size, track.height / 2, colour), part)
                words = text.line(name, self.size * 0.85, colour, "Semibold")
                if words.width < part.width:
                    top = track.bottom + self.size * 0.3
                    surface.blit(words, words.get_rect(midtop=(part.centerx, top)))
        across = 2 * round(self.size * (0.68 if hovered else 0.6))
        knob = disc(across, theme.text, theme.panel, self.size / 7)
        surface.blit(knob, knob.get_rect(center=(self._x(self.value), track.centery)))

    def _track(self) -> pygame.Rect:
        track = pygame.Rect(0, 0, self.rect.width - 1.6 * self.size, 2 * round(self.size / 4))
        track.center = self.rect.center
        return track.move(0, -self.size * 0.5) if self.stretches else track

    def _x(self, value: float) -> int:
        track = self._track()
        return track.left + round(track.width * max(0, min(1, value / max(self.most, 1))))

    def _set(self, value: int) -> Any:
        value = max(0, min(self.most, value))
        return self.change(value) if value != self.value else None
