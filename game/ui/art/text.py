"""Lettering: the font, wrapped paragraphs and text that fits its place."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame


@lru_cache(maxsize=48)
def font(size_px: int, weight: str = "Regular") -> pygame.font.Font:
    """Source Sans Pro in Regular, Semibold, Bold or Black."""
    pygame.font.init()
    # Importing the font's package would list all its files at every start.
    package = find_spec("font_source_sans_pro")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("the package font-source-sans-pro is not installed")
    path = Path(package.origin).parent / "files" / f"SourceSansPro-{weight}.ttf"
    return pygame.font.Font(path, max(size_px, 4))
