"""A puzzle of the Journey or of a day, and the rules that all puzzles share."""

from ...rules import Move
from ...rules.puzzles import Aim, Puzzle
from ...text import tr
from ..advice.analysis import Analysis
from ..advice.answers import Coach, Help
from ..advice.puzzle_coach import PuzzleCoach
from ..events import Lost, Outcome, Won
from ..game import Game, Rival
from ..player import Player
from ..progress import puzzle_book
from ..storage import saves
from ..storage.shelves import Shelf
from .mode import Mode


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
        if not analysis.can_move(game.position):
            return Lost(tr("No legal move is left."))
        if self.puzzle.limit is None and analysis.is_dead_end(game.position):
            return Lost(tr("The moves that are left can never make progress."))
        return None

    def clock_runs(self, game: Game) -> bool:
        return True  # the thinking comes before the first move


class Level(Solving):
    helps = frozenset({Help.HINT})

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._first_try = False
        self._shelf = Shelf("puzzle", puzzle.id)

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return PuzzleCoach(analysis, game, self.puzzle)

    def stars(self, game: Game) -> int:
        return 1 if game.undos or game.assisted else 2 + self._first_try

    def stored(self, player: Player) -> Game | None:
        return saves.current(player.database, self._shelf)

    def going_on(self, player: Player) -> Game | None:
        game = self.stored(player)
        return game if game and not game.win and game.start == self.puzzle.start else None

    def begin(self, player: Player, game: Game) -> None:
        page = puzzle_book.page(player.database, self.puzzle.id)
        self._first_try = page.tries == bool(game.begun) and not page.helped
        self.save(player, game, moved=False)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        stars = self.stars(game) if game.win else 0
        noting = puzzle_book.noting(self.puzzle.id, game.attempt, stars, player.today())
        saves.save(player.database, self._shelf, game, moved, noting if moved else None)

    def remember_help(self, player: Player, game: Game) -> None:
        puzzle_book.note_help(player.database, self.puzzle.id)
