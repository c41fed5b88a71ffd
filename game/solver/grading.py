"""Easy, medium and hard, by how often a player who thinks little wins. docs/deals.md has more."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from ..rules import Position, Variant, deal
from .hints import careless
from .hints.casual import SHORT_SIGHTED, casual_win
from .proofs import winning
from .solving import is_quickly_won


class Grade(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


Wins = Mapping[Grade, tuple[int, int]]
"""The fewest and the most for each grade. A catalogue takes no deal from the gaps between them."""


class Scale(NamedTuple):
    """Who tries a deal, how often, and what the wins mean."""

    habits: tuple[careless.Habit, ...]
    """Of the careless players who take turns. With none, the short-sighted player tries."""
    tries: int
    wins: Wins


def _wins(*limits: tuple[int, int]) -> Wins:
    return dict(zip(Grade, limits, strict=True))


_HABITS = (
    careless.any_move,
    careless.turn_over_in_sight,
    careless.nearest_turn_over,
    careless.deepest_of_nearest,
)
NO_GUESS = Scale(_HABITS, 96, _wins((77, 96), (29, 57), (0, 14)))
CARELESS = Scale((careless.home_or_turn_over,), 40, _wins((28, 40), (10, 20), (0, 3)))
_TWO_WAYS = Scale((), 16, _wins((11, 16), (4, 9), (0, 2)))
_WHOLE_SUITS = Scale((), 16, _wins((15, 16), (9, 12), (0, 6)))


def scale_of(variant: Variant) -> Scale:
    """The one that sifted its catalogue. Under some rules careless play too seldom wins."""
    if variant.whole_suits:
        return _WHOLE_SUITS
    if len(variant.steps) > 1:
        return _TWO_WAYS
    return NO_GUESS if winning.SCOPE.admits(variant) else CARELESS


def grade_by_play(start: Position) -> Grade:
    """For a winnable deal in no catalogue: the nearest grade, and of two the harder."""
    scale, whims = scale_of(start.variant), Random(0)
    if scale.habits:
        turns = islice(cycle(scale.habits), scale.tries)
        wins = sum(careless.careless_win(habit, start, whims) for habit in turns)
    else:
        wins = sum(casual_win(start, SHORT_SIGHTED, whims) for _ in range(scale.tries))

    def distance(grade: Grade) -> int:
        fewest, most = scale.wins[grade]
        return max(fewest - wins, wins - most)

    return min(reversed(Grade), key=distance)


def find_winnable(
    variant: Variant, numbers: Iterable[int], stop: Callable[[], bool] | None = None
) -> int | None:
    """The first of the numbers that is quickly proved winnable."""
    for number in numbers:
        if stop and stop():
            break
        if is_quickly_won(deal(variant, number), stop):
            return number
    return None
