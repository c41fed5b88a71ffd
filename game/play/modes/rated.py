"""A rated puzzle, with one try and no clock; and another try at any puzzle that was missed."""

from random import Random

from ...rules import Move
from ...rules.puzzles import Puzzle
from ...text import tr
from ..advice.analysis import Analysis
from ..advice.answers import Coach, Help
from ..advice.puzzle_coach import PuzzleCoach
from ..events import Lost, Outcome
from ..game import Game
from ..player import Player
from ..progress import rating
from ..puzzles.rated import is_turning_point
from .puzzle import Solving


class Again(Solving):
    """Nothing is at stake, and nothing is saved."""

    helps = frozenset({Help.HINT})

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.turning_point = is_turning_point(puzzle)
        self.finishes_itself = False

    def sendable(self, game: Game) -> list[Move]:
        return []

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return PuzzleCoach(analysis, game, self.puzzle)

    def reached(self, game: Game) -> bool:
        if self.turning_point:
            return game.cursor > 0 and game.moves[0] == self.puzzle.moves[0]
        return super().reached(game)

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        if not self.turning_point or self.reached(game):
            return super().outcome(analysis, game)
        if not game.cursor:
            return None
        return Lost(tr("Moving the {card} there lost the game.", card=game.moves[0].card))


class Rated(Again):
    undo = False
    helps = frozenset()

    def __init__(self, player: Player, chance: Random) -> None:
        self._pick, self._left = rating.next_try(player.database, chance)
        puzzle = self._pick.puzzle()
        assert puzzle
        super().__init__(puzzle)
        self.difficulty = self._pick.rating
        self.before = self.standing = rating.standing(player.database)

    @property
    def settled(self) -> bool:
        return self.standing.tried > self.before.tried

    def resumed(self) -> Game:
        return self._left or self.game()

    def given_up(self, game: Game) -> Lost:
        return Lost(tr("You gave it up."))

    def clock_runs(self, game: Game) -> bool:
        return False

    def begin(self, player: Player, game: Game) -> None:
        self.save(player, game, moved=False)  # before it is seen, so that leaving gets no other

    def save(self, player: Player, game: Game, moved: bool) -> None:
        rating.save(player.database, self._pick, game, player.today() if self.settled else None)

    def finish(self, player: Player, game: Game, won: bool) -> None:
        self.standing = self.before.after(self.difficulty, won)
