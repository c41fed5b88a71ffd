"""Turns the drawings in assets/ into surfaces."""

import io
import re
from functools import cache
from pathlib import Path

import pygame

from .disk_cache import cached
from .theme import Colour

ASSETS = Path(__file__).parents[3] / "assets"
_COSTLY = 4000
"""A drawing of this many characters takes longer to trace than to read from the disk."""


@cache
def _read(name: str) -> tuple[float, float, str]:
    """A drawing's width and height in its own units, and everything after its opening tag."""
    opening, _, body = (ASSETS / f"{name}.svg").read_text(encoding="utf-8").partition(">")
    box = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', opening)
    if box is None:
        raise ValueError(f"{name}.svg must open with a viewBox at the origin")
    return float(box[1]), float(box[2]), body


def aspect(name: str) -> float:
    """A drawing's width over its height."""
    width, height, _ = _read(name)
    return width / height


def render(name: str, size: tuple[int, int], colour: Colour = (0, 0, 0)) -> pygame.Surface:
    """assets/NAME.svg at exactly this size, with `colour` as its currentColor."""
    units_wide, units_high, body = _read(name)
    width, height = max(size[0], 1), max(size[1], 1)
    # `load_sized_svg` keeps the proportions and may add a pixel, so the size goes in the markup.
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {units_wide} {units_high}" preserveAspectRatio="none">'
    ) + body.replace("currentColor", "#{:02x}{:02x}{:02x}".format(*colour))
    source, size = markup.encode(), (width, height)
    if len(body) < _COSTLY:
        return trace(source)
    return cached(source, size, lambda: trace(source))


def trace(markup: bytes) -> pygame.Surface:
    # The loader's byte order blits several times slower than pygame's own.
    drawn = pygame.image.load(io.BytesIO(markup), "drawing.svg")
    return drawn.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
