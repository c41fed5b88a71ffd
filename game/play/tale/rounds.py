"""The rounds that a Tale offers, drawn by its seed from the sifted deals in assets/tale."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from ...rules import Position, Variant, deal
from ...rules.puzzles import Aim, Goal, Puzzle
from ...rules.variants import RUSSIAN, Dealing
from ...setup.bootstrap import ROOT
from ..puzzles.disguise import disguised, shuffled
from .villains import VILLAINS, Villain

ACTS, ROUNDS_AN_ACT = 3, 3
STAGES = ACTS * ROUNDS_AN_ACT
MOST_LIVES = 4
"""So a villain needs as many deals, since one who wins must be faced again."""

_DEALINGS = {
    20: Dealing.of((0, 3), (1, 4), (2, 3), (3, 4)),
    24: Dealing.of((0, 2), (1, 3), (1, 4), (2, 4), (3, 4)),
    28: Dealing.of((0, 2), (1, 4), (2, 4), (2, 5), (3, 5)),
    32: Dealing.of((0, 1), (1, 4), (2, 4), (2, 4), (2, 5), (3, 4)),
    36: Dealing.of((0, 2), (1, 4), (2, 4), (2, 5), (3, 5), (4, 4)),
    40: Dealing.of((0, 1), (1, 4), (1, 4), (2, 4), (3, 4), (3, 5), (4, 4)),
    44: Dealing.of((0, 1), (1, 4), (2, 4), (2, 5), (3, 5), (4, 4), (4, 5)),
}
_CARDS = {0: 20, 1: 24, 3: 28, 4: 32, 6: 36, 7: 40}
"""By stage. The other stages are the villains'."""


class Place(NamedTuple):
    """Where rounds of one size and one set of rules are played."""

    name: str
    variant: Variant
    act: int
    villain: Villain | None = None

    def file(self, hard: bool) -> Path:
        return ROOT / "assets" / "tale" / f"{self.name}-{'hard' if hard else 'gentle'}.txt"


class Road(NamedTuple):
    place: Place
    hard: bool
    """Its deals are the hard ones of that place."""
    key: str
    """Seeds its draw."""

    @property
    def cards(self) -> int:
        return len(self.place.variant.dealing.order)

    def start(self, rematch: int = 0) -> Position:
        source = Random(self.key)
        number = shuffled(_numbers(self.place.file(self.hard)), source)[rematch]
        plain = Puzzle("", deal(self.place.variant, number), Goal(Aim.WIN), None, ())
        return disguised(plain, Random(f"{self.key} {rematch}")).start


def has_villain(stage: int) -> bool:
    return stage not in _CARDS


def roads(seed: int, stage: int, safe: bool = True) -> tuple[Road, Road]:
    """The safer and the harder. Where none is to be `safe`, the harder is a longer one."""
    act = stage // ROUNDS_AN_ACT
    if has_villain(stage):
        near, far = (_lair(villain, act) for villain in _villains(seed)[act])
    else:
        near, far = _open_road(_CARDS[stage]), _open_road(_CARDS[stage] + 4 * (not safe))
    return Road(near, not safe, f"{seed} {stage} safer"), Road(far, True, f"{seed} {stage} harder")


def places() -> list[Place]:
    lairs = (_lair(villain, act) for villain in VILLAINS.values() for act in villain.dealings)
    return [*map(_open_road, _DEALINGS), *lairs]


def _open_road(cards: int) -> Place:
    variant = RUSSIAN._replace(dealing=_DEALINGS[cards], odds=None)
    return Place(f"road-{cards}", variant, min((cards - min(_DEALINGS)) // 8, ACTS - 1))


def _lair(villain: Villain, act: int) -> Place:
    return Place(f"{villain.id}-{act + 1}", villain.variant(act), act, villain)


def _villains(seed: int) -> list[list[Villain]]:
    """Two for each act, and none twice."""
    waiting, pairs = shuffled(VILLAINS.values(), Random(f"{seed} villains")), []
    for act in range(ACTS):
        pairs.append([villain for villain in waiting if act in villain.dealings][:2])
        waiting = [villain for villain in waiting if villain not in pairs[-1]]
    return pairs


@cache
def _numbers(file: Path) -> list[int]:
    return [int(word) for word in file.read_bytes().split()]
