"""The position in which a game was lost, as the player saw it, until the next card turns."""

from ...rules import Position
from ...rules.puzzles import Aim, Goal, Puzzle
from ...solver import Verdict
from ...text import tr
from ..advice.analysis import THOUGHT, Analysis
from ..advice.answers import Coach, Help
from ..advice.coach import GameCoach
from ..events import Lost, Outcome, Won
from ..game import Game
from .puzzle import Solving


class Practice(Solving):
    helps = frozenset({Help.HINT})

    def __init__(self, position: Position, open_cards: bool) -> None:
        goal = Goal(Aim.TURN if any(position.hidden) else Aim.WIN)
        super().__init__(Puzzle("practice", position, goal, None, ()))
        self.open_cards = open_cards

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return GameCoach(analysis, game)

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        solution = analysis.solution(game.position, THOUGHT)
        if not solution:
            return None
        if solution.verdict is Verdict.UNWINNABLE:
            return Lost(tr("That loses the game too."))
        return Won() if solution.verdict is Verdict.WINNABLE and self.reached(game) else None
