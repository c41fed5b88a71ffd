"""The cloth on the table."""

import random
from collections.abc import Callable
from functools import lru_cache

import pygame

from . import svg
from .theme import Colour, Theme

_GRAIN, _PATTERN = 5, 6
"""The most that each takes from a colour channel. Nothing lightens, so text keeps its contrast."""
_SHADES = 128
_SHARPEST = 400
"""Taller scenery is traced at this height and scaled, which is quicker and softens it."""


class Felt:
    """Lit from above its middle.

    It is kept as one band across, and the shade that falls on each band further up or down,
    since the whole cloth would take 32 MiB at 4K.
    """

    def __init__(
        self, size: tuple[int, int], theme: Theme, shaded: bool = True, scenery: str = ""
    ) -> None:
        """Unless it is `shaded` towards its top and foot, it is drawn in half the time.

        `scenery` names one of assets/art/scenery, to lie along its foot.
        """
        width, height = self.size = max(size[0], 1), max(size[1], 1)
        # The pattern grows with the window in a few steps, so that resizing seldom draws a new one.
        tile = 48 * min(max(round(height / 220), 3), 8)
        self._band = pygame.Surface((width, tile))
        self._band.fill(theme.felt)
        self._shade = None
        self._foot = pygame.Surface((width, 0))
        if theme.high_contrast:
            return
        across, down = _shades(theme)
        self._shade = pygame.transform.scale(down, (tile // 3, height)) if shaded else None
        sides = pygame.transform.scale(across, (width, 16))
        darken = [(sides, (0, y)) for y in range(0, tile, sides.height)]
        darken += [(_weave(tile), (x, 0)) for x in range(width // 2 % tile - tile, width, tile)]
        self._band.fblits(darken, pygame.BLEND_RGB_SUB)
        if scenery:
            self._foot = self._with_scenery(f"art/scenery/{scenery}")

    def draw(self, surface: pygame.Surface) -> None:
        """Covers the surface, within its clip."""
        clip, band, shade = surface.get_clip(), self._band, self._shade
        horizon = self.size[1] - self._foot.height
        for y in range(clip.top - clip.top % band.height, min(clip.bottom, horizon), band.height):
            surface.blit(band, (0, y))
            if shade:  # band by band, while the pixels are still in the processor's cache
                part = shade.subsurface(shade.get_rect().clip(0, y, shade.width, band.height))
                places = range(clip.left, clip.right, shade.width)
                surface.fblits([(part, (x, y)) for x in places], pygame.BLEND_RGB_SUB)
        surface.blit(self._foot, (0, horizon))

    def whole(self) -> pygame.Surface:
        """A new surface, which is the caller's to draw on."""
        surface = pygame.Surface(self.size)
        self.draw(surface)
        return surface

    def _with_scenery(self, name: str) -> pygame.Surface:
        """The foot of the cloth, opaque, so that it costs no more to draw than the rest."""
        (width, height), aspect = self.size, svg.aspect(name)
        high = round(max(width / aspect, height * 0.55, 1))
        traced = min(high, _SHARPEST)
        picture = svg.render(name, (round(traced * aspect), traced))
        picture = pygame.transform.smoothscale(picture, (max(width, round(high * aspect)), high))
        cloth = self.whole()
        area = cloth.blit(picture, picture.get_rect(midbottom=cloth.get_rect().midbottom))
        return cloth.subsurface(area).copy()


@lru_cache(maxsize=1)
def _shades(theme: Theme) -> tuple[pygame.Surface, pygame.Surface]:
    """The light that is lost from left to right, and from top to bottom."""
    fall = [light - dark for light, dark in zip(theme.felt, theme.felt_edge, strict=True)]

    def ramp(size: tuple[int, int], lost: Callable[[float], float]) -> pygame.Surface:
        shares = [lost(n / (_SHADES - 1)) for n in range(_SHADES)]
        shade = pygame.Surface(size)
        levels = bytes(round(share * channel) for share in shares for channel in fall)
        shade.blit(pygame.image.frombytes(levels, size, "RGB"))
        return shade

    return (
        ramp((_SHADES, 1), lambda x: abs(x - 0.5) ** 2.2 * 2),
        ramp((1, _SHADES), lambda y: abs(y - 0.42) ** 2.2 * 1.8),
    )


@lru_cache(maxsize=2)
def _weave(size: int) -> pygame.Surface:
    """A square of grain and pattern, as the amount of light that they take away."""
    grain = pygame.image.frombytes(random.Random(0).randbytes(size * size), (size, size), "P")
    grain.set_palette([(level * _GRAIN // 255,) * 3 for level in range(256)])
    weave = pygame.Surface((size, size))
    weave.blit(grain, (0, 0))
    ink: Colour = (_PATTERN, _PATTERN, _PATTERN)
    weave.blit(svg.render("art/felt", (size, size), ink), special_flags=pygame.BLEND_RGB_ADD)
    return weave
