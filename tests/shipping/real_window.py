"""Wins Russian #47 in a real window, by a real mouse and the game's own hints.

python -m tests.shipping.real_window [COMMAND...]   (by default, this clone's main.py)
Screenshots go to build/real-window.
"""

import sys
import tempfile
import time
from contextlib import closing
from operator import le
from pathlib import Path

import pygame

from game.play.modes.ordinary import Ordinary
from game.play.player import Player
from game.play.progress.statistics import Statistics
from game.play.storage.database import Database
from game.rules.variants import RUSSIAN
from game.setup.bootstrap import ROOT
from game.solver import solve
from game.ui.art.deck import Deck, DeckStyle
from game.ui.board.frame import Frame
from game.ui.board.layout import Layout

from ..support.desktop import PIPES, desktop, running

_HINTS = 5


def saved_game(home):
    with closing(Database(home, only_reading=True)) as database:
        return Ordinary(RUSSIAN).stored(Player(database))


def drag(here, window, position, move):
    frame = Frame(here.size(window), RUSSIAN, left_handed=False)
    layout = Layout(frame, position, Deck(frame.unit, DeckStyle()).strip)
    start = pygame.Vector2(layout.showing(move.card).center)
    shift = (
        pygame.Vector2(layout.top(layout.pile_for(move)).topleft) - layout.rect(move.card).topleft
    )
    here.drag(window, start, start + shift + (0, 12))


def play_through(here, command, home, shots, env=(), patience=1.0):
    """Plays, quits, resumes and wins. `env` may say where `home` is in the game's own terms."""
    env = {**here.env, "RUSSIAN_SOLITAIRE_HOME": str(home), **dict(env)}
    shots.mkdir(parents=True, exist_ok=True)
    with running([*command, "--deal", "47"], env=env, cwd=tempfile.gettempdir(), **PIPES) as game:
        window = here.window("Russian Solitaire #47")
        time.sleep(2 * patience)
        screen = map(int, here.do("getdisplaygeometry").split())
        assert all(map(le, here.size(window), screen)), "the window does not fit the screen"
        for _ in range(_HINTS):
            here.do("key", "h", "sleep", 0.5 * patience, "key", "Return")
        here.do("key", "h", "sleep", 0.6 * patience)
        here.screenshot(shots / "hint.png")
        here.do("key", "ctrl+q")
        assert game.wait(20) == 0, "the game did not quit cleanly"
    saved = saved_game(home)
    assert saved.cursor == _HINTS, f"the hints failed: {saved.moves}"
    with running(command, env=env, cwd=tempfile.gettempdir(), **PIPES) as game:
        here.window("Russian Solitaire")
        time.sleep(2 * patience)
        here.screenshot(shots / "menu.png")
        here.do("key", "Return")
        window = here.window("Russian Solitaire #47")
        for move in solve(saved.position).moves:
            if not saved.position.won:
                drag(here, window, saved.position, move)
                saved.play([move])
        time.sleep(6)
        here.screenshot(shots / "win.png")
        here.do("key", "ctrl+q")
        assert game.wait(20) == 0, "the game did not quit cleanly"
    with closing(Database(home, only_reading=True)) as database:
        figures = Statistics.of(database, RUSSIAN)
    assert (figures.played, figures.won) == (1, 1), f"no win was recorded: {figures}"
    print(f"Won Russian #47 with the mouse. Screenshots are in {shots}")


if __name__ == "__main__":
    with desktop() as here, tempfile.TemporaryDirectory() as home:
        command = sys.argv[1:] or [sys.executable, str(ROOT / "main.py")]
        play_through(here, command, Path(home), ROOT / "build" / "real-window")
