"""Positions in games of real deals where one move keeps the win, and every other loses it."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.rules import HOME, Move, Position, deal
from game.rules.puzzles import Aim, Goal, Puzzle
from game.rules.variants import RUSSIAN
from game.solver import Verdict, solve
from game.solver.board import pack
from game.solver.grading import Grade
from game.solver.luck.catalogue import fair_deals
from game.solver.proofs.chain import why_lost
from game.solver.proofs.winning import can_win, split

from . import blocker_bot
from .compose import LONGEST_COLUMN

FEWEST_CHOICES = 3
_TALLEST = LONGEST_COLUMN + 3


def turning_points(source: Random) -> Iterator[tuple[Puzzle, int]]:
    """One at most from each deal, with the steps that it takes to refute all its wrong moves."""
    numbers = [number for grade in Grade for number in fair_deals(RUSSIAN, grade)]
    for number in source.sample(numbers, len(numbers)):
        # The later in a game, the fewer cards there are to think about.
        for position, right in reversed(list(_forks(deal(RUSSIAN, number), source))):
            if steps := _refutations(position, right):
                yield _proved(position, right), steps
                break


def _forks(position: Position, source: Random) -> Iterator[tuple[Position, Move]]:
    """Plays at random among the moves that keep the win, and tells where there is only one."""
    while any(position.hidden):
        if safe := position.can_go_home_safely():
            position = position.play(Move(safe[0], HOME))
            continue
        moves = position.legal_moves()
        source.shuffle(moves)
        keeping = (move for move in moves if can_win(*split(pack(position.play(move)))))
        right, *others = islice(keeping, 2 if len(moves) >= FEWEST_CHOICES else 1)
        if len(moves) >= FEWEST_CHOICES and not others and _is_worth_asking(position, right):
            yield position, right
        position = position.play(right)


def _is_worth_asking(position: Position, right: Move) -> bool:
    obvious = right.to == HOME or position.play(right).hidden != position.hidden
    obvious |= blocker_bot.first_moves(position) == {right}
    return not obvious and max(map(len, position.columns)) <= _TALLEST


def _refutations(position: Position, right: Move) -> int:
    """0 unless each wrong move leaves a circle of waiting cards for the coach to show."""
    wrong = (move for move in position.legal_moves() if move != right)
    circles = [why_lost(position.play(move), move.card) for move in wrong]
    return sum(map(len, circles)) if all(circles) else 0


def _proved(position: Position, right: Move) -> Puzzle:
    """By the solver's search, which shares nothing with the test that found it."""
    solutions = {move: solve(position.play(move)) for move in position.legal_moves()}
    verdict, win = solutions.pop(right)
    if verdict is not Verdict.WINNABLE or any(
        each.verdict is not Verdict.UNWINNABLE for each in solutions.values()
    ):
        raise RuntimeError(f"the two searches disagree about {position}")
    return Puzzle("", position, Goal(Aim.WIN), None, (right, *win))
