"""Tells the no-guess deals of Russian Solitaire, where a verdict is quick enough to sample."""

from random import Random

from game.rules import deal
from game.rules.variants import RUSSIAN
from game.solver.board import pack
from game.solver.grading import NO_GUESS, Grade
from game.solver.hints.casual import RASH, casual_win
from game.solver.proofs.winning import Sets, can_win, split

from ...compiling import compiled
from .players import HABITS, STYLES, careful_win, careless_wins, seed, winnable_samples

_BEST_HABIT_ON_HARD = 9
_GAMES, _GAMES_AT_A_GLANCE = NO_GUESS.tries // HABITS, 2
"""For each careless habit."""
_GLANCE_ERROR = 10.5
_CAREFUL_GAMES = {Grade.EASY: 2, Grade.MEDIUM: 2, Grade.HARD: 1}  # hard deals are scarce
_SAMPLES, _KEPT = 60, 57
_HASTY_GAMES, _HASTY_SAMPLES, _HASTY_KEPT = 9, 16, 13
"""A player who samples less, and so takes small risks, must still win every game."""
_RASH_GAMES, _RASH_WINS_ON_HARD = 5, 2
_FIRST_GAMES, _FIRST_WINS_ON_HARD = (5, 5, 1, 1), (2, 2, 0, 0)
"""For each careless habit. The last two hardly vary from game to game."""
_WINNABLE, _IN_SHUFFLES = 3, 60
"""Where fewer arrangements can be won, sampling them is slow."""


def has_grade(number: int, grade: Grade) -> bool:
    """Whether it is a no-guess deal of this grade. The cheapest tests come first."""
    start = deal(RUSSIAN, number)
    sets, under = split(pack(start))
    if not can_win(sets, under):
        return False
    real, (low, high) = tuple(under), NO_GUESS.wins[grade]
    seed(~number & 0xFFFF_FFFF)
    if grade is Grade.HARD and not _may_be_hard(sets, real):
        return False

    def careless(games: int) -> list[int]:
        return [careless_wins(sets, real, habit, games) for habit in range(HABITS)]

    seed(number)
    glance = sum(careless(_GAMES_AT_A_GLANCE)) * _GAMES / _GAMES_AT_A_GLANCE
    hasty = (
        careful_win(sets, real, _HASTY_SAMPLES, _HASTY_KEPT, game % STYLES)
        for game in range(_HASTY_GAMES)
    )
    if not (low - _GLANCE_ERROR <= glance <= high + _GLANCE_ERROR and next(hasty)):
        return False
    wins = careless(_GAMES)
    if not low <= sum(wins) <= high or (grade is Grade.HARD and max(wins) > _BEST_HABIT_ON_HARD):
        return False
    careful = (
        careful_win(sets, real, _SAMPLES, _KEPT, style) for style in range(_CAREFUL_GAMES[grade])
    )
    if not (all(careful) and all(hasty)):
        return False
    whims = Random(0)
    rash = (casual_win(start, RASH, whims) for _ in range(_RASH_GAMES))
    return grade is not Grade.HARD or sum(rash) <= _RASH_WINS_ON_HARD


@compiled
def _may_be_hard(sets: Sets, real: tuple[int, ...]) -> bool:
    for habit in range(HABITS):
        if careless_wins(sets, real, habit, _FIRST_GAMES[habit]) > _FIRST_WINS_ON_HARD[habit]:
            return False
    return len(winnable_samples(sets, list(real), _WINNABLE, _IN_SHUFFLES)) == _WINNABLE
