"""Long games and long histories."""

import os
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pygame

from game.play.modes.ordinary import Ordinary
from game.play.player import Player
from game.play.storage.database import Database
from game.rules.variants import RUSSIAN, RUSSIAN_CELL

from ..support.driver import TODAY, Driver
from ..support.positions import fill_history, marathon
from ..support.sessions import Sitting


def timed(deed, times, undo=lambda: None):
    spent = []
    for _ in range(times):
        began = time.perf_counter()
        deed()
        spent.append(time.perf_counter() - began)
        undo()
    return f"{statistics.median(spent) * 1000:.1f} ms"


def load(folder, variant):
    with closing(Database(folder)) as database:
        assert Ordinary(variant).stored(Player(database))


def with_history(folder, games):
    with closing(Driver(folder, size=(1280, 800))) as driver:
        player = driver.context.player
        fill_history(player.database, games, TODAY)
        session = Sitting(player, "russian 47").moves("AC-F")
        return (
            timed(lambda: load(folder, RUSSIAN), 21),
            timed(session.undo, 101, session.redo),
            timed(lambda: driver.push("Statistics"), 5, lambda: driver.keys("escape")),
        )


def figures(quick):
    with tempfile.TemporaryDirectory() as name, patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        few, many = (with_history(Path(name, str(games)), games) for games in (10, 50_000))
        with closing(Driver(Path(name), marathon(10_000), (1280, 800))) as driver:
            long_game = (
                timed(driver.scene.session.save, 21),
                timed(lambda: load(Path(name), RUSSIAN_CELL), 5),
                timed(lambda: driver.keys("u"), 21),
            )
        pygame.display.quit()
    return [
        ("50,000 games: open the data and resume", many[0], f"as with 10: {few[0]}"),
        ("50,000 games: save a move", many[1], f"as with 10: {few[1]}"),
        ("50,000 games: open the statistics", many[2], f"at once; with 10: {few[2]}"),
        ("10,000 moves: save, load, undo", ", ".join(long_game), "no visible pause"),
    ]
