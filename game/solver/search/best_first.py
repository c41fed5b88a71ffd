"""Best-first search, taking turns with a proof of loss."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple, Protocol, TypeVar

from ..solution import Verdict
from .keys import Hop

# A turn is a millisecond or two, and the caller is asked before each whether to go on.
_EXPANSIONS_A_TURN, _ATTEMPTS_A_TURN = 24, 6
_EVEN_TURNS, _LATER_SHARE = 25, 12
_SERIAL_BITS = 40
_SERIALS = (1 << _SERIAL_BITS) - 1

_Position = TypeVar("_Position", bound=Hashable)


class Space(Protocol[_Position]):
    """The positions that follow from one start, in whatever form suits the game."""

    start: _Position

    def is_won(self, position: _Position, /) -> bool: ...

    def successors(
        self, position: _Position, known: Container[_Position], /
    ) -> Iterable[_Position]:
        """If the position can be won, so can one of these. Known ones may be left out."""

    def cost(self, position: _Position, /) -> int:
        """The lower, the sooner it is searched."""

    def outlook(self, position: _Position, /) -> int | None:
        """A further cost for its successors; None if it is proved lost."""

    def hops_along(self, path: list[_Position], /) -> list[Hop]:
        """Without the safe moves home. Finding them again is cheaper than storing them."""

    def gains(self, position: _Position, /) -> bool:
        """Whether it shows that a card can be turned over or sent home from the start."""


class Searched(NamedTuple):
    verdict: Verdict
    hops: list[Hop]
    positions: int
    """How many the search stored."""


class Attempts:
    """The attempts to win a simpler game, made a few at a time. If none wins, the game is lost."""

    def __init__(self, attempts: Iterator[bool] | None) -> None:
        self._attempts, self._turns = attempts, 0

    def prove_loss(self) -> bool:
        """Takes a turn."""
        if not self._attempts:
            return False
        self._turns += 1
        results = list(islice(self._attempts, _ATTEMPTS_A_TURN))
        if any(results):
            self._attempts = None
        return not any(results) and len(results) < _ATTEMPTS_A_TURN

    @property
    def keep_the_turn(self) -> bool:
        """A simpler game that is not soon won is mostly lost, so it then gets most turns."""
        return bool(self._attempts and self._turns > _EVEN_TURNS and self._turns % _LATER_SHARE)


def best_first(
    space: Space[Any], attempts: Attempts, max_positions: int, give_up: Callable[[], bool]
) -> Searched:
    successors, cost, is_won = space.successors, space.cost, space.is_won
    parents, stored = {space.start: None}, [space.start]
    # An entry is a cost above a falling serial number: small, and among equals the newest first.
    queue = [_SERIALS]
    position = space.start
    while not is_won(position):
        if not queue:
            return Searched(Verdict.UNWINNABLE, [], len(stored))
        if give_up():
            return Searched(Verdict.UNKNOWN, [], len(stored))
        if attempts.prove_loss():
            return Searched(Verdict.UNWINNABLE, [], len(stored))
        if attempts.keep_the_turn:
            continue
        for _ in range(_EXPANSIONS_A_TURN):
            if not queue or is_won(position := stored[~heappop(queue) & _SERIALS]):
                break
            outlook = space.outlook(position)
            if outlook is None:
                continue
            for child in successors(position, parents):
                if child not in parents:
                    serial = len(stored)
                    if serial >= max_positions:
                        return Searched(Verdict.UNKNOWN, [], serial)
                    heappush(queue, (outlook + cost(child)) << _SERIAL_BITS | (_SERIALS - serial))
                    parents[child] = position
                    stored.append(child)
    path = [position]
    while path[-1] != space.start:
        path.append(parents[path[-1]])
    return Searched(Verdict.WINNABLE, space.hops_along(path[::-1]), len(stored))
