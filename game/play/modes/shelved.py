"""What an ordinary game and one that is played elsewhere share."""

from ..game import Game
from ..player import Player
from ..storage import saves
from ..storage.shelves import Shelf
from .mode import Mode


class Shelved(Mode):
    """A game that is played until every card is home, and kept on a shelf until then."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf

    def reached(self, game: Game) -> bool:
        return game.position.won

    def stored(self, player: Player) -> Game | None:
        return saves.current(player.database, self.shelf)

    def previous(self, player: Player) -> Game | None:
        """The unfinished game that the present one replaced."""
        game = saves.previous(player.database, self.shelf)
        return game if game and not game.position.won else None
