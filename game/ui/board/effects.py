"""Sparkles, petals and floating points."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Vector2

from ..art import text
from ..art.icons import picture
from ..art.shapes import draw_plate
from ..art.theme import Theme
from .marks import Piece

PETALS = ("berry", "leaf", "flower", "sparkle")
_SIZES = 5
_FLOAT_TIME = 1.1


@dataclass
class _Speck:
    images: Sequence[pygame.Surface]
    """Shown in turn over its life."""
    at: Vector2
    velocity: Vector2
    gravity: float
    life: float
    age: float = 0.0


class Effects:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._specks: list[_Speck] = []

    def __bool__(self) -> bool:
        return bool(self._specks)

    def burst(
        self, at: tuple[float, float], unit: float, count: int, kinds: Sequence[str], reach: float
    ) -> None:
        """Throws things outward, about `reach` card widths."""
        chance = self._chance
        for n in range(count):
            way = Vector2(unit, 0).rotate(360 * (n + chance.random()) / count)
            images = _dwindling(chance.choice(kinds), round(unit * 0.24))
            velocity = way * reach * chance.uniform(1.5, 3.2)
            life = chance.uniform(0.45, 0.7) + reach * 0.35
            self._specks.append(_Speck(images, at + way * 0.3, velocity, unit * reach, life))

    def float_up(self, words: str, at: tuple[float, float], unit: float, theme: Theme) -> None:
        # Points take the place of those that they would be written over.
        self._specks = [s for s in self._specks if s.gravity or s.at.distance_to(at) > unit * 0.5]
        images = _fading(words, max(20, round(unit * 0.24)), theme)
        self._specks.append(_Speck(images, Vector2(at), Vector2(0, -unit * 0.9), 0, _FLOAT_TIME))

    def step(self, step: float) -> None:
        drag = 1 - 2.2 * step
        for speck in self._specks:
            speck.velocity *= drag
            speck.velocity.y += speck.gravity * step
            speck.at += speck.velocity * step
            speck.age += step
        self._specks = [speck for speck in self._specks if speck.age < speck.life]

    def pieces(self, clear_of: Sequence[pygame.Rect] = ()) -> Iterator[Piece]:
        for speck in self._specks:
            image = speck.images[int(speck.age / speck.life * len(speck.images))]
            rect = image.get_rect(center=speck.at)
            if rect.collidelist(clear_of) < 0:
                yield image, rect.topleft


@lru_cache(maxsize=8)
def _dwindling(name: str, size: int) -> list[pygame.Surface]:
    whole = picture(name, size)
    smaller = [pygame.transform.smoothscale_by(whole, n / _SIZES) for n in range(_SIZES - 1, 0, -1)]
    return [whole] * _SIZES + smaller


@lru_cache(maxsize=16)
def _fading(words: str, size: int, theme: Theme) -> list[pygame.Surface]:
    """On a plate of its own, since it floats over cards of every colour."""
    ink = text.line(words, size, theme.accent, "Black")
    rect = ink.get_rect().inflate(size * 0.7, 0)
    whole = draw_plate(rect.size, rect.height / 2, theme.panel, theme.accent, max(1, size / 20))
    whole.blit(ink, ink.get_rect(center=whole.get_rect().center))
    images = [whole] * 9
    for opacity in (200, 140, 80):
        images.append(whole.copy())
        images[-1].set_alpha(opacity)
    return images
