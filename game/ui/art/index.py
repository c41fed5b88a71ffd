"""The rank and suit along the top of a card, which is all that shows of a covered one."""

from functools import lru_cache

import pygame

from ...rules.cards import ACE, JACK, KING, QUEEN, Card
from . import svg
from .theme import Colour

_render = lru_cache(maxsize=512)(svg.render)


def rank_file(rank: int) -> str:
    """What the drawings of this rank are filed under."""
    return {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}.get(rank, str(rank))


def rank_icon(rank: int, size: tuple[int, int], ink: Colour) -> pygame.Surface:
    return _render(f"art/index/{rank_file(rank)}", size, ink)


def draw_index(face: pygame.Surface, card: Card, ink: Colour, room: int, *, plain: bool) -> None:
    """Writes rank and suit side by side, as large as fits in the top `room` px."""
    card_width = face.get_width()
    top = max(2, round(room * 0.16))
    height = max(1, room - top - max(1, round(room * 0.13)))
    # A squeezed index is short of height only, and is easier to read if it keeps some width.
    stretch = min(max(card_width * 0.15 / height, 1), 1.4)
    width = round(height * stretch)
    left = round(card_width * 0.06)
    face.blit(rank_icon(card.rank, (width, height), ink), (left, top))
    suit = _render(f"suits/{card.suit.name.lower()}", (width, height), ink)
    face.blit(suit, (left + width + max(1, round(width * 0.1)), top))
    if not plain:
        name = f"art/index/posy-{card.suit.name.lower()}"
        posy_height = min(round(card_width * 0.11), height - 1)
        posy = _render(name, (round(posy_height * svg.aspect(name)), posy_height))
        face.blit(posy, posy.get_rect(midright=(card_width - left, top + height // 2)))
