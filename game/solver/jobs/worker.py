"""Keeps a solver process at work on what is wanted now, and on nothing else."""

from collections import Counter
from collections.abc import Callable
from typing import Any, cast

from .process import ProcessLostError, SolverProcess
from .questions import Answer, Question

_ANSWERS_KEPT = 200
_TRIES = 3
_RESTART_AFTER = 0.25
_TRY_AGAIN_AFTER = 10.0
"""Seconds with nothing wanted, so that a question that keeps failing never crowds out another."""
_LONG_SEARCH = 1.5
_SLOWEST_START, _SLOWEST_STOP = 15.0, 5.0


class Worker:
    """Ask again on every frame until the answer comes. A question no longer asked is dropped.

    One that the process keeps failing on gets its shrug for a while, and is then tried afresh.
    """

    def __init__(self, rest_after: float, start: Callable[[], SolverProcess] = SolverProcess):
        self.process: SolverProcess | None = None
        self._start = start
        self._rest_after = rest_after
        self._answers: dict[Question[Any], object] = {}
        self._shrugs: dict[Question[Any], object] = {}
        self._deaths: Counter[Question[Any]] = Counter()
        self._wanted: Question[Any] | None = None
        self.running: Question[Any] | None = None
        self._free = False
        self._searched = self._swollen = False
        self._since = self._patience = self._idle = 0.0
        self.busy = False

    def ask(self, question: Question[Answer]) -> Answer | None:
        """The answer, or None while there is none. Of a frame's questions the first goes first."""
        if question in self._answers:
            return cast(Answer, self._answers[question])
        if question in self._shrugs:
            return cast("Answer | None", self._shrugs[question])
        self._wanted = self._wanted or question
        return None

    def update(self, elapsed: float) -> None:
        wanted, self._wanted = self._wanted, None
        self.busy = wanted is not None
        self._since += elapsed
        self._idle = 0.0 if wanted else self._idle + elapsed
        if self._idle > _TRY_AGAIN_AFTER:
            self._shrugs.clear()
        try:
            self._collect()
        except ProcessLostError:
            self._mourn(wanted)
        if wanted not in self._answers and wanted not in self._shrugs:
            self._steer(wanted)

    def close(self) -> None:
        if self.process:
            self.process.close()
        self.process = self.running = None
        self._free = self._searched = self._swollen = False

    def _collect(self) -> None:
        if reply := self.process and self.process.receive():
            if self.running and reply.answer is not None:
                self._keep(self.running, reply.answer)
            self._swollen |= self._searched and self._since > _LONG_SEARCH
            self.running, self._free, self._since = None, True, 0.0
        elif self.process and not self._free and self._since > self._patience:
            raise ProcessLostError  # it is alive, but stopped or stuck

    def _mourn(self, wanted: Question[Any] | None) -> None:
        self.close()
        self._since = -_RESTART_AFTER
        if wanted:
            self._deaths = Counter({wanted: self._deaths[wanted] + 1})
            if self._deaths[wanted] >= _TRIES:
                self._shrugs[wanted] = wanted.shrug()
                self._deaths.clear()

    def _steer(self, wanted: Question[Any] | None) -> None:
        if self.process is None:
            if wanted and self._since >= 0:
                self.process, self._since, self._patience = self._start(), 0.0, _SLOWEST_START
        elif self.running and self.running != wanted:
            self.process.send(None)
            self.running, self._patience = None, self._since + _SLOWEST_STOP
        elif self._free and wanted:
            self.process.send(wanted)
            self._patience = wanted.patience
            self.running, self._free, self._searched, self._since = wanted, False, True, 0.0
        elif self._free and (self._swollen or self._since > self._rest_after):
            # Only by ending does Python surely give a long search's memory back.
            self.close()

    def _keep(self, question: Question[Any], answer: object) -> None:
        self._answers[question] = answer
        if len(self._answers) > _ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
