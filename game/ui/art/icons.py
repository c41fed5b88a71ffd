"""Icons and pictures. Callers share the cached surfaces, so they copy one before changing it."""

from functools import lru_cache

import pygame

from ...rules.cards import Suit
from . import svg
from .theme import Colour


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    """One of assets/icons, square."""
    return svg.render(f"icons/{name}", (size, size), colour)


@lru_cache(maxsize=256)
def suit_icon(suit: Suit, size: int, colour: Colour) -> pygame.Surface:
    return svg.render(f"suits/{suit.name.lower()}", (size, size), colour)


@lru_cache(maxsize=32)
def picture(name: str, height: int) -> pygame.Surface:
    """One of assets/art/pictures, as wide as its proportions make it."""
    path = f"art/pictures/{name}"
    return svg.render(path, (round(height * svg.aspect(path)), height))
