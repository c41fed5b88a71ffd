"""Looking through a copy of a game, which changes nothing and counts for nothing."""

from ...rules import Move
from ..advice.analysis import Analysis
from ..advice.answers import Coach, Help
from ..advice.coach import GameCoach
from ..game import Game
from .mode import Mode


class Watching(Mode):
    helps = frozenset({Help.WHY, Help.WHY_WITH_HIDDEN})

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return GameCoach(analysis, game)

    def sendable(self, game: Game) -> list[Move]:
        return []

    def clock_runs(self, game: Game) -> bool:
        return False
