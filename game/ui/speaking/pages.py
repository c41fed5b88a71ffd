"""Reads a form: panel by panel, and in each from the top down."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from ...text import tr
from ..actions import Action
from ..platform.events import ARROWS, Key
from ..scenes.form import Form
from ..scenes.result_form import ResultForm
from ..widgets.buttons import Button, Switch
from ..widgets.page import Page
from ..widgets.tiles import MapStop
from ..widgets.widget import Widget
from .controls import Focus, control_words
from .reader import Reader
from .words import labelled, phrases

_SHORT = 260
"""A page with no more letters than this is read out on arrival."""


class _Line(NamedTuple):
    words: str
    rect: pygame.Rect


class PageReader(Reader):
    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self._form = form
        self._focus = Focus(form.group)
        self._page: Page | None = None
        self._texts: list[_Line] = []
        self._section = ""
        self._stepped = False

    def lines(self) -> list[str]:
        page = self._form.page
        # The stops of the map wind about, so they are read together, in their own order.
        stops = [each.rect for each in page.widgets if isinstance(each, MapStop)]
        controls = [
            _Line(control_words(each), stops[0] if isinstance(each, MapStop) else each.rect)
            for each in page.widgets
        ]
        lines = _in_order(page, [*_texts(page), *controls])
        return [*self._name(page), *(line.words for line in lines)]

    def answer(self, key: Key, action: Action | None) -> list[str] | None:
        group = self._form.group
        if group.takes(key):  # choosing what is already chosen changes nothing, and must be heard
            self._stepped = type(group.focused) is Button and group.focused.chosen
        else:
            self._stepped = key.chord == "tab" or key.chord in ARROWS
        return super().answer(key, action)

    def news(self) -> list[str]:
        page, before, arriving = self._form.page, self._texts, self._page is None
        focus, self._stepped = self._focus.news(again=self._stepped), False
        if page is not self._page:
            self._page, self._texts = page, _in_order(page, _texts(page))
        if focus and (widget := self._form.group.focused):
            section, self._section = self._section, self._section_of(widget)
            new = self._section != section and self._section not in focus
            focus = phrases(self._section if new else None, focus)
        if arriving:
            return self._arrival(page, focus)
        if self._texts is before:
            return [focus]
        known = {line.words for line in before}
        return [focus, *(words for words in self._prose(page) if words not in known)]

    def _arrival(self, page: Page, focus: str) -> list[str]:
        prose = self._prose(page)
        if isinstance(self._form, ResultForm) or sum(map(len, prose)) <= _SHORT:
            return [*self._name(page), *prose, focus]
        more = tr("{key} reads the rest.", key=Action.READ_SCREEN.key_names[0])
        return [*self._name(page), focus, more]

    def _name(self, page: Page) -> list[str]:
        """A page with no heading goes by its first words, or else by its window's title."""
        name = page.name or ("" if page.texts else self._form.title)
        return [name] * bool(name)

    def _prose(self, page: Page) -> list[str]:
        """Less the titles over controls, which are said when the focus gets there."""
        sections = set(map(self._section_of, page.widgets))
        return [line.words for line in self._texts if line.words not in sections]

    def _section_of(self, widget: Widget) -> str:
        """What a sighted player takes the control to be about: the words beside or above it."""
        page, rect = self._form.page, widget.rect
        panel = _panel_of(page, rect)
        near = [line for line in self._texts if panel and _panel_of(page, line.rect) == panel]
        if getattr(widget, "bare", False):
            beside = (line for line in near if rect.top < line.rect.centery < rect.bottom)
            return next((line.words for line in beside), "")
        above = [line for line in near if line.rect.centery < rect.top]
        titled = above and any(above[-1].words == title.words for title in page.titles)
        return above[-1].words if titled and not isinstance(widget, Switch) else ""


def _texts(page: Page) -> list[_Line]:
    """Words that stand side by side in a panel make one line."""
    replaced = [each.rect for each in page.descriptions]
    drawn = [
        _Line(text.words, text.rect)
        for text in page.texts
        if text.words != page.name and not any(r.collidepoint(text.rect.center) for r in replaced)
    ]
    described = [
        _Line(labelled(words, value) if value else words, rect)
        for words, rect, value in page.descriptions
        if not any(other != rect and other.contains(rect) for other in replaced)
    ]
    lines = []
    for block in _blocks(page, (line for line in [*drawn, *described] if line.words.strip())):
        for row in _rows(block):
            words = phrases(*(line.words for line in row))
            lines.append(_Line(words, row[0].rect.unionall([line.rect for line in row])))
    return lines


def _in_order(page: Page, lines: Iterable[_Line]) -> list[_Line]:
    return [line for block in _blocks(page, lines) for row in _rows(block) for line in row]


def _panel_of(page: Page, rect: pygame.Rect) -> pygame.Rect | None:
    return next((panel for panel in page.panels[::-1] if panel.collidepoint(rect.center)), None)


def _blocks(page: Page, lines: Iterable[_Line]) -> list[list[_Line]]:
    """What lies above the panels, each panel title by title, and then the rest."""
    top = min((panel.top for panel in page.panels), default=0)
    blocks: dict[tuple[int, int], list[_Line]] = {}
    for line in lines:
        place = -1 if line.rect.centery < top else len(page.panels), 0
        if panel := _panel_of(page, line.rect):
            over = [
                (title.rect.left, title.rect.top, n)
                for n, title in enumerate(page.titles)
                if panel.collidepoint(title.rect.center)
                and title.rect.left <= line.rect.centerx
                and title.rect.top <= line.rect.centery
            ]
            place = page.panels.index(panel), max(over)[2] if over else -1
        blocks.setdefault(place, []).append(line)
    return [blocks[place] for place in sorted(blocks)]


def _rows(lines: list[_Line]) -> list[list[_Line]]:
    rows: list[list[_Line]] = []
    for line in sorted(lines, key=lambda line: line.rect.centery):
        first = rows[-1][0].rect if rows else None
        if first is None or line.rect.centery - first.centery > min(first.h, line.rect.h) * 0.3:
            rows.append([])
        rows[-1].append(line)
    return [sorted(row, key=lambda line: line.rect.left) for row in rows]
