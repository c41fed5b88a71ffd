"""Sifts numbered deals into the no-guess catalogue: `python3 -m assets.deals.make_deals`.

It takes about twenty minutes on one core, and always writes the same files.
"""

import random
from pathlib import Path
from statistics import fmean

from game.rules import deal
from game.rules.variants import RUSSIAN
from game.solver.grading import Grade
from game.solver.luck.catalogue import file_of
from game.solver.luck.layout import split

from .players import HABITS, STYLES, careful_win, careless_wins, seed, winnable

_SEED, _DEALS_A_GRADE = 12, 1000
_FIRST, _LAST = 32_001, 99_999_999
_CARELESS_SHARE = {Grade.EASY: (0.8, 1.0), Grade.MEDIUM: (0.3, 0.6), Grade.HARD: (0.0, 0.15)}
"""The gaps keep the grades apart for players whose habits differ from these."""
_BEST_HABIT_ON_HARD = 0.375
_GAMES, _GAMES_AT_A_GLANCE, _GLANCE_ERROR = 24, 2, 0.11
_CAREFUL_GAMES, _SAMPLES, _KEPT = 2, 60, 57
_HASTY_GAMES, _HASTY_SAMPLES, _HASTY_KEPT = 9, 16, 13
"""A player who samples less, and so takes small risks, must still win every game."""


def sift(number: int, wanted: set[Grade]) -> Grade | None:
    """The grade of a no-guess deal, if it is a wanted one. The cheapest tests come first."""
    layout, under = split(deal(RUSSIAN, number))
    real = tuple(under)
    if not winnable(layout, real):
        return None
    seed(number)
    glance = [careless_wins(layout, real, habit, _GAMES_AT_A_GLANCE) for habit in range(HABITS)]
    if not wanted & _grades(fmean(glance) / _GAMES_AT_A_GLANCE, _GLANCE_ERROR):
        return None
    hasty = (
        careful_win(layout, real, _HASTY_SAMPLES, _HASTY_KEPT, game % STYLES)
        for game in range(_HASTY_GAMES)
    )
    if not next(hasty):
        return None
    shares = [careless_wins(layout, real, habit, _GAMES) / _GAMES for habit in range(HABITS)]
    grades = wanted & _grades(fmean(shares), 0)
    if max(shares) > _BEST_HABIT_ON_HARD:
        grades.discard(Grade.HARD)
    careful = (careful_win(layout, real, _SAMPLES, _KEPT, style) for style in range(_CAREFUL_GAMES))
    return grades.pop() if grades and all(careful) and all(hasty) else None


def _grades(share: float, error: float) -> set[Grade]:
    return {g for g, (low, high) in _CARELESS_SHARE.items() if low - error <= share <= high + error}


def _write(path: Path, numbers: set[int]) -> None:
    path.write_text("".join(f"{number}\n" for number in sorted(numbers)), newline="\n")


def main() -> None:
    fraction = random.Random(_SEED).random
    found: dict[Grade, set[int]] = {grade: set() for grade in Grade}
    wanted, tried = set(Grade), 0
    while wanted:
        number, tried = _FIRST + int(fraction() * (_LAST - _FIRST + 1)), tried + 1
        if grade := sift(number, wanted):
            found[grade].add(number)
            if len(found[grade]) % 20 == 0:
                _write(file_of(RUSSIAN, grade), found[grade])
                print(f"{len(found[grade])} {grade.value} in {tried:,} shuffles", flush=True)
            if len(found[grade]) == _DEALS_A_GRADE:
                wanted.remove(grade)


if __name__ == "__main__":
    main()
