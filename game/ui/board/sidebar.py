"""Below the foundations: which game this is, its figures, and a few buttons."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

import pygame

from ...play.wording import listed
from ..actions import Action
from ..art import text
from ..art.icons import icon
from ..art.shapes import CLEAR, plate
from ..art.theme import Colour, Theme
from ..widgets.buttons import Button
from ..widgets.widget import FINGER
from .frame import Frame
from .marks import Piece

_SMALLEST_TYPE = 11


class Meter(NamedTuple):
    label: str
    filled: int
    size: int
    value: str


class Status(NamedTuple):
    title: str
    labels: tuple[str, ...]
    figures: tuple[tuple[str, str], ...] = ()
    meter: Meter | None = None
    headline: tuple[str, Colour] | None = None
    """One figure that must be read at a glance."""
    remark: tuple[str, str, Colour] | None = None
    """An icon, some words and their colour."""


class Toolbar(NamedTuple):
    """Its rows, from the top."""

    large: tuple[Action, ...] = ()
    named: tuple[tuple[Action, ...], ...] = ()
    icons: tuple[Action, ...] = ()
    foot: tuple[Action, ...] = ()
    """What ends a game goes here, far from Undo."""


def buttons_of(
    toolbar: Toolbar, frame: Frame, usable: Collection[Action], act: Callable[[Action], Any]
) -> list[Button]:
    """At the foot of the sidebar. The buttons of a row share its width."""
    panel, em = frame.panel, frame.type_size
    gap, low = max(4, round(em * 0.28)), round(min(em * FINGER, panel.height * 0.125))
    rows = [
        (toolbar.large, round(low * 1.4)),
        *((row, low) for row in toolbar.named),
        (toolbar.icons, round(low * 1.1)),
        (toolbar.foot, low),
    ]
    rows = [(row, height) for row, height in rows if row]
    top, buttons = panel.bottom + gap - sum(height + gap for _, height in rows), []
    for row, height in rows:
        pitch = (panel.width + gap) / len(row)
        worded = row is toolbar.icons and all(_fits(each.brief, pitch - gap) for each in row)
        for across, action in enumerate(row):
            rect = pygame.Rect(panel.left + round(across * pitch), top, pitch - gap, height)
            large = row is toolbar.large
            button = Button(
                rect, action.label, em * (1.05 if large else 0.92), partial(act, action)
            )
            button.stacked, button.bare = large, row is toolbar.icons
            button.icon, button.tip, button.enabled = action.icon, action.tip, action in usable
            button.brief = action.brief if worded else ""
            if row is toolbar.foot:
                button.icon = ""  # the words need the room
            buttons.append(button)
        top += height + gap
    return buttons


def _fits(word: str, width: float) -> bool:
    return text.font(_SMALLEST_TYPE, "Semibold").size(word)[0] <= int(width) - 4


def status_pieces(area: pygame.Rect, size: float, theme: Theme, status: Status) -> list[Piece]:
    """The lines share out the height, in type no larger than `size`."""
    subtitles = _broken(status.labels, area.width, max(12, size * 0.7))
    heights = [
        1.35,
        1.15 * len(subtitles),
        2.9 * bool(status.headline),
        2.45 * bool(status.figures),
    ]
    heights += [1.45 * bool(status.meter), 1.3 * bool(status.remark)]
    em = min(size, area.height / (sum(heights) + 0.3))
    air = min(em * 0.4, (area.height - em * sum(heights)) / 5)
    y = area.centery - (em * sum(heights) + air * sum(map(bool, heights[2:]))) / 2
    lines = []
    for index, height in enumerate(heights):
        y += air * (index > 1 and height > 0)
        lines.append(pygame.Rect(area.left, y, area.width, height * em))
        y += height * em
    centred = _pieces(lines, em, theme, status, subtitles)
    return [(image, image.get_rect(center=centre).topleft) for image, centre in centred]


def _broken(labels: tuple[str, ...], width: int, size: float) -> list[str]:
    """In two lines, where one would be too small to read."""
    if len(labels) < 2 or text.font(round(size)).size(listed(*labels))[0] <= width:
        return [listed(*labels)]
    half = (len(labels) + 1) // 2
    return [listed(*labels[:half]), listed(*labels[half:])]


def _pieces(
    lines: list[pygame.Rect], em: float, theme: Theme, status: Status, subtitles: list[str]
) -> Iterator[tuple[pygame.Surface, tuple[float, float]]]:
    title, subtitle, headline, figures, meter, remark = lines
    small = max(12, em * 0.8)
    yield text.line(status.title, em * 1.08, theme.accent, "Bold", title.width), title.center
    for index, words in enumerate(subtitles):
        y = subtitle.top + subtitle.height * (index + 0.5) // len(subtitles)
        yield text.line(words, small, theme.muted, "Regular", title.width), (subtitle.centerx, y)
    if status.headline:
        yield text.line(status.headline[0], em * 2.8, status.headline[1], "Black"), headline.center
    for index, (label, value) in enumerate(status.figures):
        width = figures.width / len(status.figures)
        x = figures.left + width * (index + 0.5)
        yield text.line(value, em * 1.3, theme.text, "Bold", width - 4), (x, figures.top + em * 0.8)
        yield (
            text.line(label, max(12, em * 0.7), theme.muted, fit=width),
            (x, figures.top + em * 1.9),
        )
    if status.meter:
        yield from _meter(meter.inflate(-em * 0.4, 0), em, theme, status.meter)
    if status.remark:
        name, words, colour = status.remark
        symbol = icon(name, round(em), colour)
        line = text.line(words, small, colour, "Bold", remark.width - em * 1.4)
        yield symbol, (remark.centerx - line.width / 2 - em * 0.15, remark.centery)
        yield line, (remark.centerx + em * 0.65, remark.centery)


def _meter(
    area: pygame.Rect, em: float, theme: Theme, meter: Meter
) -> Iterator[tuple[pygame.Surface, tuple[float, float]]]:
    label = text.line(meter.label, max(12, em * 0.75), theme.muted)
    value = text.line(meter.value, em * 1.15, theme.accent, "Black")
    yield label, (area.left + label.width / 2, area.centery)
    yield value, (area.right - value.width / 2, area.centery)
    left, right = area.left + label.width + em * 0.4, area.right - em * 1.6
    pitch, high = (right - left) / meter.size, 2 * round(em * 0.3)
    for n in range(meter.size):
        fill, edge = (theme.accent, CLEAR) if n < meter.filled else (theme.button, theme.panel_edge)
        segment = plate((round(pitch - em * 0.2), high), high / 2, fill, edge)
        yield segment, (left + pitch * (n + 0.5), area.centery)
