"""A whole game with every kind of help: an ordinary deal, or the deal of a day."""

from datetime import date

from ...rules import Variant
from ...solver import Verdict
from ...text import tr
from ..advice.analysis import GLANCE, THOUGHT, Analysis
from ..advice.answers import Coach, Help
from ..advice.coach import GameCoach
from ..events import Lost, Outcome, Won
from ..game import Game
from ..player import Player
from ..progress import history
from ..storage import saves
from ..storage.saves import PREVIOUS, Shelf
from .mode import Mode


class WholeGame(Mode):
    helps = frozenset(Help)
    finishes_itself = sends_home = True

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return GameCoach(analysis, game)

    def reached(self, game: Game) -> bool:
        return game.position.won

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        if game.position.won:
            return Won()
        if not analysis.can_move(game.position):
            return Lost(tr("No legal move is left."))
        if analysis.is_dead_end(game.position):
            return Lost(tr("The moves that are left can never make progress."))
        analysis.solution(game.position, GLANCE)  # so that the next hint is immediate
        return None

    def learn(self, analysis: Analysis, game: Game) -> bool:
        if game.winnable is None:  # the statistics forgive an unwinnable deal
            solution = analysis.solution(game.start, THOUGHT)
            if solution and solution.verdict is not Verdict.UNKNOWN:
                game.winnable = solution.verdict is Verdict.WINNABLE
                return True
        elif game.winnable and game.number and not (game.grade or game.rating or game.win):
            game.rating = analysis.rating(game.variant, game.number)
            return game.rating is not None
        return False

    def stored(self, player: Player) -> Game | None:
        return saves.load(player.database, self.shelf)

    def previous(self, player: Player) -> Game | None:
        """The unfinished game that the present one replaced."""
        game = saves.load(player.database, self.shelf, PREVIOUS)
        return game if game and not game.position.won else None

    def take_back(self, player: Player) -> Game | None:
        """Swaps the present game with the one that it replaced."""
        if not self.previous(player):
            return None
        saves.swap(player.database, self.shelf)
        return self.stored(player)

    def begin(self, player: Player, game: Game) -> None:
        if game.open_cards:
            player.saw(game.start, "open")
        saves.begin(player.database, self.shelf, game)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        result = history.noting(game, self.shelf.mode, player.today(), moved)
        saves.save(player.database, self.shelf, game, moved, result)

    def finish(self, player: Player, game: Game, won: bool) -> None:
        if won and not game.number:  # or else a deal could be rehearsed as a typed layout
            self.remember_help(player, game)

    def was_helped(self, player: Player, game: Game) -> bool:
        seen = player.seen(game.start)
        return "help" in seen or ("open" in seen and not game.open_cards)

    def remember_help(self, player: Player, game: Game) -> None:
        player.saw(game.start, "help")


class Ordinary(WholeGame):
    def __init__(self, variant: Variant) -> None:
        super().__init__(Shelf("game", variant.name))

    def begin(self, player: Player, game: Game) -> None:
        player.choose(variant=game.variant.name)
        super().begin(player, game)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        if moved:
            player.choose(variant=game.variant.name, newcomer=False)
        super().save(player, game, moved)


class Daily(WholeGame):
    def __init__(self, day: date) -> None:
        super().__init__(Shelf("daily", day.isoformat()))


def mode_of(game: Game) -> WholeGame:
    return Daily(game.daily) if game.daily else Ordinary(game.variant)
