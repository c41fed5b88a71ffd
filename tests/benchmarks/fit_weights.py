"""Fits the judge's weights by self-play: python -m tests.benchmarks.fit_weights GAME GAMES

Each board that the player chooses is pulled towards what came of it (temporal differences). At each
choice a close rival is played one turn-over further too, and the error in the difference between
the two counts again, since only differences decide moves.
"""

import argparse
import math
import random
from operator import add
from pathlib import Path
from typing import NamedTuple

from game.rules import VARIANTS, Position, Variant, deal
from game.solver.hints.board import Board, face_down, pack, turned, turning_column
from game.solver.hints.features import ROWS, TRAITS
from game.solver.hints.heuristic import rule_of_thumb
from game.solver.hints.judge import UNITS, Judge, chance, decode, encode, weights_file
from game.solver.hints.lookahead import Line, look_ahead
from game.solver.hints.mover import mover_for
from game.solver.hints.prospects import PROSPECTS

FIRST_DEAL = 10**9
"""Far from the deals that the hints are measured on."""
BUDGET, PATIENCE = 60, 200
GAMES_A_ROUND = 20
TRACE = 0.6
"""How much of a board's target comes from beyond the next turn-over."""
RIVAL_NOISE, RIVAL_MARGIN = 0.15, 0.7
WIN = 0.998
"""Short of certainty, so that no weight grows without bound."""
START_SPREAD = 0.02
MEMORY, DAMPING = 0.9995, 0.3
"""Each row's step shrinks with the squared errors that it has lately seen."""


class Lesson(NamedTuple):
    board: Board
    error: float


class Student:
    """The weights while they are fitted: a row each, and a row shared by a trait's prospects."""

    def __init__(self, rows: list[list[float]]) -> None:
        self._rows = rows + [[0.0] * UNITS for _ in range(TRAITS)]
        self._squares = [0.0] * len(self._rows)

    def weights(self) -> list[list[float]]:
        by_trait = [
            list(map(add, self._rows[row], self._rows[ROWS + row // PROSPECTS]))
            for row in range(TRAITS * PROSPECTS)
        ]
        return by_trait + self._rows[len(by_trait) : ROWS]

    def learn(self, rows: list[int], error: float, rate: float) -> None:
        rows = rows + [ROWS + row // PROSPECTS for row in rows if row < TRAITS * PROSPECTS]
        units = map(sum, zip(*(self._rows[row] for row in rows), strict=True))
        slopes = [(total > 0) * (error if unit % 2 else -error) for unit, total in enumerate(units)]
        slopes[0] = error
        for row in rows:
            self._squares[row] = MEMORY * self._squares[row] + error**2
            step = rate / math.sqrt(self._squares[row] + DAMPING) / (2 if row >= ROWS else 1)
            self._rows[row] = [w + step * s for w, s in zip(self._rows[row], slopes, strict=True)]


def fit(
    variant: Variant, student: Student, games: int, rate: float, source: random.Random
) -> list[bool]:
    """Plays and learns, at a rate that falls to almost nothing. Tells which games were won."""
    results: list[bool] = []
    for played in range(games):
        if played % GAMES_A_ROUND == 0:
            judge = Judge(variant, encode(student.weights()))
        position = deal(variant, FIRST_DEAL + source.randrange(10**15))
        won, lessons = self_play(position, judge, source)
        for board, error in lessons:
            rows = judge.observer.features(board).rows()
            student.learn(rows, error, rate * (1.02 - played / games))
        results.append(won)
    return results


def self_play(position: Position, judge: Judge, source: random.Random) -> tuple[bool, list[Lesson]]:
    def lines_from(board: Board) -> list[Line]:
        worth = judge.worth if face_down(board) else rule_of_thumb(position.variant)
        return look_ahead(board, mover_for(position.variant), worth, BUDGET, PATIENCE).lines

    def lines_after(end: Board) -> list[Line]:
        place = turning_column(end)
        return lines_from(turned(end, position.columns[place][len(end[0][place]) - 1]))

    def value(lines: list[Line]) -> float:
        if not lines:
            return 0.0
        return WIN if lines[0].worth == math.inf else chance(judge.worth(lines[0].end))

    choices, lines = [], lines_from(pack(position))
    while lines and lines[0].worth != math.inf:
        choices.append(lines)
        lines = lines_after(lines[0].end)

    lessons = []
    target = following = value(lines)
    for choice in reversed(choices):
        guess, extra = value(choice), 0.0
        if rival := close_rival(choice, source):
            rival_error = value(lines_after(rival.end)) - value([rival])
            extra = following - guess - rival_error
            lessons.append(Lesson(rival.end, rival_error - extra))
        lessons.append(Lesson(choice[0].end, target - guess + extra))
        target, following = TRACE * target + (1 - TRACE) * guess, guess
    return bool(lines), lessons


def close_rival(lines: list[Line], source: random.Random) -> Line | None:
    """Mostly the second best, and now and then one further down."""
    noisy = [
        (line.worth - RIVAL_NOISE * math.log(source.expovariate(1)), line) for line in lines[1:]
    ]
    worth, rival = max(noisy, default=(-math.inf, None))
    return rival if worth > lines[0].worth - RIVAL_MARGIN else None


def random_weights(source: random.Random) -> list[list[float]]:
    return [
        [0.0, *(source.uniform(-START_SPREAD, START_SPREAD) for _ in range(UNITS - 1))]
        for _ in range(ROWS)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("games", type=int, help="how many games to play")
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--rate", type=float, default=0.007, help="0.02 suits a fresh start")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="where to write (default: the game's own file)")
    options = parser.parse_args()
    variant, source = VARIANTS[options.game], random.Random(options.seed)
    path = weights_file(variant)
    student = Student(random_weights(source) if options.afresh else decode(path.read_bytes()))
    results = fit(variant, student, options.games, options.rate, source)
    (options.out or path).write_bytes(encode(student.weights()))
    quarter = max(len(results) // 4, 1)
    print(f"Won {sum(results[:quarter]) / quarter:.1%} of the first quarter of the games", end=" ")
    print(f"and {sum(results[-quarter:]) / quarter:.1%} of the last")


if __name__ == "__main__":
    main()
