"""What is pointed out on the table. Each mark has its own shape, so none relies on colour."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from ...play.advice.answers import Advice
from ...rules import Card, Move
from ..art import text
from ..art.deck import Deck
from ..art.shapes import CLEAR, arrowhead, badge, bullseye, dashes, disc, halo, plate, warning
from ..art.theme import Colour, Theme
from .layout import Layout

Piece = tuple[pygame.Surface, tuple[int, int]]
"""An image and where it goes."""
_Curve = list[pygame.Vector2]
_WRONG, _GOAL = (214, 40, 40), (176, 38, 214)
_UNTOLD = (70, 70, 90)
_WHITE, _OUTLINE = (255, 255, 255), (40, 20, 10)


class Marks(NamedTuple):
    glowing: frozenset[Card] = frozenset()
    """Cards that can go home safely."""
    movable: frozenset[Card] = frozenset()
    landings: tuple[Card, ...] = ()
    """What the card that is pointed at goes on."""
    riders: tuple[Card, ...] = ()
    destinations: frozenset[int] = frozenset()
    aimed_at: int | None = None
    hint: Move | None = None
    plan: tuple[Move, ...] = ()
    """Its cards are numbered."""
    mistake: Move | None = None
    circle: tuple[tuple[Card, Card], ...] = ()
    """An arrow leads from each card to the one that it waits for."""
    locked: tuple[Card, ...] = ()
    """The cards that one step of an explanation is about."""
    cursor: tuple[int, Card | None] | None = None
    peek: Card | None = None
    risky: frozenset[Card] = frozenset()
    """Cards that can go home, but may yet be needed in the columns."""
    goal: tuple[Card, ...] = ()

    def with_advice(self, advice: Advice) -> "Marks":
        return self._replace(
            hint=advice.hint,
            plan=advice.plan,
            mistake=advice.mistake,
            circle=advice.circle,
            locked=advice.lit,
        )

    def singles_out(self, card: Card) -> bool:
        """Such a card keeps its mark in flight."""
        moves = self.hint, self.mistake
        return card in self.goal + self.locked or any(move and move.card == card for move in moves)


class Marker:
    def __init__(self, layout: Layout, deck: Deck, theme: Theme, marks: Marks) -> None:
        self._layout, self._deck, self._theme, self._marks = layout, deck, theme, marks
        self._stroke = max(2, round(deck.width / 34))
        moves = [(marks.mistake, _WRONG), (marks.hint, theme.mark)]
        self._moves = [(move, colour) for move, colour in moves if move]
        numbered = reversed(list(enumerate(marks.plan, 1)))
        self._numbers = {move.card: number for number, move in numbered}

    def under(self, card: Card, x: int, y: int) -> Iterator[Piece]:
        if card in self._marks.glowing and card not in self._marks.risky:
            deck, reach = self._deck, round(self._deck.width * 0.1)
            glow = halo((deck.width, deck.height), deck.radius, reach, self._theme.accent)
            spot = self._layout.spots[card]
            # It must not wash out the index of the card beneath.
            cut = reach * 3 // 4 if self._layout.is_column(spot.pile) and spot.depth else 0
            yield (
                glow.subsurface(0, cut, glow.width, glow.height - cut),
                (x - reach, y - reach + cut),
            )

    def on(self, card: Card, x: int, y: int) -> Iterator[Piece]:
        marks, theme, symbol = self._marks, self._theme, None
        deck = self._deck
        if card in marks.goal:
            yield self._ring(x, y, CLEAR, _GOAL, self._stroke * 1.5)
        if card in marks.risky:
            out = self._stroke // 2 + 1
            size = deck.width + 2 * out, deck.height + 2 * out
            yield (
                dashes(size, deck.radius + out, _OUTLINE, self._stroke, _WHITE),
                (x - out, y - out),
            )
        elif card in marks.glowing:
            symbol = "home", theme.accent, theme.on_accent
        elif card in marks.movable:
            symbol = "check", theme.felt, theme.text
        if card in marks.landings + marks.riders and not (self._moves or marks.locked):
            yield self._ring(x, y, (*theme.accent, 58), (*theme.mark, 190), self._stroke * 0.6)
            symbol = "up" if card in marks.landings else "down", theme.mark, _WHITE
        if card in marks.locked:
            yield self._ring(x, y, (*_WRONG, 36), _WRONG, self._stroke)
            symbol = "lock", _WRONG, _WHITE
        for move, colour in self._moves:
            if card == move.card:
                yield self._ring(x, y, (*colour, 56), colour, self._stroke * 1.3)
                symbol = ("cross" if move is marks.mistake else "hint"), colour, _WHITE
        if card in marks.goal:
            # Beside the corner, which other marks use, and clear of the card that covers it.
            sign = bullseye(round(deck.width * 0.27), _GOAL, _WHITE)
            foot = min(self._layout.spots[card].showing or deck.strip, deck.strip)
            yield sign, (x + round(deck.width * 0.56), y + foot - sign.height)
        if card in self._numbers and not any(card == move.card for move, _ in self._moves):
            sign = _numbered(self._numbers[card], round(deck.width * 0.25), theme.mark)
            yield sign, (x + deck.width - sign.width + self._stroke, y - self._stroke)
        elif symbol or card in marks.risky:
            wide = round(deck.width * 0.21)
            sign = badge(symbol[0], wide, *symbol[1:]) if symbol else warning(round(wide * 1.3))
            yield sign, (x + deck.width - sign.width + self._stroke, y - self._stroke)

    def over_piles(self) -> Iterator[Piece]:
        layout, marks, colour = self._layout, self._marks, self._theme.mark
        for pile in marks.destinations:
            aimed = pile == marks.aimed_at
            fill, stroke = (*colour, 96 if aimed else 44), self._stroke * (1.8 if aimed else 1)
            yield self._ring(*layout.top(pile).topleft, fill, colour, stroke)
        for move, colour in self._moves:
            end = layout.top(layout.pile_for(move))
            yield self._ring(*end.topleft, CLEAR, colour, self._stroke * 1.3)
            yield from self._beads(layout.showing(move.card), end, colour)
        is_summed_up = marks.locked == tuple(card for card, _ in marks.circle)
        arrows = [(is_summed_up or each[0] in marks.locked[:1], *each) for each in marks.circle]
        for is_told, card, awaited in sorted(arrows):
            tail, tip = self._anchor(card), self._anchor(awaited)
            if tail != tip:
                yield _arrow(tail, tip, self._deck.width, _WRONG if is_told else _UNTOLD)

    def cursor(self) -> Iterator[Piece]:
        if self._marks.cursor:
            pile, card = self._marks.cursor
            rect = self._layout.showing(card) if card else self._layout.top(pile)
            stroke, radius = self._stroke, self._deck.radius
            for grow, colour, width in ((2.5, (0, 0, 0), 2.5), (2, _WHITE, 1.2)):
                ring = rect.inflate(2 * round(grow * stroke), 2 * round(grow * stroke))
                image = plate(ring.size, radius + grow * stroke, CLEAR, colour, width * stroke)
                yield image, ring.topleft

    def _ring(
        self, x: int, y: int, fill: tuple[int, ...], edge: tuple[int, ...], stroke: float
    ) -> Piece:
        deck, out = self._deck, round(stroke / 2)
        size = deck.width + 2 * out, deck.height + 2 * out
        return plate(size, deck.radius + out, fill, edge, stroke), (x - out, y - out)

    def _anchor(self, card: Card) -> tuple[int, int]:
        """Beside the card's index."""
        rect = self._layout.showing(card)
        return round(rect.left + rect.w * 0.76), round(
            rect.top + min(rect.h, self._deck.strip) * 0.6
        )

    def _beads(self, source: pygame.Rect, target: pygame.Rect, colour: Colour) -> Iterator[Piece]:
        """A string of beads that sags from the card to its destination, and hides no index."""
        unit = self._deck.width
        start = pygame.Vector2(source.centerx + unit * 0.12, source.centery)
        end = pygame.Vector2(target.centerx, target.centery + unit * 0.2)
        bend = (start + end) / 2 + (0, min(unit * 0.9, start.distance_to(end) * 0.3))
        curve = _curve(start, bend, end, 200)
        inside = target.inflate(-unit * 0.3, -unit * 0.7).move(0, unit * 0.15)
        while len(curve) > 8 and inside.collidepoint(curve[-2]):
            curve.pop()
        bead, last = disc(2 * round(unit * 0.042), colour, _OUTLINE, unit / 100), start
        if colour == _WRONG:
            bead = badge("close", 2 * round(unit * 0.065), colour, _WHITE)
        spots = self._layout.spots.values()
        indices = [(*s[:2], unit * 0.55, self._deck.strip * 0.9) for s in spots if s.face_up]
        indices += [(*self._layout.spots[c][:2], unit, self._deck.strip) for c in self._marks.goal]
        for point in curve:
            if point.distance_to(last) > unit * 0.15 and point.distance_to(curve[-1]) > unit * 0.15:
                rect, last = bead.get_rect(center=point), point
                if rect.collidelist(indices) < 0:
                    yield bead, rect.topleft
        yield _head(curve, round(unit * 0.34), colour)


