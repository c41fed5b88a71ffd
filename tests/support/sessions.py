"""Sessions with no window, and a solver that answers between ticks."""

from game.play.advice.analysis import Analysis
from game.play.game import Game
from game.play.modes.ordinary import Ordinary, mode_of
from game.play.modes.puzzle import Level
from game.play.puzzles.journey import level
from game.play.session import Session
from game.rules import VARIANTS, parse_move
from game.solver.jobs.worker import Worker

from .positions import winning_moves
from .solver import InlineProcess


class Sitting(Session):
    def __init__(self, player, game, mode=None):
        if isinstance(game, str):
            name, number = game.split()
            game = Game.dealt(VARIANTS[name], int(number))
        self.worker = Worker(5, InlineProcess)
        self.events = []
        super().__init__(
            player, Analysis(player, self.worker, self.worker), mode or mode_of(game), game
        )
        self.listeners.append(self.events.append)

    def moves(self, words):
        for word in words.split():
            self.move(parse_move(word))
        return self

    def think(self):
        for _ in range(200):
            self.tick(0)
            self.worker.update(0)
            if not self.worker.busy:
                return self.advice
        raise AssertionError("it never stopped thinking")

    def answer(self, question):
        self.ask(question)
        return self.think()

    def win(self, seconds=0):
        game = self.game
        game.seconds += seconds
        for move in winning_moves(game.variant.name, game.number)[game.cursor :]:
            if not game.position.won:
                self.move(move)
        return game


def try_level(player, name):
    mode = Level(level(name))
    return Sitting(player, mode.game(), mode)


def resumed(player, name="russian"):
    game = Ordinary(VARIANTS[name]).stored(player)
    return game and Sitting(player, game)
