"""Easy, medium and hard deals, by how often a casual player wins them."""

import random
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from itertools import islice
from typing import NamedTuple

from ..rules import Position, Variant, deal
from .hints.casual import RASH, STEADY, Habits, casual_win
from .solving import is_quickly_won

_TRIES = 12


class _Scale(NamedTuple):
    """Who tries a deal, and the wins that make it easy or medium. Each grade gets a fair share."""

    habits: Habits
    easy: int
    medium: int


def _scale(variant: Variant) -> _Scale:
    """Where cards build in more than one way, a rash player wins too seldom to tell deals apart."""
    return _Scale(STEADY, 4, 1) if len(variant.steps) > 1 else _Scale(RASH, 9, 1)


class Grade(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def grade(position: Position) -> Grade:
    """How hard a winnable deal is for a player who cannot see the face-down cards."""
    *_, (found,) = _possible_grades(position)
    return found


def find_deal(
    variant: Variant,
    wanted: Grade | None,
    numbers: Iterable[int],
    stop: Callable[[], bool] | None = None,
) -> int | None:
    """The first of the numbers that is proved winnable and has the grade, if one is wanted."""
    for number in numbers:
        if stop and stop():
            break
        position = deal(variant, number)
        if not is_quickly_won(position, stop):
            continue
        if wanted is None or all(wanted in grades for grades in _possible_grades(position)):
            return number
    return None


def casual_results(position: Position) -> Iterator[bool]:
    """Whether the casual player wins, try after try. Its whims are the same for every deal."""
    whims, habits = random.Random(0), _scale(position.variant).habits
    while True:
        yield casual_win(position, habits, whims)


def _possible_grades(position: Position) -> Iterator[set[Grade]]:
    """After each try, the grades that the deal may still get, until one is left."""
    wins = 0
    for tries, won in enumerate(islice(casual_results(position), _TRIES), 1):
        wins += won
        totals = range(wins, wins + _TRIES - tries + 1)
        grades = {_grade_for(position.variant, total) for total in totals}
        yield grades
        if len(grades) == 1:
            return


def _grade_for(variant: Variant, wins: int) -> Grade:
    _, easy, medium = _scale(variant)
    if wins >= easy:
        return Grade.EASY
    return Grade.MEDIUM if wins >= medium else Grade.HARD
