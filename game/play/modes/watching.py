"""Looking through a copy of a game, which changes nothing and counts for nothing."""

from ...rules import Move
from ..game import Game
from .mode import Mode


class Watching(Mode):
    def sendable(self, game: Game) -> list[Move]:
        return []

    def clock_runs(self, game: Game) -> bool:
        return False
