"""What the window asks of the solver. Each call gives None until its answer has come."""

from ...rules import Move, Position, Variant
from ...solver import Verdict
from ...solver.jobs.questions import HowHard, IsDeadEnd, RankedMoves
from ...solver.jobs.worker import Worker
from ..player import Player
from .verdicts import GLANCE, THOUGHT, Verdicts

__all__ = ["GLANCE", "THOUGHT", "Analysis"]


class Analysis(Verdicts):
    def __init__(self, player: Player, worker: Worker, unhurried: Worker) -> None:
        """What nobody waits for goes to the `unhurried` worker, and so delays no hint."""
        super().__init__(worker.ask)
        self.worker = worker
        self.player = player
        self._unhurried = unhurried
        self._can_move: tuple[Position | None, bool] = None, False

    def decide(self, position: Position) -> None:
        self.solution(position, THOUGHT)

    def can_move(self, position: Position) -> bool:
        if self._can_move[0] is not position:
            self._can_move = position, bool(position.legal_moves())
        return self._can_move[1]

    def grade(self, variant: Variant, number: int) -> str | None:
        return self._unhurried.ask(HowHard(variant, number))

    def ranked_moves(self, position: Position) -> tuple[Move, ...] | None:
        return self.worker.ask(RankedMoves(position.masked()))

    def is_dead_end(self, position: Position) -> bool | None:
        """Whether it is proved that no move can ever make progress."""
        if self.known(position) is Verdict.WINNABLE:
            return False
        return self.worker.ask(IsDeadEnd(position.masked()))
