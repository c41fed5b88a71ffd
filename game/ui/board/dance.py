"""The win: all 52 cards leave the foundations for a round dance, and come to rest as a wreath."""

import math
import random
from collections.abc import Callable, Iterator

from pygame import Vector2

from ...rules import DECK
from ..art.deck import Deck
from .effects import PETALS, Effects
from .frame import FIRST_FOUNDATION, Frame
from .marks import Piece
from .tilting import Tilter, rotated

_JOINING_INTERVAL, _JOINING_TAKES = 0.035, 0.7
_FIGURE_LASTS, _FIGURES_DANCED = 2.8, 4
_LASTS = _FIGURE_LASTS * (_FIGURES_DANCED + 1)
_TURNS = 1.0
_FIREWORK_EVERY = 0.4
# How far out a card dances, from -1 to 1, by its number, its angle and the time.
_Figure = Callable[[int, float, float], float]
_FIGURES: tuple[_Figure, ...] = (
    lambda n, angle, time: math.cos(6 * angle) * math.cos(time * 2.2),
    lambda n, angle, time: math.sin(4 * angle + time * 5),
    lambda n, angle, time: (n % 2 * 2 - 1) * math.sin(time * 3.4),
    lambda n, angle, time: (n % 13 / 6 - 1) * math.cos(time * 1.7),
    lambda n, angle, time: 2 * max(0, math.cos(2 * angle - time * 4.5)) ** 6 - 0.7,
    lambda n, angle, time: math.sin(n % 4 * math.pi / 2 + time * 4),
)


class Dance:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._figures = chance.sample(_FIGURES, _FIGURES_DANCED)
        self._effects = Effects(chance)
        self._tilter = Tilter()
        self._time = self._next_firework = 0.0

    @property
    def moving(self) -> bool:
        return self._time < _LASTS or bool(self._effects)

    def arrange(self, frame: Frame, deck: Deck, size: tuple[int, int]) -> None:
        self._frame, self._deck, self._size = frame, deck, Vector2(size)
        self._wreath: list[Piece] = []

    def skip(self) -> None:
        self._time, self._effects = _LASTS, Effects(self._chance)

    def step(self, step: float) -> None:
        self._time = min(self._time + step, _LASTS)
        self._effects.step(step)
        if self._next_firework <= self._time < _LASTS - _FIGURE_LASTS:
            self._next_firework = self._time + _FIREWORK_EVERY
            way = Vector2(self._chance.uniform(0.3, 0.46), 0).rotate(self._chance.uniform(0, 360))
            at = self._size.elementwise() * (way + Vector2(0.5))
            self._effects.burst((at.x, at.y), self._frame.unit * 1.2, 18, PETALS, reach=1.2)

    def pieces(self) -> list[Piece]:
        if self._time < _LASTS:
            return [*self._dancers(), *self._effects.pieces()]
        if not self._wreath:
            for index, card in enumerate(DECK):
                at, tilt = self._place(index)
                image = rotated(self._deck.face(card), tilt)
                self._wreath.append((image, image.get_rect(center=at).topleft))
        return [*self._wreath, *self._effects.pieces()]

    def _dancers(self) -> Iterator[Piece]:
        places, waiting = {}, {}
        for index, card in enumerate(DECK):
            turn = (13 - card.rank) * 4 + card.suit  # Kings lie on top, so they leave first
            joined = _eased((self._time - turn * _JOINING_INTERVAL) / _JOINING_TAKES)
            home = Vector2(self._frame.slots[FIRST_FOUNDATION + card.suit].center)
            if joined:
                at, tilt = self._place(index)
                places[card] = home.lerp(at, joined), tilt * joined
            else:
                waiting[card.suit] = card, home
        for card, home in waiting.values():
            yield self._deck.face(card), self._deck.face(card).get_rect(center=home).topleft
        wanted = {card: (self._deck.face(card), tilt) for card, (_, tilt) in places.items()}
        for card, image in self._tilter.tilt(wanted).items():
            yield image, image.get_rect(center=places[card][0]).topleft

    def _place(self, index: int) -> tuple[Vector2, float]:
        time = self._time
        angle = math.tau * (index / len(DECK) + _TURNS * _eased(0.5 + time / _LASTS / 2) * 2 - 0.25)
        out = 0.0
        for order, figure in enumerate(self._figures, 1):
            if (weight := 1 - abs(time / _FIGURE_LASTS - order)) > 0:
                out += _eased(weight) * figure(index, angle, time)
        height = self._deck.height
        radii = self._size / 2 - Vector2(height * (0.8 - 0.42 * out))
        radii.x = min(radii.x, radii.y * 1.75)
        at = self._size / 2 + Vector2(math.cos(angle) * radii.x, math.sin(angle) * radii.y)
        facing = math.atan2(math.sin(angle) * radii.x, math.cos(angle) * radii.y)
        # The tilt runs on with the angle, so that it never jumps by a whole turn.
        facing = angle + math.remainder(facing - angle, math.tau)
        return at, 360 * _TURNS - math.degrees(facing) - 90


def _eased(progress: float) -> float:
    progress = max(0.0, min(1.0, progress))
    return progress * progress * (3 - 2 * progress)
