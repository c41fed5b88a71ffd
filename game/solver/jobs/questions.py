"""What the window may ask of the solver's process. Each question holds the position it is about."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Generic, TypeVar

from ...rules import Move, Position, Variant, deal
from ...rules.variants import RUSSIAN
from .. import Solution, Verdict, solve
from ..grading import Grade, find_deal
from ..hints import fair_line
from ..proofs.dead_end import can_progress
from ..proofs.deadlock import Deadlock, find_deadlock

Answer = TypeVar("Answer")
Stop = Callable[[], bool]
NO_DEAL = 0
_LAST_RANDOM_DEAL = 99_999_999  # short enough to read out to a friend
_DEALS_A_DAY = 1000


def random_deal(chance: random.Random) -> int:
    return chance.randint(1, _LAST_RANDOM_DEAL)


class Question(ABC, Generic[Answer]):
    @abstractmethod
    def answer(self, stop: Stop) -> Answer:
        """Works it out. What comes back after `stop` said so is thrown away."""

    @abstractmethod
    def shrug(self) -> Answer:
        """The answer that claims nothing, for when the process keeps dying on this question."""


@dataclass(frozen=True)
class CanBeWon(Question[Solution]):
    position: Position
    seconds: float

    def answer(self, stop: Stop) -> Solution:
        return solve(self.position, seconds=self.seconds, stop=stop)

    def shrug(self) -> Solution:
        return Solution(Verdict.UNKNOWN, ())


@dataclass(frozen=True)
class IsDeadEnd(Question[bool]):
    view: Position

    def answer(self, stop: Stop) -> bool:
        return can_progress(self.view) is False

    def shrug(self) -> bool:
        return False


@dataclass(frozen=True)
class WhatIsLocked(Question[Deadlock]):
    position: Position

    def answer(self, stop: Stop) -> Deadlock:
        return find_deadlock(self.position) or self.shrug()

    def shrug(self) -> Deadlock:
        return Deadlock((), "")


@dataclass(frozen=True)
class FairLine(Question[tuple[Move, ...]]):
    view: Position
    seen: frozenset[Position]

    def answer(self, stop: Stop) -> tuple[Move, ...]:
        return fair_line(self.view, self.seen, stop)

    def shrug(self) -> tuple[Move, ...]:
        return ()


class DealQuestion(Question[int]):
    def shrug(self) -> int:
        return NO_DEAL


@dataclass(frozen=True)
class WinnableDeal(DealQuestion):
    variant: Variant
    grade: Grade | None
    seed: int

    def answer(self, stop: Stop) -> int:
        chance = random.Random(self.seed)
        numbers = (random_deal(chance) for _ in count())
        return find_deal(self.variant, self.grade, numbers, stop) or NO_DEAL


@dataclass(frozen=True)
class DailyDeal(DealQuestion):
    day: date

    def answer(self, stop: Stop) -> int:
        # No deal is skipped as undecided, so a faster solver finds the same number.
        for number in count(int(f"{self.day:%Y%m%d}") * _DEALS_A_DAY):
            verdict = solve(deal(RUSSIAN, number), stop=stop).verdict
            if verdict is not Verdict.UNWINNABLE:
                break
        return number if verdict is Verdict.WINNABLE else NO_DEAL
