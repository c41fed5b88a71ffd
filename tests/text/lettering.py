"""Follows each piece of text from the font to the screen, through any surfaces in between."""

import sys
from contextlib import contextmanager
from functools import cache
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame

from game.ui.art import shapes, text
from game.ui.board import layers
from game.ui.widgets import page

READABLE = 11
_font = text.font


class Mark(NamedTuple):
    rect: pygame.Rect
    words: str = ""
    """Empty for a plate: a panel, a button or a bar."""
    size: int = 0
    cut: bool = False


class Traced(pygame.Surface):
    marks = ()

    def __init__(self, *arguments):
        super().__init__(*arguments)
        maker = sys._getframe(1)
        if maker.f_code is shapes.draw_plate.__code__ and maker.f_locals["fill"] != shapes.CLEAR:
            self.marks = (Mark(self.get_rect()),)

    def blit(self, source, at=(0, 0), area=None, special_flags=0):
        self._take(source, (at[0] - area[0], at[1] - area[1]) if area else at)
        return super().blit(source, at, area, special_flags)

    def fblits(self, pieces, *flags):
        pieces = list(pieces)
        for source, at in pieces:
            self._take(source, at)
        super().fblits(pieces, *flags)

    def copy(self):
        return self._passed_to(super().copy(), (0, 0))

    def subsurface(self, *area):
        return self._passed_to(super().subsurface(*area), pygame.Rect(*area).topleft)

    def _passed_to(self, other, corner):
        other._take(self, (-corner[0], -corner[1]))
        return other

    def _take(self, source, at):
        for mark in getattr(source, "marks", ()):
            rect = mark.rect.move(at[0], at[1])
            cut = mark.cut or not self.get_rect().contains(rect)
            if mark.words or not cut:  # a slice of a plate is no panel
                self.marks = (*self.marks, mark._replace(rect=rect, cut=cut))


class _Font:
    def __init__(self, size, weight="Regular"):
        self._font, self._size = _font(size, weight), size

    def __getattr__(self, name):
        return getattr(self._font, name)

    def render(self, words, *style, wraplength=0):
        plain = self._font.render(words, *style, wraplength=wraplength)
        image = Traced(plain.size, pygame.SRCALPHA)
        image.blit(plain)
        if words.strip():
            widest = max(self._font.size(word)[0] for word in words.split(" "))
            broken = 0 < wraplength < widest
            image.marks = (Mark(plain.get_bounding_rect(64), words, self._size, broken),)
        return image


@contextmanager
def tracing():
    def forget():
        for kept in (text.line, text.paragraph, shapes.plate):
            kept.cache_clear()

    forget()
    with (
        patch("pygame.Surface", Traced),
        patch.object(text, "font", cache(_Font)),
        # A kept copy of the table would hold the marks of what has been painted over.
        patch.object(layers, "_MOST_PIXELS_KEPT", 0),
        patch.object(page, "_bare_felt", lambda appearance: appearance.felt().whole()),
        patch.object(page, "_clear_sheet", lambda size: Traced(size, pygame.SRCALPHA)),
        # In bands, it would not be known for a panel.
        patch.object(page, "plate_bands", lambda *looks: [(shapes.draw_plate(*looks), 0)]),
    ):
        yield
    forget()


def drawn(scene):
    """The scene's picture, whose `marks` are its texts and plates in the order of drawing."""
    screen = Traced(scene.context.appearance.size)
    scene.arrange()
    scene.snapshot()
    scene.details()
    scene.draw(screen, 0, only_motion=False)
    return screen


def faults(marks, frames=()):
    """`frames` are further areas that a text must not straddle."""
    texts = [mark for mark in marks if mark.words]
    for index, mark in enumerate(marks):
        if not mark.words:
            continue
        if mark.size < READABLE:
            yield f"{mark.words!r} shrinks to {mark.size} px"
        if mark.cut:
            yield f"{mark.words!r} is clipped"
        beneath = [*frames, *(each.rect for each in marks[:index] if not each.words)]
        if any(each.colliderect(mark.rect) and not each.contains(mark.rect) for each in beneath):
            yield f"{mark.words!r} leaves its panel or button"
        if any(each.rect.colliderect(mark.rect) for each in marks[index:] if not each.words):
            yield f"{mark.words!r} is covered"
    for one, other in combinations(texts, 2):
        if one.rect.colliderect(other.rect):
            yield f"{one.words!r} overlaps {other.words!r}"
