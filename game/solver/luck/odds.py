"""Mistake or bad luck: a move's odds, from only what the player could see."""

from collections.abc import Callable, Iterator
from itertools import count, islice, permutations
from random import Random
from typing import NamedTuple

from ...rules import DECK, HOME, UNSEEN, Card, Move, Position
from ..scope import Scope
from ..solving import solve
from .layout import (
    PLACES,
    Arrangement,
    Layout,
    dealt_again,
    each,
    face_down_stacks,
    going_home,
    moved,
    split,
    turns_over,
)
from .lines import best_line
from .winning import can_win

# Work is counted, not timed, so that the same view always gets the same odds.
_SAMPLES, _FEWEST_SAMPLES, _MOST_SHUFFLES, _MOST_TRIALS = 100, 20, 3000, 6000
_EVERY_ORDER_UP_TO = 6
_FEWEST_MOVES = [1] * PLACES


class Odds(NamedTuple):
    """Shares of the winnable arrangements in which the win lasts through the next turn-over."""

    played: float
    """With the move played, and the best line after it."""
    best: float
    better: tuple[Move, ...]
    """The best line, up to its turn-over; empty if the move played is as good."""
    samples: int


def can_weigh(position: Position) -> bool:
    return position.variant in Scope() and not position.powers and not position.cells


def weigh(position: Position, played: Move, stop: Callable[[], bool]) -> Odds | None:
    """The odds of a legal move. None if it is stopped, or too few arrangements can be won."""
    if not can_weigh(position):
        raise ValueError("only moves under the plain rules of Russian Solitaire can be weighed")
    view = position.masked()
    stand_in = _filled(view)
    after = stand_in.play(played)
    layout, under = split(stand_in)
    if not layout.face_down:
        return _with_all_in_sight(view, after, stop)
    samples = _winnable_samples(layout, under, Random(repr(view[1:4])), stop)
    if not samples:
        return None
    trials = count()

    def give_up() -> bool:
        return next(trials) >= _MOST_TRIALS or stop()

    best, line = best_line(layout, samples, _FEWEST_MOVES, give_up)
    card = 1 << played.card
    alive = [sample for sample in samples if can_win(moved(layout, sample, card), sample)]
    kept = len(alive)
    if alive and not turns_over(layout, under, card):
        kept, _ = best_line(moved(layout, under, card), alive, _FEWEST_MOVES, give_up)
    if min(best, kept) < 0:
        return None
    better = _spelled(stand_in, line) if best > kept else ()
    return Odds(kept / len(samples), best / len(samples), better, len(samples))


def _filled(view: Position) -> Position:
    """With the cards that are out of sight in the face-down places, in deck order."""
    in_sight = set().union(*view.columns)
    unseen = (card for card in DECK if card not in in_sight and not view.is_home(card))
    columns = (tuple(next(unseen) if c == UNSEEN else c for c in cards) for cards in view.columns)
    return view._replace(columns=tuple(columns))


def _with_all_in_sight(view: Position, after: Position, stop: Callable[[], bool]) -> Odds | None:
    if can_win(*split(after)):
        return Odds(1.0, 1.0, (), 1)
    line = solve(view, stop=stop).moves
    return Odds(0.0, 1.0, line, 1) if line else None


def _winnable_samples(
    layout: Layout, under: Arrangement, chance: Random, stop: Callable[[], bool]
) -> list[Arrangement]:
    stacks, cards = face_down_stacks(layout, under), each(layout.face_down)
    every_order = len(cards) <= _EVERY_ORDER_UP_TO
    orders = map(list, permutations(cards)) if every_order else _shuffles(cards, chance)
    samples = []
    for order in islice(orders, _MOST_SHUFFLES):
        if stop():
            return []
        if can_win(layout, sample := dealt_again(under, stacks, order)):
            samples.append(sample)
            if len(samples) == _SAMPLES and not every_order:
                break
    return samples if every_order or len(samples) >= _FEWEST_SAMPLES else []


def _shuffles(cards: list[int], chance: Random) -> Iterator[list[int]]:
    while True:
        yield sorted(cards, key=lambda _: chance.random())


def _spelled(position: Position, line: list[int]) -> tuple[Move, ...]:
    moves = []
    for bit in line:
        card = Card(bit.bit_length() - 1)
        if bit & going_home(split(position)[0]):
            moves.append(Move(card, HOME))
        else:
            moves.append(next(move for move in position.legal_moves() if move.card == card))
        position = position.play(moves[-1])
    return tuple(moves)