@lru_cache(maxsize=10)
def _arrow(source: tuple[int, int], target: tuple[int, int], unit: int, colour: Colour) -> Piece:
    """It bows, so that two cards that wait for each other make a ring."""
    start, end = pygame.Vector2(source), pygame.Vector2(target)
    bow = (end - start).rotate(90)
    bow.scale_to_length(max(unit * 0.6, min(unit * 1.2, bow.length() * 0.25)))
    if source[0] == target[0]:  # within a column, both ways keep clear of the indices
        bow = pygame.Vector2(unit * (0.9 if bow.x > 0 else 0.45), 0)
    curve = _curve(start, (start + end) / 2 + bow, end, round(start.distance_to(end)) + unit)
    while len(curve) > 8 and curve[-1].distance_to(end) < unit * 0.16:
        curve.pop()
    area = pygame.Rect(source, (0, 0)).unionall([pygame.Rect(point, (1, 1)) for point in curve])
    area.inflate_ip(unit // 2, unit // 2)
    image, radius = pygame.Surface(area.size, pygame.SRCALPHA), max(1.5, unit * 0.018)
    for ink, grow in ((_WHITE, max(1, unit / 100)), (colour, 0)):
        dot = disc(2 * round(radius + grow), ink)
        image.fblits([(dot, dot.get_rect(center=point - area.topleft)) for point in curve])
    head, (x, y) = _head(curve, round(unit * 0.28), colour)
    image.blit(head, (x - area.left, y - area.top))
    return image, area.topleft


def _curve(start: pygame.Vector2, bend: pygame.Vector2, end: pygame.Vector2, steps: int) -> _Curve:
    shares = (n / steps for n in range(steps + 1))
    return [start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares]


def _head(curve: _Curve, size: int, colour: Colour) -> Piece:
    heading = curve[-1] - curve[-8]
    degrees = round(math.degrees(math.atan2(heading.y, heading.x)))
    head = arrowhead(size, degrees, colour, _OUTLINE)
    return head, head.get_rect(center=curve[-1]).topleft


@lru_cache(maxsize=24)
def _numbered(number: int, size: int, colour: Colour) -> pygame.Surface:
    sign = disc(size, colour, _WHITE, max(1, size / 18)).copy()
    figure = text.line(str(number), size * 0.72, _WHITE, "Black")
    sign.blit(figure, figure.get_rect(center=(size // 2, size // 2)))
    return sign
