"""The panel at the foot of the columns. It says something, offers actions, and blocks nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pygame

from ..actions import ACTIONS
from ..art import text
from ..art.shapes import draw_plate
from ..art.theme import Theme
from ..widgets.buttons import Button
from .frame import Frame


class Notice(NamedTuple):
    text: str
    offers: tuple[str, ...] = ()
    """Actions; the first is the one suggested."""
    title: str = ""
    """A notice with a title is the main thing on the screen, and is set larger."""
    brief: bool = False
    """It may lie over the lower part of a last card, since the columns would jump too often."""
    least_height: float = 0
    """In lines of type."""


class NoticePanel:
    def __init__(self, notice: Notice, frame: Frame, theme: Theme, act: Callable[[str], Any]):
        em = frame.type_size * (1.25 if notice.title else 1)
        pad, gap, high = round(em * 0.7), round(em * 0.4), round(em * 2.1)
        room = frame.columns.width - 2 * frame.margin - 2 * pad
        labels = [f"{ACTIONS[name].label} ({ACTIONS[name].key_names[0]})" for name in notice.offers]
        size = em * 0.92
        widths = [
            text.font(round(size), "Bold").size(label)[0] + round(em * 1.4) for label in labels
        ]
        if sum(widths) + gap * len(widths) > room:
            widths = [w * (room - gap * len(widths)) // sum(widths) for w in widths]
        strip = sum(widths) + gap * len(widths)
        beside = (
            strip < room * 0.42 or text.font(round(em)).size(notice.text)[0] < room - strip - em
        )
        lines = [text.paragraph(notice.text, em, theme.text, room - (strip + gap) * beside)]
        if notice.title:
            lines.insert(0, text.line(notice.title, em * 1.1, theme.accent, "Bold"))
        words_high = sum(line.height for line in lines)
        height = max(words_high, high) if beside else words_high + gap + high
        height = max(height, round(notice.least_height * em))
        self.rect = pygame.Rect(0, 0, room + 2 * pad, height + 2 * pad)
        self.rect.midbottom = frame.columns.midbottom
        self.image = draw_plate(self.rect.size, em * 0.7, theme.panel, theme.panel_edge, em / 12)
        y = pad + ((height - words_high) // 2 if beside and not notice.least_height else 0)
        for line in lines:
            self.image.blit(line, (pad + gap // 2, y))
            y += line.height
        x = self.rect.right - pad - strip + gap
        y = self.rect.centery - high // 2 if beside else self.rect.bottom - pad - high
        self.buttons: list[Button] = []
        for name, label, width in zip(notice.offers, labels, widths, strict=True):
            rect, first = pygame.Rect(x, y, width, high), not self.buttons
            self.buttons.append(Button(rect, label, size, partial(act, name), primary=first))
            x += width + gap
