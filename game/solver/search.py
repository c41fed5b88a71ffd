"""Best-first search, taking turns with the relaxation."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple, Protocol, TypeVar

from ..rules import Position
from .proofs.relaxation import Relaxation
from .solution import Verdict
from .spaces.in_suit import InSuit
from .spaces.many_landings import OutOfSuit, UpOrDown
from .spaces.packed import Step, fits_of, piles_of
from .spaces.plain import Plain
from .spaces.two_cells import TwoCells
from .spaces.whole_suits import WholeSuits

_FIRST_LOOK = 3000
"""How many positions the first look may store."""

# A turn is a millisecond or two, and the caller is asked before each whether to go on.
_EXPANSIONS_A_TURN, _ATTEMPTS_A_TURN = 24, 6
_SERIAL_BITS = 40
_SERIALS = (1 << _SERIAL_BITS) - 1

_Position = TypeVar("_Position", bound=Hashable)


class Space(Protocol[_Position]):
    """The positions that follow from one start, in whatever form suits the game."""

    start: _Position
    won: _Position

    def successors(
        self, position: _Position, known: Container[_Position], /
    ) -> Iterable[_Position]:
        """If the position can be won, so can one of these. Known ones may be left out."""

    def cost(self, position: _Position, /) -> int:
        """The lower, the sooner it is searched."""

    def outlook(self, position: _Position, /) -> int | None:
        """A further cost for its successors; None if it is proved lost."""

    def steps_along(self, path: list[_Position], /) -> list[Step]:
        """Finding them again is cheaper than storing them with every position."""

    def gains(self, position: _Position, /) -> bool:
        """Whether it shows that a card can be turned over or sent home from the start."""


class Outcome(NamedTuple):
    verdict: Verdict
    steps: list[Step]
    positions: int
    """How many the search stored."""


def space_of(start: Position) -> Space[Any]:
    """The fastest that is sound for the variant."""
    for fast in (InSuit, TwoCells, OutOfSuit, UpOrDown, WholeSuits):
        if start.variant in fast.scope:
            return fast(start)
    return Plain(start)


def first_look(start: Position, give_up: Callable[[], bool]) -> list[Step] | None:
    """The win that the opening of a search finds, if it finds one. It mostly does.

    These are the deals that `find` lists. So in Russian Solitaire, Russian Cell and Yukon, the
    order in which it stores positions must never change.
    """
    space = InSuit(start) if start.variant in TwoCells.scope else space_of(start)
    verdict, steps, _ = _best_first(space, start, _FIRST_LOOK, give_up)
    return steps if verdict is Verdict.WINNABLE else None


def search(start: Position, max_positions: int, give_up: Callable[[], bool]) -> Outcome:
    if start.variant in TwoCells.scope:
        cap = min(max_positions, _FIRST_LOOK)
        outcome = _best_first(InSuit(start), start, cap, give_up)
        gave_up = outcome.verdict is Verdict.UNKNOWN and outcome.positions < cap
        if gave_up or outcome.verdict is Verdict.WINNABLE:
            return outcome
    return _best_first(space_of(start), start, max_positions, give_up)


def _best_first(
    space: Space[Any], start: Position, max_positions: int, give_up: Callable[[], bool]
) -> Outcome:
    successors, cost, won = space.successors, space.cost, space.won
    attempts = None
    if start.variant in Relaxation.scope:
        attempts = Relaxation(piles_of(start), fits_of(start.variant)).attempts()
    parents, stored = {space.start: None}, [space.start]
    # An entry is a cost above a falling serial number: small, and among equals the newest first.
    queue = [_SERIALS]
    while won not in parents:
        if not queue:
            return Outcome(Verdict.UNWINNABLE, [], len(stored))
        if give_up():
            return Outcome(Verdict.UNKNOWN, [], len(stored))
        if attempts:
            relaxation_won = _any_won(attempts)
            if relaxation_won is False:
                return Outcome(Verdict.UNWINNABLE, [], len(stored))
            if relaxation_won:
                attempts = None
        for _ in range(_EXPANSIONS_A_TURN):
            if not queue or won in parents:
                break
            position = stored[~heappop(queue) & _SERIALS]
            outlook = space.outlook(position)
            if outlook is None:
                continue
            for child in successors(position, parents):
                if child not in parents:
                    serial = len(stored)
                    if serial >= max_positions:
                        return Outcome(Verdict.UNKNOWN, [], serial)
                    heappush(queue, (outlook + cost(child)) << _SERIAL_BITS | (_SERIALS - serial))
                    parents[child] = position
                    stored.append(child)
    path = [won]
    while path[-1] != space.start:
        path.append(parents[path[-1]])
    return Outcome(Verdict.WINNABLE, space.steps_along(path[::-1]), len(stored))


def _any_won(attempts: Iterator[bool]) -> bool | None:
    """Gives the relaxation its turn. False when its attempts have run out, None while they last."""
    made = 0
    for won in islice(attempts, _ATTEMPTS_A_TURN):
        if won:
            return True
        made += 1
    return None if made == _ATTEMPTS_A_TURN else False
