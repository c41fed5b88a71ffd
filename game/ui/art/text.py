"""Lettering: the font, wrapped paragraphs and text that fits its place."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from .theme import Colour

_NO_BREAK = "\N{NO-BREAK SPACE}"


@lru_cache(maxsize=48)
def font(size_px: int, weight: str = "Regular") -> pygame.font.Font:
    """Source Sans Pro in Regular, Semibold, Bold or Black."""
    pygame.font.init()
    return pygame.font.Font(_font_folder() / f"SourceSansPro-{weight}.ttf", max(size_px, 4))


@lru_cache(maxsize=192)
def line(
    text: str, size: float, colour: Colour, weight: str = "Regular", fit: float = 0
) -> pygame.Surface:
    """One line, in smaller type if it would be wider than `fit`."""
    return font(fitted(text, size, weight, fit), weight).render(_printable(text), True, colour)


@lru_cache(maxsize=192)
def fitted(text: str, size: float, weight: str = "Regular", fit: float = 0) -> int:
    """The size of type in which `line` sets it."""
    text, size = _printable(text), round(size)
    while fit and size > 6 and font(size, weight).size(text)[0] > fit:
        size -= max(1, size // 16)
    return size


@lru_cache(maxsize=24)
def paragraph(
    text: str, size: float, colour: Colour, width: float, weight: str = "Regular"
) -> pygame.Surface:
    face = font(round(size), weight)
    wrapped = face.render(_printable(text), True, colour, wraplength=max(1, int(width)))
    return wrapped.subsurface(0, 0, wrapped.get_bounding_rect().right, wrapped.height)


def _printable(text: str) -> str:
    # The renderer raises on a null, and on text that has no width.
    return "".join(each if each.isprintable() or each == _NO_BREAK else " " for each in text) or " "


@cache
def _font_folder() -> Path:
    # Importing the font's package would list all its files at every start.
    package = find_spec("font_source_sans_pro")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("the package font-source-sans-pro is not installed")
    return Path(package.origin).parent / "files"
