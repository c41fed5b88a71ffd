"""The widgets of one screen: which is pointed at, which has the focus, and their tooltips."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any

import pygame

from ..art import text
from ..art.shapes import CLEAR, plate
from ..art.theme import Theme
from ..platform.events import (
    ARROWS,
    LONG_PRESS,
    NOWHERE,
    Blur,
    Hover,
    Input,
    Key,
    Point,
    Press,
    Release,
)
from .widget import Widget


class Group:
    def __init__(self) -> None:
        self.widgets: Sequence[Widget] = ()
        self.focus: int | None = None
        self._pointer = NOWHERE
        self._pressed: int | None = None
        self._dwell = 0.0
        self._steered = False
        """A gamepad has no pointer, so its focus does the pointing."""

    @property
    def focused(self) -> Widget | None:
        return None if self.focus is None else self.widgets[self.focus]

    @property
    def pressed(self) -> bool:
        return self._pressed is not None

    @property
    def hovered(self) -> Widget | None:
        index = self.focus if self._steered else self._at(self._pointer)
        return None if index is None else self.widgets[index]

    def replace(self, widgets: Sequence[Widget]) -> None:
        """The focus and a press in progress stay with widgets that are still there."""

        def successor(index: int | None) -> int | None:
            if index is None:
                return None
            old = self.widgets[index]
            if index < len(widgets) and widgets[index].rect == old.rect:
                return index
            return next((n for n, new in enumerate(widgets) if new.label == old.label), None)

        self.focus, self._pressed = successor(self.focus), successor(self._pressed)
        self.widgets = widgets

    def covers(self, at: Point) -> bool:
        return self._at(at) is not None

    def takes(self, key: Key) -> bool:
        return bool(self.focused and self.focused.enabled and self.focused.takes(key))

    def handle(self, event: Input) -> Any:
        """The outcome of the widget that the event used, if any."""
        if isinstance(event, Key):
            return self._type(event)
        if isinstance(event, Blur):
            self._pressed, self._pointer = None, NOWHERE
        elif isinstance(event, Hover | Press | Release):
            if self._at(event.at) != self._at(self._pointer):
                self._dwell = 0
            self._pointer, self._steered = event.at, False
            outcome = self._point(event)
            if isinstance(event, Release) and event.finger:
                self._pointer = NOWHERE
            return outcome
        return None

    def step(self, key: Key, among: Collection[Widget]) -> bool:
        """Gives the focus to the nearest of these in the arrow's direction, if there is one."""
        assert self.focused
        here, way = self.focused.rect, ARROWS[key.name]
        ahead = [(_distance(here, self.widgets[n].rect, way), n) for n in self._usable(among)]
        if nearest := min(((far, n) for far, n in ahead if far >= 0), default=None):
            self._focus_on(nearest[1], key.pad)
        return nearest is not None

    def cycle(self, among: Collection[Widget], back: bool = False, pad: bool = False) -> None:
        """Gives the focus to the next of these, or to the first."""
        if usable := self._usable(among)[:: -1 if back else 1]:
            after = usable.index(self.focus) + 1 if self.focus in usable else 0
            self._focus_on(usable[after % len(usable)], pad)

    def tick(self, elapsed: float) -> None:
        self._dwell += elapsed

    def snapshot(self) -> Hashable:
        return self.hovered, self._pressed, self.focus, self._tip(), tuple(self.widgets)

    def draw(self, surface: pygame.Surface, theme: Theme) -> None:
        hovered, clip = self.hovered, surface.get_clip().inflate(20, 20)
        for index, widget in enumerate(self.widgets):
            if clip.colliderect(widget.rect):
                lit = widget is hovered and widget.enabled
                widget.draw(surface, theme, lit, lit and index == self._pressed)
        if focused := self.focused:
            stroke = max(2, round(focused.size / 9))
            ring = focused.rect.inflate(4 * stroke, 4 * stroke)
            radius = min(focused.size * 0.55, focused.rect.h / 4) + 2 * stroke
            surface.blit(plate(ring.size, radius, CLEAR, theme.text, stroke), ring)
        if hovered and self._tip():
            size = max(13, surface.height / 54)
            words = text.paragraph(hovered.tip, size, theme.on_accent, size * 24, "Semibold")
            box = words.get_rect().inflate(size * 1.2, size * 0.6)
            box.midbottom = (hovered.rect.centerx, hovered.rect.top - round(size / 3))
            box.clamp_ip(surface.get_rect().inflate(-8, -8))
            surface.blit(plate(box.size, size * 0.4, theme.text), box)
            surface.blit(words, words.get_rect(center=box.center))

    def _tip(self) -> str:
        hovered = self.hovered
        if not hovered or self._dwell < LONG_PRESS:
            return ""
        return hovered.tip if hovered.bare or hovered.tip != hovered.label else ""

    def _usable(self, among: Collection[Widget]) -> list[int]:
        return [n for n, widget in enumerate(self.widgets) if widget.enabled and widget in among]

    def _focus_on(self, index: int, pad: bool) -> None:
        self.focus, self._steered = index, pad
        if pad:
            self._dwell = 0

    def _at(self, point: Point) -> int | None:
        index = pygame.Rect(point, (1, 1)).collidelist([widget.rect for widget in self.widgets])
        return None if index < 0 else index

    def _point(self, event: Hover | Press | Release) -> Any:
        index = self._at(event.at)
        if isinstance(event, Press) and not event.right:
            # A finger can ask for a tip only by staying down. A mouse has had its chance.
            self._dwell = 0 if event.finger else -3600
            self._pressed = index if index is not None and self.widgets[index].enabled else None
            if self.focus is not None and self._pressed is not None:
                self.focus = index
        if self._pressed is None:
            return None
        widget = self.widgets[self._pressed]
        if isinstance(event, Release) and not event.right:
            clicked, self._pressed = index == self._pressed and widget.enabled, None
            return widget.click() if clicked and not (event.finger and self._tip()) else None
        return widget.drag(event.at)

    def _type(self, key: Key) -> Any:
        if self.focused and self.takes(key):
            if key.pad:
                self._dwell = -3600
            return self.focused.type(key)
        if key.name == "tab":
            self.cycle(self.widgets, back=key.shift)
        elif key.name in ARROWS and self.focused:
            self.step(key, self.widgets)
        return None


def _distance(here: pygame.Rect, there: pygame.Rect, way: tuple[int, int]) -> float:
    """How far `there` is in one direction, with straying counted against it; -1 if behind."""
    axis = abs(way[1])
    gaps = (
        (there.left - here.right, here.left - there.right),
        (there.top - here.bottom, here.top - there.bottom),
    )
    ahead = gaps[axis][0 if sum(way) > 0 else 1]
    stray = abs(there.center[1 - axis] - here.center[1 - axis])
    return -1 if ahead < 0 else ahead + 3 * max(0, *gaps[1 - axis]) + stray / 50
