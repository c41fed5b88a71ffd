"""Best-first search, taking turns with the relaxation."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple, Protocol, TypeVar

from ..rules import Position
from .packed import Step, fits_of, piles_of
from .proofs.relaxation import Relaxation
from .solution import Verdict
from .spaces.in_suit import InSuit
from .spaces.many_landings import OutOfSuit, UpOrDown
from .spaces.ordering import HASTY
from .spaces.plain import Plain
from .spaces.two_cells import TwoCells
from .spaces.whole_suits import WholeSuits

_FIRST_LOOK = 3000
"""How many positions the first look may store."""

# A turn is a millisecond or two, and the caller is asked before each whether to go on.
_EXPANSIONS_A_TURN, _ATTEMPTS_A_TURN = 24, 6
_EVEN_TURNS, _LATER_SHARE = 25, 12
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
    space = _hasty_space(start) or space_of(start)
    verdict, steps, _ = _best_first(space, _Proof(start), _FIRST_LOOK, give_up)
    return steps if verdict is Verdict.WINNABLE else None


def search(start: Position, max_positions: int, give_up: Callable[[], bool]) -> Outcome:
    proof = _Proof(start)
    if hasty := _hasty_space(start):
        cap = min(max_positions, _FIRST_LOOK)
        outcome = _best_first(hasty, proof, cap, give_up)
        if outcome.verdict is Verdict.UNKNOWN:
            goes_on = outcome.positions >= cap  # or else the caller gave up
        else:
            goes_on = outcome.verdict is Verdict.UNWINNABLE and start.variant not in hasty.scope
        if not goes_on:
            return outcome
    return _best_first(space_of(start), proof, max_positions, give_up)


def _hasty_space(start: Position) -> InSuit | OutOfSuit | None:
    """Where the first look has moves or an order of its own, which suit an easy win."""
    if start.variant in TwoCells.scope:
        return InSuit(start)
    return OutOfSuit(start, HASTY) if start.variant in OutOfSuit.scope else None


class _Proof:
    """The attempts to win the relaxation, made a few at a time."""

    def __init__(self, start: Position) -> None:
        self._attempts: Iterator[bool] | None = None
        self._turns = 0
        if start.variant in Relaxation.scope:
            self._attempts = Relaxation(piles_of(start), fits_of(start.variant)).attempts()

    def proves_loss(self) -> bool:
        """Takes a turn."""
        if not self._attempts:
            return False
        self._turns += 1
        results = list(islice(self._attempts, _ATTEMPTS_A_TURN))
        if any(results):
            self._attempts = None
        return not any(results) and len(results) < _ATTEMPTS_A_TURN

    @property
    def keeps_the_turn(self) -> bool:
        """A relaxation that is not soon won is mostly lost, so it then gets most turns."""
        return bool(self._attempts and self._turns > _EVEN_TURNS and self._turns % _LATER_SHARE)


def _best_first(
    space: Space[Any], proof: _Proof, max_positions: int, give_up: Callable[[], bool]
) -> Outcome:
    successors, cost, won = space.successors, space.cost, space.won
    parents, stored = {space.start: None}, [space.start]
    # An entry is a cost above a falling serial number: small, and among equals the newest first.
    queue = [_SERIALS]
    while won not in parents:
        if not queue:
            return Outcome(Verdict.UNWINNABLE, [], len(stored))
        if give_up():
            return Outcome(Verdict.UNKNOWN, [], len(stored))
        if proof.proves_loss():
            return Outcome(Verdict.UNWINNABLE, [], len(stored))
        if proof.keeps_the_turn:
            continue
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
