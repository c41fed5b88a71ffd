"""The win: all 52 cards leave the foundations for a round dance, and come to rest as a wreath."""

import math
import random
from collections.abc import Callable, Iterator

from pygame import Vector2

from ...rules import DECK
from ...rules.cards import KING
from ..art.deck import Deck
from .effects import PETALS, Effects
from .frame import FIRST_FOUNDATION, Frame
from .marks import Piece
from .rotation_cache import RotationCache, rotated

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


class WinAnimation:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._figures = chance.sample(_FIGURES, _FIGURES_DANCED)
        self._effects = Effects(chance)
        self._tilter = RotationCache(pixels_a_frame=70_000)
        self._time = self._step = self._next_firework = 0.0

    @property
    def moving(self) -> bool:
        return self._time < _LASTS or bool(self._effects)

    def arrange(self, frame: Frame, deck: Deck, size: tuple[int, int]) -> None:
        self._frame, self._deck, self._size = frame, deck, Vector2(size)
        self._wreath: list[Piece] = []

    def skip(self) -> None:
        self._time, self._effects = _LASTS, Effects(self._chance)

    def step(self, step: float) -> None:
        self._time, self._step = min(self._time + step, _LASTS), step
        self._effects.step(step)
        if self._next_firework <= self._time < _LASTS - _FIGURE_LASTS:
            self._next_firework = self._time + _FIREWORK_EVERY
            way = Vector2(self._chance.uniform(0.3, 0.46), 0).rotate(self._chance.uniform(0, 360))
            at = self._size.elementwise() * (way + Vector2(0.5))
            self._effects.burst((at.x, at.y), self._frame.unit * 1.2, 18, PETALS, reach=1.2)

    def pieces(self, blend: float) -> list[Piece]:
        if self._time < _LASTS:
            time = min(self._time + blend * self._step, _LASTS)
            return [*self._dancers(time), *self._effects.pieces()]
        if not self._wreath:
            for card, (at, tilt) in zip(DECK, self._places(_LASTS), strict=True):
                image = rotated(self._deck.face(card), tilt)
                self._wreath.append((image, image.get_rect(center=at).topleft))
        return [*self._wreath, *self._effects.pieces()]

    def _dancers(self, time: float) -> Iterator[Piece]:
        centres, wanted, waiting = {}, {}, {}
        for card, (at, tilt) in zip(DECK, self._places(time), strict=True):
            turn = (KING - card.rank) * 4 + card.suit  # Kings lie on top, so they leave first
            joined = _eased((time - turn * _JOINING_INTERVAL) / _JOINING_TAKES)
            if joined < 1:
                home = Vector2(self._frame.slots[FIRST_FOUNDATION + card.suit].center)
                at, tilt = home.lerp(at, joined), tilt * joined
            if joined:
                centres[card], wanted[card] = at, (self._deck.face(card), tilt)
            else:
                waiting[card.suit] = card, at
        for card, at in waiting.values():
            yield self._deck.face(card), self._deck.face(card).get_rect(center=at).topleft
        for card, image in self._tilter.tilt(wanted).items():
            yield image, image.get_rect(center=centres[card]).topleft

    def _places(self, time: float) -> Iterator[tuple[Vector2, float]]:
        """The centre and tilt of each card of the ring, which slows to a stop."""
        spin = _TURNS * 2 * _eased(0.5 + time / _LASTS / 2) - 0.25
        weights = (_eased(1 - abs(time / _FIGURE_LASTS - n)) for n in range(1, _FIGURES_DANCED + 1))
        danced = [pair for pair in zip(weights, self._figures, strict=True) if pair[0]]
        middle_x, middle_y = self._size / 2
        for index in range(len(DECK)):
            angle = math.tau * (index / len(DECK) + spin)
            out = sum(weight * figure(index, angle, time) for weight, figure in danced)
            inset = self._deck.height * (0.8 - 0.42 * out)
            high = middle_y - inset
            wide = min(middle_x - inset, high * 1.75)
            cosine, sine = math.cos(angle), math.sin(angle)
            # The tilt runs on with the angle, so that it never jumps by a whole turn.
            facing = angle + math.remainder(
                math.atan2(sine * wide, cosine * high) - angle, math.tau
            )
            at = Vector2(middle_x + cosine * wide, middle_y + sine * high)
            yield at, 360 * _TURNS - math.degrees(facing) - 90


def _eased(progress: float) -> float:
    progress = max(0.0, min(1.0, progress))
    return progress * progress * (3 - 2 * progress)
