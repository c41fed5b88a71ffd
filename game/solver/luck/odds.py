"""Mistake or bad luck: a move's odds, from only what the player could see."""

from collections.abc import Callable, Iterator
from itertools import accumulate, count, islice, pairwise, permutations
from random import Random
from typing import NamedTuple

from ...rules import Move, Position
from ..board import DOWN, Board, mover_for
from ..hints.view import board_in_sight, unpack_move, unseen_cards
from ..proofs.winning import SCOPE
from ..solving import solve
from .keeping import Stacks, best_line, is_winnable

# Work is counted, not timed, so that the same view always gets the same odds.
_SAMPLES, _FEWEST_SAMPLES, _MOST_SHUFFLES, _MOST_TRIALS = 100, 20, 3000, 6000
_EVERY_ORDER_UP_TO = 6


class Odds(NamedTuple):
    """Shares of the winnable arrangements in which the win lasts through the next turn-over."""

    played: float
    """With the move played, and the best line after it."""
    best: float
    better: tuple[Move, ...]
    """The best line, up to its turn-over; empty if the move played is as good."""
    samples: int


def can_weigh(position: Position) -> bool:
    return position in SCOPE


def weigh(position: Position, played: Move, stop: Callable[[], bool]) -> Odds | None:
    """The odds of a legal move. None if it is stopped, or too few arrangements can be won."""
    if not can_weigh(position):
        raise ValueError("only moves under the plain rules of Russian Solitaire can be weighed")
    view, mover = position.masked(), mover_for(position.variant)
    board, after = board_in_sight(view), board_in_sight(view.play(played))
    if not any(view.hidden):
        return _with_all_in_sight(view, after, stop)
    samples = _winnable_samples(board, Random(repr(view[1:4])), stop)
    if not samples:
        return None
    trials = count()

    def give_up() -> bool:
        return next(trials) >= _MOST_TRIALS or stop()

    alive = [sample for sample in samples if is_winnable(after, sample)]
    best = best_line(board, mover, samples, give_up)
    kept = best_line(after, mover, alive, give_up) if alive else (0, ())
    if best is None or kept is None:
        return None
    better = tuple(map(unpack_move, best[1])) if best[0] > kept[0] else ()
    return Odds(kept[0] / len(samples), best[0] / len(samples), better, len(samples))


def _with_all_in_sight(view: Position, after: Board, stop: Callable[[], bool]) -> Odds | None:
    if is_winnable(after, (b"",) * len(view.columns)):
        return Odds(1.0, 1.0, (), 1)
    line = solve(view, stop=stop).moves
    return Odds(0.0, 1.0, line, 1) if line else None


def _winnable_samples(board: Board, chance: Random, stop: Callable[[], bool]) -> list[Stacks]:
    cards = [card + DOWN for card in unseen_cards(board)]
    spans = list(pairwise(accumulate((column.count(0) for column in board[0]), initial=0)))
    every_order = len(cards) <= _EVERY_ORDER_UP_TO
    orders = permutations(cards) if every_order else _shuffles(cards, chance)
    samples = []
    for order in map(bytes, islice(orders, _MOST_SHUFFLES)):
        if stop():
            return []
        if is_winnable(board, sample := tuple(order[first:end] for first, end in spans)):
            samples.append(sample)
            if len(samples) == _SAMPLES and not every_order:
                break
    return samples if every_order or len(samples) >= _FEWEST_SAMPLES else []


def _shuffles(cards: list[int], chance: Random) -> Iterator[list[int]]:
    while True:
        yield sorted(cards, key=lambda _: chance.random())
