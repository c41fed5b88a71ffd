"""A puzzle of the Journey or of a day, and the rules that all puzzles share."""

from collections.abc import Sequence

from ...rules import HOME, Move
from ...rules.puzzles import Aim, Puzzle
from ...text import tr
from ..advice.analysis import Analysis
from ..advice.answers import Coach, Help
from ..advice.level_coach import LevelCoach
from ..events import Lost, Outcome, Won
from ..game import Game, Rival
from ..player import Player
from ..progress import puzzle_book
from ..storage import saves
from ..storage.shelves import Shelf
from .mode import Mode, stuck

CLOSE = 2
"""The moves over par that still earn two stars."""


class Solving(Mode):
    """With a limit, every move is the player's own: none is made unasked."""

    stops = open_cards = True

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.finishes_itself = puzzle.limit is None and puzzle.goal.aim is Aim.WIN

    def game(self, rival: Rival | None = None) -> Game:
        return Game(self.puzzle.start, None, winnable=True, open_cards=self.open_cards, rival=rival)

    def moves_left(self, game: Game) -> int | None:
        return None if self.puzzle.limit is None else self.puzzle.limit - game.cursor

    def sendable(self, game: Game) -> list[Move]:
        return super().sendable(game) if self.puzzle.limit is None else []

    def reached(self, game: Game) -> bool:
        return self.puzzle.goal.reached(game.start, game.position)

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        if self.reached(game):
            return Won()
        if self.moves_left(game) == 0:
            return Lost(tr("The moves have run out."))
        return stuck(analysis, game.position, dead_ends=self.puzzle.limit is None)

    def clock_runs(self, game: Game) -> bool:
        return True  # the thinking comes before the first move


class Level(Solving):
    """Its puzzle's limit is a par: play goes on past it, for fewer stars."""

    helps = frozenset({Help.HINT, Help.SOLUTION})

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.par = self._counted(puzzle.moves)
        self._shelf = Shelf("puzzle", puzzle.id)

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return LevelCoach(analysis, game, self.puzzle)

    def moves_left(self, game: Game) -> None:
        return None

    def moves_made(self, game: Game) -> int:
        return self._counted(game.moves[: game.cursor])

    def stars(self, game: Game) -> int:
        """Until it is solved, the most that the moves made still allow."""
        to_come = self.puzzle.limit is not None and not self.reached(game)
        over = self.moves_made(game) + to_come - self.par
        return 1 if over > CLOSE else 2 if over > 0 or game.assisted else 3

    def stored(self, player: Player) -> Game | None:
        return saves.current(player.database, self._shelf)

    def going_on(self, player: Player) -> Game | None:
        game = self.stored(player)
        if not game or game.win or game.start != self.puzzle.start:
            return None
        # With no move made, nothing is left of another day's hint.
        return None if game.assisted and not game.cursor else game

    def begin(self, player: Player, game: Game) -> None:
        self.save(player, game, moved=False)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        stars = self.stars(game) if game.win else 0
        noting = puzzle_book.noting(self.puzzle.id, game.attempt, stars, player.today())
        saves.save(player.database, self._shelf, game, moved, noting if moved else None)

    def was_helped(self, player: Player, game: Game) -> bool:
        return puzzle_book.had_a_hint(player.database, self.puzzle.id, player.today())

    def remember_help(self, player: Player, game: Game) -> None:
        puzzle_book.note_hint(player.database, self.puzzle.id, player.today())

    def _counted(self, moves: Sequence[Move]) -> int:
        """A win sends every card home, so there those moves tell nothing."""
        return sum(self.puzzle.limit is not None or move.to != HOME for move in moves)
