"""Proofs of a loss by cards that wait for each other.

A *knot* is a set of cards whose every way out is stopped for as long as they all stay. None can
be the first to leave, and each must leave for a win.
"""

from collections.abc import Iterable

from ...rules import Card
from .ways_out import Ways


def largest_knot(ways: Ways, staying: int) -> int:
    """Strikes out each card with a way out that the others do not stop, until none has one."""
    before = 0
    while staying != before:
        before = staying
        for card, its_ways in ways.items():
            if staying >> card & 1 and not all(way.stopped_by(staying) for way in its_ways):
                staying ^= 1 << card
    return staying


def tightened(ways: Ways, knot: int, order: Iterable[Card]) -> int:
    """A knot within this one that no card can be spared from. Cards are tried in this order."""
    for card in order:
        if knot >> card & 1:
            knot = largest_knot(ways, knot ^ 1 << card) or knot
    return knot
