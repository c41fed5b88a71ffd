"""Drives the real app with real pygame events, a frame at a time."""

from datetime import date

import pygame

from game.play.game import Game
from game.play.player import Player
from game.play.storage.database import Database
from game.rules import VARIANTS, parse_card, parse_move
from game.rules.unknown import blanked
from game.ui.app import App
from game.ui.appearance import Appearance
from game.ui.context import Context
from game.ui.platform.display import Display
from game.ui.platform.language import follow_language
from game.ui.scenes.routes import Arrival, Route, ToMenu, ToTable

from .solver import InlineProcess
from .voice import Transcript

TODAY = date(2026, 3, 14)
FRAME = 1 / 60
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LMETA}


class Driver:
    def __init__(self, folder, game=None, size=(800, 600), solver=InlineProcess, **settings):
        self.today = TODAY
        player = Player(Database(folder), lambda: self.today)
        player.choose(**{"deals": "any", **settings})
        follow_language(player.settings)
        self.context = Context(player, Appearance(player), solver, seed=1)
        self.context.start_voice = Transcript
        if isinstance(game, str):
            name, number = game.split()
            game = Game.dealt(VARIANTS[name], int(number))
        first = ToTable(game, Arrival.NEW) if isinstance(game, Game) else game or ToMenu()
        assert isinstance(first, Route)
        self.app = App(self.context, Display(player), first)
        self.closed = False
        pygame.event.clear()
        self.resize(size)

    @property
    def scene(self):
        return self.app.scene

    @property
    def game(self):
        return self.scene.session.game

    @property
    def at(self):
        """The name of the scene on top."""
        return type(self.scene).__name__

    @property
    def database(self):
        return self.context.player.database

    @property
    def layout(self):
        return self.scene.board.layout

    @property
    def toast(self):
        return self.context.toast.text

    @property
    def notice(self):
        notice = self.scene.notice()
        return notice.text if notice else ""

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()
            self.context.close()
            self.context.player.database.close()

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def frame(self, count=1, elapsed=FRAME):
        for _ in range(count):
            self.app.frame(elapsed)

    def wait(self, seconds):
        self.frame(round(seconds / 0.1), 0.1)

    def until(self, condition, frames=2000, elapsed=0.1):
        for _ in range(frames):
            if condition():
                return
            self.frame(elapsed=elapsed)
        raise AssertionError("it never happened")

    def settle(self):
        """Until nothing moves and nobody thinks."""
        self.frame()
        self.until(lambda: not self.scene.moving and not self.context.analysis.worker.busy)
        self.frame()

    def think(self):
        self.until(lambda: not self.context.analysis.worker.busy, elapsed=0.001)
        self.frame(elapsed=0.001)

    def resize(self, size):
        self.app.display.window.size = size
        self.frame(elapsed=0.5)
        self.frame(elapsed=0.5)

    def key_down(self, chord):
        *held, name = ["+"] if chord == "+" else chord.split("+")
        code, text = pygame.key.key_code(name), name if len(name) == 1 and not held else ""
        self.post(pygame.KEYDOWN, key=code, mod=sum(map(_MODIFIERS.get, held)), unicode=text)
        return code

    def keys(self, *chords):
        for chord in chords:
            self.post(pygame.KEYUP, key=self.key_down(chord))
            self.frame()

    def point(self, at):
        self.post(pygame.MOUSEMOTION, pos=at)
        self.frame()

    def press(self, at, button=1, touch=False):
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button, touch=touch)
        self.frame()

    def release(self, at, button=1, touch=False):
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button, touch=touch)
        self.frame()

    def click(self, at, button=1):
        self.press(at, button)
        self.release(at, button)

    def tap(self, at, seconds=0):
        """SDL reports a finger as a mouse that jumps to the place."""
        self.post(pygame.MOUSEMOTION, pos=at, touch=True)
        self.press(at, touch=True)
        self.wait(seconds)
        self.release(at, touch=True)

    def card(self, name):
        """A point on the part of a card that shows."""
        return self.layout.showing(parse_card(str(name))).center

    def drag(self, start, end, drop=True):
        self.press(start)
        self.point(end)
        if drop:
            self.release(end)

    def play(self, *moves):
        """By dragging."""
        for move in (parse_move(str(word)) for word in moves):
            layout = self.layout
            start, target = self.card(move.card), layout.top(layout.pile_for(move))
            shift = pygame.Vector2(target.topleft) - layout.rect(move.card).topleft
            self.drag(start, tuple(start + shift + (0, 8)))

    def flounder(self):
        """Fails the puzzle on the table, by the first moves that do not reach its goal."""
        session = self.scene.session
        while not session.outcome:
            game, goal = session.game, session.mode.puzzle.goal
            moves = game.position.legal_moves()
            self.play(
                min(moves, key=lambda move: goal.reached(game.start, game.position.play(move)))
            )

    def win(self, moves):
        for move in moves:
            if self.at == "Table" and not self.game.position.won:
                self.play(move)
        self.until(lambda: self.at == "Celebration")

    def widget(self, label):
        return next(each for each in self.scene.group.widgets if each.label.startswith(label))

    def push(self, *labels):
        for label in labels:
            self.click(self.widget(label).rect.center)

    def labels(self):
        return [each.label for each in self.scene.group.widgets if each.enabled]

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.keys("ctrl+v")

    def picture(self):
        return self.app.display.surface.copy()


def check_table(driver, still=False):
    """What must hold after any input at all."""
    game, board = driver.game, driver.scene.board
    cards = [card for pile in board.layout.piles for card in pile]
    assert len(cards) == len(set(cards)) == len(board.motion.sprites) == 52
    assert board.position == game.position and not game.shows_unknown(game.position)
    assert blanked(game.position, game.unknown or ()) == game.record().end()
    if still:
        for card, sprite in board.motion.sprites.items():
            spot = board.layout.spots[card]
            if card not in board.motion.held:
                assert (tuple(sprite.at), sprite.turned) == (spot[:2], spot.face_up), card
