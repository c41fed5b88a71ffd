"""The question about a position with unknown cards."""

from dataclasses import dataclass

from ...rules import Move, Position
from ..luck.chances import Chances, chances
from .questions import Question, Stop


@dataclass(frozen=True)
class WhatAreTheChances(Question[Chances]):
    view: Position
    plan: tuple[Move, ...]
    batch: int

    def answer(self, stop: Stop) -> Chances:
        return chances(self.view, self.plan, self.batch, stop)

    def shrug(self) -> Chances:
        return Chances()
