"""A whole game with every kind of help: an ordinary deal, or the deal of a day."""

from datetime import date

from ...rules import VARIANTS, Variant
from ...solver import Verdict
from ..advice.analysis import GLANCE, THOUGHT, Analysis
from ..advice.answers import Coach, Help
from ..advice.coach import GameCoach
from ..events import Outcome, Won
from ..game import Game
from ..player import Player
from ..progress import days, history
from ..progress.unfinished import shelf_of_day, shelf_of_game
from ..score import Tally
from ..storage import saves
from .mode import DealFacts, stuck
from .shelved import Shelved


class WholeGame(Shelved):
    helps = frozenset(Help)
    finishes_itself = sends_home = True
    in_streak = True

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return GameCoach(analysis, game)

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        if game.position.won:
            return Won()
        if lost := stuck(analysis, game.position):
            return lost
        analysis.solution(game.position, GLANCE)  # so that the next hint is immediate
        return None

    def deal_facts(self, analysis: Analysis, game: Game) -> DealFacts | None:
        if game.winnable is None:  # the statistics forgive an unwinnable deal
            solution = analysis.solution(game.start, THOUGHT)
            if solution and solution.verdict is not Verdict.UNKNOWN:
                return DealFacts(solution.verdict is Verdict.WINNABLE)
        elif game.winnable and game.number and not (game.grade or game.found_grade):
            grade = analysis.grade(game.variant, game.number)
            return DealFacts(True, grade) if grade else None
        return None

    def tally(self, game: Game) -> Tally:
        play, grade = self.score(game).points, game.grade or game.found_grade
        return Tally.of(play, game.seconds, game.undos, grade, game.assisted)

    def points(self, game: Game) -> int:
        return self.tally(game).total if game.position.won else self.score(game).points

    def stars(self, game: Game) -> int:
        return self.tally(game).stars

    def begin(self, player: Player, game: Game) -> None:
        if game.open_cards:
            player.saw(game.start, "open")
        self.save(player, game, moved=False)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        result = history.noting(game, self.points(game), self.in_streak, player.today(), moved)
        saves.save(player.database, self.shelf, game, moved, result)

    def finish(self, player: Player, game: Game, won: bool) -> None:
        if won and not game.number:  # or else a deal could be rehearsed as a typed layout
            self.remember_help(player, game)

    def was_helped(self, player: Player, game: Game) -> bool:
        seen = player.seen(game.start, game.number)
        return "help" in seen or ("open" in seen and not game.open_cards)

    def remember_help(self, player: Player, game: Game) -> None:
        player.saw(game.start, "help")


class Ordinary(WholeGame):
    def __init__(self, variant: Variant) -> None:
        super().__init__(shelf_of_game(variant))

    def begin(self, player: Player, game: Game) -> None:
        if game.variant.name in VARIANTS:
            player.choose(variant=game.variant.name)
        super().begin(player, game)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        if moved:
            player.choose(newcomer=False)
        super().save(player, game, moved)


class Daily(WholeGame):
    in_streak = False

    def __init__(self, day: date) -> None:
        super().__init__(shelf_of_day(day))
        self.day = day

    def begin(self, player: Player, game: Game) -> None:
        if player.today() <= self.day:
            days.note_opened(player.database, self.day)
        super().begin(player, game)


def mode_of(game: Game) -> WholeGame:
    return Daily(game.daily) if game.daily else Ordinary(game.variant)
