"""A deck of cards at one size, each drawn when it is first asked for."""

from typing import NamedTuple

import pygame

from ...rules.cards import Card, Suit
from .index import draw_index
from .theme import Colour

ASPECT = 1.38
BACKS = {"khokhloma": "Khokhloma", "gzhel": "Gzhel", "zhostovo": "Zhostovo"}


class DeckStyle(NamedTuple):
    back: str = "khokhloma"
    four_colour: bool = False
    large_index: bool = False
    high_contrast: bool = False


class Deck:
    def __init__(self, width: int, style: DeckStyle) -> None:
        self.width = width
        self.height = round(width * ASPECT)
        self.radius = round(width * 0.07)
        self.style = style
        self.strip = round(width * (0.33 if style.large_index else 0.27))
        self._cache: dict[object, pygame.Surface] = {}

    def ink(self, suit: Suit) -> Colour:
        return (196, 24, 36) if suit.is_red else (28, 24, 32)

    def _plate(self, colour: tuple[int, ...]) -> pygame.Surface:
        plate = pygame.Surface((self.width, self.height), pygame.SRCALPHA)
        pygame.draw.rect(plate, colour, plate.get_rect(), border_radius=self.radius)
        pygame.draw.rect(plate, (90, 70, 50), plate.get_rect(), 1, border_radius=self.radius)
        return plate

    def back(self) -> pygame.Surface:
        return self._plate((150, 20, 20))

    def face(self, card: Card, visible: float | None = None) -> pygame.Surface:
        room = self.strip if visible is None else max(8, min(self.strip, int(visible)))
        if (card, room) not in self._cache:
            face = self._cache[card, room] = self._plate((253, 248, 235))
            draw_index(face, card, self.ink(card.suit), round(room * 0.17), round(room * 0.7))
        return self._cache[card, room]

    def slot(self, suit: Suit | None, mark: str = "") -> pygame.Surface:
        return self._plate((0, 0, 0, 60))

    def shadow(self, lifted: bool) -> pygame.Surface:
        return self._plate((0, 0, 0, 60))
