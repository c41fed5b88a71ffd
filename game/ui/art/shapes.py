"""Smooth-edged plates, rings and badges. pygame's own rounded rectangles are jagged."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from .icons import icon
from .svg import trace
from .theme import Colour

Paint = tuple[int, ...]
"""A colour, with or without an opacity."""
CLEAR = (0, 0, 0, 0)
_BAND = 16


def draw_plate(
    size: tuple[int, int], radius: float, fill: Paint, edge: Paint = CLEAR, stroke: float = 1
) -> pygame.Surface:
    """A rounded rectangle. Only its corners are traced; the rest is stretched from them."""
    width, height = max(size[0], 1), max(size[1], 1)
    corner = int(max(radius, stroke)) + 1
    tile = _traced(
        min(width, 2 * corner + 1), min(height, 2 * corner + 1), radius, fill, edge, stroke
    )
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for x, wide, from_x, from_wide in _slices(width, tile.width):
        for y, high, from_y, from_high in _slices(height, tile.height):
            piece = tile.subsurface(from_x, from_y, from_wide, from_high)
            pygame.transform.scale(piece, (wide, high), surface.subsurface(x, y, wide, high))
    return surface


plate = lru_cache(maxsize=96)(draw_plate)
"""For the small plates that are drawn on every frame."""


def plate_bands(
    size: tuple[int, int], radius: float, fill: Paint, edge: Paint, stroke: float
) -> Iterator[tuple[pygame.Surface, int]]:
    """A plate in bands, each with its top. Fresh memory for all of a tall one is slow to get."""
    (width, height), corner = size, int(max(radius, stroke)) + 1
    short = draw_plate((width, min(height, 2 * corner + _BAND)), radius, fill, edge, stroke)
    if short.height >= height:
        yield short, 0
        return
    yield short.subsurface(0, 0, short.width, corner), 0
    for top in range(corner, height - corner, _BAND):
        yield short.subsurface(0, corner, short.width, min(_BAND, height - corner - top)), top
    yield short.subsurface(0, corner + _BAND, short.width, corner), height - corner


def disc(size: int, fill: Paint, edge: Paint = CLEAR, stroke: float = 1) -> pygame.Surface:
    return plate((size, size), size / 2, fill, edge, stroke)


@lru_cache(maxsize=16)
def badge(name: str, size: int, fill: Colour, ink: Colour) -> pygame.Surface:
    surface = disc(size, fill, ink, max(1, size / 18)).copy()
    symbol = icon(name, size - 2 * round(size * 0.17), ink)
    surface.blit(symbol, symbol.get_rect(center=(size // 2, size // 2)))
    return surface


@lru_cache(maxsize=4)
def halo(size: tuple[int, int], radius: int, reach: int, colour: Colour) -> pygame.Surface:
    """A soft glow that reaches beyond a rounded rectangle of this size."""
    surface = pygame.Surface((size[0] + 2 * reach, size[1] + 2 * reach), pygame.SRCALPHA)
    for inset in range(reach):
        opacity = round(235 * ((inset + 1) / reach) ** 2)
        ring = surface.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(surface, (*colour, opacity), ring, border_radius=radius + reach - inset)
    return surface


@lru_cache(maxsize=8)
def arrowhead(size: int, degrees: int, fill: Colour, edge: Colour) -> pygame.Surface:
    return _drawn(
        size,
        size,
        f'<path transform="scale({size / 24}) rotate({degrees} 12 12)" d="M22 12 5 4 8 12 5 20Z"'
        f' {_paint("fill", fill)} {_paint("stroke", edge)} stroke-linejoin="round"/>',
    )


@lru_cache(maxsize=4)
def bullseye(size: int, fill: Colour, ink: Colour) -> pygame.Surface:
    rings = zip((12, 10.8, 7.6, 5.2, 2.8), (ink, fill) * 3, strict=False)
    circles = (f'<circle cx="12" cy="12" r="{r}" {_paint("fill", paint)}/>' for r, paint in rings)
    return _drawn(size, size, f'<g transform="scale({size / 24})">{"".join(circles)}</g>')


@lru_cache(maxsize=2)
def warning(size: int) -> pygame.Surface:
    """A road sign: a triangle with an exclamation mark."""
    return _drawn(
        size,
        size,
        f'<g transform="scale({size / 24})" stroke-linejoin="round" stroke-linecap="round">'
        '<path d="M12 2.4 22.4 20.6H1.6Z" fill="#ffffff" stroke="#c81824" stroke-width="2.8"/>'
        '<path d="M12 9.4V13.8M12 17.2V17.3" stroke="#000000" stroke-width="2.4"/></g>',
    )


@lru_cache(maxsize=4)
def dashes(
    size: tuple[int, int], radius: float, ink: Paint, stroke: float, between: Paint = CLEAR
) -> pygame.Surface:
    """The broken outline of a rounded rectangle."""
    outline = (
        f'<rect x="{stroke / 2}" y="{stroke / 2}" width="{size[0] - stroke}" fill="none"'
        f' height="{size[1] - stroke}" rx="{radius}" stroke-width="{stroke}"'
    )
    broken = f'{outline} {_paint("stroke", ink)} stroke-dasharray="{size[0] / 13}"/>'
    return _drawn(*size, f"{outline} {_paint('stroke', between)}/>{broken}")


def _slices(length: int, tile: int) -> list[tuple[int, int, int, int]]:
    if length == tile:
        return [(0, length, 0, tile)]
    end = tile // 2
    return [(0, end, 0, end), (end, length - 2 * end, end, 1), (length - end, end, end + 1, end)]


@lru_cache(maxsize=32)
def _traced(
    width: int, height: int, radius: float, fill: Paint, edge: Paint, stroke: float
) -> pygame.Surface:
    inset = 0 if edge == CLEAR else stroke / 2
    return _drawn(
        width,
        height,
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{max(0, min(radius, width / 2, height / 2) - inset)}" stroke-width="{stroke}"'
        f" {_paint('fill', fill)} {_paint('stroke', edge)}/>",
    )


def _paint(part: str, paint: Paint) -> str:
    red, green, blue, opacity = (*paint, 255)[:4]
    return f'{part}="#{red:02x}{green:02x}{blue:02x}" {part}-opacity="{opacity / 255:.3f}"'


def _drawn(width: int, height: int, body: str) -> pygame.Surface:
    markup = f'<svg width="{max(width, 1)}" height="{max(height, 1)}">{body}</svg>'
    return trace(markup.encode())
