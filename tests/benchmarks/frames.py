"""What a frame costs in a real window: input, update, drawing and the flip."""

import math
import os
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import pygame

from game.solver.jobs.process import SolverProcess

from ..support.desktop import desktop
from ..support.driver import FRAME, Driver
from ..support.positions import long_column, winning_moves
from ..support.solver import Grind

_SIZE = (1920, 1080)


def percentile(seconds, share=0.99):
    return f"{sorted(seconds)[math.ceil(len(seconds) * share) - 1] * 1000:.1f} ms"


@contextmanager
def opened(game):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), game, _SIZE, SolverProcess)) as driver,
    ):
        costs(driver, 120)
        assert driver.context.look.size == _SIZE
        yield driver


def costs(driver, count, each_frame=lambda n: None):
    """At sixty frames a second."""
    spent = []
    for n in range(count):
        each_frame(n)
        began = time.perf_counter()
        driver.frame()
        spent.append(time.perf_counter() - began)
        time.sleep(max(0, FRAME - spent[-1]))
    return spent


def circle(driver, n):
    at = 750 + 600 * math.sin(n / 23), 300 + 200 * math.sin(n / 15)
    driver.post(pygame.MOUSEMOTION, pos=at)


def dragging(count):
    with opened(long_column(18)) as driver:
        driver.play(driver.game.position.legal_moves()[0])  # starts the clock
        driver.keys("u")
        costs(driver, 120)
        driver.press(driver.card(driver.game.position.columns[3][-12]))
        spent = costs(driver, count, lambda n: circle(driver, n))
        assert len(driver.scene.board.motion.held) == 12
        return spent


def winning():
    with opened("russian 47") as driver:
        for move in winning_moves("russian", 47):
            if not driver.game.position.won:
                driver.play(move)
        spent = []
        while driver.scene.name == "table" or driver.scene.moving:
            spent += costs(driver, 1)
        return spent


def while_solving(count):
    """From one frame of the real loop to the next, while the solver searches without a pause."""
    with opened("yukon 9") as driver:
        driver.press(driver.card(driver.game.position.columns[6][-5]))
        times, frame, worker = [], driver.app.frame, driver.context.adviser.worker

        def timed(elapsed):
            circle(driver, len(times))
            worker.ask(Grind())
            frame(elapsed)
            times.append(time.perf_counter())
            driver.app.running = len(times) < count

        driver.app.frame = timed
        driver.app.run()
        assert worker.running == Grind()
        return [after - before for before, after in pairwise(times)]


def resizing(count):
    with opened("russian 47") as driver:

        def resize(n):
            driver.app.display.window.size = 1500 + 4 * (n % 100), 860 + 2 * (n % 100)

        return costs(driver, count, resize)


def figures(quick):
    count = 200 if quick else 1200
    with desktop((2100, 1300)) as here, patch.dict(os.environ, here.env, clear=True):
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        rows = [
            (
                "Frame at 1080p, dragging 12 cards, 99th percentile",
                percentile(dragging(count)),
                "4 ms",
            ),
            ("Frame at 1080p, the win, 99th percentile", percentile(winning()), "8 ms"),
            (
                "Frame to frame while the solver works, 99th percentile",
                percentile(while_solving(count)),
                "20 ms",
            ),
            (
                "Frame while resizing near 1080p, median",
                percentile(resizing(count // 6), 0.5),
                "fluid",
            ),
        ]
        pygame.display.quit()
    return rows
