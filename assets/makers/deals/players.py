"""Careful and careless players of Russian Solitaire, compiled by numba.

They are handed the real arrangement, but their choices read only what lies face up.
"""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable

from game.solver.luck import layout as layouts
from game.solver.luck import lines, winning
from game.solver.luck.layout import (
    PLACES,
    Arrangement,
    Layout,
    dealt_again,
    each,
    face_down_stacks,
    movable,
    moved,
    turns_over,
)
from game.solver.luck.lines import best_line
from game.solver.luck.winning import can_win

_Function = TypeVar("_Function", bound=Callable[..., Any])
_MOST_SHUFFLES = 12_000
STYLES = 3
"""Of lines that are equally safe, a careful player likes short ones, any, or long ones."""
HABITS = 4
_ANY_MOVE, _TURN_OVER_IN_SIGHT, _NEAREST_TURN_OVER, _DEEPEST_OF_THE_NEAREST = range(HABITS)
"""What a careless player goes for."""


def _teach_numba() -> None:
    """Lets it compile the game's own functions, and the two methods of int that they use."""
    library: Any = numba

    def count_bits(_: Any, value: Any) -> Any:
        return value(value), lambda _, builder, __, values: builder.ctpop(values[0])

    ones, zeros = cast(Any, intrinsic)(count_bits), cast(Any, leading_zeros)
    method = cast(Any, overload_method)
    method(library.types.Integer, "bit_count")(lambda value: lambda value: ones(value))
    method(library.types.Integer, "bit_length")(lambda value: lambda value: 64 - zeros(value))
    for module in (layouts, lines, winning):
        for function in vars(module).values():
            if type(function) is type(each) and function.__module__ == module.__name__:
                cast(Any, register_jitable)(forceinline=function.__name__ == "tangle")(function)


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(function))


_teach_numba()


@compiled
def seed(number: int) -> None:
    random.seed(number)


@compiled
def careful_win(layout: Layout, real: Sequence[int], count: int, needed: int, style: int) -> bool:
    """Whether it wins, with every line keeping the win in `needed` of `count` fresh samples."""
    under = list(real)
    while layout.face_down:
        samples = winnable_samples(layout, under, count, _MOST_SHUFFLES)
        if len(samples) < count:
            return False
        prices = [random.randrange(100) + (100, -50, -100)[style] for _ in range(PLACES)]
        kept, line = best_line(layout, samples, prices, _never, needed)
        for card in line:
            layout = moved(layout, under, card)
        if not kept or not can_win(layout, under):
            return False
    return True


@compiled
def careless_wins(layout: Layout, real: Sequence[int], habit: int, games: int) -> int:
    under, wins = list(real), 0
    for _ in range(games):
        now = layout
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
def _nearest_turn_over(start: Layout, under: Arrangement, deepest: bool) -> Layout:
    """The layout after it; the same layout if there is none."""
    level, seen = [start], {(start.unmoved, start.in_play)}
    while level:
        best, most, following = start, 0.0, level[:0]
        for layout in level:
            for card in each(movable(layout, under)):
                after = moved(layout, under, card)
                if turns_over(layout, under, card):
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
    layout: Layout, under: Arrangement, count: int, shuffles: int
) -> list[Arrangement]:
    stacks, order = face_down_stacks(layout, under), each(layout.face_down)
    samples = [under for _ in range(0)]
    for _ in range(shuffles):
        for index in range(1, len(order)):
            other = int(random.random() * (index + 1))
            order[index], order[other] = order[other], order[index]
        sample = dealt_again(under, stacks, order)
        if can_win(layout, sample):
            samples.append(sample)
            if len(samples) == count:
                break
    return samples


@compiled
def _never() -> bool:
    return False
