"""One frame of the table as lists of images, so that any part of it can be drawn alone."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

import pygame

from ..art.felt import Felt
from .marks import Piece

_MOST_PIXELS_KEPT = 2560 * 1600
_ALIGNMENT = 16
"""Rows that begin and end at multiples of this many pixels are copied a third faster."""


class Backdrop:
    """The felt, and what lies still on it.

    A finished copy makes redrawing a part three times faster. None is made until a part is
    wanted, which spares a window that is being resized, nor where it would be too large to keep.
    """

    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        self._pieces: list[Piece] = []
        self._copy: pygame.Surface | None = None

    def lay(self, pieces: list[Piece]) -> set[Piece]:
        """Returns what has come or gone."""
        changed, self._pieces = set(pieces).symmetric_difference(self._pieces), pieces
        if self._copy:
            for patch in patches(changed):
                self._copy.set_clip(patch)
                self._compose(self._copy)
        return changed

    def draw(self, surface: pygame.Surface) -> None:
        """Within the surface's clip."""
        width, height = size = self._felt.size
        partly = surface.get_clip() != surface.get_rect()
        if partly and not self._copy and width * height <= _MOST_PIXELS_KEPT:
            self._copy = pygame.Surface(size)
            self._compose(self._copy)
        if self._copy:
            surface.blit(self._copy)
        else:
            self._compose(surface)

    def restore(self, surface: pygame.Surface, parts: list[pygame.Rect]) -> None:
        """Many parts at once."""
        if self._copy:
            surface.blits([(self._copy, part, part) for part in parts], doreturn=False)
            return
        for part in parts:
            surface.set_clip(part)
            self.draw(surface)
        surface.set_clip(None)

    def _compose(self, surface: pygame.Surface) -> None:
        self._felt.draw(surface)
        surface.fblits(self._pieces)


class Layers(NamedTuple):
    backdrop: Backdrop
    repainted: set[Piece]
    """What has come or gone in the backdrop since the last frame."""
    low: list[Piece]
    high: list[Piece]
    """What is in the air, and goes over the sidebar and the notice too."""


def outlines(pieces: Iterable[Piece]) -> list[pygame.Rect]:
    return [pygame.Rect(at, image.size) for image, at in pieces]


def flattened(pieces: list[Piece]) -> Piece:
    """One image that is quick to draw, and looks the same as all of these."""
    rects = outlines(pieces)
    whole = rects[0].unionall(rects)
    flat = pygame.Surface(whole.size, pygame.SRCALPHA)
    flat.fblits([(image, (x - whole.x, y - whole.y)) for image, (x, y) in pieces])
    flat.set_alpha(255, pygame.RLEACCEL)  # its opaque runs are then simply copied
    return flat, whole.topleft


def patches(pieces: Iterable[Piece]) -> list[pygame.Rect]:
    """A few rectangles that cover all of these, and do not overlap."""
    rects, found = outlines(pieces), list[pygame.Rect]()
    # A card that moves comes four times: it and its shadow, where they were and where they are.
    if rects and 4 * _area(whole := rects[0].unionall(rects)) <= sum(map(_area, rects)):
        return [_aligned(whole)]
    while rects:
        patch = _aligned(rects.pop())
        while touched := patch.collideobjectsall(rects + found):
            apart = [
                [rect for rect in each if not patch.colliderect(rect)] for each in (rects, found)
            ]
            patch, (rects, found) = _aligned(patch.unionall(touched)), apart
        found.append(patch)
    return found


def strips(rects: list[pygame.Rect], area: pygame.Rect, height: int) -> list[pygame.Rect]:
    """Like `patches`, but in rows, so that they follow a ring and leave out its middle."""
    found: list[pygame.Rect] = []
    rects.sort(key=attrgetter("left"))
    for top in range(area.top, area.bottom, height):
        row, runs = area.clip(area.left, top, area.width, height), list[pygame.Rect]()
        for rect in row.collideobjectsall(rects):
            if runs and rect.left < runs[-1].right + 2 * _ALIGNMENT:
                runs[-1].union_ip(rect)
            else:
                runs.append(rect.copy())
        found += [_aligned(run).clip(row) for run in runs]
    return found


def _area(rect: pygame.Rect) -> int:
    return rect.width * rect.height


def _aligned(rect: pygame.Rect) -> pygame.Rect:
    left = rect.left - rect.left % _ALIGNMENT
    return pygame.Rect(left, rect.top, rect.right - left + -rect.right % _ALIGNMENT, rect.height)
