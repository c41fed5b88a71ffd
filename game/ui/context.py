"""What every scene shares."""

import random
from collections.abc import Callable
from datetime import date

from ..play.adviser import Adviser
from ..play.dealer import Dealer
from ..play.player import Player
from ..play.settings import Settings
from ..solver.jobs.process import SolverProcess
from ..solver.jobs.worker import Worker
from .appearance import Appearance
from .platform.audio import Audio
from .toast import Toast


class Context:
    def __init__(
        self,
        player: Player,
        look: Appearance,
        start_solver: Callable[[], SolverProcess] = SolverProcess,
        seed: int | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.player = player
        self.today = today
        self.chance = random.Random(seed)
        # Two processes, so that looking for the next deal never delays a hint.
        self.adviser = Adviser(Worker(rest_after=120, start=start_solver))
        self.dealer = Dealer(
            player, Worker(rest_after=0.5, start=start_solver), random.Random(seed)
        )
        self.audio = Audio(player)
        self.look = look
        self.toast = Toast()
        self.now = 0.0
        """Seconds since the window opened."""
        self.watched = True
        """False while the window is hidden or another has the focus."""

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def thinking(self) -> bool:
        return self.adviser.worker.busy or self.dealer.worker.busy

    def close(self) -> None:
        self.adviser.worker.close()
        self.dealer.worker.close()
        self.audio.close()
