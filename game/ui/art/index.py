"""The rank and suit along the top of a card, which is all that shows of a covered one."""

from functools import lru_cache

import pygame

from ...rules.cards import ACE, JACK, KING, QUEEN, Card
from ...text.letters import LATIN
from . import svg
from .shapes import CLEAR, disc
from .theme import Colour

_RED, _BLACK = (200, 24, 36), (30, 26, 36)
_render = lru_cache(maxsize=256)(svg.render)


def rank_file(rank: int) -> str:
    """What the drawings of this rank are filed under."""
    return {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}.get(rank, str(rank))


def rank_icon(rank: int, size: tuple[int, int], ink: Colour, letters: str) -> pygame.Surface:
    """`letters` are those of the Jack, Queen, King and Ace."""
    name = rank_file(rank)
    for lettered, letter, latin in zip((JACK, QUEEN, KING, ACE), letters, LATIN.ranks, strict=True):
        if rank == lettered and letter != latin:
            name = f"letter-{ord(letter):04x}"
    return _render(f"art/index/{name}", size, ink)


def draw_index(face: pygame.Surface, card: Card, ink: Colour, room: int, letters: str) -> None:
    """Writes rank and suit side by side, as large as fits in the top `room` px."""
    left, top, height = _line(face, room)
    # A squeezed index is short of height only, and is easier to read if it keeps some width.
    width = round(height * min(max(face.width * 0.17 / height, 1), 1.6))
    face.blit(rank_icon(card.rank, (width, height), ink, letters), (left, top))
    suit = _render(f"suits/{card.suit.name.lower()}", (min(width, height * 5 // 4), height), ink)
    face.blit(suit, (left + width + max(1, round(width * 0.1)), top))


def draw_posy(face: pygame.Surface, card: Card, room: int) -> None:
    left, top, height = _line(face, room)
    name = f"art/index/posy-{card.suit.name.lower()}"
    high = min(round(face.width * 0.11), height - 1)
    posy = _render(name, (round(high * svg.aspect(name)), high))
    face.blit(posy, posy.get_rect(midright=(face.width - left, top + height // 2)))


def draw_side(face: pygame.Surface, card: Card, room: int) -> None:
    """Where each suit has its own ink: an open red ring, or a solid black spot."""
    left, top, height = _line(face, room)
    size = min(round(face.width * 0.14), height)
    sign = disc(size, CLEAR, _RED, max(1.2, size / 5.5)) if card.is_red else disc(size, _BLACK)
    face.blit(sign, (face.width - left - size * 5 // 4, top + (height - size) // 2))


def _line(face: pygame.Surface, room: int) -> tuple[int, int, int]:
    """The index's margin, top and height. The tightest squeezes give up their spacing first."""
    above, below = (round(room * 0.16), round(room * 0.13)) if room > 18 else (1 + (room > 11), 1)
    return round(face.width * 0.06), above, max(1, room - above - below)
