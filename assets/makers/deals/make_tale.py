"""Sifts the Tale's rounds in assets/tale: python -m assets.makers.deals.make_tale

It keeps the deals that are listed and adds those that are lacking, so it may be stopped at any
time. A change to the lists changes what every seed deals, and so needs a new `EDITION`.
"""

from collections.abc import Collection
from itertools import accumulate, count
from random import Random

from game.play.tale.rounds import Place, places
from game.rules import Position, deal
from game.solver.board import ALL_HOME, mover_for, pack
from game.solver.grading import Grade

from .make_deals import Catalogue, fill
from .sifter import Sifter

_ROAD_DEALS, _VILLAIN_DEALS = 120, 32
_FIRST = 1_000_001
_TRIES, _FIRST_TRIES = 40, 6
_CARELESS_WINS = (
    {Grade.EASY: range(12, 25), Grade.HARD: range(7)},
    {Grade.EASY: range(6, 15), Grade.HARD: range(5)},
    {Grade.EASY: range(5, 13), Grade.HARD: range(5)},
)
"""For each act."""
_AIMLESS_TRIES, _LONGEST_GAME = 24, 150
_MOST_AIMLESS_WINS = (
    {Grade.EASY: 16, Grade.HARD: 5},
    {Grade.EASY: 7, Grade.HARD: 3},
    {Grade.EASY: 6, Grade.HARD: 3},
)
"""Careless play is greedy. By it alone, hard deals would be those that only punish a turn-over."""
_MOST_LOSSES = {Grade.EASY: 0, Grade.HARD: 1}


def resists_aimless_play(start: Position, act: int, grade: Grade) -> bool:
    chance, most = Random(repr(start.columns)), _MOST_AIMLESS_WINS[act][grade]
    wins = accumulate(int(_aimless_win(start, chance)) for _ in range(_AIMLESS_TRIES))
    return all(so_far <= most for so_far in wins)


def _aimless_win(start: Position, chance: Random) -> bool:
    """It sends home what is safe, and else moves at random to a new position."""
    mover, board, seen = mover_for(start.variant), pack(start), set()
    for _ in range(_LONGEST_GAME):
        seen.add(board := mover.settled(board))
        if not (options := [after for _, after in mover.moves(board) if after not in seen]):
            break
        board = options[int(chance.random() * len(options))]
    return board[2] == ALL_HOME


def sift(place: Place) -> None:
    size = _VILLAIN_DEALS if place.villain else _ROAD_DEALS
    catalogues = {grade: Catalogue(place.file(grade is Grade.HARD), size) for grade in _MOST_LOSSES}
    sifter, wins = Sifter(place.variant), _CARELESS_WINS[place.act]

    def grader(number: int, wanted: Collection[Grade]) -> Grade | None:
        start = deal(place.variant, number)
        most = max(wins[grade].stop for grade in wanted) / _TRIES
        # Most short deals are far too easy, which a few tries show.
        if sifter.careless_share(start, _FIRST_TRIES) > most + 0.1 or not sifter.is_fair(start):
            return None
        won = round(sifter.careless_share(start, _TRIES) * _TRIES)
        grade = next((grade for grade in wanted if won in wins[grade]), None)
        if grade and sifter.is_fair(start, _MOST_LOSSES[grade]):
            return grade if resists_aimless_play(start, place.act, grade) else None
        return None

    last = max(
        (n for catalogue in catalogues.values() for n in catalogue.numbers), default=_FIRST - 1
    )
    fill(catalogues, count(last + 1), grader)


if __name__ == "__main__":
    for each in places():
        sift(each)
