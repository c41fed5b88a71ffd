"""A deck of cards at one size. Each surface is drawn when first asked for, and then shared."""

from functools import cached_property
from typing import NamedTuple

import pygame

from ...rules.cards import KING, Card, Suit
from . import faces, svg
from .icons import suit_icon
from .index import draw_index, rank_icon
from .theme import Colour

ASPECT = 1.38
BACKS = {"khokhloma": "Khokhloma", "gzhel": "Gzhel", "zhostovo": "Zhostovo"}

# Clubs, diamonds, hearts and spades, by (four colours, high contrast).
_INKS: dict[tuple[bool, bool], tuple[Colour, ...]] = {
    (False, False): ((30, 26, 36), (200, 24, 36), (200, 24, 36), (30, 26, 36)),
    (True, False): ((12, 116, 56), (20, 84, 200), (200, 24, 36), (30, 26, 36)),
    (False, True): ((0, 0, 0), (196, 0, 0), (196, 0, 0), (0, 0, 0)),
    (True, True): ((0, 104, 32), (0, 56, 210), (196, 0, 0), (0, 0, 0)),
}
_LEAST_STRIP = 8
_MOST_FACES = 128
"""Every card at every squeeze would take hundreds of megabytes at 4K."""
_SLOT_INK = (255, 232, 176)
_SHADOW_WIDTH = 60
"""Shadows are blurred at this card width and scaled, since a blur has no detail to lose."""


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
        self.strip = round(width * (0.34 if style.large_index else 0.27))
        """How much of a covered card's top must show for its index to be full size."""
        self._grounds: dict[str, pygame.Surface] = {}
        self._bodies: dict[Card, pygame.Surface] = {}
        self._faces: dict[tuple[Card, int], pygame.Surface] = {}
        self._slots: dict[tuple[Suit | None, str], pygame.Surface] = {}
        self._shadows: dict[bool, pygame.Surface] = {}

    def ink(self, suit: Suit) -> Colour:
        return _INKS[self.style.four_colour, self.style.high_contrast][suit]

    def back(self) -> pygame.Surface:
        return self._back

    def face(self, card: Card, visible: float | None = None) -> pygame.Surface:
        """The card, with an index that fits in its top `visible` px."""
        room = self._room(visible)
        if (card, room) not in self._faces:
            if len(self._faces) == _MOST_FACES:
                del self._faces[next(iter(self._faces))]
            face = self._faces[card, room] = self._body(card).copy()
            # The posies have colours of their own, which would contradict four inks.
            plain = self.style.high_contrast or self.style.four_colour
            draw_index(face, card, self.ink(card.suit), room, plain=plain)
        return self._faces[card, room]

    def slot(self, suit: Suit | None, mark: str = "") -> pygame.Surface:
        """An empty place, showing a foundation's suit, or the mark "K" or "cell"."""
        if (suit, mark) not in self._slots:
            self._slots[suit, mark] = self._draw_slot(suit, mark)
        return self._slots[suit, mark]

    def shadow(self, lifted: bool) -> pygame.Surface:
        """Larger than the card by the same margin on every side."""
        if lifted not in self._shadows:
            self._shadows[lifted] = self._draw_shadow(lifted)
        return self._shadows[lifted]

    @property
    def _size(self) -> tuple[int, int]:
        return self.width, self.height

    def _room(self, visible: float | None) -> int:
        """Rounds down to one of a dozen or so heights, closer together where pixels are scarce."""
        room = self.strip
        while visible is not None and room > max(visible, _LEAST_STRIP):
            room -= max(1, room // 10)
        return room

    @cached_property
    def _back(self) -> pygame.Surface:
        return svg.render(f"art/backs/{self.style.back}", self._size)

    @cached_property
    def _blank(self) -> pygame.Surface:
        return svg.render("cards/white" if self.style.high_contrast else "cards/ivory", self._size)

    @cached_property
    def _picture_area(self) -> pygame.Rect:
        height = self.height - self.strip
        width = min(self.width, round(height * svg.aspect("art/fronts/frame")))
        width += (self.width - width) % 2
        return pygame.Rect((self.width - width) // 2, self.strip, width, height)

    def _ground(self, name: str) -> pygame.Surface:
        if self.style.high_contrast:
            return self._blank
        if name not in self._grounds:
            ground = self._grounds[name] = self._blank.copy()
            ground.blit(svg.render(name, self._picture_area.size), self._picture_area)
        return self._grounds[name]

    def _body(self, card: Card) -> pygame.Surface:
        """The card without its index."""
        if card not in self._bodies:
            body = self._bodies[card] = self._ground(faces.ground(card)).copy()
            faces.draw_front(body, card, self.ink(card.suit), self._picture_area)
        return self._bodies[card]

    def _draw_slot(self, suit: Suit | None, mark: str) -> pygame.Surface:
        ink = (255, 255, 255) if self.style.high_contrast else _SLOT_INK
        slot = svg.render("art/fronts/slot", self._size, ink)
        size = round(self.width * 0.36)
        emblem = None
        if suit is not None:
            emblem = suit_icon(suit, size, ink)
        elif mark == "cell":
            emblem = svg.render("cards/cell", (size, size), ink)
        elif mark == "K":
            emblem = rank_icon(KING, (size, size), ink)
        if emblem is not None:
            slot.blit(emblem, emblem.get_rect(center=slot.get_rect().center))
        if not self.style.high_contrast:
            slot.fill((255, 255, 255, 125), special_flags=pygame.BLEND_RGBA_MULT)
        return slot

    def _draw_shadow(self, lifted: bool) -> pygame.Surface:
        # A resting card's shadow is faint, because those of a whole column add up.
        blur, darkness = (7, 125) if lifted else (2, 72)
        card = pygame.Rect(2 * blur, 2 * blur, _SHADOW_WIDTH, round(_SHADOW_WIDTH * ASPECT))
        small = pygame.Surface(card.inflate(4 * blur, 4 * blur).size, pygame.SRCALPHA)
        pygame.draw.rect(small, (0, 0, 0, darkness), card, border_radius=5)
        for _ in range(3):
            small = pygame.transform.box_blur(small, (blur + 1) // 2)
        margin = max(1, round(2 * blur * self.width / _SHADOW_WIDTH))
        size = (self.width + 2 * margin, self.height + 2 * margin)
        return pygame.transform.smoothscale(small, size)
