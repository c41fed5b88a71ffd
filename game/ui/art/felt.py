"""The cloth on the table."""

import random
from functools import cache

import pygame

from .theme import Theme

_LIGHT_SIZE = (32, 20)
_TILE = 192
_GRAIN = 6
"""The most that grain adds to a colour channel."""


def felt(size: tuple[int, int], theme: Theme) -> pygame.Surface:
    """An opaque table, lit from above its middle."""
    width, height = max(size[0], 1), max(size[1], 1)
    if theme.high_contrast:
        plain = pygame.Surface((width, height))
        plain.fill(theme.felt)
        return plain
    cloth = pygame.transform.scale(_light(theme), (width, height))
    grain = _grain()
    for y in range(0, height, _TILE):
        for x in range(0, width, _TILE):
            cloth.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return cloth


@cache
def _light(theme: Theme) -> pygame.Surface:
    columns, rows = _LIGHT_SIZE
    light = pygame.Surface(_LIGHT_SIZE)
    middle = pygame.Color(theme.felt)
    for y in range(rows):
        for x in range(columns):
            away = (x / (columns - 1) - 0.5) ** 2 * 1.7 + (y / (rows - 1) - 0.4) ** 2 * 1.6
            light.set_at((x, y), middle.lerp(theme.felt_edge, min(away, 1)))
    return pygame.transform.smoothscale(light, (320, 200))


@cache
def _grain() -> pygame.Surface:
    noise = random.Random(0).randbytes(_TILE * _TILE)
    speckled = pygame.image.frombytes(noise, (_TILE, _TILE), "P")
    speckled.set_palette([(level * _GRAIN // 255,) * 3 for level in range(256)])
    tile = pygame.Surface((_TILE, _TILE))
    tile.blit(speckled, (0, 0))
    return tile
