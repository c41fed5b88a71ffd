"""A deck made by scaling another, for when tracing the cards anew would cost frames."""

from collections.abc import Callable, Hashable

import pygame

from ...rules import Card, Suit
from .deck import Deck


class StretchedDeck(Deck):
    def __init__(self, width: int, source: Deck, smooth: bool) -> None:
        super().__init__(width, source.style)
        self._source = source
        self._scale = _smoothly if smooth else pygame.transform.scale
        self._stretched: dict[Hashable, pygame.Surface] = {}

    def back(self) -> pygame.Surface:
        return self._stretch("back", self._source.back, self._size)

    def blank(self) -> pygame.Surface:
        return self._stretch("blank", self._source.blank, self._size)

    def face(self, card: Card) -> pygame.Surface:
        return self._stretch(card, lambda: self._source.face(card), self._size)

    def head(self, card: Card, visible: float) -> pygame.Surface:
        there, size = visible * self._source.width / self.width, (self.width, self.head_height)
        return self._stretch((card, visible, "head"), lambda: self._source.head(card, there), size)

    def slot(self, suit: Suit | None, mark: str = "") -> pygame.Surface:
        return self._stretch((suit, mark), lambda: self._source.slot(suit, mark), self._size)

    def shadow(self, lifted: bool) -> pygame.Surface:
        size = self._shadow_size(lifted)
        return self._stretch(("shadow", lifted), lambda: self._source.shadow(lifted), size)

    def _stretch(
        self, key: Hashable, draw: Callable[[], pygame.Surface], size: tuple[int, int]
    ) -> pygame.Surface:
        if key not in self._stretched:
            self._stretched[key] = self._scale(draw(), size)
        return self._stretched[key]


def _smoothly(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    scaled = pygame.transform.smoothscale(image, size)
    # Shrinking leaves paper faintly see-through, and so twice as slow to draw.
    if image.get_at(image.get_rect().center).a == 255:
        scaled.blit(scaled.copy())
    return scaled
