"""Careful and careless players of Russian Solitaire, compiled by numba.

They are handed the real arrangement, but their choices read only what lies face up.
"""

import random
from collections.abc import Sequence
from typing import Any

import numba
import numpy as np
from numba import extending

from game.solver.proofs import winning
from game.solver.proofs.winning import PLACES, Arrangement, Sets, can_win

from ...compiling import compiled
from . import lines
from . import sets as moves
from .lines import best_line
from .sets import dealt_again, each, face_down_stacks, movable, moved, turns_over

_MOST_SHUFFLES = 12_000
STYLES = 3
"""Of lines that are equally safe, a careful player likes short ones, any, or long ones."""
HABITS = 4
_ANY_MOVE, _TURN_OVER_IN_SIGHT, _NEAREST_TURN_OVER, _DEEPEST_OF_THE_NEAREST = range(HABITS)
"""What a careless player goes for."""


def _bit_count(value: int) -> int:
    count = 0
    while value:
        value, count = value & (value - 1), count + 1
    return count


def _bit_length(value: int) -> int:
    bits, length = np.uint64(value), 0
    while bits:
        bits, length = bits >> np.uint64(1), length + 1
    return length


def _teach_numba() -> None:
    """Lets it compile these modules' functions, and the two methods of int that they use."""
    method: Any = extending.overload_method
    method(numba.types.Integer, "bit_count", strict=False)(lambda value: _bit_count)
    method(numba.types.Integer, "bit_length", strict=False)(lambda value: _bit_length)
    jitable: Any = extending.register_jitable
    for module in (moves, lines, winning):
        for function in vars(module).values():
            if type(function) is type(each) and function.__module__ == module.__name__:
                jitable(forceinline=function.__name__ == "tangle")(function)


_teach_numba()


@compiled
def seed(number: int) -> None:
    random.seed(number)


@compiled
def careful_win(sets: Sets, real: Sequence[int], count: int, needed: int, style: int) -> bool:
    """Whether it wins, with every line keeping the win in `needed` of `count` fresh samples."""
    under = list(real)
    while sets.face_down:
        samples = winnable_samples(sets, under, count, _MOST_SHUFFLES)
        if len(samples) < count:
            return False
        prices = [random.randrange(100) + (100, -50, -100)[style] for _ in range(PLACES)]
        kept, line = best_line(sets, samples, prices, needed)
        for card in line:
            sets = moved(sets, under, card)
        if not kept or not can_win(sets, under):
            return False
    return True


@compiled
def careless_wins(sets: Sets, real: Sequence[int], habit: int, games: int) -> int:
    under, wins = list(real), 0
    for _ in range(games):
        now = sets
        while movable(now, under):
            cards, after = each(movable(now, under)), now
            if habit == _TURN_OVER_IN_SIGHT:
                turning = [card for card in cards if turns_over(now, under, card)]
                cards = turning if len(turning) else cards
            elif habit != _ANY_MOVE and now.face_down:
                after = _nearest_turn_over(now, under, habit == _DEEPEST_OF_THE_NEAREST)
            now = moved(now, under, cards[random.randrange(len(cards))]) if after == now else after
        wins += not now.in_play
    return wins


@compiled
def _nearest_turn_over(start: Sets, under: Arrangement, deepest: bool) -> Sets:
    """The sets after it; the same ones if there is none."""
    level, seen = [start], {(start.unmoved, start.in_play)}
    while level:
        best, most, following = start, 0.0, level[:0]
        for sets in level:
            for card in each(movable(sets, under)):
                after = moved(sets, under, card)
                if turns_over(sets, under, card):
                    worth, below = 1 + random.random(), under[card.bit_length()]
                    while deepest and below:
                        worth, below = worth + 1, under[below.bit_length()]
                    if worth > most:
                        best, most = after, worth
                elif (after.unmoved, after.in_play) not in seen:
                    seen.add((after.unmoved, after.in_play))
                    following.append(after)
        if most:
            return best
        level = following
    return start


@compiled
def winnable_samples(
    sets: Sets, under: Arrangement, count: int, shuffles: int
) -> list[Arrangement]:
    stacks, order = face_down_stacks(sets, under), each(sets.face_down)
    samples = [under for _ in range(0)]
    for _ in range(shuffles):
        for index in range(1, len(order)):
            other = int(random.random() * (index + 1))
            order[index], order[other] = order[other], order[index]
        sample = dealt_again(under, stacks, order)
        if can_win(sets, sample):
            samples.append(sample)
            if len(samples) == count:
                break
    return samples
