"""What a card shows below its index: pips, an Ace or a court figure."""

from typing import NamedTuple

import pygame

from ...rules.cards import Card
from . import svg
from .icons import suit_icon
from .index import rank_file
from .theme import Colour


class _Layout(NamedTuple):
    """Where pips go, in heights from -1 at the top to 1 at the bottom."""

    share: float
    """A pip's size, as a share of the picture's width."""
    outer: tuple[float, ...]
    middle: tuple[float, ...]


_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_LAYOUTS = {
    2: _Layout(0.29, (), (-0.9, 0.9)),
    3: _Layout(0.255, (), (-1, 0, 1)),
    4: _Layout(0.255, (-0.9, 0.9), ()),
    5: _Layout(0.24, (-1, 1), (0,)),
    6: _Layout(0.24, (-1, 0, 1), ()),
    7: _Layout(0.22, (-1, 0, 1), (-0.5,)),
    8: _Layout(0.22, (-1, 0, 1), (-0.5, 0.5)),
    9: _Layout(0.2, _FOUR_ROWS, (0,)),
    10: _Layout(0.2, _FOUR_ROWS, (-2 / 3, 2 / 3)),
}


def ground(card: Card) -> str:
    """The drawing that goes behind the card's pips or picture, which many cards share."""
    if card.rank in _LAYOUTS:
        return "art/fronts/frame"
    return f"art/fronts/panel-{card.suit.name.lower()}"


def draw_front(
    face: pygame.Surface, card: Card, ink: Colour, area: pygame.Rect, classic: bool
) -> None:
    if card.rank in _LAYOUTS:
        _draw_pips(face, card, ink, area)
    else:
        folder = "classic" if classic else "fronts"
        name = f"art/{folder}/{rank_file(card.rank)}-{card.suit.name}".lower()
        face.blit(svg.render(name, area.size, ink), area)


def _draw_pips(face: pygame.Surface, card: Card, ink: Colour, area: pygame.Rect) -> None:
    share, outer, middle = _LAYOUTS[card.rank]
    size = round(area.width * share)
    # An even margin on both sides keeps the columns symmetrical to the pixel.
    size += (face.get_width() - size) % 2
    upright = suit_icon(card.suit, size, ink)
    inverted = pygame.transform.flip(upright, False, True)
    left = (face.get_width() - size) // 2
    spread = round(area.width * 0.235)
    reach = area.height * 0.415 - size / 2
    for x, rows in ((left - spread, outer), (left, middle), (left + spread, outer)):
        for row in rows:
            y = area.top + area.height * 0.485 + row * reach - size / 2
            face.blit(inverted if row > 0 else upright, (x, round(y)))
