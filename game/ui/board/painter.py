"""Says what to draw for the cards and their marks, and what of it has changed."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from ...rules import Card
from ..art.deck import Deck
from ..art.felt import Felt
from ..art.theme import Theme
from .furniture import counts, places, tray
from .layers import Backdrop, Layers, flattened
from .layout import Layout
from .marks import Marker, Marks, Piece
from .motion import SWAYING, Altitude, Motion, Sprite
from .rotation_cache import RotationCache
from .stacking import Stacking

_DIMMED = (184, 194, 216)


class Painter:
    def __init__(
        self, felt: Felt, deck: Deck, theme: Theme, open_cards: bool, lively: bool
    ) -> None:
        self._backdrop, self._deck, self._theme = Backdrop(felt), deck, theme
        self._open_cards, self._lively = open_cards, lively
        self._stacking: Stacking | None = None
        self._blend = 0.0
        self._tail: Piece | None = None
        self._painted_for: object = None
        self._tilter = RotationCache(pixels_a_frame=30_000)
        self._dimmed, self._part = lru_cache(32)(_dimmed), lru_cache(256)(_part)

    def paint(
        self, layout: Layout, motion: Motion, marks: Marks, blend: float, real: Layout
    ) -> Layers:
        """Marks are about the `real` layout, which the cards may not have reached."""
        marker, self._blend = Marker(real, self._deck, self._theme, marks), blend
        if not self._stacking or self._stacking.made_for != (motion, motion.changes):
            self._stacking, self._tail = Stacking(motion, self._deck), None
        stacking, changed = self._stacking, set()
        still, covered = stacking.still, stacking.covered()
        heads = [sprite in covered for sprite in still]
        state = layout, real, marks._replace(aimed_at=None), stacking, heads
        if state != self._painted_for:
            filled = {sprite.spot.pile for sprite in still}
            pieces = [
                *places(layout, self._deck, self._theme, filled),
                *self._still(still, covered, marker, marks),
                *(() if self._open_cards else counts(layout, self._theme, filled)),
            ]
            changed, self._painted_for = self._backdrop.lay(pieces), state
        peek = self._peek(marks.peek, real) if marks.peek else ()
        tail = [motion.sprites[card] for card in motion.held[SWAYING:]]
        low, high = (
            [*self._moving({each: each.drawn_at(blend) for each in some}, covered, marker, marks)]
            for some in (stacking.low, stacking.high[: len(stacking.high) - len(tail)])
        )
        if tail:
            self._tail = self._tail or self._joined(tail, covered, marker, marks)
            (x, y), (image, (left, top)) = tail[0].drawn_at(blend), self._tail
            high.append((image, (x + left, y + top)))
        low += marker.over_piles()
        high += [*marker.cursor(), *peek]
        return Layers(self._backdrop, changed, low, high)

    def bare(self, layout: Layout) -> Layers:
        """The table with no cards on it."""
        self._painted_for = None
        changed = self._backdrop.lay([*tray(layout.frame.sidebar, layout.frame, self._theme)])
        return Layers(self._backdrop, changed, [], [])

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

    def _joined(
        self, sprites: list[Sprite], covered: dict[Sprite, Sprite], marker: Marker, marks: Marks
    ) -> Piece:
        """Cards that move as one, in one image, placed from the corner of the first."""
        at = {sprite: (0, sprite.spot.y - sprites[0].spot.y) for sprite in sprites}
        return flattened([*self._moving(at, covered, marker, marks)])

    def _moving(
        self,
        at: dict[Sprite, tuple[int, int]],
        covered: dict[Sprite, Sprite],
        marker: Marker,
        marks: Marks,
    ) -> Iterator[Piece]:
        deck = self._deck
        images = {each.card: self._image(each, marks, each in covered) for each in at}
        leaning = {each.card: (images[each.card], each.tilt) for each in at if each.tilt}
        images.update(self._tilter.tilt(leaning) if leaning else {})
        for sprite, (x, y) in at.items():
            image, above = images[sprite.card], covered.get(sprite)
            shadow, corner = self._shadow(
                x, y, lifted=not above and sprite.level >= Altitude.FLYING
            )
            if above:
                next_x, next_y = at.get(above) or above.drawn_at(self._blend)
                # Only the edge of its shadow is drawn, and of its paper only what sticks out.
                yield self._part(shadow, 0, 0, shadow.width, y - corner[1] + deck.radius), corner
                bare = not 0 < next_y - y <= deck.head_height - deck.radius
                wide = deck.width if bare else min(deck.width, abs(next_x - x))
                if not bare and image.height < deck.height:
                    image = self._part(image, 0, 0, deck.width, next_y - y + deck.radius)
                yield from self._below_head(image, x, y, (deck.width - wide) * (next_x < x), wide)
                yield image, (x, y)
            else:
                if image.width >= deck.width:
                    yield shadow, corner
                middle = x + deck.width // 2, y + deck.height // 2
                yield image, image.get_rect(center=middle).topleft
            marked = sprite.level <= Altitude.SHIFTING or marks.singles_out(sprite.card)
            if marked and image.width == deck.width:
                yield from marker.on(sprite.card, x, y)

    def _below_head(
        self, head: pygame.Surface, x: int, y: int, left: int, width: int
    ) -> Iterator[Piece]:
        deck = self._deck
        if width and head.height < deck.height:
            paper = self._part(deck.blank(), left, head.height, width, deck.height)
            yield paper, (x + left, y + head.height)

    def _image(self, sprite: Sprite, marks: Marks, covered: bool) -> pygame.Surface:
        deck, card, showing = self._deck, sprite.card, sprite.lies.showing
        seen = (self._open_cards and sprite.level is not Altitude.WAITING) or card in marks.locked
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


def _part(image: pygame.Surface, x: int, y: int, width: int, height: int) -> pygame.Surface:
    return image.subsurface(image.get_rect().clip(x, y, width, max(height, 1)))


def _dimmed(face: pygame.Surface) -> pygame.Surface:
    image = face.copy()
    image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)  # the ink darkens too
    return image
