"""How things look under today's settings, at the window's present size."""

from functools import lru_cache

from ..play.player import Player
from ..play.settings import SPEEDS
from ..text.letters import letters
from .art.deck import Deck, DeckStyle
from .art.felt import Felt
from .art.stretched import StretchedDeck
from .art.theme import THEMES, Theme

_NOTCH = 16


class Appearance:
    def __init__(self, player: Player) -> None:
        self.size = (0, 0)
        self.density = 1.0
        self.resizing = False
        self._player = player
        self._deck = lru_cache(maxsize=2)(Deck)
        self._felt = lru_cache(maxsize=2)(Felt)
        self._stretched = lru_cache(maxsize=1)(StretchedDeck)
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

    @property
    def table_size(self) -> tuple[int, int]:
        """While the window is being resized, the table follows it in notches."""
        width, height = self.size
        return (width - width % _NOTCH, height - height % _NOTCH) if self.resizing else self.size

    def felt(self, scenery: str = "") -> Felt:
        """The scenery is left out while the window is being resized, being slow to draw."""
        if not self.resizing:
            return self._felt(self.size, self.theme, shaded=True, scenery=scenery)
        width, height = self.table_size
        return self._felt((width + _NOTCH, height + _NOTCH), self.theme, shaded=False)

    def deck(self, width: float) -> Deck:
        if self.resizing and self._last_deck:
            return self._stretched(round(width), self._last_deck, smooth=False)
        self._stretched.cache_clear()
        chosen = self._player.settings
        style = DeckStyle(
            chosen.back,
            chosen.four_colour,
            chosen.large_index,
            self.theme.high_contrast,
            letters().ranks,
            chosen.classic_deck,
        )
        self._last_deck = self._deck(round(width), style)
        return self._last_deck
