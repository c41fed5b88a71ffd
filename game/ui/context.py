"""What every scene shares."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..play.advice.analysis import Analysis
from ..play.dealer import Dealer
from ..play.game import Game
from ..play.modes.mode import Mode
from ..play.player import Player
from ..play.session import Session
from ..play.settings import Settings
from ..solver.jobs.process import SolverProcess
from ..solver.jobs.worker import Worker
from .appearance import Appearance
from .platform.audio import Audio
from .toast import Toast

if TYPE_CHECKING:
    from .platform.speech import Voice

_SETTLING_IN = 1.0
"""Seconds after the start in which no deal is prepared, to leave the processor free."""


def _start_voice() -> "Voice":
    from .platform.speech import Voice

    return Voice()


class Context:
    def __init__(
        self,
        player: Player,
        look: Appearance,
        start_solver: Callable[[], SolverProcess] = SolverProcess,
        seed: int | None = None,
    ) -> None:
        self.player = player
        self.chance = random.Random(seed)
        # Two processes, so that looking for the next deal never delays a hint.
        self.workers = Worker(120, start_solver), Worker(0.5, start_solver)
        self.analysis = Analysis(*self.workers)
        self.dealer = Dealer(player, self.workers[1], random.Random(seed))
        self.audio = Audio(player)
        self.look = look
        self.toast = Toast()
        self.start_voice = _start_voice
        self.voice: Voice | None = None
        """It outlasts the turning off of speech, since it is slow to connect."""
        self.now = 0.0
        """Seconds since the window opened."""
        self.watched = True
        """False while the window is hidden or another has the focus."""

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def thinking(self) -> bool:
        return any(worker.busy for worker in self.workers)

    def session(self, mode: Mode, game: Game, new: bool = False) -> Session:
        return Session(self.player, self.analysis, mode, game, new)

    def think(self, elapsed: float) -> None:
        """Sets the workers to the questions of this frame."""
        if self.now > _SETTLING_IN:
            self.dealer.prepare()
        for worker in self.workers:
            worker.update(elapsed)

    def close(self) -> None:
        for worker in self.workers:
            worker.close()
        self.audio.close()
        if self.voice:
            self.voice.close()
