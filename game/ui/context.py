"""What every scene shares. The solver is loaded when first needed."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ..play.player import Player
from ..play.settings import Settings
from .appearance import Appearance
from .platform.audio import Audio
from .platform.language import follow_language
from .platform.speech import Voice
from .toast import Toast

if TYPE_CHECKING:
    from ..play.advice.analysis import Analysis
    from ..play.dealer import Dealer
    from ..solver.jobs.process import SolverProcess
    from ..solver.jobs.worker import Worker

_HINTS_REST_AFTER, _DEALS_REST_AFTER = 120, 0.5


class Context:
    def __init__(
        self,
        player: Player,
        appearance: Appearance,
        start_solver: Callable[[], SolverProcess] | None = None,
        seed: int | None = None,
    ) -> None:
        self.player = player
        self.chance = random.Random(seed)
        self.workers: list[Worker] = []
        self.audio = Audio(player)
        self.appearance = appearance
        self.toast = Toast()
        self.start_voice = Voice
        self.voice: Voice | None = None
        """It outlasts the turning off of speech, since it is slow to connect."""
        self.now = 0.0
        """Seconds since the window opened."""
        self.watched = True
        """False while the window is hidden or another has the focus."""
        self._start_solver, self._seed = start_solver, seed

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @cached_property
    def dealer(self) -> Dealer:
        from ..play.dealer import Dealer

        return Dealer(self.player, self._worker(_DEALS_REST_AFTER), random.Random(self._seed))

    @cached_property
    def analysis(self) -> Analysis:
        """It has a process of its own, so that grading a deal never delays a hint."""
        from ..play.advice.analysis import Analysis

        return Analysis(self.player, self._worker(_HINTS_REST_AFTER), self.dealer.worker)

    @property
    def thinking(self) -> bool:
        return any(worker.busy for worker in self.workers)

    def take_over(self) -> None:
        """From another window."""
        self.player.database.take_over()
        self.read_settings()

    def read_settings(self) -> None:
        self.player.read_settings()
        follow_language(self.settings)

    def think(self, elapsed: float) -> None:
        """Sets the workers to the questions of this frame."""
        for worker in self.workers:
            worker.update(elapsed)

    def close(self) -> None:
        for worker in self.workers:
            worker.close()
        self.audio.close()
        if self.voice:
            self.voice.close()

    def _worker(self, rest_after: float) -> Worker:
        from ..solver.jobs.process import SolverProcess
        from ..solver.jobs.worker import Worker

        self.workers.append(Worker(rest_after, self._start_solver or SolverProcess))
        return self.workers[-1]
