"""A lesson: one that takes only the moves that it teaches, or one that leaves the choice open."""

from itertools import takewhile

from ...rules import HOME, Move, Position
from ...solver import Verdict
from ...text import tr
from ..advice.analysis import Analysis
from ..advice.answers import Coach, Help
from ..advice.coach import GameCoach
from ..advice.verdicts import THOUGHT
from ..events import Lost, Outcome, Won
from ..game import Game
from ..lessons import Instruction, Lesson
from ..player import Player
from .mode import Mode


class Tutorial(Mode):
    def __init__(self, lesson: Lesson, index: int = 0) -> None:
        """`index` is its place in the tutorial."""
        self.lesson, self.index = lesson, index
        self._instructions = dict(zip(lesson.record.positions(), lesson.instructions, strict=False))

    def game(self) -> Game:
        return Game(self.lesson.record.start, None)

    def instruction(self, game: Game) -> Instruction | None:
        return self._instructions.get(game.position)

    def wanted(self, game: Game) -> Move | None:
        instruction = self.instruction(game)
        return instruction.move if instruction else None

    def refusal(self, game: Game, position: Position, move: Move) -> str | None:
        if position not in self._instructions:
            return tr("This lesson is done. Go on when you are ready")
        if move != self._instructions[position].move:
            return tr("That is legal too, but try the lesson's move first")
        return None

    def sendable(self, game: Game) -> list[Move]:
        return list(
            takewhile(lambda move: move.to == HOME, self.lesson.record.moves[game.cursor :])
        )

    def reached(self, game: Game) -> bool:
        return not self.wanted(game)

    def begin(self, player: Player, game: Game) -> None:
        player.choose(newcomer=False)


class OwnChoice(Mode):
    """Play stops at the very move that loses, so that the reason can be shown there."""

    helps = frozenset({Help.HINT})
    finishes_itself = stops = True

    def coach(self, analysis: Analysis, game: Game) -> Coach:
        return GameCoach(analysis, game)

    def reached(self, game: Game) -> bool:
        return game.position.won

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        if self.reached(game):
            return Won()
        solution = analysis.solution(game.position, THOUGHT)
        if solution and solution.verdict is Verdict.UNWINNABLE:
            words = tr(
                "So the cards wait for each other for ever. In a real game, the Coach explains "
                "such a dead end. Now take the move back, and try the other."
            )
            return Lost(words)
        return None
