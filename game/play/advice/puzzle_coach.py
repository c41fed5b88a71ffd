"""Hints in a puzzle: the next move of a solution, or the way back to one."""

from ...rules import Move, Position
from ...rules.puzzles import Puzzle
from ...solver import Solution, Verdict
from ...solver.hints.reasons import move_sentence
from ...solver.jobs.questions import WayToGoal
from ...text import tr
from ..game import Game
from .analysis import THOUGHT, Analysis
from .answers import Advice, Help, Offer


class PuzzleCoach:
    def __init__(self, analysis: Analysis, game: Game, puzzle: Puzzle) -> None:
        self._analysis = analysis
        self._game = game
        self._puzzle = puzzle

    def answer(self, question: Help, fair: bool, repeats: int) -> Advice | None:
        game = self._game
        if not (solution := self._way_on(game.position, game.moves[: game.cursor])):
            return None
        if solution.moves:
            return Advice(move_sentence(game.position, solution.moves[0]), hint=solution.moves[0])
        if solution.verdict is Verdict.WINNABLE:
            return Advice(tr("Solved!"), helps=False)
        if solution.verdict is Verdict.UNKNOWN:
            return Advice(
                tr("No way to the goal was found from here."), (Offer.UNDO, Offer.RESTART)
            )
        return Advice(tr("The goal is out of reach from here."), (Offer.UNDO, Offer.RESTART))

    def _way_on(self, position: Position, played: list[Move]) -> Solution | None:
        puzzle = self._puzzle
        if tuple(played) == puzzle.moves[: len(played)]:
            return Solution(Verdict.WINNABLE, puzzle.moves[len(played) :])
        if puzzle.limit is None:
            return self._analysis.solution(position, THOUGHT)
        left = puzzle.limit - len(played)
        return self._analysis.worker.ask(WayToGoal(puzzle.start, position, puzzle.goal, left))
