"""The fitted judge: game/solver/hints/judge.py again, compiled."""

import numpy as np

from game.rules import Variant
from game.solver.hints.weights import SCALE, UNITS, ZERO, nearest_game, rows_of, weights_file

from ..compiling import Array, Record, compiled
from .observer import observe

SIGNS = np.array([1] + [1 if unit % 2 else -1 for unit in range(1, UNITS)])


def shipped_weights(variant: Variant) -> Array:
    """Those of the nearest game, as the hints use."""
    game = nearest_game(variant)
    rows = np.frombuffer(rows_of(game, weights_file(game).read_bytes()), "<u2")
    return (rows.astype(int) - ZERO).astype(np.int16).reshape(-1, UNITS)


@compiled
def worth(rules: Record, weights: Array, board: Record, notes: Record) -> float:
    """The log of the odds on winning. It leaves the rows, and their sums, in the notes."""
    observe(rules, board, notes)
    for unit in range(UNITS):
        notes.units[unit] = 0
    for index in range(notes.count):
        row = notes.rows[index]
        for unit in range(UNITS):
            notes.units[unit] += weights[row, unit]
    squares = 0
    for unit in range(1, UNITS):
        squares += SIGNS[unit] * max(int(notes.units[unit]), 0) ** 2
    return float(notes.units[0] + squares / (2 * SCALE)) / SCALE
