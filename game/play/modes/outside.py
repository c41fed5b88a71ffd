"""A game that is played elsewhere and followed here. It is saved, and counts in no statistic."""

from ...rules import Move, Variant
from ...rules.shortcuts import safe_moves_home
from ..advice.analysis import Analysis
from ..advice.answers import Coach, Help
from ..advice.outside_coach import OutsideCoach
from ..events import Outcome, Won
from ..game import Game
from ..player import Player
from ..progress.unfinished import shelf_of_outside_game
from ..storage import saves
from .mode import stuck
from .shelved import Shelved


class Outside(Shelved):
    """No card moves by itself, since the other table would not do the same."""

    helps = frozenset({Help.HINT, Help.VERDICT})

    def __init__(self, variant: Variant) -> None:
        super().__init__(shelf_of_outside_game(variant))

    def sendable(self, game: Game) -> list[Move]:
        return safe_moves_home(game.position) if game.unknown else super().sendable(game)

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return OutsideCoach(analysis, game)

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        return Won() if game.position.won else stuck(analysis, game.position)

    def begin(self, player: Player, game: Game) -> None:
        player.choose(variant=game.variant.name)
        self.save(player, game, moved=False)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        # Entering its cards was work, so it is begun even before its first move.
        saves.save(player.database, self.shelf, game, moved=True)
