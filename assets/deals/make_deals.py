"""Sifts numbered deals into the no-guess catalogue: `python3 -m assets.deals.make_deals`.

It takes about twenty minutes on one core, and always writes the same files.
"""

import random
from pathlib import Path

from game.rules import deal
from game.rules.variants import RUSSIAN
from game.solver.grading import Grade
from game.solver.luck.catalogue import file_of
from game.solver.luck.layout import Layout, split

from .players import HABITS, STYLES, careful_win, careless_wins, seed, winnable

_SEED, _DEALS_A_GRADE = 12, 1000
_FIRST, _LAST = 32_001, 99_999_999
_CARELESS_SHARE = {Grade.EASY: (0.8, 1.0), Grade.MEDIUM: (0.3, 0.6), Grade.HARD: (0.0, 0.12)}
"""The gaps keep the grades apart for players whose habits differ from these."""
_BEST_HABIT_ON_HARD = 0.25
_GAMES_AT_A_GLANCE, _GAMES, _GLANCE_ERROR = 3, 32, 0.15
_SAMPLES, _KEPT = 60, 57
_HASTY_SAMPLES, _HASTY_GAMES = 16, 9
"""A player who samples less, and so takes small risks, must still win every game."""


def sift(number: int, wanted: set[Grade]) -> Grade | None:
    """The grade of a no-guess deal, if it is a wanted one. The cheapest tests come first."""
    layout, under = split(deal(RUSSIAN, number))
    real = tuple(under)
    if not winnable(layout, real):
        return None
    seed(number)
    if not wanted & _grades(layout, real, _GAMES_AT_A_GLANCE, _GLANCE_ERROR):
        return None
    if not all(careful_win(layout, real, _SAMPLES, _KEPT, style) for style in range(STYLES)):
        return None
    grades = wanted & _grades(layout, real, _GAMES, 0)
    hasty = (careful_win(layout, real, _HASTY_SAMPLES, 1, n % STYLES) for n in range(_HASTY_GAMES))
    return grades.pop() if grades and all(hasty) else None


def _grades(layout: Layout, real: tuple[int, ...], games: int, error: float) -> set[Grade]:
    shares = [careless_wins(layout, real, habit, games) / games for habit in range(HABITS)]
    mean = sum(shares) / HABITS
    grades = {
        g for g, (low, high) in _CARELESS_SHARE.items() if low - error <= mean <= high + error
    }
    return grades if max(shares) <= _BEST_HABIT_ON_HARD + 3 * error else grades - {Grade.HARD}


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
