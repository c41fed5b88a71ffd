"""Best-first search over packed positions, taking turns with the sketch."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import islice, pairwise
from typing import NamedTuple

from .guides import Guide, PlateauGuide
from .packed import GAP, WON, Fits, Step
from .sketch import Sketch
from .solution import Verdict
from .steps import settled, successors

# A turn is a millisecond or two, and the caller is asked after each whether to go on.
_EXPANSIONS_A_TURN, _ATTEMPTS_A_TURN = 24, 6
_SERIAL_BITS = 40
_SERIALS = (1 << _SERIAL_BITS) - 1


class Outcome(NamedTuple):
    verdict: Verdict
    steps: list[Step]
    positions: int
    """How many the search stored."""


def search(
    piles: list[bytes], fits: Fits, max_positions: int, give_up: Callable[[], bool]
) -> Outcome:
    start, steps = settled(piles, fits)
    guide = Guide(fits)
    attempts: Iterator[bool] | None = None
    if not fits.cells:
        sketch = Sketch(start.split(GAP), fits)
        attempts = sketch.attempts()
        if not fits.in_suit:
            guide = PlateauGuide(fits, sketch)

    parents, stored = {start: b""}, [start]
    # An entry is a cost above a falling serial number: small, and among equals the newest first.
    queue = [_SERIALS]
    while WON not in parents:
        if not queue:
            return Outcome(Verdict.UNWINNABLE, [], len(stored))
        if give_up():
            return Outcome(Verdict.UNKNOWN, [], len(stored))
        if attempts:
            won = _any_won(attempts)
            if won is False:
                return Outcome(Verdict.UNWINNABLE, [], len(stored))
            if won:
                attempts = None
        for _ in range(_EXPANSIONS_A_TURN):
            if not queue or WON in parents:
                break
            packed = stored[~heappop(queue) & _SERIALS]
            outlook = guide.outlook(packed)
            if outlook is None:
                continue
            for child in successors(packed, fits):
                if child not in parents:
                    if len(stored) >= max_positions:
                        return Outcome(Verdict.UNKNOWN, [], len(stored))
                    cost = outlook + guide.cost(child)
                    heappush(queue, cost << _SERIAL_BITS | _SERIALS - len(stored))
                    parents[child] = packed
                    stored.append(child)
    return Outcome(Verdict.WINNABLE, [*steps, *_steps_to_win(parents, fits)], len(stored))


def _any_won(attempts: Iterator[bool]) -> bool | None:
    """Gives the sketch its turn. False when its attempts have run out, None while they last."""
    made = 0
    for won in islice(attempts, _ATTEMPTS_A_TURN):
        if won:
            return True
        made += 1
    return None if made == _ATTEMPTS_A_TURN else False


def _steps_to_win(parents: dict[bytes, bytes], fits: Fits) -> list[Step]:
    """Finds the steps again, which is cheaper than storing them with every position."""
    path = [WON]
    while parent := parents[path[-1]]:
        path.append(parent)
    line: list[Step] = []
    for packed, child in pairwise(reversed(path)):
        line += successors(packed, fits)[child]
    return line
