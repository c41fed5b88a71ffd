"""The cloth on the table."""

import random
from functools import cache

import pygame

from . import svg
from .theme import Theme

_LIGHT_SIZE = (32, 20)
_GRAIN, _PATTERN = 5, 6
"""The most that each takes from a colour channel. Nothing lightens, so text keeps its contrast."""


def felt(size: tuple[int, int], theme: Theme) -> pygame.Surface:
    """An opaque table, lit from above its middle."""
    width, height = max(size[0], 1), max(size[1], 1)
    if theme.high_contrast:
        plain = pygame.Surface((width, height))
        plain.fill(theme.felt)
        return plain
    cloth = pygame.transform.scale(_light(theme), (width, height))
    # The pattern grows with the window in a few steps, so that resizing seldom draws a new tile.
    tile = 48 * min(max(round(height / 220), 3), 8)
    weave = _weave(tile)
    for y in range(0, height, tile):
        for x in range(width // 2 % tile - tile, width, tile):
            cloth.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return cloth


@cache
def _light(theme: Theme) -> pygame.Surface:
    columns, rows = _LIGHT_SIZE
    light = pygame.Surface(_LIGHT_SIZE)
    middle = pygame.Color(theme.felt)
    for y in range(rows):
        for x in range(columns):
            away = (x / (columns - 1) - 0.5) ** 2 * 1.7 + (y / (rows - 1) - 0.42) ** 2 * 1.6
            light.set_at((x, y), middle.lerp(theme.felt_edge, min(away**1.25 * 1.1, 1)))
    return pygame.transform.smoothscale(light, (320, 200))


@cache
def _weave(size: int) -> pygame.Surface:
    """A square of grain and pattern, as the amount of light that they take away."""
    grain = pygame.image.frombytes(random.Random(0).randbytes(size * size), (size, size), "P")
    grain.set_palette([(level * _GRAIN // 255,) * 3 for level in range(256)])
    weave = pygame.Surface((size, size))
    weave.blit(grain, (0, 0))
    pattern = svg.render("art/felt", (size, size), (_PATTERN, _PATTERN, _PATTERN))
    weave.blit(pattern, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return weave
