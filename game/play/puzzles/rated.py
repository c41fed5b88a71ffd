"""The rated puzzles. A seed names one of them in one disguise, so the file may only grow."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ...rules.puzzles import Aim, Puzzle
from .collection import collection, parse_puzzle
from .disguise import disguised

_RATINGS, _PLACES = 10_000, 1000
_BELOW = 50
"""Puzzles are sought a little under the player's rating, so that more are solved than missed."""
_NEAR = 100
_A_REPEAT = 300
"""A puzzle that has been met is as bad a choice as a new one that is so much further off."""


class Pick(NamedTuple):
    rating: int
    place: int
    """Among the puzzles of that rating."""
    times_met: int

    @classmethod
    def of(cls, seed: int) -> "Pick":
        return cls(seed % _RATINGS, seed // _RATINGS % _PLACES, seed // _RATINGS // _PLACES)

    @property
    def seed(self) -> int:
        return (self.times_met * _PLACES + self.place) * _RATINGS + self.rating

    def puzzle(self) -> Puzzle | None:
        """None if it is from a later version's file."""
        lines = collection("rated").get(str(self.rating), [])
        if self.place >= len(lines):
            return None
        puzzle = disguised(parse_puzzle(lines[self.place]), Random(self.seed))
        return puzzle._replace(id=f"rated-{self.seed}")


def pick_for(rating: int, met: Iterable[Pick], chance: Random) -> Pick:
    """Endless: a puzzle comes back in another disguise, once the new ones near by are used up."""
    times = Counter[tuple[int, int]]()
    for pick in met:
        times[pick.rating, pick.place] = max(times[pick.rating, pick.place], pick.times_met + 1)
    picks = [
        Pick(int(label), place, times[int(label), place])
        for label, lines in collection("rated").items()
        for place in range(len(lines))
    ]

    def unfitness(pick: Pick) -> int:
        return abs(pick.rating - (rating - _BELOW)) + _A_REPEAT * pick.times_met

    least = min(map(unfitness, picks))
    return chance.choice([pick for pick in picks if unfitness(pick) <= least + _NEAR])


def is_turning_point(puzzle: Puzzle) -> bool:
    """Of a puzzle from here or from Rush. The first move of its win is the only one that wins."""
    return puzzle.goal.aim is Aim.WIN
