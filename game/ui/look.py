"""How things look under today's settings, at the window's present size."""

from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame

from ..play.player import Player
from ..play.settings import SPEEDS
from ..rules import Card, Suit
from .art.deck import Deck, DeckStyle
from .art.felt import felt
from .art.theme import THEMES, Theme


class Look:
    def __init__(self, player: Player) -> None:
        self.size = (0, 0)
        self.density = 1.0
        self.resizing = False
        self._player = player
        self._deck = lru_cache(maxsize=3)(Deck)
        self._felt = lru_cache(maxsize=1)(felt)
        self._last_deck: Deck | None = None

    @property
    def theme(self) -> Theme:
        return THEMES[self._player.settings.theme]

    @property
    def speed(self) -> float:
        return SPEEDS[self._player.settings.speed]

    @property
    def lively(self) -> bool:
        """Whether decoration moves."""
        return not self._player.settings.reduced_motion

    @property
    def left_handed(self) -> bool:
        return self._player.settings.left_handed

    def felt(self) -> pygame.Surface:
        return self._felt(self.size, self.theme)

    def deck(self, width: float) -> Deck:
        if self.resizing and self._last_deck:
            return _StretchedDeck(round(width), self._last_deck)
        chosen = self._player.settings
        style = DeckStyle(
            chosen.back, chosen.four_colour, chosen.large_index, self.theme.high_contrast
        )
        self._last_deck = self._deck(round(width), style)
        return self._last_deck


class _StretchedDeck(Deck):
    """Stands in while the window is being resized, when tracing the cards would be too slow."""

    def __init__(self, width: int, source: Deck) -> None:
        super().__init__(width, source.style)
        self._source = source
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
            self._stretched[key] = pygame.transform.scale_by(
                draw(), self.width / self._source.width
            )
        return self._stretched[key]
