"""Draws the cards. Those at rest are kept as one background, and only its changes are redrawn."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from ...rules import Card, Suit
from ...rules.moves import COLUMNS
from ..art.deck import Deck
from ..art.theme import Theme
from .frame import FIRST_CELL, FIRST_FOUNDATION
from .layout import Layout
from .marks import Marker, Marks, Piece
from .motion import Level, Motion, Sprite
from .rotation_cache import RotationCache

_DIMMED = (184, 194, 216)


class Layers(NamedTuple):
    background: pygame.Surface
    repainted: list[Piece]
    """What has come or gone in the background since the last frame."""
    low: list[Piece]
    high: list[Piece]
    """What is in the air, and goes over the sidebar and the notice too."""


def bounds(pieces: Iterable[Piece]) -> pygame.Rect:
    rects = [image.get_rect(topleft=at) for image, at in pieces]
    return rects[0].unionall(rects) if rects else pygame.Rect()


class Painter:
    def __init__(
        self, table: pygame.Surface, deck: Deck, theme: Theme, open_cards: bool, lively: bool
    ) -> None:
        self._table, self._deck, self._theme = table, deck, theme
        self._open_cards, self._lively = open_cards, lively
        self._background = table.copy()
        self._painted: set[Piece] = set()
        self._painted_for: object = None
        self._tilter = RotationCache(pixels_a_frame=30_000)

    def paint(self, layout: Layout, motion: Motion, marks: Marks, blend: float) -> Layers:
        marker = Marker(layout, self._deck, self._theme, marks)
        levels: dict[Level, list[Sprite]] = {level: [] for level in Level}
        for level, sprite in motion.stacked():
            levels[level].append(sprite)
        still, repainted = levels[Level.STILL], []
        state = (
            layout,
            marks._replace(aimed_at=None),
            [(sprite.card, sprite.spot) for sprite in still],
        )
        if state != self._painted_for:
            pieces = [*self._slots(layout, still), *self._still(still, marker, marks)]
            repainted, self._painted_for = self._repaint(pieces), state
        low = levels[Level.SHIFTING] + _waiting(levels[Level.WAITING])
        high = levels[Level.FLYING] + levels[Level.HELD]
        peek = self._peek(marks.peek, layout) if marks.peek else ()
        return Layers(
            self._background,
            repainted,
            [*self._moving(low, marker, marks, blend), *marker.over_piles()],
            [*self._moving(high, marker, marks, blend), *marker.cursor(), *peek],
        )

    def _repaint(self, pieces: list[Piece]) -> list[Piece]:
        changed = list(self._painted ^ set(pieces))
        if changed:
            self._background.set_clip(bounds(changed))
            self._background.blit(self._table, (0, 0))
            self._background.fblits(pieces)
            self._background.set_clip(None)
        self._painted = set(pieces)
        return changed

    def _slots(self, layout: Layout, still: list[Sprite]) -> Iterator[Piece]:
        filled = {sprite.spot.pile for sprite in still}
        for pile, slot in enumerate(layout.frame.slots):
            if pile in filled:
                continue
            if FIRST_FOUNDATION <= pile < FIRST_CELL:
                yield self._deck.slot(Suit(pile - FIRST_FOUNDATION)), slot.topleft
            else:
                yield self._deck.slot(None, "K" if pile < COLUMNS else "cell"), slot.topleft

    def _still(self, sprites: list[Sprite], marker: Marker, marks: Marks) -> Iterator[Piece]:
        for sprite, above in zip(sprites, [*sprites[1:], None], strict=False):
            if not (above and above.spot[:3] == sprite.spot[:3]):
                x, y = sprite.spot[:2]
                yield self._shadow(x, y, lifted=False)
                yield from marker.under(sprite.card, x, y)
                yield self._image(sprite, marks), (x, y)
                yield from marker.on(sprite.card, x, y)

    def _moving(
        self, sprites: list[Sprite], marker: Marker, marks: Marks, blend: float
    ) -> Iterator[Piece]:
        if not sprites:
            return
        deck = self._deck
        images = {sprite.card: (self._image(sprite, marks), sprite.tilt) for sprite in sprites}
        tilted = self._tilter.tilt(images) if sprites[-1].level >= Level.FLYING else {}
        for index, (sprite, above) in enumerate(zip(sprites, [*sprites[1:], None], strict=True)):
            at = sprite.before.lerp(sprite.at, blend) if sprite.level else sprite.at
            x, y = round(at.x), round(at.y)
            image = tilted.get(sprite.card, images[sprite.card][0])
            uncovered = not above or above.spot.pile != sprite.spot.pile
            # In a carried group, one shadow reaches past the next two cards.
            shaded = uncovered or sprite.level < Level.HELD or index % 3 == 0
            if shaded and image.width >= deck.width:
                yield self._shadow(x, y, lifted=uncovered and sprite.level >= Level.FLYING)
            yield (
                image,
                (x + (deck.width - image.width) // 2, y + (deck.height - image.height) // 2),
            )
            if sprite.level <= Level.SHIFTING and image.width == deck.width:
                yield from marker.on(sprite.card, x, y)

    def _image(self, sprite: Sprite, marks: Marks) -> pygame.Surface:
        deck, card = self._deck, sprite.card
        if sprite.turned >= 0.5:
            image = deck.face(card, sprite.spot.showing)
        elif (self._open_cards and sprite.level is not Level.WAITING) or card in marks.locked:
            image = _dimmed(deck.face(card, sprite.spot.showing))
        else:
            image = deck.back()
        if not 0 < sprite.turned < 1 or not self._lively:
            return image
        angle = math.pi * sprite.turned
        size = max(2, deck.width * abs(math.cos(angle))), deck.height * (1 + 0.07 * math.sin(angle))
        return pygame.transform.smoothscale(image, size)

    def _shadow(self, x: int, y: int, lifted: bool) -> Piece:
        deck, shadow = self._deck, self._deck.shadow(lifted)
        drop = round(deck.width * (0.07 if lifted else 0.005))
        return shadow, shadow.get_rect(
            center=(x + deck.width // 2, y + deck.height // 2 + drop)
        ).topleft

    def _peek(self, card: Card, layout: Layout) -> Iterator[Piece]:
        x, y = layout.spots[card][:2]
        yield self._shadow(x, y, lifted=True)
        face = self._deck.face(card)
        yield face if layout.spots[card].face_up else _dimmed(face), (x, y)


def _waiting(sprites: list[Sprite]) -> list[Sprite]:
    """The top of the pack, and the cards of a suit that have yet to leave their column."""
    leaving = {sprite.tossed_from[2:4]: sprite for sprite in sprites if sprite.tossed_from}
    return [leaving[place] for place in sorted(leaving)] or sprites[:1]


@lru_cache(maxsize=32)
def _dimmed(face: pygame.Surface) -> pygame.Surface:
    image = face.copy()
    image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)  # the ink darkens too
    return image
