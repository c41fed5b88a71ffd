"""The weights while they are fitted, and how a batch of lessons moves them."""

import numpy as np

from game.solver.hints.features import HOME, ROOM, ROWS, TRAITS
from game.solver.hints.prospects import BY_CELL, PROSPECTS
from game.solver.hints.weights import SCALE, UNITS, ZERO

from .compiling import Array, compiled, gather, scatter, zeros

_START_SPREAD = 0.01
_MEMORY, _DAMPING = 0.99, 60
"""A row's step shrinks with its recent squared slopes. Damping keeps rare rows from leaping."""
_WARM_UP = 2000
"""The squared slope that is assumed at first, so that the first steps are short."""
_DECAY = 0.08
"""More of it makes the judge forget so soon that a longer fit gains nothing."""
_BIAS = slice(ROOM, HOME)
"""Every board has just one of these rows, so together they serve as the units' bias."""
_BIAS_RATE = 5
_KIN = np.add.outer(np.arange(TRAITS) * PROSPECTS, np.arange(BY_CELL))
"""Each trait's rows also move together, so that a rare prospect learns from the others."""


class Student:
    """RMSprop, on features less their means: without that, most units fall silent for good."""

    def __init__(self, source: np.random.Generator) -> None:
        self.weights = zeros(ROWS, UNITS)
        self.weights += source.uniform(-_START_SPREAD, _START_SPREAD, (ROWS, UNITS))
        self.slopes = zeros(ROWS + TRAITS + 1, UNITS)
        self._squares = np.full_like(self.slopes, _WARM_UP)
        self._means, self._samples = zeros(ROWS, 1), 0

    def notice(self, boards: list[Array]) -> None:
        """Learns from these boards' rows how often each counts."""
        self._samples += 1
        counts = np.bincount(np.concatenate(boards), minlength=ROWS)[:, None] / len(boards)
        self._means += (counts - self._means) / min(self._samples, 30)

    def step(self, rate: float) -> None:
        """Follows the slopes that were gathered, and clears them."""
        slopes, rows = self.slopes, self.slopes[:ROWS]
        slopes[-1] = slopes[_BIAS].sum(axis=0)
        rows -= self._means * slopes[-1]
        _share(slopes, False)
        self._squares += (1 - _MEMORY) * (slopes * slopes + _DAMPING - self._squares)
        slopes *= rate / np.sqrt(self._squares)
        _share(slopes, True)
        rows -= rate * _DECAY * self.weights
        self.weights += rows
        self.weights[_BIAS] += _BIAS_RATE * slopes[-1] - (self._means * rows).sum(axis=0)
        slopes.fill(0)

    def encoded(self) -> bytes:
        stored = np.rint(self.weights * SCALE)
        if not (abs(stored) < ZERO).all():
            raise OverflowError("a weight has outgrown its 16 bits")
        return bytes((stored + ZERO).astype("<u2"))


@compiled
def _share(slopes: Array, back: bool) -> None:
    for trait in range(TRAITS):
        if back:
            scatter(slopes, _KIN[trait], slopes[ROWS + trait])
        else:
            gather(slopes, _KIN[trait], slopes[ROWS + trait])
