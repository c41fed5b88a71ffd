"""A deck of cards at one size. Each surface is drawn when first asked for, and then shared."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

import pygame

from ...rules.cards import KING, Card, Suit
from ...text import Phrase
from ...text.letters import LATIN
from . import faces, svg
from .icons import suit_icon
from .index import draw_index, draw_posy, draw_side, rank_icon
from .shapes import dashes
from .theme import Colour

ASPECT = 1.38
BACKS = {
    "khokhloma": Phrase("Khokhloma"),
    "gzhel": Phrase("Gzhel"),
    "zhostovo": Phrase("Zhostovo"),
    "palekh": Phrase("Palekh"),
    "gorodets": Phrase("Gorodets"),
    "mezen": Phrase("Mezen"),
}

# Clubs, diamonds, hearts and spades, by (four colours, high contrast).
# With four, the red suits stay warm and the black ones cool and dark.
_INKS: dict[tuple[bool, bool], tuple[Colour, ...]] = {
    (False, False): ((30, 26, 36), (200, 24, 36), (200, 24, 36), (30, 26, 36)),
    (True, False): ((14, 62, 158), (178, 80, 0), (200, 12, 52), (30, 26, 36)),
    (False, True): ((0, 0, 0), (196, 0, 0), (196, 0, 0), (0, 0, 0)),
    (True, True): ((0, 48, 176), (196, 84, 0), (200, 0, 40), (0, 0, 0)),
}
WIDEST_FAN = 1.34
"""The most that shows of a covered card, in strips."""
_LEAST_STRIP = 7
_MOST_HEADS, _FEWEST_FACES, _FACE_BYTES = 72, 26, 10 * 2**20
"""Every card at every squeeze would take hundreds of megabytes at 4K."""
_SLOT_INK = (255, 232, 176)
_SHADOWS = {False: (2, 105), True: (7, 125)}
"""Blur and darkness, at rest and lifted."""
_SHADOW_WIDTH = 60
"""Shadows are blurred at this card width and scaled, since a blur has no detail to lose."""
_Key = TypeVar("_Key")


class DeckStyle(NamedTuple):
    back: str = "khokhloma"
    four_colour: bool = False
    large_index: bool = False
    high_contrast: bool = False
    letters: str = LATIN.ranks
    classic: bool = False


class Deck:
    def __init__(self, width: int, style: DeckStyle) -> None:
        self.width = width
        self.height = round(width * ASPECT)
        self.radius = round(width * 0.07)
        self.style = style
        self.strip = round(width * (0.35 if style.large_index else 0.29))
        """How much of a covered card's top must show for its index to be full size."""
        self.head_height = min(self.height, round(self.strip * WIDEST_FAN) + self.radius + 2)
        self._most_faces = max(_FEWEST_FACES, _FACE_BYTES // (4 * width * self.height))
        self._faces: dict[Card, pygame.Surface] = {}
        self._grounds: dict[str, pygame.Surface] = {}
        self._heads: dict[tuple[Card, int], pygame.Surface] = {}
        self._slots: dict[tuple[Suit | None, str], pygame.Surface] = {}
        self._shadows: dict[bool, pygame.Surface] = {}

    def ink(self, suit: Suit) -> Colour:
        return _INKS[self.style.four_colour, self.style.high_contrast][suit]

    def back(self) -> pygame.Surface:
        return self._back

    def blank(self) -> pygame.Surface:
        return self._blank

    def face(self, card: Card) -> pygame.Surface:
        return _recall(self._faces, card, self._most_faces, lambda: self._draw_face(card))

    def head(self, card: Card, visible: float) -> pygame.Surface:
        """The top of a covered card: an index that fits in `visible` px, and no picture."""
        room = self._room(visible)
        return _recall(self._heads, (card, room), _MOST_HEADS, lambda: self._draw_head(card, room))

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

    @property
    def _ornate(self) -> bool:
        return not (self.style.classic or self.style.high_contrast)

    def _room(self, visible: float) -> int:
        """Rounds down to one of a dozen or so heights, closer together where pixels are scarce."""
        room = self.strip
        while room > max(visible, _LEAST_STRIP):
            room -= max(1, room // 10)
        return room

    @cached_property
    def _back(self) -> pygame.Surface:
        return svg.render(f"art/backs/{self.style.back}", self._size)

    @cached_property
    def _blank(self) -> pygame.Surface:
        paper = "white" if self.style.high_contrast else "plain" if self.style.classic else "ivory"
        return svg.render(f"cards/{paper}", self._size)

    @cached_property
    def _picture_area(self) -> pygame.Rect:
        height = self.height - self.strip
        width = min(self.width, round(height * svg.aspect("art/fronts/frame")))
        width += (self.width - width) % 2
        return pygame.Rect((self.width - width) // 2, self.strip, width, height)

    def _draw_ground(self, name: str) -> pygame.Surface:
        ground = self._blank.copy()
        ground.blit(svg.render(name, self._picture_area.size), self._picture_area)
        return ground

    def _ground(self, card: Card) -> pygame.Surface:
        if not self._ornate:
            return self._blank
        if (name := faces.ground(card)) not in self._grounds:
            self._grounds[name] = self._draw_ground(name)
        return self._grounds[name]

    def _draw_face(self, card: Card) -> pygame.Surface:
        face = self._ground(card).copy()
        faces.draw_front(face, card, self.ink(card.suit), self._picture_area, self.style.classic)
        return self._indexed(face, card, self.strip)

    def _draw_head(self, card: Card, room: int) -> pygame.Surface:
        paper = self._blank.subsurface(0, 0, self.width, self.head_height)
        return self._indexed(paper.copy(), card, room)

    def _indexed(self, paper: pygame.Surface, card: Card, room: int) -> pygame.Surface:
        draw_index(paper, card, self.ink(card.suit), room, self.style.letters)
        if self.style.four_colour:  # the posies have colours of their own
            draw_side(paper, card, room)
        elif self._ornate:
            draw_posy(paper, card, room)
        return paper

    def _draw_slot(self, suit: Suit | None, mark: str) -> pygame.Surface:
        ink = (255, 255, 255) if self.style.high_contrast else _SLOT_INK
        if mark == "cell":
            slot = dashes(self._size, self.radius, ink, max(1.5, self.width / 45)).copy()
        else:
            slot = svg.render("art/fronts/slot", self._size, ink)
        size = round(self.width * 0.36)
        emblem = None
        if suit is not None:
            emblem = suit_icon(suit, size, ink)
        elif mark == "cell":
            emblem = svg.render("cards/cell", (size, size), ink)
        elif mark == "K":
            emblem = rank_icon(KING, (size, size), ink, self.style.letters)
        if emblem is not None:
            slot.blit(emblem, emblem.get_rect(center=slot.get_rect().center))
        if not self.style.high_contrast:
            slot.fill((255, 255, 255, 125), special_flags=pygame.BLEND_RGBA_MULT)
        return slot

    def _draw_shadow(self, lifted: bool) -> pygame.Surface:
        blur, darkness = _SHADOWS[lifted]
        card = pygame.Rect(2 * blur, 2 * blur, _SHADOW_WIDTH, round(_SHADOW_WIDTH * ASPECT))
        small = pygame.Surface(card.inflate(4 * blur, 4 * blur).size, pygame.SRCALPHA)
        pygame.draw.rect(small, (0, 0, 0, darkness), card, border_radius=5)
        for _ in range(3):
            small = pygame.transform.box_blur(small, (blur + 1) // 2)
        return pygame.transform.smoothscale(small, self._shadow_size(lifted))

    def _shadow_size(self, lifted: bool) -> tuple[int, int]:
        margin = max(1, round(2 * _SHADOWS[lifted][0] * self.width / _SHADOW_WIDTH))
        return self.width + 2 * margin, self.height + 2 * margin


def _recall(
    kept: dict[_Key, pygame.Surface], key: _Key, most: int, draw: Callable[[], pygame.Surface]
) -> pygame.Surface:
    """Forgets what has gone unused the longest. An `lru_cache` would keep an old deck alive."""
    surface = kept[key] = kept.pop(key) if key in kept else draw()
    if len(kept) > most:
        del kept[next(iter(kept))]
    return surface
