"""The puzzles of a Rush. A seed gives the same run for ever, so nothing here may change."""

from collections.abc import Iterator
from datetime import date
from itertools import chain, repeat
from random import Random

from ...rules.puzzles import Aim, Puzzle
from .collection import collection, parse_puzzle
from .disguise import disguised, shuffled

LAST_SEED = 10**20
_TIERS = "111" "2222" "3333" "4444" "5555" "666666"  # fmt: skip
"""The tier of each puzzle in turn. All the rest are of `_LAST_TIER`."""
_LAST_TIER = "7"
_AIMS = (Aim.HOME, Aim.HOME, Aim.TURN, Aim.SPACE)


def rush_puzzles(seed: int) -> Iterator[Puzzle]:
    """Endless. No puzzle comes twice, even in disguise, until all of its kind have come."""
    source = Random(seed)
    unused: dict[str, list[str]] = {}
    tiers = chain(_TIERS, repeat(_LAST_TIER))
    for number, (tier, aim) in enumerate(zip(tiers, _aims(source), strict=True), 1):
        label = f"{tier}-{aim.value}"
        lines = unused[label] = unused.get(label) or collection("rush")[label].copy()
        puzzle = parse_puzzle(lines.pop(int(source.random() * len(lines))))
        yield disguised(puzzle, source)._replace(id=f"rush-{seed}-{number}")


def daily_seed(day: date) -> int:
    """The date as it reads: 20270131."""
    return day.year * 10_000 + day.month * 100 + day.day


def _aims(source: Random) -> Iterator[Aim]:
    """Every round of four holds each aim, so that all runs are alike in their mix."""
    while True:
        yield from shuffled(_AIMS, source)
