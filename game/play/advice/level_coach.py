"""Hints in a puzzle that has a par: they lead on past it, and name their price first."""

from ...rules.puzzles import Puzzle
from ...rules.records import MAX_MOVES
from ...text import tr
from ..game import Game
from ..progress import puzzle_book
from .analysis import Analysis
from .answers import Advice, Help, Offer
from .puzzle_coach import PuzzleCoach


class LevelCoach:
    def __init__(self, analysis: Analysis, game: Game, puzzle: Puzzle) -> None:
        self._database, self._game, self._puzzle = analysis.player.database, game, puzzle
        unlimited = puzzle._replace(limit=puzzle.limit and MAX_MOVES)
        self._hints = PuzzleCoach(analysis, game, unlimited)

    def answer(self, question: Help, fair: bool, repeats: int) -> Advice | None:
        if not (advice := self._hints.answer(Help.HINT, fair, repeats)):
            return None
        if not advice.hint:  # it has no move to give away, so it is free
            why = (Offer.WHY,) * (self._puzzle.limit is None)
            return advice._replace(offers=(*why, *advice.offers), helps=False)
        if question is Help.HINT and self._would_cost():
            words = tr(
                "Show a hint? For the third star, you must then solve this again another day."
            )
            return Advice(words, if_agreed=Help.SOLUTION, helps=False)
        return advice

    def _would_cost(self) -> bool:
        best = puzzle_book.page(self._database, self._puzzle.id).stars
        return not self._game.assisted and best < 3
