"""What the window may ask of the solver's process. Each question holds the position it is about."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from ...rules import Card, Move, Position, Variant
from ...rules.puzzles import Goal
from .. import Solution, Verdict, solve
from ..dead_end import can_progress
from ..grading import find_winnable
from ..hints import fair_line, ranked_moves
from ..luck.catalogue import grade_of
from ..luck.difference import Difference, difference
from ..luck.odds import Odds, weigh
from ..luck.sampling import Line, Trial, sample
from ..proofs.chain import Circle, why_lost
from ..shortest import shortest

Answer = TypeVar("Answer")
Stop = Callable[[], bool]
NO_DEAL = 0
_LAST_RANDOM_DEAL = 99_999_999  # short enough to read out to a friend


def random_deal(chance: random.Random) -> int:
    return chance.randint(1, _LAST_RANDOM_DEAL)


class Question(ABC, Generic[Answer]):
    @property
    def patience(self) -> float:
        """Seconds after which a process that has not answered is taken to be stuck."""
        return 8.0

    @abstractmethod
    def answer(self, stop: Stop) -> Answer:
        """Works it out. What comes back after `stop` said so is thrown away."""

    @abstractmethod
    def shrug(self) -> Answer | None:
        """Claims nothing, for when the process keeps dying. None if any answer is a claim."""


@dataclass(frozen=True)
class CanBeWon(Question[Solution]):
    position: Position
    seconds: float

    @property
    def patience(self) -> float:
        return self.seconds + 3

    def answer(self, stop: Stop) -> Solution:
        return solve(self.position, seconds=self.seconds, stop=stop)

    def shrug(self) -> Solution:
        return Solution(Verdict.UNKNOWN, ())


@dataclass(frozen=True)
class IsDeadEnd(Question[bool]):
    """True if that is proved. False says nothing."""

    view: Position

    def answer(self, stop: Stop) -> bool:
        return can_progress(self.view) is False

    def shrug(self) -> bool:
        return False


@dataclass(frozen=True)
class WhyLost(Question[Circle]):
    """Empty where no circle was found. It places face-down cards only if it must."""

    position: Position
    moved: Card | None
    first: Card | None = None

    def answer(self, stop: Stop) -> Circle:
        return why_lost(self.position, self.moved, self.first)

    def shrug(self) -> Circle:
        return ()


@dataclass(frozen=True)
class WhatWasBetter(Question[Difference]):
    position: Position
    played: Move
    win: tuple[Move, ...]
    fair: tuple[Move, ...]
    victim: Card | None

    @property
    def patience(self) -> float:
        return 30.0

    def answer(self, stop: Stop) -> Difference:
        return difference(self.position, self.played, self.win, self.fair, self.victim, stop)

    def shrug(self) -> Difference:
        return Difference(self.win[:1], self.win[1:])


@dataclass(frozen=True)
class FairLine(Question[tuple[Move, ...]]):
    """Empty where no way forward was found, which proves nothing."""

    view: Position
    seen: frozenset[Position]

    def answer(self, stop: Stop) -> tuple[Move, ...]:
        return fair_line(self.view, self.seen, stop)

    def shrug(self) -> tuple[Move, ...]:
        return ()


@dataclass(frozen=True)
class RankedMoves(Question[tuple[Move, ...]]):
    view: Position

    def answer(self, stop: Stop) -> tuple[Move, ...]:
        return tuple(ranked_moves(self.view))

    def shrug(self) -> tuple[Move, ...]:
        return ()


@dataclass(frozen=True)
class WhatWereTheOdds(Question[Odds]):
    """With no samples, the odds could not be told."""

    view: Position
    played: Move

    @property
    def patience(self) -> float:
        return 20.0

    def answer(self, stop: Stop) -> Odds:
        return weigh(self.view, self.played, stop) or self.shrug()

    def shrug(self) -> Odds:
        return Odds(0, 0, (), 0)


@dataclass(frozen=True)
class HowOften(Question[tuple[Trial, ...]]):
    """One batch of a sample, so that its progress can be shown."""

    view: Position
    lines: tuple[Line, ...]
    batch: int

    def answer(self, stop: Stop) -> tuple[Trial, ...]:
        return sample(self.view, self.lines, self.batch, stop)

    def shrug(self) -> tuple[Trial, ...]:
        return ()


@dataclass(frozen=True)
class WayToGoal(Question[Solution]):
    """Winnable here means that the puzzle's goal can be reached in the moves left."""

    start: Position
    position: Position
    goal: Goal
    moves_left: int

    def answer(self, stop: Stop) -> Solution:
        moves = shortest(self.start, self.position, self.goal, self.moves_left, stop)
        if moves is None:
            return self.shrug()
        reached = moves or self.goal.reached(self.start, self.position)
        return Solution(Verdict.WINNABLE if reached else Verdict.UNWINNABLE, moves)

    def shrug(self) -> Solution:
        return Solution(Verdict.UNKNOWN, ())


@dataclass(frozen=True)
class HowHard(Question[str]):
    """The grade of a winnable deal: its catalogue's, if it is in one."""

    variant: Variant
    number: int

    @property
    def patience(self) -> float:
        return 30.0

    def answer(self, stop: Stop) -> str:
        return grade_of(self.variant, self.number).value

    def shrug(self) -> None:
        return None


@dataclass(frozen=True)
class WinnableDeal(Question[int]):
    """A deal's number, or `NO_DEAL` for now."""

    variant: Variant
    seed: int

    @property
    def patience(self) -> float:
        return 30.0

    def answer(self, stop: Stop) -> int:
        chance = random.Random(self.seed)
        numbers = (random_deal(chance) for _ in count())
        return find_winnable(self.variant, numbers, stop) or NO_DEAL

    def shrug(self) -> int:
        return NO_DEAL
