"""The win: all 52 cards leave the foundations for a round dance, and come to rest as a wreath."""

import math
import random
from collections.abc import Callable, Iterator

import pygame
from pygame import Vector2

from ...rules import DECK, Card
from ...rules.cards import KING
from ..art.deck import Deck
from ..art.felt import Felt
from .effects import PETALS, Effects
from .frame import Frame
from .layers import Backdrop, outlines, strips
from .marks import Piece
from .rotation_cache import rotated

_JOINING_INTERVAL, _JOINING_TAKES = 0.035, 0.7
_ALL_JOINED = len(DECK) * _JOINING_INTERVAL + _JOINING_TAKES
_FIGURE_LASTS, _FIGURES_DANCED = 2.8, 4
_LASTS = _FIGURE_LASTS * (_FIGURES_DANCED + 1)
_TURNS = 1.0
_RING = range(len(DECK))
_SETTLING_INTERVAL, _SETTLING_TAKES = 0.046, 0.14
"""They dance upright, and lean into the wreath a few at a time, since rotating is slow."""
_FIREWORK_EVERY = 0.56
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
        self._time = self._step = self._next_firework = 0.0

    @property
    def moving(self) -> bool:
        return self._time < _LASTS or bool(self._effects)

    def arrange(self, frame: Frame, deck: Deck, felt: Felt) -> None:
        self._frame, self._deck, self._size = frame, deck, Vector2(felt.size)
        self._backdrop = Backdrop(felt)
        self._upright: dict[Card, pygame.Surface] = {}
        self._leaning: dict[int, pygame.Surface] = {}
        self._drawn: tuple[list[pygame.Rect], list[pygame.Rect]] = [], []
        self._tilts = list(self._resting_tilts())

    def skip(self) -> None:
        self._time, self._effects = _LASTS, Effects(self._chance)

    def step(self, step: float) -> None:
        self._time, self._step = min(self._time + step, _LASTS), step
        self._effects.step(step)
        if self._next_firework <= self._time < _LASTS - _FIGURE_LASTS:
            self._next_firework = self._time + _FIREWORK_EVERY
            way = Vector2(self._chance.uniform(0.3, 0.46), 0).rotate(self._chance.uniform(0, 360))
            at = self._size.elementwise() * (way + Vector2(0.5))
            self._effects.burst((at.x, at.y), self._frame.unit * 1.0, 12, PETALS, reach=1.2)

    def draw(
        self, surface: pygame.Surface, blend: float, stale: list[pygame.Rect] | None
    ) -> list[pygame.Rect]:
        """Draws what has moved and what is `stale`, or with None the whole window.

        Returns where it drew, in parts that do not overlap.
        """
        time = min(self._time + blend * self._step, _LASTS)
        dancers, specks = self._dancers(time), list(self._effects.pieces())
        (were, old), (are, new) = self._drawn, (outlines(dancers), outlines(specks))
        self._drawn, parts = (are, new), [surface.get_rect()]
        if stale is not None:
            swept = list(map(pygame.Rect.union, were, are)) if len(were) == len(are) else were + are
            parts = strips(swept + old + new + stale, parts[0], self._deck.height * 3 // 4 + 1)
        self._backdrop.restore(surface, parts)
        surface.fblits(dancers + specks)
        return parts

    def _dancers(self, time: float) -> list[Piece]:
        centres = dict(zip(DECK, self._places(time), strict=True))
        cards = self._joining(time, centres) if time < _ALL_JOINED else DECK
        settling = time - _LASTS + _FIGURE_LASTS
        if (ready := len(self._leaning)) < len(DECK):
            self._lean(ready)  # one a frame, while few cards dance and frames are cheap
        pieces = []
        for n, card in enumerate(cards):
            share = settling > 0 and _eased((settling - n * _SETTLING_INTERVAL) / _SETTLING_TAKES)
            if share == 1:
                image = self._lean(n)
            elif share:  # too quick for its rough edges to be seen
                image = pygame.transform.rotate(self._deck.face(card), self._tilts[n] * share)
            else:
                image = self._stand(card)
            pieces.append((image, image.get_rect(center=centres[card]).topleft))
        return pieces

    def _joining(self, time: float, centres: dict[Card, tuple[float, ...]]) -> list[Card]:
        """Moves those on their way to the ring, and returns the cards that can be seen."""
        waiting, left = {}, []
        for card in DECK:
            turn = (KING - card.rank) * 4 + card.suit  # Kings lie on top, so they leave first
            joined = _eased((time - turn * _JOINING_INTERVAL) / _JOINING_TAKES)
            if joined < 1:
                home = Vector2(self._frame.slots[self._frame.foundations[card.suit]].center)
                centres[card] = tuple(home.lerp(centres[card], joined))
            if joined:
                left.append(card)
            else:
                waiting[card.suit] = card
        return [*waiting.values(), *left]

    def _stand(self, card: Card) -> pygame.Surface:
        if card not in self._upright:
            self._upright[card] = _quick(self._deck.face(card).copy())
        return self._upright[card]

    def _lean(self, n: int) -> pygame.Surface:
        if n not in self._leaning:
            self._leaning[n] = _quick(rotated(self._deck.face(DECK[n]), self._tilts[n]))
        return self._leaning[n]

    def _places(self, time: float) -> Iterator[tuple[float, ...]]:
        """The centre of each card of the ring, which slows to a stop."""
        spin = _TURNS * 2 * _eased(0.5 + time / _LASTS / 2) - 0.25
        angles = [math.tau * (n / len(DECK) + spin) for n in _RING]
        outs = [0.0] * len(DECK)
        for number, figure in enumerate(self._figures, 1):
            if weight := _eased(1 - abs(time / _FIGURE_LASTS - number)):
                outs = [outs[n] + weight * figure(n, angles[n], time) for n in _RING]
        middle_x, middle_y = self._size / 2
        height = self._deck.height
        for angle, out in zip(angles, outs, strict=True):
            inset = height * (0.8 - 0.42 * out)
            high = middle_y - inset
            wide = min(middle_x - inset, high * 1.75)
            yield middle_x + math.cos(angle) * wide, middle_y + math.sin(angle) * high

    def _resting_tilts(self) -> Iterator[float]:
        """Square to the line from each card's one neighbour to its other."""
        places = [Vector2(at) for at in self._places(_LASTS)]
        for n in _RING:
            x, y = places[(n + 1) % len(places)] - places[n - 1]
            yield -math.degrees(math.atan2(y, x))


def _quick(image: pygame.Surface) -> pygame.Surface:
    image.set_alpha(255, pygame.RLEACCEL)  # its opaque runs are then simply copied
    return image


def _eased(progress: float) -> float:
    progress = max(0.0, min(1.0, progress))
    return progress * progress * (3 - 2 * progress)
