"""Below the foundations: which game this is, its figures, and the toolbar."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import pygame

from ..actions import ACTIONS
from ..art import text
from ..art.icons import icon, picture
from ..art.theme import Colour, Theme
from ..widgets.buttons import Button
from .frame import Frame

_ACROSS = 4


class Status(NamedTuple):
    title: str
    subtitle: str
    figures: tuple[tuple[str, str], ...] = ()
    verdict: tuple[str, str, Colour] | None = None
    """An icon, a word and their colour."""


def toolbar(frame: Frame, enabled: Mapping[str, bool], act: Callable[[str], Any]) -> list[Button]:
    """Rows of buttons at the foot of the sidebar. Those of a short row share its width."""
    inner, gap, height = _inner(frame), max(3, round(frame.unit * 0.035)), _button_height(frame)
    names = list(enabled)
    rows = [names[first : first + _ACROSS] for first in range(0, len(names), _ACROSS)]
    buttons = []
    for below, row in enumerate(rows):
        pitch = (inner.width + gap) / len(row)
        top = inner.bottom + gap - (len(rows) - below) * height
        for across, name in enumerate(row):
            action = ACTIONS[name]
            rect = pygame.Rect(inner.left + round(across * pitch), top, pitch - gap, height - gap)
            label, size = action.short or action.label, max(11, frame.unit * 0.108)
            button = Button(rect, label, size, partial(act, name), action.icon, stacked=True)
            button.tip, button.enabled = action.tip, enabled[name]
            buttons.append(button)
    return buttons


def status_area(frame: Frame, floor: int) -> pygame.Rect:
    """Between the last of the sidebar's piles and `floor`."""
    inner, top = _inner(frame), frame.panel.top
    return pygame.Rect(inner.left, top, inner.width, floor - top)


def draw_status(
    surface: pygame.Surface, inner: pygame.Rect, unit: int, theme: Theme, status: Status
) -> None:
    top, floor = inner.top, inner.bottom
    em = min(max(15.0, unit * 0.17), (floor - top) / 5.3)
    height = em * (4.8 if status.figures else 2.5)
    y = (top + floor - height) / 2

    def put(image: pygame.Surface, x: float, line: float) -> None:
        surface.blit(image, image.get_rect(center=(x, y + line * em)))

    ornament = picture("flourish", inner.width // 7)
    if floor - top > height + 2.6 * ornament.height:
        put(ornament, inner.centerx, -0.75 * ornament.height / em + 0.6)
        y += ornament.height * 0.2 + em * 0.6
    put(text.line(status.title, em * 1.08, theme.accent, "Bold", inner.width), inner.centerx, 0.6)
    room, middle = inner.width, inner.centerx
    if status.verdict:
        name, word, colour = status.verdict
        words, symbol = text.line(word, em * 0.8, colour, "Bold"), icon(name, round(em), colour)
        put(words, inner.right - em * 0.2 - words.width / 2, 1.75)
        put(symbol, inner.right - em * 0.9 - words.width, 1.75)
        room -= round(words.width + em * 1.7)
        middle = inner.left + room // 2
    put(text.line(status.subtitle, em * 0.8, theme.muted, "Regular", room), middle, 1.75)
    for index, (label, value) in enumerate(status.figures):
        width = inner.width / len(status.figures)
        middle_of_figure = inner.left + width * (index + 0.5)
        put(text.line(value, em * 1.25, theme.text, "Bold", width - 4), middle_of_figure, 3.15)
        put(text.line(label, max(11, em * 0.68), theme.muted), middle_of_figure, 4.2)


def _inner(frame: Frame) -> pygame.Rect:
    return frame.sidebar.inflate(-2 * round(frame.unit * 0.06), -2 * round(frame.unit * 0.07))


def _button_height(frame: Frame) -> int:
    return round(max(frame.unit * 0.44, min(frame.sidebar.height * 0.076, frame.unit * 0.6)))
