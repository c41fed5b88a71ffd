"""Draws the cards. Those at rest are kept as one background, and only its changes are redrawn."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from ...rules import Card
from ..art.deck import Deck
from ..art.theme import Theme
from .furniture import counts, places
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
        self._dimmed, self._part = lru_cache(32)(_dimmed), lru_cache(128)(_part)

    def paint(self, layout: Layout, motion: Motion, marks: Marks, blend: float) -> Layers:
        marker = Marker(layout, self._deck, self._theme, marks)
        levels: dict[Level, list[Sprite]] = {level: [] for level in Level}
        for level, sprite in motion.stacked():
            levels[level].append(sprite)
        still, repainted = levels[Level.STILL], []
        covered = self._covered(motion)
        state = (
            layout,
            marks._replace(aimed_at=None),
            [(sprite.card, sprite.spot, sprite in covered) for sprite in still],
        )
        if state != self._painted_for:
            filled = {sprite.spot.pile for sprite in still}
            pieces = [
                *places(layout, self._deck, self._theme, filled),
                *self._still(still, covered, marker, marks),
                *(() if self._open_cards else counts(layout, self._theme, filled)),
            ]
            repainted, self._painted_for = self._repaint(pieces), state
        low = levels[Level.SHIFTING] + _waiting(levels[Level.WAITING])
        high = levels[Level.FLYING] + levels[Level.HELD]
        peek = self._peek(marks.peek, layout) if marks.peek else ()
        return Layers(
            self._background,
            repainted,
            [*self._moving(low, covered, marker, marks, blend), *marker.over_piles()],
            [*self._moving(high, covered, marker, marks, blend), *marker.cursor(), *peek],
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

    def _covered(self, motion: Motion) -> dict[Sprite, Sprite]:
        """Each card that shows only its head, and the card that lies on it."""
        lying = {sprite.lies[2:4]: sprite for sprite in motion.sprites.values()}
        covered, deck = {}, self._deck
        for (pile, depth), sprite in lying.items():
            above = sprite.lies.showing and lying.get((pile, depth + 1))
            if not above or sprite.turned % 1 or above.turned % 1 or abs(above.tilt) > 0.1:
                continue
            if sprite.level is Level.HELD or not (sprite.level or above.level):
                covered[sprite] = above
            elif above.level is not Level.HELD:
                x, y = above.at - sprite.at
                if abs(x) < deck.width / 8 and 0 < y <= deck.head_height:
                    covered[sprite] = above
        return covered

    def _still(
        self, sprites: list[Sprite], covered: dict[Sprite, Sprite], marker: Marker, marks: Marks
    ) -> Iterator[Piece]:
        deck = self._deck
        for sprite, above in zip(sprites, [*sprites[1:], None], strict=False):
            if above and above.spot[:3] == sprite.spot[:3]:
                continue
            x, y = sprite.spot[:2]
            shadow, at = self._shadow(x, y, lifted=False)
            image = self._image(sprite, marks, sprite in covered)
            if above and covered.get(sprite) is above:
                showing = above.spot.y - y
                yield self._part(shadow, 0, 0, shadow.width, showing), at
                yield self._part(image, 0, 0, deck.width, showing + deck.radius + 1), (x, y)
            else:
                yield shadow, at
                yield from marker.under(sprite.card, x, y)
                yield from self._below_head(image, x, y, 0, deck.width)
                yield image, (x, y)
            yield from marker.on(sprite.card, x, y)

    def _moving(
        self,
        sprites: list[Sprite],
        covered: dict[Sprite, Sprite],
        marker: Marker,
        marks: Marks,
        blend: float,
    ) -> Iterator[Piece]:
        deck = self._deck
        images = {each.card: self._image(each, marks, each in covered) for each in sprites}
        leaning = {each.card: (images[each.card], each.tilt) for each in sprites if each.tilt}
        images.update(self._tilter.tilt(leaning) if leaning else {})
        for sprite in sprites:
            (x, y), image = sprite.drawn_at(blend), images[sprite.card]
            above = covered.get(sprite)
            shadow, at = self._shadow(x, y, lifted=sprite.level >= Level.FLYING and not above)
            if above:
                next_x, next_y = above.drawn_at(blend)
                yield _part(shadow, 0, 0, shadow.width, next_y - y), at
                # Of the paper below its head, only the side that sticks out is drawn.
                bare = next_y - y + deck.radius > image.height or next_y < y
                wide = deck.width if bare else min(deck.width, abs(next_x - x))
                yield from self._below_head(image, x, y, (deck.width - wide) * (next_x < x), wide)
                yield image, (x, y)
            else:
                if image.width >= deck.width:
                    yield shadow, at
                middle = x + deck.width // 2, y + deck.height // 2
                yield image, image.get_rect(center=middle).topleft
            if sprite.card in marks.goal or sprite.level <= Level.SHIFTING:
                yield from marker.on(sprite.card, x, y) if image.width == deck.width else ()

    def _below_head(
        self, head: pygame.Surface, x: int, y: int, left: int, width: int
    ) -> Iterator[Piece]:
        deck = self._deck
        if width and head.height < deck.height:
            paper = _part(deck.blank(), left, head.height, width, deck.height)
            yield paper, (x + left, y + head.height)

    def _image(self, sprite: Sprite, marks: Marks, covered: bool) -> pygame.Surface:
        deck, card, showing = self._deck, sprite.card, sprite.lies.showing
        seen = (self._open_cards and sprite.level is not Level.WAITING) or card in marks.locked
        if sprite.turned < 0.5 and not seen:
            image = deck.back()
        else:
            image = deck.head(card, showing) if covered and showing else deck.face(card)
            image = image if sprite.turned >= 0.5 else self._dimmed(image)
        if not 0 < sprite.turned < 1 or not self._lively:
            return image
        angle = math.pi * sprite.turned
        size = max(2, deck.width * abs(math.cos(angle))), deck.height * (1 + 0.07 * math.sin(angle))
        return pygame.transform.smoothscale(image, size)

    def _shadow(self, x: int, y: int, lifted: bool) -> Piece:
        deck, shadow = self._deck, self._deck.shadow(lifted)
        margin, drop = (shadow.width - deck.width) // 2, deck.width * (0.07 if lifted else 0.005)
        return shadow, (x - margin, y - margin + round(drop))

    def _peek(self, card: Card, layout: Layout) -> Iterator[Piece]:
        x, y = layout.spots[card][:2]
        yield self._shadow(x, y, lifted=True)
        face = self._deck.face(card)
        yield face if layout.spots[card].face_up else self._dimmed(face), (x, y)


def _waiting(sprites: list[Sprite]) -> list[Sprite]:
    """The top of the pack, and the cards of a suit that have yet to leave their column."""
    leaving = {sprite.lies[2:4]: sprite for sprite in sprites if sprite.tossed_from}
    return [leaving[place] for place in sorted(leaving)] or sprites[:1]


def _part(image: pygame.Surface, x: int, y: int, width: int, height: int) -> pygame.Surface:
    return image.subsurface(image.get_rect().clip(x, y, width, max(height, 1)))


def _dimmed(face: pygame.Surface) -> pygame.Surface:
    image = face.copy()
    image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)  # the ink darkens too
    return image
