"""Renders every screen and the hard cases: python -m tests.screenshots FOLDER [WIDTHxHEIGHT...]

With --readme it makes the picture in docs/ instead.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.play.game import Game
from game.rules import VARIANTS
from game.ui.art.theme import THEMES

from .support.driver import TODAY, Driver
from .support.positions import fill_history, long_column, losing_line, wandered, winning_moves

SIZES = ("800x600", "1280x800", "1920x1080", "3840x2160")


@contextmanager
def opened(size, game=None, **settings):
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), game, size, **settings)
        driver.settle()
        yield driver
        driver.close()


def after(name, number, moves):
    game = Game.dealt(VARIANTS[name], number)
    game.play(moves, apart=True)
    game.seconds = 7.0 * len(moves)
    return game


def menus(size):
    with opened(size, deals="easy") as driver:
        yield "menu-first-start", driver
        driver.push("Statistics")
        yield "statistics-empty", driver
        fill_history(driver.context.player.database, 140, TODAY)
        driver.paste("russian 47 AC-F TH-3")
        driver.keys("escape")
        driver.keys("escape")
        yield "menu", driver
        for name, labels in {
            "settings": ["Settings"],
            "daily": ["Daily"],
            "number": ["By number"],
            "how-to-play": ["How to", "Russian Cell"],
            "keys": ["How to", "Keys"],
            "statistics": ["Statistics"],
            "history": ["Statistics", "History"],
            "reset": ["Statistics", "Reset"],
        }.items():
            driver.push(*labels)
            yield name, driver
            driver.keys("escape", "escape")
        driver.push("Tutorial")
        driver.settle()
        yield "tutorial", driver


def playing(size):
    moves = winning_moves("russian", 47)
    with opened(size, after("russian", 47, moves[:6])) as driver:
        driver.keys("h")
        driver.settle()
        yield "hint", driver
        driver.keys("escape")
        driver.point(driver.card(moves[6].card))
        yield "pointing", driver
        start = driver.card(moves[6].card)
        driver.press(start)
        for step in range(1, 12):
            driver.point((start[0] + step * size[0] // 110, start[1] + step * size[1] // 90))
        yield "mid-drag", driver
        driver.release((start[0] + size[0] // 10, start[1] + size[1] // 8))
        driver.keys("q", "s")
        driver.settle()
        yield "keyboard", driver
        driver.keys("s")
        driver.wait(2.5)
        yield "show-me", driver
        driver.keys("escape")
        driver.win(moves[6:])
        driver.wait(0.8)
        yield "win-beginning", driver
        driver.frame(290)
        yield "win", driver
        driver.keys("space")
        yield "win-at-rest", driver


def losing(size):
    with opened(size, "russian 5", show_verdict=True) as driver:
        driver.keys("y")
        driver.settle()
        yield "why-stuck", driver
    with opened(size, after("russian", 74, losing_line(74))) as driver:
        driver.keys("b")
        driver.settle()
        yield "take-me-back", driver
        driver.keys("v")
        driver.settle()
        yield "review", driver
    with opened(size, wandered("russian", 1, 200)) as driver:
        yield "dead-end", driver


def hard_cases(size):
    for length, hidden in ((30, 0), (36, 6), (52, 0)):
        with opened(size, long_column(length, hidden)) as driver:
            driver.press(driver.card(driver.game.position.columns[3][12]), button=3)
            yield f"column-of-{length}", driver
    options = (
        {"show_movable": True},
        {"back": "zhostovo", "left_handed": True, "show_verdict": True},
        {"back": "gzhel", "four_colour": True},
        {"back": "palekh"},
        {"back": "mezen"},
        {"large_index": True},
    )
    for theme, chosen in zip(THEMES, options, strict=True):
        game = after("russian-cell", 3, winning_moves("russian-cell", 3)[:14])
        game.open_cards = theme == "midnight"
        with opened(size, game, theme=theme, **chosen) as driver:
            yield f"theme-{theme}", driver


def main(folder, *sizes):
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    if folder == "--readme":
        moves = winning_moves("russian", 16)[:4]
        with opened((1280, 800), after("russian", 16, moves)) as driver:
            driver.keys("h")
            driver.settle()
            pygame.image.save(driver.picture(), Path(__file__).parents[1] / "docs" / "table.png")
        return
    Path(folder).mkdir(parents=True, exist_ok=True)
    for size in sizes or SIZES:
        for series in (menus, playing, losing, hard_cases):
            for name, driver in series(tuple(map(int, size.split("x")))):
                pygame.image.save(driver.picture(), Path(folder) / f"{size}-{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
