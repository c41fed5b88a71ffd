"""Proofs of a loss by cards that wait for each other.

A *knot* is a set of cards whose every way out is stopped for as long as they all stay. None can
be the first to leave, and each must leave for a win. Where a set would be a knot but for a few
ways out, one of those has to be taken first, and each is a case to be proved in turn.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...rules import Card
from .ways_out import AT_HOME, IN_CELL, IN_SPACE, Cause, Stays, WayOut, listed, set_of, ways_out

Ways = dict[Card, list[WayOut]]
_Excuse = Callable[[Card, int], bool]
MOST_CASES_DEEP = 3


class Proof(NamedTuple):
    stays: Stays
    staying: int
    cases: dict[tuple[Card, int], "Proof"]
    """For each way out of `staying` that is not stopped, the rest. A knot has none."""

    @property
    def depth(self) -> int:
        return max((case.depth + 1 for case in self.cases.values()), default=0)


def prove(start: Stays, effort: int, stop: Callable[[], bool]) -> Proof | None:
    """A proof with cases as shallow as can be, from looking at no more than `effort` of them."""
    known: dict[frozenset[tuple[Card, int]], Ways] = {}
    failed: set[tuple[frozenset[tuple[Card, int]], int]] = set()

    def within(stays: Stays, depth: int) -> Proof | None:
        key = frozenset(stays.bases.items()) | {(card, AT_HOME) for card in listed(stays.moved)}
        if len(known) >= effort or (key, depth) in failed or stop():
            return None
        if key not in known:
            known[key] = ways_out(stays)
        ways = known[key]
        if knot := largest_knot(ways, set_of(ways)):
            return Proof(stays, knot, {})
        for staying, open_ways in _near_knots(ways) if depth else ():
            cases = {}
            for card, to in open_ways:
                if not (case := within(stays.after(staying, card, to), depth - 1)):
                    break
                cases[card, to] = case
            else:
                return Proof(stays, staying, cases)
        failed.add((key, depth))
        return None

    return next(filter(None, (within(start, n) for n in range(MOST_CASES_DEEP + 1))), None)


def largest_knot(ways: Ways, staying: int, excused: _Excuse = lambda card, to: False) -> int:
    """Strikes out each card with a way out that the others do not stop, until none has one."""
    before = 0
    while staying != before:
        before = staying
        for card, its_ways in ways.items():
            if staying >> card & 1:
                for way in its_ways:
                    if not _is_stopped(way, staying) and not excused(card, way.to):
                        staying ^= 1 << card
                        break
    return staying


def tightened(ways: Ways, knot: int, order: list[Card]) -> int:
    """A knot within this one that no card can be spared from. Cards are tried in this order."""
    for card in order:
        if knot >> card & 1:
            knot = largest_knot(ways, knot ^ 1 << card) or knot
    return knot


def small_knots(ways: Ways, knot: int, most: int) -> Iterator[list[tuple[Card, Cause]]]:
    """Knots within this one that have up to `most` ways out in all, with a cause for each."""

    def grown(
        staying: int, waiting: list[tuple[Card, WayOut]], given: list[tuple[Card, Cause]]
    ) -> Iterator[list[tuple[Card, Cause]]]:
        if not waiting:
            yield given
        elif len(given) + len(waiting) <= most:
            (card, way), *rest = waiting
            for cause in way.causes:
                if not cause.staying & ~knot:
                    more = [(c, w) for c in listed(cause.staying & ~staying) for w in ways[c]]
                    yield from grown(staying | cause.staying, more + rest, [*given, (card, cause)])

    for card in listed(knot):
        yield from grown(1 << card, [(card, way) for way in ways[card]], [])


def _near_knots(ways: Ways) -> Iterator[tuple[int, list[tuple[Card, int]]]]:
    """Sets that only moves into spaces or cells can undo, or only the moves of one card."""

    def moves_of(one: Card) -> _Excuse:
        return lambda card, to: card == one and to != AT_HOME

    excuses: list[_Excuse] = [lambda card, to: to in (IN_SPACE, IN_CELL), *map(moves_of, ways)]
    # No set can reach beyond the cards that are kept from going home.
    bound = largest_knot(ways, set_of(ways), lambda card, to: to != AT_HOME)
    for excused in excuses:
        if staying := largest_knot(ways, bound, excused):
            all_ways = ((card, way) for card in listed(staying) for way in ways[card])
            yield staying, sorted({(c, w.to) for c, w in all_ways if not _is_stopped(w, staying)})


def _is_stopped(way: WayOut, staying: int) -> bool:
    free = ~staying
    for cause in way.causes:  # noqa: SIM110, since `any` takes twice as long
        if not cause.staying & free:
            return True
    return False
