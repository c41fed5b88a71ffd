"""Plays one scene in a real window, and prints each frame's seconds by the clock and of its thread.

It runs as a script, and measures whichever copy of the game is on PYTHONPATH.
"""

import json
import math
import os
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import pygame

from game.solver.jobs.process import SolverProcess
from tests.support.driver import FRAME, TODAY, Driver
from tests.support.positions import fill_history, long_column, winning_moves
from tests.support.solver import Grind

_SIZE = (1920, 1080)
_A_LOOK = 3
"""The seconds for which a player looks at the first screen."""


@contextmanager
def opened(game, games_played=0):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), game, _SIZE, SolverProcess)) as driver,
    ):
        driver.context.dealer.prepare = lambda: None  # another process, which would only disturb
        if games_played:
            fill_history(driver.database, games_played, TODAY)
        linger(driver)
        assert driver.app.display.surface.size == _SIZE
        yield driver


def linger(driver):
    """In the real loop, which does what it does after any start."""
    app, frame, until = driver.app, driver.app.frame, time.perf_counter() + _A_LOOK

    def watched(elapsed):
        frame(elapsed)
        app.running = time.perf_counter() < until

    app.frame = watched
    app.run()
    app.frame, app.running = frame, True


def costs(driver, count, each_frame=lambda n: None):
    """Of input, update, drawing and the flip, at sixty frames a second."""
    spent = []
    for n in range(count):
        each_frame(n)
        began, used = time.perf_counter(), time.thread_time()
        driver.frame()
        spent.append((time.perf_counter() - began, time.thread_time() - used))
        time.sleep(max(0, FRAME - spent[-1][0]))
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


def play_to_the_finish(driver):
    for move in winning_moves("russian", 47):
        if not driver.game.position.won:
            driver.play(move)


def opening_the_win(count):
    with opened("russian 47") as driver:
        play_to_the_finish(driver)
        while driver.at == "Table":
            spent = costs(driver, 1)
        return spent + costs(driver, count)


def pushing(driver, label, count):
    at = driver.widget(label).rect.center
    driver.press(at)
    driver.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    spent = costs(driver, count)
    assert driver.at != "Menu"
    return spent


def opening_the_map(count):
    """For the first time ever."""
    with (
        tempfile.TemporaryDirectory() as empty,
        patch.dict(os.environ, RUSSIAN_SOLITAIRE_HOME=empty),
        opened(None) as driver,
    ):
        return pushing(driver, "Journey", count)


def opening_the_statistics(count):
    with opened(None, games_played=50_000) as driver:
        return pushing(driver, "Statistics", count)


def winning(_count):
    """From the last move until the cards come to rest."""
    with opened("russian 47") as driver:
        play_to_the_finish(driver)
        spent = []
        while type(driver.scene).__name__ == "Table" or driver.scene.moving:
            spent += costs(driver, 1)
        assert len(spent) > 800
        return spent


def rushing(count, effects_only=False):
    """A Rush with a solve every second, and its last ten seconds. It is new since the release."""
    with opened(None) as driver:
        driver.push("Rush", "Start")
        driver.wait(3.2)
        rush, frame, spent = driver.scene.solving, driver.frame, []

        def timed(with_input=True):
            puzzle, began, used = rush.puzzle, time.perf_counter(), time.thread_time()
            frame()
            cost = time.perf_counter() - began, time.thread_time() - used
            if not (effects_only and (with_input or puzzle != rush.puzzle)):
                spent.append(cost)
            time.sleep(max(0, FRAME - cost[0]))

        driver.frame = timed
        while len(spent) < count:
            rush.run = rush.run._replace(seconds_left=10.5)
            for move in rush.puzzle.moves:
                driver.play(move)
                for _ in range(20):
                    timed(with_input=False)
        return spent


def rush_effects(count):
    """The same, without the frames that take a click or lay out a puzzle."""
    return rushing(count, effects_only=True)


def solving(count):
    """From one frame of the real loop to the next, while the solver searches without a pause."""
    with opened("yukon 9") as driver:
        driver.press(driver.card(driver.game.position.columns[6][-5]))
        times, frame, worker = [], driver.app.frame, driver.context.analysis.worker

        def timed(elapsed):
            circle(driver, len(times))
            worker.ask(Grind())
            frame(elapsed)
            times.append((time.perf_counter(), time.thread_time()))
            driver.app.running = len(times) < count

        driver.app.frame = timed
        driver.app.run()
        assert worker.running == Grind()
        return [(now[0] - last[0], now[1] - last[1]) for last, now in pairwise(times)]


def resizing(count):
    with opened("russian 47") as driver:
        sizes = []

        def resize(n):
            sizes.append(driver.app.display.surface.size)
            driver.app.display.window.size = 1500 + 4 * (n % 100), 860 + 2 * (n % 100)

        spent = costs(driver, count, resize)
        # The window manager may not have answered in time for every frame.
        changed = [before != after for before, after in pairwise(sizes)]
        assert sum(changed) > count // 2
        return [cost for cost, counts in zip(spent, changed, strict=False) if counts]


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](int(sys.argv[2]))))
