"""A screen laid out on a grid of 960 by 640, which scales to the window."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import pygame

from ...text import tr
from ..actions import Action
from ..appearance import Appearance
from ..art import text
from ..art.deck import Deck
from ..art.icons import icon, picture
from ..art.shapes import CLEAR, Paint, plate_bands
from ..art.theme import Colour
from ..platform.devices import Device, device
from .buttons import Button, Switch
from .field import Entry
from .widget import Widget

WIDTH, HEIGHT = 960, 640
Box = tuple[float, float, float, float]
Spot = tuple[float, float]
Option = TypeVar("Option")
Added = TypeVar("Added", bound=Widget)
_sheets: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()


class Text(NamedTuple):
    words: str
    rect: pygame.Rect
    size: int
    """Of its type as drawn, in pixels."""


class Description(NamedTuple):
    """What speech says of an area, in place of any texts in it."""

    words: str
    rect: pygame.Rect
    value: str = ""


class Page:
    """What never changes is painted at once; widgets are collected, to be drawn on top."""

    def __init__(self, appearance: Appearance, clear: Box | None = None) -> None:
        self.theme = appearance.theme
        self.scale = scale_at(appearance.size)
        self.widgets: list[Widget] = []
        self.texts: list[Text] = []
        self.name = ""
        self.titles: list[Text] = []
        self.panels: list[pygame.Rect] = []
        self.descriptions: list[Description] = []
        self._appearance = appearance
        self._origin = (
            pygame.Vector2(appearance.size) - pygame.Vector2(WIDTH, HEIGHT) * self.scale
        ) / 2
        self.area = self.rect(clear) if clear else pygame.Rect((0, 0), appearance.size)
        """Where its surface lies in the window."""
        self.surface = _clear_sheet(self.area.size) if clear else _bare_felt(appearance)

    def point(self, at: Spot) -> tuple[int, int]:
        x, y = self._origin + pygame.Vector2(at) * self.scale
        return round(x), round(y)

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.point(box[:2]), (box[2] * self.scale, box[3] * self.scale))

    def deck(self, width: float) -> Deck:
        return self._appearance.deck(width * self.scale)

    def image(self, image: pygame.Surface, at: Spot, anchor: str = "topleft") -> pygame.Rect:
        rect = image.get_rect(**{anchor: self.point(at)})
        self._paint(image, rect)
        return rect

    def picture(self, name: str, height: float, at: Spot, anchor: str = "center") -> None:
        self.image(self.drawing(name, height), at, anchor)

    def silhouette(self, name: str, height: float, at: Spot, colour: Colour) -> None:
        """A picture's shape in one colour, for what has yet to be earned."""
        shape = self.drawing(name, height).copy()
        shape.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
        shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        self.image(shape, at, "center")

    def drawing(self, name: str, height: float) -> pygame.Surface:
        pixels = round(height * self.scale)
        if not self._appearance.resizing:
            return picture(name, pixels)
        rough = picture(name, round(height))  # tracing it anew for each size would be too slow
        return pygame.transform.scale_by(rough, pixels / rough.height)

    def icon(self, name: str, size: float, at: Spot, colour: Colour) -> None:
        self.image(icon(name, round(size * self.scale), colour), at, "center")

    def plate(self, box: Box, fill: Paint, edge: Paint = CLEAR, radius: float = 8) -> None:
        rect = self.rect(box)
        for band, top in plate_bands(rect.size, radius * self.scale, fill, edge, self.scale):
            self._paint(band, rect.move(0, top))

    def describe(self, box: Box, words: str, value: str = "") -> None:
        self.descriptions.append(Description(words, self.rect(box), value))

    def panel(self, box: Box) -> None:
        self.panels.append(self.rect(box))
        self.plate(box, self.theme.panel, self.theme.panel_edge, 14)

    def text(
        self,
        words: str,
        at: Spot,
        size: float = 16,
        colour: Colour | None = None,
        weight: str = "Regular",
        anchor: str = "midleft",
        fit: float = 0,
    ) -> None:
        ink, scale = colour or self.theme.text, self.scale
        pixels = text.fitted(words, size * scale, weight, fit * scale)
        rect = self.image(text.line(words, pixels, ink, weight), at, anchor)
        self.texts.append(Text(words, rect, pixels))

    def paragraph(
        self, words: str, at: Spot, width: float, size: float = 16, colour: Colour | None = None
    ) -> float:
        """Returns its height."""
        ink, scale = colour or self.theme.text, self.scale
        lines = text.paragraph(words, size * scale, ink, width * scale)
        self.texts.append(Text(words, self.image(lines, at), round(size * scale)))
        return lines.height / scale

    def stars(self, earned: int, at: Spot, size: float, most: int = 3) -> None:
        """A row of them, centred."""
        for n in range(most):
            x = at[0] + (n - (most - 1) / 2) * size * 1.08
            self.picture("star" if n < earned else "star-empty", size, (x, at[1]))

    def figures(self, box: Box, values: Sequence[tuple[str, str]], size: float = 28) -> None:
        """A row of large figures, each over its label."""
        for (x, y, wide, _), (label, value) in zip(row(box, len(values)), values, strict=True):
            self.describe((x, y - size / 2, wide, size * 1.1 + 22), label, value)
            self.text(value, (x + wide / 2, y), size, self.theme.accent, "Bold", "center", wide)
            self.text(
                label,
                (x + wide / 2, y + size * 0.6 + 13),
                14.5,
                self.theme.muted,
                anchor="center",
                fit=wide,
            )

    def cells(
        self,
        cells: Sequence[str],
        columns: Sequence[Spot],
        y: float,
        size: float,
        colour: Colour | None = None,
        headings: Sequence[str] = (),
    ) -> None:
        """A line of a table. Each column is its left edge and its width."""
        for cell, (x, width) in zip(cells, columns, strict=True):
            self.text(cell, (x, y), size, colour, fit=width)
        for heading, cell, (x, width) in zip(headings, cells, columns, strict=False):
            if heading:
                self.describe((x, y - size / 2, width, size), heading, cell)

    def entry(self, label: str, value: str, left: float, right: float, y: float) -> None:
        """A label, with its value at the far end of the line."""
        taken = text.font(16, "Semibold").size(value)[0] + 12
        self.text(label, (left, y), fit=right - left - taken)
        self.text(value, (right, y), 16, self.theme.accent, "Semibold", "midright")

    def title(self, words: str, at: Spot, fit: float = 0) -> None:
        """Of a panel."""
        self.text(words, at, 18, self.theme.accent, "Bold", fit=fit)
        self.titles.append(self.texts[-1])

    def heading(self, words: str) -> None:
        self.name = words
        self.text(words, (WIDTH / 2, 38), 32, self.theme.accent, "Bold", "center")
        half = text.font(32, "Bold").size(words)[0] / 2
        for side in (-1, 1):
            self.picture("flower", 26, (WIDTH / 2 + side * (half + 30), 40))

    def add(self, widget: Added) -> Added:
        self.widgets.append(widget)
        return widget

    def button(
        self, box: Box, label: str, action: Callable[[], Any], size: float = 17, **style: Any
    ) -> Button:
        return self.add(Button(self.rect(box), label, size * self.scale, action, **style))

    def action(
        self, box: Box, action: Action, act: Callable[[], Any], size: float = 16, **style: Any
    ) -> Button:
        return self.button(box, action.label, act, size, icon=action.icon, tip=action.tip, **style)

    def switch(self, box: Box, label: str, on: bool, flip: Callable[[], Any], tip: str) -> None:
        self.add(Switch(self.rect(box), label, 16 * self.scale, flip, chosen=on, tip=tip))

    def keypad(self, box: Box, entry: Entry) -> None:
        """A row of digits, for a player who has no keyboard at hand."""
        if device() is not Device.KEYBOARD:
            *places, last = row(box, 11)
            for place, digit in zip(places, "1234567890", strict=True):
                self.button(place, digit, partial(entry.insert, digit), 24)
            self.button(last, tr("Erase"), entry.erase, 22, icon="left", bare=True)

    def choice(
        self,
        box: Box,
        options: Mapping[Option, str],
        chosen: Option,
        choose: Callable[[Option], Any],
        size: float = 16,
    ) -> list[Button]:
        """A row of buttons, of which one is chosen."""
        return [
            self.button(part, label, partial(choose, option), size, chosen=option == chosen)
            for part, (option, label) in zip(row(box, len(options)), options.items(), strict=True)
        ]

    def _paint(self, image: pygame.Surface, rect: pygame.Rect) -> None:
        self.surface.blit(image, rect.move(-self.area.x, -self.area.y))


def _bare_felt(appearance: Appearance) -> pygame.Surface:
    """Only the newest page is ever shown, so it paints over the last. A new surface is slow."""
    felt = appearance.felt()
    sheet = _sheets.get((appearance, felt.size)) or pygame.Surface(felt.size)
    _sheets[appearance, felt.size] = sheet
    felt.draw(sheet)
    return sheet


def _clear_sheet(size: tuple[int, int]) -> pygame.Surface:
    """Kept for the same reason, also from a page that was only prepared."""
    sheet = _see_through(size)
    sheet.fill(CLEAR)
    return sheet


@lru_cache(maxsize=1)
def _see_through(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def scale_at(size: tuple[int, int]) -> float:
    """Pixels to one unit of the grid, in a window of this size."""
    return min(size[0] / WIDTH, size[1] / HEIGHT)


def row(box: Box, count: int, gap: float = 8) -> list[Box]:
    left, top, width, height = box
    pitch = (width + gap) / count
    return [(left + n * pitch, top, pitch - gap, height) for n in range(count)]
