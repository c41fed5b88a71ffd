"""A line of text that can be typed in, selected and pasted into."""

from collections.abc import Callable
from typing import Any

import pygame

from ..art import text
from ..art.shapes import plate
from ..art.theme import Theme
from ..platform.clipboard import read_clipboard, write_clipboard
from ..platform.devices import CONFIRM
from ..platform.events import Key, Point
from .widget import Widget

_EDITING = ("left", "right", "home", "end", "backspace", "delete", "enter")


class Entry:
    """The text and its selection, which outlive the widget that shows them."""

    def __init__(self, longest: int = 32) -> None:
        self.longest = longest
        self.text, self.caret, self.anchor = "", 0, 0

    @property
    def selection(self) -> slice:
        return slice(min(self.caret, self.anchor), max(self.caret, self.anchor))

    def move(self, caret: int, extend: bool = False) -> None:
        self.caret = max(0, min(len(self.text), caret))
        self.anchor = self.anchor if extend else self.caret

    def insert(self, new: str) -> None:
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        new = "".join(filter(str.isprintable, new[: self.longest - len(before + after)]))
        self.text = before + new + after
        self.move(len(before + new))

    def erase(self, step: int = -1) -> None:
        """The selection, or else the character on this side of the caret."""
        if self.caret == self.anchor:
            self.move(self.caret + step, extend=True)
        self.insert("")

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)


class Field(Widget):
    """Its label shows while it is empty."""

    def __init__(
        self, rect: pygame.Rect, label: str, size: float, entry: Entry, submit: Callable[[], Any]
    ) -> None:
        super().__init__(rect, label, size)
        self.entry, self.submit = entry, submit

    def takes(self, key: Key) -> bool:
        if key.pad:
            return key.name == CONFIRM
        if key.ctrl:
            return key.name in ("a", "c", "v", "x")
        return key.name in _EDITING or (key.text != "" and key.text.isprintable())

    def type(self, key: Key) -> Any:
        entry = self.entry
        moves = {"left": entry.caret - 1, "right": entry.caret + 1, "home": 0, "end": entry.longest}
        if key.ctrl:
            self._command(key.name)
        elif key.name == "enter" or key.pad:
            return self.submit()
        elif key.name in moves:
            entry.move(moves[key.name], extend=key.shift)
        elif key.name in ("backspace", "delete"):
            entry.erase(-1 if key.name == "backspace" else 1)
        else:
            entry.insert(key.text)
        return None

    def drag(self, at: Point) -> None:
        places = range(len(self.entry.text) + 1)
        self.entry.move(min(places, key=lambda place: abs(self._x(place) - at[0])))

    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None:
        rect, entry, size = self.rect, self.entry, self.size
        surface.blit(plate(rect.size, size * 0.35, theme.felt_edge, theme.panel_edge), rect)
        surface.set_clip(rect.inflate(-size / 2, 0))
        top, high = rect.centery - size * 0.6, size * 1.2
        start, stop = self._x(entry.selection.start), self._x(entry.selection.stop)
        surface.fill(theme.button_hover, (start, top, stop - start, high))
        words = text.line(entry.text or self.label, size, theme.text if entry.text else theme.muted)
        surface.blit(words, words.get_rect(midleft=(self._x(0), rect.centery)))
        surface.fill(theme.accent, (self._x(entry.caret) - 1, top, max(2, size / 12), high))
        surface.set_clip(None)

    def _command(self, letter: str) -> None:
        entry = self.entry
        if letter == "a":
            entry.select_all()
        elif letter == "v":
            entry.insert(" ".join(read_clipboard()[:1000].split()))
        elif write_clipboard(entry.text[entry.selection]) and letter == "x":
            entry.insert("")

    def _x(self, place: int) -> int:
        """The text slides to the left as far as it takes to keep the caret in view."""
        font, words, margin = text.font(round(self.size)), self.entry.text, round(self.size * 0.6)
        slide = max(0, font.size(words[: self.entry.caret])[0] + 2 * margin - self.rect.width)
        return self.rect.left + margin - slide + font.size(words[:place])[0]
