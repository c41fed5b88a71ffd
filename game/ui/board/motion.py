"""Each card travels from where it is drawn to where the layout puts it. Nothing else moves it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum

from pygame import Vector2

from ...rules import Card
from .layout import Placement

TRAVEL = 0.23
STAGGER, ARC = 0.06, 0.45
"""Seconds from one staggered card to the next, and for the flight of each."""
_FLIP, _RIPPLE = 0.26, 0.02
_TRAIL, SWAYING = 0.008, 4
"""Seconds by which each of the first few cards in the hand lags. The rest follow as one."""
_MOST_TILT, _FAST = 7.0, 14.0
"""Degrees, reached at this many card widths a second."""


class Altitude(IntEnum):
    STILL = 0
    SHIFTING = 1
    WAITING = 2
    FLYING = 3
    HELD = 4


class Sprite:
    def __init__(self, card: Card, spot: Placement) -> None:
        self.card = card
        self.spot = spot
        self.at = Vector2(spot[:2])
        self.before = self.at.copy()
        """Where it was one step ago; frames are drawn in between."""
        self.turned = float(spot.face_up)
        self.tilt = 0.0
        self.wait = 0.0
        self.level = Altitude.STILL
        self._start = self.at.copy()
        self._progress = 1.0
        self.takes = TRAVEL
        self.tossed_from: Placement | None = None
        """Where it lay, if it leaves in an arc."""

    @property
    def lies(self) -> Placement:
        """Its spot, or the one that it is waiting to leave."""
        return (self.level is Altitude.WAITING and self.tossed_from) or self.spot

    def drawn_at(self, blend: float) -> tuple[int, int]:
        at = self.before.lerp(self.at, blend) if self.level else self.at
        return round(at.x), round(at.y)

    def send(self, spot: Placement) -> None:
        let_go = self.level is Altitude.HELD
        if let_go or spot[:2] != self.spot[:2]:
            if self.tossed_from:
                self.tossed_from, self.wait, self.level = None, 0, Altitude.FLYING
            self._start, self._progress, self.takes = self.at.copy(), 0.0, TRAVEL
            far = let_go or spot.pile != self.spot.pile or self.level is Altitude.FLYING
            self.level = (
                Altitude.WAITING if self.wait > 0 else Altitude.FLYING if far else Altitude.SHIFTING
            )
        elif self.turned != spot.face_up:
            self.level = max(self.level, Altitude.SHIFTING)
        self.spot = spot

    def toss(self, spot: Placement, wait: float) -> None:
        self.tossed_from, self.spot, self.wait = self.spot, spot, wait
        self._start, self._progress, self.takes = self.at.copy(), 0.0, ARC
        self.level = Altitude.WAITING if wait else Altitude.FLYING

    def launch(self, origin: Vector2, wait: float) -> None:
        self.at, self.before, self._start = origin.copy(), origin.copy(), origin.copy()
        self.turned, self.wait, self._progress, self.level = 0.0, wait, 0.0, Altitude.WAITING
        self.tossed_from, self.takes = None, TRAVEL

    def follow(self, target: Vector2, lag: float, step: float, unit: int, most: float) -> None:
        self.before = self.at
        self.at = self.at.lerp(target, 1 - math.exp(-step / lag)) if lag else target
        if most or self.tilt:
            lean = most * max(-1, min(1, (self.before.x - self.at.x) / step / unit / _FAST))
            self.tilt += (lean - self.tilt) * min(1, step * 14)
        self.turned = 1.0

    def travel(self, step: float) -> None:
        self.before = self.at
        if self.wait > 0:
            self.wait -= step
            if self.wait <= 0:
                self.level = Altitude.FLYING
            return
        self._progress = min(1.0, self._progress + step / self.takes)
        if self.tossed_from and self._progress < 1:
            share, end = (1 - math.cos(math.pi * self._progress)) / 2, Vector2(self.spot[:2])
            # It swings out below, since there is no room above a foundation.
            bend = (self._start + end) / 2 + (0, self._start.distance_to(end) * 0.55)
            self.at = self._start.lerp(bend, share).lerp(bend.lerp(end, share), share)
        else:
            self.at = self._start.lerp(self.spot[:2], 1 - (1 - self._progress) ** 3)
        self.tilt *= min(1 - self._progress, 0.85) ** (step * 20)
        turn = step / _FLIP if self.spot.face_up else -step / _FLIP
        self.turned = max(0.0, min(1.0, self.turned + turn))
        if self._progress == 1:
            self.tossed_from = None
            self.level = Altitude.STILL if self.turned == self.spot.face_up else Altitude.SHIFTING


class Motion:
    def __init__(self, spots: Mapping[Card, Placement]) -> None:
        self.sprites = {card: Sprite(card, spot) for card, spot in spots.items()}
        self.held: Sequence[Card] = ()
        self.changes = 0
        """Counts the times that any card has been given another spot or level."""
        self._hand = Vector2()
        self._travelling: list[Sprite] = []

    @property
    def moving(self) -> bool:
        """A hand held still is at rest too."""
        return bool(self._travelling) or any(
            abs(sprite.tilt) > 0.1 or (sprite.before - target).length_squared() > 0.1
            for sprite, target in self._in_hand()
        )

    def send(self, spots: Mapping[Card, Placement], stagger: Sequence[Card] = ()) -> None:
        """The cards of `stagger` leave one after another, in an arc."""
        self.held = ()
        for card, spot in spots.items():
            if card in stagger:
                self.sprites[card].toss(spot, stagger.index(card) * STAGGER)
            else:
                self.sprites[card].send(spot)
        self._note_change()

    def ripple(self, columns: int) -> None:
        """The columns come to rest from left to right. All in one frame would make it slow."""
        for sprite in self._travelling:
            sprite.takes += _RIPPLE * (sprite.spot.pile - columns // 2)

    def deal(self, order: Sequence[Card], origin: Vector2, interval: float) -> None:
        for turn, card in enumerate(order):
            self.sprites[card].launch(origin, (turn + 0.01) * interval)
        self._note_change()

    def hold(self, cards: Sequence[Card], corner: Vector2) -> None:
        self._hand = corner
        if cards != self.held:
            self.held = cards
            for sprite in map(self.sprites.__getitem__, cards):
                sprite.level, sprite.wait, sprite.tossed_from = Altitude.HELD, 0, None
            self._note_change()

    def step(self, step: float, speed: float, lively: bool, unit: int) -> None:
        most = _MOST_TILT * lively * (len(self.held) == 1)  # a group sways instead
        for behind, (sprite, target) in enumerate(self._in_hand()):
            sprite.follow(target, min(behind, SWAYING) * _TRAIL * lively, step, unit, most)
        levels = [sprite.level for sprite in self._travelling]
        for sprite in self._travelling:
            sprite.travel(step * speed)
        if levels != [sprite.level for sprite in self._travelling]:
            self._note_change()

    def stacked(self) -> dict[Altitude, list[Sprite]]:
        """From the lowest card to the highest. No card is drawn under one that it lies on."""
        levels: dict[Altitude, list[Sprite]] = {level: [] for level in Altitude}
        pile, floor = -1, Altitude.STILL
        for sprite in sorted(self.sprites.values(), key=lambda each: each.spot[2:4]):
            if sprite.spot.pile != pile:
                pile, floor = sprite.spot.pile, Altitude.STILL
            if sprite.level is not Altitude.WAITING:
                floor = max(floor, sprite.level)
            levels[sprite.level if sprite.level is Altitude.WAITING else floor].append(sprite)
        return levels

    def _note_change(self) -> None:
        self.changes += 1
        sprites = self.sprites.values()
        self._travelling = [each for each in sprites if Altitude.STILL < each.level < Altitude.HELD]

    def _in_hand(self) -> Iterator[tuple[Sprite, Vector2]]:
        sprites = [self.sprites[card] for card in self.held]
        for sprite in sprites:
            yield sprite, self._hand + Vector2(0, sprite.spot.y - sprites[0].spot.y)
