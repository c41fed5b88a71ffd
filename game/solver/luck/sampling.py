"""The odds of a move in any game, from arrangements of the face-down cards drawn at random."""

import time
from collections.abc import Callable, Sequence
from functools import reduce
from math import comb
from random import Random
from typing import NamedTuple

from ...rules import DECK, Move, Position
from ..board import pack
from ..proofs import winning
from ..search.plans import search
from ..solution import Verdict

BATCHES, SECONDS_A_BATCH = 10, 0.4
_WINNABLE_A_BATCH = 10
_POSITIONS = 2000
_BY_CHANCE = 0.025
CLEARLY_BETTER = 0.15
"""A share of the arrangements. A smaller difference is not worth a player's thought."""
FEWEST = 8

Line = tuple[Move, ...]
Trial = tuple[Verdict, ...]
"""In one arrangement that can be won, the verdict after each line."""


class Duel(NamedTuple):
    """The move played against one rival, in the arrangements where both were decided."""

    size: int
    played: int
    rival: int
    only_played: int

    @classmethod
    def of(cls, trials: Sequence[Trial], rival: int) -> "Duel":
        """The move played is the first line of each trial."""
        pairs = [(trial[0], trial[rival]) for trial in trials]
        wins = [
            (own is Verdict.WINNABLE, other is Verdict.WINNABLE)
            for own, other in pairs
            if Verdict.UNKNOWN not in (own, other)
        ]
        played, other = (sum(pair[n] for pair in wins) for n in (0, 1))
        return cls(len(wins), played, other, wins.count((True, False)))

    @property
    def reversed(self) -> "Duel":
        only_rival = self.only_played + self.rival - self.played
        return Duel(self.size, self.rival, self.played, only_rival)

    @property
    def lead(self) -> float:
        """The rival's, as a share of the arrangements."""
        return (self.rival - self.played) / max(self.size, 1)

    @property
    def shows_a_risk(self) -> bool:
        """The rival is safer, by a sign test on the arrangements in which the two differ."""
        differ = self.rival - self.played + 2 * self.only_played
        chance = sum(comb(differ, n) for n in range(self.only_played + 1)) / (1 << differ)
        return chance < _BY_CHANCE and self.lead > 0

    @property
    def shows_a_mistake(self) -> bool:
        return self.shows_a_risk and self.lead >= CLEARLY_BETTER


def shows_bad_luck(trials: Sequence[Trial]) -> bool:
    """No move can do clearly better, even if the one played lost wherever it was undecided."""
    kept = sum(trial[0] is Verdict.WINNABLE for trial in trials)
    return len(trials) >= FEWEST and kept > (1 - CLEARLY_BETTER) * len(trials)


def sample(
    view: Position, lines: Sequence[Line], batch: int, stop: Callable[[], bool]
) -> tuple[Trial, ...]:
    """One batch. It sees only the face-up cards, so each line must end at its first turn-over."""
    view = view.masked()
    chance, trials = Random(repr((view[1:5], batch))), list[Trial]()
    deadline = time.process_time() + SECONDS_A_BATCH
    # The clock is read only between arrangements, or the quick ones would be favoured.
    while len(trials) < _WINNABLE_A_BATCH and time.process_time() < deadline and not stop():
        start = arranged(view, chance)
        if quick_verdict(start, stop) is Verdict.WINNABLE:
            ends = (reduce(Position.play, line, start) for line in lines)
            trials.append(tuple(quick_verdict(end, stop) for end in ends))
    return tuple(trials)


def quick_verdict(position: Position, stop: Callable[[], bool]) -> Verdict:
    if position in winning.SCOPE:
        can_win = winning.can_win(*winning.split(pack(position)))
        return Verdict.WINNABLE if can_win else Verdict.UNWINNABLE
    return search(position, _POSITIONS, stop).verdict


def arranged(view: Position, chance: Random) -> Position:
    in_sight = set(view.cells).union(*view.columns)
    unseen = [card for card in DECK if card not in in_sight and not view.is_home(card)]
    unseen.sort(key=lambda _: chance.random())  # `shuffle` may differ between Pythons
    columns = (tuple(card or unseen.pop() for card in column) for column in view.columns)
    return view._replace(columns=tuple(columns))
