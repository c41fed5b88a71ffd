"""Hints in a puzzle that has a par: they lead on past it, and name their price first."""

from ...rules.puzzles import Puzzle
from ...rules.records import MAX_MOVES
from ...text import tr
from ..game import Game
from ..progress import puzzle_book
from .analysis import Analysis
from .answers import Advice, Help
from .puzzle_coach import PuzzleCoach


class LevelCoach:
    def __init__(self, analysis: Analysis, game: Game, puzzle: Puzzle) -> None:
        self._database, self._game, self._puzzle = analysis.player.database, game, puzzle
        unlimited = puzzle._replace(limit=puzzle.limit and MAX_MOVES)
        self._hints = PuzzleCoach(analysis, game, unlimited)

    def answer(self, question: Help, fair: bool, repeats: int) -> Advice | None:
        if question is Help.HINT and self._would_cost():
            words = tr("A hint costs the third star until tomorrow. Show it?")
            return Advice(words, if_agreed=Help.SOLUTION, helps=False)
        return self._hints.answer(Help.HINT, fair, repeats)

    def _would_cost(self) -> bool:
        best = puzzle_book.page(self._database, self._puzzle.id).stars
        return not self._game.assisted and best < 3
