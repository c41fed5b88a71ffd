"""A deck made by scaling another, for when tracing the cards anew would cost frames."""

from collections.abc import Callable, Hashable

import pygame

from ...rules import Card, Suit
from .deck import Deck


class StretchedDeck(Deck):
    def __init__(self, width: int, source: Deck, smooth: bool) -> None:
        super().__init__(width, source.style)
        self._source = source
        self._scale = pygame.transform.smoothscale_by if smooth else pygame.transform.scale_by
        self._stretched: dict[Hashable, pygame.Surface] = {}

    def back(self) -> pygame.Surface:
        return self._stretch("back", self._source.back)

    def face(self, card: Card, visible: float | None = None) -> pygame.Surface:
        return self._stretch(card, lambda: self._source.face(card))

    def slot(self, suit: Suit | None, mark: str = "") -> pygame.Surface:
        return self._stretch((suit, mark), lambda: self._source.slot(suit, mark))

    def shadow(self, lifted: bool) -> pygame.Surface:
        return self._stretch(("shadow", lifted), lambda: self._source.shadow(lifted))

    def _stretch(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key not in self._stretched:
            self._stretched[key] = self._scale(draw(), self.width / self._source.width)
        return self._stretched[key]
