"""The levels of the Tale, and the dolls that a player earns. Each level keeps those before it."""

from typing import NamedTuple

from ...text import Phrase
from .gifts import DOLLS, Gift


class Hardship(NamedTuple):
    """What a level asks of the player."""

    news: Phrase
    tributes: tuple[int, ...] = ()
    """The score that each act's villain demands on sight."""
    safe_roads: bool = True
    lives: int = 3
    room: int = 4


_FIRST = Hardship(Phrase("Three lives, and room for four dolls."))
_SECOND = _FIRST._replace(
    news=Phrase("Each villain demands a score, or takes a life. Never your last."),
    tributes=(5_000, 35_000, 120_000),
)
_THIRD = _SECOND._replace(news=Phrase("No road is gentle any more."), safe_roads=False)
_FOURTH = _THIRD._replace(
    news=Phrase("The villains demand twice as much."),
    tributes=tuple(2 * each for each in _SECOND.tributes),
)
_FIFTH = _FOURTH._replace(news=Phrase("You set out with two lives."), lives=2)
_SIXTH = _FIFTH._replace(news=Phrase("There is room for only three dolls."), room=3)
LEVELS = dict(enumerate((_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH, _SIXTH), 1))

FOR_VILLAINS = {Gift.LAMPLIGHTER: 1, Gift.SNOW: 3, Gift.HOARDER: 6, Gift.DYER: 10}
"""How many villains must have been beaten."""
FOR_STARS = {Gift.BRIDE: 15, Gift.SWEEPER: 45, Gift.SPINNER: 90, Gift.RACER: 150}
"""How many of the Journey's stars it takes."""
EARNED = (*FOR_VILLAINS, *FOR_STARS)
"""A set of them is a number, with a bit for each in this order."""


def earned(villains: int, stars: int) -> int:
    reached = [villains >= n for n in FOR_VILLAINS.values()]
    reached += [stars >= n for n in FOR_STARS.values()]
    return sum(bit << place for place, bit in enumerate(reached))


def pool(bits: int) -> list[Gift]:
    """The dolls who may be offered."""
    return [gift for gift in DOLLS if gift not in EARNED or bits >> EARNED.index(gift) & 1]
