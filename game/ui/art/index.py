"""The rank and suit along the top of a card, which is all that shows of a covered one."""

from functools import lru_cache

import pygame

from ...rules.cards import ACE, JACK, KING, QUEEN, Card
from .icons import suit_icon
from .text import font
from .theme import Colour

_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}
_CAPITAL = 0.655
"""The height of the font's capitals over its size."""


def draw_index(face: pygame.Surface, card: Card, ink: Colour, top: int, height: int) -> None:
    """Writes rank and suit side by side, `height` px tall and `top` px from the top edge."""
    left = round(face.get_width() * 0.065)
    rank = lettering(_LETTERS.get(card.rank, str(card.rank)), height, ink)
    face.blit(rank, (left, top))
    gap = max(2, round(height * 0.16))
    face.blit(suit_icon(card.suit, height, ink), (left + rank.get_width() + gap, top))


@lru_cache(maxsize=512)
def lettering(text: str, height: int, ink: Colour) -> pygame.Surface:
    written = font(round(height / _CAPITAL), "Bold").render(text, True, ink)
    return written.subsurface(written.get_bounding_rect()).copy()
