"""The weights while they are fitted, and how a batch of lessons moves them."""

import numpy as np

from game.solver.hints.features import HOME, ROOM, ROWS, TRAITS
from game.solver.hints.prospects import BY_CELL, PROSPECTS
from game.solver.hints.weights import SCALE, UNITS, ZERO

from ..compiling import Array

_START_SPREAD = 0.015
_MOMENTUM = 0.9
_MEMORY, _DAMPING = 0.99, 600
"""A row's step shrinks with its recent squared slopes. Damping keeps rare rows from leaping."""
_WARM_UP = 20_000
"""The squared slope that is assumed at first, so that the first steps are short."""
_DECAY = 0.1
"""More of it makes the judge forget so soon that a longer fit gains nothing."""
_BIAS = slice(ROOM, HOME)
"""Every board has just one of these rows, so together they serve as the units' bias."""
_BIAS_RATE = 5


class Student:
    """RMSprop, on features less their means: without that, most units fall silent for good."""

    def __init__(self, source: np.random.Generator) -> None:
        self._exact = source.uniform(-_START_SPREAD, _START_SPREAD, (ROWS, UNITS)).astype("f4")
        self.weights = np.zeros((ROWS, UNITS), np.int16)
        """Rounded as in the game, which also makes them twice as quick to add."""
        self.slopes = np.zeros((ROWS + TRAITS + 1, UNITS), np.float32)
        self._drift, self._squares = np.zeros_like(self.slopes), np.full_like(self.slopes, _WARM_UP)
        self._means, self._samples = np.zeros((ROWS, 1), np.float32), 0
        self._round()

    def notice(self, boards: list[Array]) -> None:
        """Learns from these boards' rows how often each counts."""
        self._samples += 1
        counts = np.bincount(np.concatenate(boards), minlength=ROWS)[:, None] / len(boards)
        self._means += (counts - self._means) / min(self._samples, 30)

    def step(self, rate: float) -> None:
        """Follows the slopes that were gathered, and clears them."""
        slopes, rows, traits = self.slopes, self.slopes[:ROWS], self.slopes[ROWS:-1]
        # Each trait's rows also move together, so that a rare prospect learns from the others.
        kin = rows[: TRAITS * PROSPECTS].reshape(TRAITS, PROSPECTS, UNITS)[:, :BY_CELL]
        slopes[-1] = slopes[_BIAS].sum(axis=0)
        rows -= self._means * slopes[-1]
        traits[:] = kin.sum(axis=1)
        self._squares += (1 - _MEMORY) * (slopes * slopes + _DAMPING - self._squares)
        # The speck keeps an unused row's drift from fading into slow, subnormal numbers.
        self._drift += (1 - _MOMENTUM) * (slopes + 1e-20 - self._drift)
        slopes[:] = rate * self._drift / np.sqrt(self._squares)
        kin += traits[:, None]
        rows -= rate * _DECAY * self._exact
        self._exact += rows
        self._exact[_BIAS] += _BIAS_RATE * slopes[-1] - (self._means * rows).sum(axis=0)
        slopes.fill(0)
        self._round()

    def encoded(self) -> bytes:
        if not (abs(self._exact) < ZERO / SCALE - 1).all():
            raise OverflowError("a weight has outgrown its 16 bits")
        return bytes((self.weights.astype(int) + ZERO).astype("<u2"))

    def _round(self) -> None:
        self.weights[:] = np.rint(self._exact * SCALE)
