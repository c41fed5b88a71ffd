"""A solver process that runs in the test's own, so that its timing is under the test's control."""

import time
from dataclasses import dataclass

from game.rules import VARIANTS, deal
from game.solver import solve
from game.solver.jobs.process import ProcessLostError, Reply
from game.solver.jobs.questions import CanBeWon, HowOften, Question

_POSITIONS_A_SECOND = 4000
_BATCHES = 3


class InlineProcess:
    """Answers with the real solver, after `delay` frames."""

    delay = 0
    pid = None

    def __init__(self):
        self.asked = []
        self.alive = True
        self._waiting = 0
        self._question = None
        self._owes_reply = True

    def send(self, question):
        self._question = question
        if question:
            self.asked.append(question)
            self._waiting, self._owes_reply = self.delay, True

    def receive(self):
        if not self.alive:
            raise ProcessLostError
        self._waiting -= 1
        if not self._owes_reply or (self._question and self._waiting >= 0):
            return None
        question, self._question, self._owes_reply = self._question, None, False
        if isinstance(question, CanBeWon):  # a budget of work, so that no test depends on speed
            budget = int(question.seconds * _POSITIONS_A_SECOND)
            return Reply(solve(question.position, max_positions=budget))
        if isinstance(question, HowOften) and question.batch >= _BATCHES:
            return Reply(())
        return Reply(question and question.answer(lambda: False))

    def close(self):
        self.alive = False


def delayed(frames):
    return type("Delayed", (InlineProcess,), {"delay": frames})


@dataclass(frozen=True)
class Endless(Question):
    """Keeps a real process busy until it is told to stop; for ever, if deaf."""

    deaf: bool = False

    def answer(self, stop):
        while self.deaf or not stop():
            time.sleep(0.005)
        return "interrupted"

    def shrug(self):
        return "unknown"


class Grind(Endless):
    """Solves one Yukon deal after another."""

    def answer(self, stop):
        number = 0
        while not stop():
            solve(deal(VARIANTS["yukon"], number := number + 1), seconds=4, stop=stop)
        return "interrupted"
