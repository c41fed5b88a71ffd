"""In how many orders of its unknown cards a position can be won."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import islice, permutations
from random import Random
from typing import NamedTuple

from ...rules import Move, Position
from ...rules.unknown import filled_in, unknown_cards
from ..solution import Verdict
from .sampling import arranged, quick_verdict

BATCHES = 8
EVERY_ORDER_UP_TO = 4
_ORDERS_A_BATCH, _SECONDS_A_BATCH = 25, 0.4


class Chances(NamedTuple):
    """Counts of orders."""

    tried: int = 0
    winnable: int = 0
    undecided: int = 0
    kept: int = 0
    """Those proved winnable after the plan too."""

    def joined(self, other: "Chances") -> "Chances":
        return Chances(*(a + b for a, b in zip(self, other, strict=True)))


def chances(view: Position, plan: Sequence[Move], batch: int, stop: Callable[[], bool]) -> Chances:
    """One of the `BATCHES`. The plan must end at its first turn-over."""
    counts = Chances()
    for start in _orders(view, batch):
        if stop():
            break
        kept = quick_verdict(reduce(Position.play, plan, start), stop) if plan else None
        verdict = kept if kept is Verdict.WINNABLE else quick_verdict(start, stop)
        found = verdict is Verdict.WINNABLE, verdict is Verdict.UNKNOWN, kept is Verdict.WINNABLE
        counts = counts.joined(Chances(1, *found))
    return counts


def _orders(view: Position, batch: int) -> Iterator[Position]:
    cards = unknown_cards(view)
    if len(cards) <= EVERY_ORDER_UP_TO:
        for order in islice(permutations(cards), batch, None, BATCHES):
            yield filled_in(view, order)
        return
    chance, deadline = Random(repr((view[1:5], batch))), time.process_time() + _SECONDS_A_BATCH
    for _ in range(_ORDERS_A_BATCH):
        yield arranged(view, chance)
        # The clock is read only between orders, or the quick ones would be favoured.
        if time.process_time() > deadline:
            return
