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
from game.play.storage.transfer import export_to, import_from
from game.rules.variants import RUSSIAN, RUSSIAN_CELL

from ..support.driver import TODAY, Driver
from ..support.positions import fill_history, marathon
from ..support.sessions import Sitting


def timed(deed, times, undo=lambda: None):
    spent = []
    for _ in range(times):
        began = time.process_time()
        deed()
        spent.append(time.process_time() - began)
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
        spent = (
            timed(session.undo, 101, session.redo),
            timed(lambda: driver.push("Statistics"), 5, lambda: driver.keys("escape")),
            timed(lambda: export_to(player.database, folder.with_suffix(".export")), 1),
        )
    with closing(Database(folder / "another")) as database:
        imported = timed(lambda: import_from(database, folder.with_suffix(".export")), 1)
    return timed(lambda: load(folder, RUSSIAN), 21), *spent, imported


def figures(quick):
    with tempfile.TemporaryDirectory() as name, patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        few, many = (with_history(Path(name, str(games)), games) for games in (10, 50_000))
        with closing(Driver(Path(name), marathon(10_000), (1280, 800))) as driver:
            long_game = (
                timed(driver.scene.session.save, 21),
                timed(lambda: Ordinary(RUSSIAN_CELL).stored(driver.context.player), 5),
                timed(lambda: driver.keys("u"), 21),
            )
        pygame.display.quit()
    return [
        ("50,000 games: open the data and resume", f"{many[0]}; with 10 games, {few[0]}"),
        ("50,000 games: save a move", f"{many[1]}; with 10 games, {few[1]}"),
        ("50,000 games: open the statistics", f"{many[2]}; with 10 games, {few[2]}"),
        ("50,000 games: export, then import", ", ".join(many[3:])),
        ("10,000 moves: save, load, undo", ", ".join(long_game)),
    ]
