"""The panel at the foot of the columns. It says something, offers actions, and blocks nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pygame

from ...text import tr_n
from ..actions import Action
from ..art import text
from ..art.icons import icon, picture
from ..art.shapes import CLEAR, disc, draw_plate
from ..art.theme import Theme
from ..widgets.buttons import Button
from ..widgets.widget import FINGER
from .frame import Frame


class StarsInReach(NamedTuple):
    """The stars that a puzzle can still earn."""

    made: str
    stars: int
    terms: str


class Notice(NamedTuple):
    text: str
    offers: tuple[Action, ...] = ()
    """The first is the one suggested."""
    title: str = ""
    """A notice with a title is the main thing on the screen, and is set larger."""
    least_height: float = 0
    """In lines of type. The words then stand at the top."""
    picture: str = ""
    icon: str = ""
    moves: tuple[int, int] | None = None
    """How many are left, and the limit."""
    reach: StarsInReach | None = None
    stars: int | None = None
    """Earned, of three."""
    unlit: int = 0
    """Of those, how many have yet to appear."""


class Panel(NamedTuple):
    rect: pygame.Rect
    image: pygame.Surface
    buttons: list[Button]


def notice_panel(notice: Notice, frame: Frame, theme: Theme, act: Callable[[Action], Any]) -> Panel:
    em = frame.type_size * (1.12 if notice.title else 1)
    pad, gap, high, size = (
        round(em * 0.7),
        round(em * 0.4),
        round(frame.type_size * FINGER),
        em * 0.9,
    )
    width = frame.columns.width - 2 * frame.margin
    emblem = _emblem(notice, em, theme)
    counter = _counter(*notice.moves, em, theme) if notice.moves else None
    counter = _reach(notice.reach, em, theme) if notice.reach else counter
    left = pad + (emblem.width + pad if emblem else gap // 2)
    room = width - left - pad - (counter.width + pad if counter else 0)

    labels = [action.label_with_key for action in notice.offers]
    widths = [text.font(round(size), "Bold").size(label)[0] + round(em * 1.3) for label in labels]
    rows = _rows(widths, room, gap)
    strip = sum(widths) + gap * len(widths)
    one_line = not notice.title and text.font(round(em)).size(notice.text)[0] < room - strip - em
    beside = strip < room * 0.4 or one_line
    words_room = room - strip * beside
    lines = [text.paragraph(notice.text, em, theme.text, words_room)] if notice.text else []
    if notice.title:
        scale = 1.2 if notice.text else 1.6
        lines.insert(0, text.line(notice.title, em * scale, theme.accent, "Bold", words_room))
    words_high = sum(line.height for line in lines)
    body = max(words_high, high) if beside else words_high + len(rows) * (gap + high)
    height = max(body, *(each.height if each else 0 for each in (emblem, counter)))
    height = max(height, round(notice.least_height * em) + body * bool(notice.least_height))

    rect = pygame.Rect(0, 0, width, height + 2 * pad)
    rect.midbottom = frame.columns.midbottom
    image = draw_plate(rect.size, em * 0.7, theme.panel, theme.panel_edge, em / 12)
    if emblem:
        image.blit(emblem, emblem.get_rect(midleft=(pad, rect.height // 2)))
    if counter:
        image.blit(counter, counter.get_rect(midright=(width - pad, rect.height // 2)))
    top = pad + (0 if notice.least_height else (height - body) // 2)
    y = top + (body - words_high) // 2 * beside
    for line in lines:
        image.blit(line, (left, y))
        y += line.height

    buttons: list[Button] = []
    y = rect.top + (top + (body - high) // 2 if beside else y + gap)
    for indices in rows:
        x = rect.left + left + (room - strip + gap if beside else 0)
        for n in indices:
            box, press = pygame.Rect(x, y, widths[n], high), partial(act, notice.offers[n])
            buttons.append(Button(box, labels[n], size, press, primary=not n))
            x += widths[n] + gap
        y += high + gap
    return Panel(rect, image, buttons)


def _rows(widths: list[int], room: int, gap: int) -> list[list[int]]:
    """Buttons that do not fit in one row go on to the next."""
    rows: list[list[int]] = []
    used = room
    for index, width in enumerate(widths):
        if used + width > room:
            rows.append([])
            used = 0
        rows[-1].append(index)
        used += width + gap
    return rows


def _emblem(notice: Notice, em: float, theme: Theme) -> pygame.Surface | None:
    if notice.stars is not None:
        return _stars(notice.stars - notice.unlit, round(em * 2.6))
    if notice.picture:
        return picture(notice.picture, round(em * 5.6))
    return icon(notice.icon, round(em * 2.3), theme.accent) if notice.icon else None


def _stars(lit: int, size: int) -> pygame.Surface:
    stars = [picture("star" if n < lit else "star-empty", size) for n in range(3)]
    image = pygame.Surface((3 * stars[0].width, size), pygame.SRCALPHA)
    image.fblits([(star, (n * stars[0].width, 0)) for n, star in enumerate(stars)])
    return image


def _reach(reach: StarsInReach, em: float, theme: Theme) -> pygame.Surface:
    rows = (
        text.line(reach.made, em * 1.1, theme.text, "Black"),
        _stars(reach.stars, round(em * 1.1)),
        text.line(reach.terms, em * 0.8, theme.text),
    )
    width, y = max(each.width for each in rows), 0
    image = pygame.Surface((width, sum(each.height for each in rows)), pygame.SRCALPHA)
    for each in rows:
        image.blit(each, each.get_rect(midtop=(width // 2, y)))
        y += each.height
    return image


def _counter(left: int, limit: int, em: float, theme: Theme) -> pygame.Surface:
    """The moves that are left, in words and as beads."""
    words = tr_n("{count} move left", "{count} moves left", left)
    line = text.line(words, em * 1.35, theme.text if left else theme.bad, "Black")
    across = 2 * round(em * (0.5 if limit < 7 else 0.36))
    pitch = across + round(em * 0.25)
    width = max(line.width, pitch * limit)
    image = pygame.Surface((width, line.height + pitch), pygame.SRCALPHA)
    image.blit(line, line.get_rect(midtop=(width // 2, 0)))
    for n in range(limit):
        fill, edge = (theme.accent, CLEAR) if n < left else (CLEAR, theme.muted)
        x = (width - pitch * limit + pitch - across) // 2 + n * pitch
        image.blit(disc(across, fill, edge, em / 10), (x, image.height - across))
    return image
