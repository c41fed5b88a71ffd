"""Whether no-guess deals hold for other players, and how often a loss gets odds."""

import time
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median

from game.rules import Variant, deal
from game.rules.variants import RUSSIAN
from game.solver.grading import Grade
from game.solver.hints import autoplay
from game.solver.hints.casual import RASH, casual_win
from game.solver.luck.catalogue import no_guess_deals
from game.solver.luck.odds import weigh
from tests.luck.players import after_line, careful_win, careless_game, first_lost, winnable

SEED, FIRST_DEAL = 2026, 700_000
_SOLVER_BUDGET = 5000

Figure = tuple[str, str]


def figures(quick: bool) -> Iterator[Figure]:
    for grade in Grade:
        yield from catalogue(grade, 5 if quick else 100)
    yield from odds(5 if quick else 100)


def catalogue(grade: Grade, size: int) -> Iterator[Figure]:
    chance, listed = Random(SEED), no_guess_deals(RUSSIAN, grade)
    deals = [deal(RUSSIAN, number) for number in chance.sample(listed, size)]
    players = [
        ("a careful player", lambda p: careful_win(p, chance)),
        ("the fair hints", lambda p: after_line(p, autoplay(p)).won),
        ("any legal move", lambda p: careless_game(p, chance, greedy=False)[0][-1].won),
        ("any turn-over first", lambda p: careless_game(p, chance)[0][-1].won),
        ("the casual player", lambda p: casual_win(p, RASH, chance)),
    ]
    for who, wins in players:
        what = f"No-guess, {size} of {len(listed):,} {grade.value} deals: won by {who}"
        yield what, f"{sum(map(wins, deals)) / size:.0%}"


def lost_games(variant: Variant, size: int) -> tuple[list[tuple], int]:
    """Winnable deals that careless play lost, each with the index of its first lost position.

    Also how many unwon games were passed over, because the solver did not find that in its budget.
    """
    games, undecided, numbers = [], 0, count(FIRST_DEAL)
    while len(games) < size:
        start = deal(variant, number := next(numbers))
        if variant != RUSSIAN or winnable(start):
            positions, moves = careless_game(start, Random(number))
            lost = 0 if positions[-1].won else first_lost(positions, _SOLVER_BUDGET)
            games += [(positions, moves, lost)] if lost else []
            undecided += lost is None
    return games, undecided


def odds(size: int) -> Iterator[Figure]:
    games, _ = lost_games(RUSSIAN, size)
    found, seconds = _timed(weigh, [(p[lost - 1], m[lost - 1]) for p, m, lost in games])
    yield f"Losing moves that get odds, of {size}", f"{sum(map(bool, found)) / size:.0%}"
    yield "Weighing a losing move", seconds


def _timed(ask, cases: list[tuple]) -> tuple[list, str]:
    answers, seconds = [], []
    for case in cases:
        start = time.process_time()
        answers.append(ask(*case, lambda: False))
        seconds.append(time.process_time() - start)
    return answers, f"median {median(seconds):.2f} s, longest {max(seconds):.1f} s"
