"""Sifts deals into the no-guess catalogue: `python3 -m assets.makers.deals.make_deals [GRADE...]`.

It takes about half an hour on one core, and always writes the same files.
"""

import random
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from game.rules import deal
from game.rules.variants import RUSSIAN
from game.solver.grading import Grade, casual_results
from game.solver.luck.catalogue import file_of
from game.solver.luck.layout import split

from .players import HABITS, STYLES, careful_win, careless_wins, seed
from .sieve import passes

_SEED, _DEALS_A_GRADE = 12, 1000
_FIRST, _LAST = 32_001, 99_999_999
_CARELESS_SHARE = {Grade.EASY: (0.8, 1.0), Grade.MEDIUM: (0.3, 0.6), Grade.HARD: (0.0, 0.15)}
"""The gaps keep the grades apart for players whose habits differ from these."""
_BEST_HABIT_ON_HARD = 0.375
_GAMES, _GAMES_AT_A_GLANCE, _GLANCE_ERROR = 24, 2, 0.11
_CAREFUL_GAMES = {Grade.EASY: 2, Grade.MEDIUM: 2, Grade.HARD: 1}  # hard deals are scarce
_SAMPLES, _KEPT = 60, 57
_HASTY_GAMES, _HASTY_SAMPLES, _HASTY_KEPT = 9, 16, 13
"""A player who samples less, and so takes small risks, must still win every game."""
_CASUAL_GAMES, _CASUAL_WINS_ON_HARD = 5, 2


def has_grade(number: int, grade: Grade) -> bool:
    """Whether it is a no-guess deal of this grade. The cheapest tests come first."""
    if not passes(number, grade is Grade.HARD):
        return False
    start = deal(RUSSIAN, number)
    layout, under = split(start)
    real, (low, high) = tuple(under), _CARELESS_SHARE[grade]

    def careless_shares(games: int) -> list[float]:
        return [careless_wins(layout, real, habit, games) / games for habit in range(HABITS)]

    seed(number)
    glance = fmean(careless_shares(_GAMES_AT_A_GLANCE))
    hasty = (
        careful_win(layout, real, _HASTY_SAMPLES, _HASTY_KEPT, game % STYLES)
        for game in range(_HASTY_GAMES)
    )
    if not (low - _GLANCE_ERROR <= glance <= high + _GLANCE_ERROR and next(hasty)):
        return False
    shares = careless_shares(_GAMES)
    if not low <= fmean(shares) <= high or (
        grade is Grade.HARD and max(shares) > _BEST_HABIT_ON_HARD
    ):
        return False
    careful = (
        careful_win(layout, real, _SAMPLES, _KEPT, style) for style in range(_CAREFUL_GAMES[grade])
    )
    if not (all(careful) and all(hasty)):
        return False
    casual = islice(casual_results(start), _CASUAL_GAMES)
    return grade is not Grade.HARD or sum(casual) <= _CASUAL_WINS_ON_HARD


def shuffles() -> Iterator[int]:
    fraction = random.Random(_SEED).random
    while True:
        yield _FIRST + int(fraction() * (_LAST - _FIRST + 1))


def make(grade: Grade) -> None:
    found: set[int] = set()
    for tried, number in enumerate(shuffles(), 1):
        if has_grade(number, grade):
            found.add(number)
            if len(found) % 20 == 0:
                lines = (f"{number}\n" for number in sorted(found))
                file_of(RUSSIAN, grade).write_text("".join(lines), newline="\n")
                print(f"{len(found)} {grade.value} in {tried:,} shuffles", flush=True)
            if len(found) == _DEALS_A_GRADE:
                return


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("grades", nargs="*", type=Grade, default=list(Grade), metavar="GRADE")
    for wanted in parser.parse_args().grades:
        make(wanted)
