"""One lesson, in which only the move that it teaches is taken."""

from itertools import takewhile

from ...rules import HOME, Move, Position
from ...text import tr
from ..game import Game
from ..lessons import LESSONS
from ..player import Player
from .mode import Mode


class Tutorial(Mode):
    def __init__(self, index: int) -> None:
        self.index, self.lesson = index, LESSONS[index]
        self._wanted = dict(
            zip(self.lesson.record.positions(), self.lesson.record.moves, strict=False)
        )

    def game(self) -> Game:
        return Game(self.lesson.record.start, None)

    def wanted(self, game: Game) -> Move | None:
        return self._wanted.get(game.position)

    def refusal(self, game: Game, position: Position, move: Move) -> str | None:
        if position not in self._wanted:
            return tr("This lesson is done. Go on when you are ready")
        if move != self._wanted[position]:
            return tr("That is legal too, but try the marked move first")
        return None

    def sendable(self, game: Game) -> list[Move]:
        return list(
            takewhile(lambda move: move.to == HOME, self.lesson.record.moves[game.cursor :])
        )

    def reached(self, game: Game) -> bool:
        return not self.wanted(game)

    def begin(self, player: Player, game: Game) -> None:
        player.choose(newcomer=False)
