"""Renders every screen and the hard cases: python -m tests.screenshots FOLDER [WIDTHxHEIGHT...]

With --readme it makes the picture in docs/ instead.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path

import pygame

from game.play.game import Game
from game.play.progress import runs
from game.play.puzzles.journey import level
from game.play.tale.gifts import DOLLS, Doll
from game.play.tale.run import Phase, Telling
from game.play.tale.villains import VILLAINS
from game.rules import VARIANTS, Power, deal
from game.ui.art.theme import THEMES
from game.ui.scenes.routes import (
    ToChapterEnd,
    ToDemonstration,
    ToElsewhere,
    ToEnding,
    ToEntering,
    ToExport,
    ToImport,
    ToMenu,
    ToNewRules,
    ToOwnChoice,
    ToPuzzle,
    ToUnsaved,
)

from .support.driver import TODAY, Driver
from .support.outside import masked_record, typed
from .support.positions import (
    fill_arcade,
    fill_history,
    leave_on_the_table,
    long_column,
    losing_line,
    turning_point,
    wandered,
    winning_moves,
)
from .support.relatives import short
from .support.tales import lose_round, tale_at, win_round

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
        for name in ("Statistics", "Journey", "Rush", "Today"):
            driver.push(name)
            yield f"{name.lower()}-empty", driver
            driver.keys("escape")
        fill_history(driver.database, 140, TODAY)
        fill_arcade(driver.database, 41, TODAY)
        driver.paste("russian 47 AC-F TH-3")
        driver.push("Menu")
        yield "menu", driver
        for name, labels in {
            "new-game": ["New game"],
            "number": ["New game", "Deal by number"],
            "settings": ["Settings"],
            "settings-playing": ["Settings", "Playing"],
            "settings-general": ["Settings", "General"],
            "journey": ["Journey"],
            "rush-lobby": ["Rush"],
            "today": ["Today"],
            **{f"how-to-play-{name}": ["How to", game.title()] for name, game in VARIANTS.items()},
            "scoring": ["How to", "Scoring"],
            "keys": ["How to", "Keys"],
            "keys-help": ["How to", "Keys", "Help"],
            "keys-anywhere": ["How to", "Keys", "Anywhere"],
            "statistics": ["Statistics"],
            "statistics-arcade": ["Statistics", "Arcade"],
            "history": ["Statistics", "History"],
            "reset": ["Statistics", "Reset"],
        }.items():
            driver.push(*labels)
            driver.point((0, 0))
            yield name, driver
            driver.keys("escape", "escape")
        driver.push("How to", "Tutorial")
        driver.settle()
        yield "tutorial", driver


def keeping(size):
    for name, route in {
        "export": ToExport(),
        "import": ToImport(),
        "unsaved": ToUnsaved(),
        "elsewhere": ToElsewhere(ToMenu),
    }.items():
        with opened(size, route) as driver:
            driver.keys("ctrl+a", "backspace")  # a field's path differs from machine to machine
            yield name, driver
    with opened(size) as driver:
        for seed, daily in ((1, None), (2, TODAY)):
            run = runs.run_of(driver.database, seed, daily)
            runs.save(driver.database, run._replace(score=1250, seconds_left=95))
        driver.push("Rush")
        yield "rush-unfinished", driver


def outside(size):
    with opened(size, ToEntering(), variant="russian-cell") as driver:
        yield "entering", driver
        start = deal(VARIANTS["russian-cell"], 47)
        for cards, down in zip(start.columns[:5], start.hidden, strict=False):
            driver.keys(*(key for card in cards[down:] for key in typed(card)))
        driver.push("Just dealt")
        driver.keys(*typed(start.columns[3][-2]))
        yield "entering-under-way", driver
        driver.paste(masked_record())
        driver.settle()
        yield "outside-table", driver
        driver.keys("w")
        driver.settle()
        yield "outside-odds", driver
        driver.play("AC-F", "TH-3", "2S-4", "4C-2", "2C-F", "AS-4")
        yield "which-card", driver
        driver.keys("t", "c")
        driver.settle()
        driver.keys("f10")
        yield "outside-named", driver
        driver.keys("c")
        yield "which-is-wrong", driver


def puzzles(size):
    puzzle = level("2-10")
    with opened(size, ToPuzzle(puzzle)) as driver:
        fill_arcade(driver.database, 23, TODAY)
        driver.keys("r")
        yield "level", driver
        driver.keys("h")
        yield "level-hint-asks", driver
        driver.keys("h")
        driver.settle()
        yield "level-hint", driver
        driver.keys("r")
        driver.play(*puzzle.moves)
        driver.wait(1.5)
        driver.settle()
        yield "level-solved", driver
        for each in map(level, ("4-05", "7-08", "10-12")):
            driver.app._follow(ToPuzzle(each, after=each.start.variant))
            driver.frame()
            yield f"level-{each.id}", driver
        for name, route in {
            "story": ToDemonstration(4, arriving=True),
            "new-rules": ToNewRules(VARIANTS["yukon"]),
            "prize": ToChapterEnd(1),
            "ending": ToEnding(),
            "own-choice": ToOwnChoice(),
        }.items():
            driver.app._follow(route)
            driver.frame()
            yield name, driver


def rush(size):
    with opened(size) as driver:
        fill_arcade(driver.database, 0, TODAY)
        driver.push("Rush", "Start")
        yield "rush-count-in", driver
        driver.wait(3.1)
        driver.settle()
        yield "rush", driver
        for _ in range(6):
            driver.play(*driver.scene.solving.puzzle.moves)
            driver.wait(0.4)
        yield "rush-combo", driver
        driver.keys("z")
        yield "rush-paused", driver
        driver.keys("z", "n")
        driver.until(lambda: driver.scene.solving.run.seconds_left < 6.1, elapsed=1)
        driver.wait(1.2)
        yield "rush-last-seconds", driver
        driver.until(lambda: driver.at == "RushResult")
        driver.settle()
        yield "rush-result", driver
        driver.push("Try the missed puzzles again")
        yield "rush-missed", driver


def rated(size):
    with opened(size) as driver:
        driver.push("Rush", "Start")
        driver.wait(3.1)
        driver.keys("r")
        yield "rush-restarted", driver
        driver.keys("escape", "escape")
        driver.push("Rush", "Rated puzzles")
        driver.settle()
        yield "rated", driver
        while not driver.scene.notice().picture:
            driver.keys("n")
            driver.play(*driver.scene.solving.puzzle.moves)
        driver.settle()
        yield "rated-new-rank", driver
        leave_on_the_table(driver.database, turning_point())
        driver.keys("n")
        driver.settle()
        yield "rated-turning-point", driver
        right = driver.scene.solving.puzzle.moves[0]
        driver.play(next(move for move in driver.game.position.legal_moves() if move != right))
        driver.settle()
        yield "rated-missed", driver
        for keys, name in (("y", "why"), ("escape r", "again"), ("s", "solution")):
            driver.keys(*keys.split())
            driver.settle()
            yield f"rated-{name}", driver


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
        driver.push("More")
        yield "more", driver
        driver.push("Set a bookmark", "Pause")
        yield "paused", driver
        driver.push("Resume")
        driver.push("Coach")
        yield "coach", driver
        driver.push("Show me")
        yield "show-me-asks", driver
        driver.keys("y")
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
        yield "why-lost", driver
        driver.keys("enter")
        driver.settle()
        yield "why-withheld", driver
        driver.keys("y")
        driver.settle()
        yield "why-stuck", driver
    with opened(size, after("russian", 74, losing_line(74))) as driver:
        driver.keys("v")
        driver.settle()
        yield "review", driver
        while not driver.scene.marks().plan:
            driver.keys("enter")
        driver.settle()
        yield "review-better", driver
        driver.keys("enter")
        driver.settle()
        yield "review-odds", driver
        driver.keys("p")
        driver.settle()
        yield "practice", driver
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
        {"back": "palekh", "classic_deck": True},
        {"back": "mezen"},
        {"large_index": True},
    )
    for theme, chosen in zip(THEMES, options, strict=True):
        game = after("russian-cell", 3, winning_moves("russian-cell", 3)[:14])
        game.open_cards = theme == "midnight"
        with opened(size, game, theme=theme, **chosen) as driver:
            yield f"theme-{theme}", driver


def bent_rules(size):
    for columns in range(4, 8):
        for cells, powers in ((0, ()), (0, (Power.PARK,)), (4, ())):
            game = Game(deal(short(columns, cells=cells), 47)._replace(powers=powers), None)
            with opened(size, game, left_handed=columns == 6) as driver:
                yield f"{columns}-columns-{cells + len(powers)}-cells", driver


def tale(size):
    with opened(size) as driver:
        driver.push("The Tale")
        yield "tale-lobby", driver
        driver.push("Set out")
        yield "tale-opening", driver
        dolls = list(DOLLS)
        for n in range(5):  # between them, every doll
            company = [Doll(gift, 1 + n % 3, worth=4_320) for gift in dolls[n::5]]
            at = partial(tale_at, driver, dolls=company, seed=n, score=123_450, gained=12_340)
            at(stage=(1, 3, 2, 7, 8)[n], level=1 + n, phase=Phase.CROSSROADS)
            yield f"tale-crossroads-{n}", driver
            at(stage=n + 1, way=n % 2, phase=Phase.GIFTS)
            yield f"tale-gifts-{n}", driver
            at(stage=(0, 3, 4, 6, 7)[n], way=1)
            win_round(driver, most=4)
            driver.settle()
            yield f"tale-round-{n}", driver
        at(stage=1, phase=Phase.GIFTS)
        driver.push("Take")
        yield "tale-no-room", driver
        waiting = set(VILLAINS)
        for seed, stage, way in product(range(10, 99), (2, 8), (0, 1)):
            if (name := Telling(seed).roads(stage)[way].place.villain.id) in waiting:
                waiting.remove(name)
                at(stage=stage, seed=seed, way=way)
                yield f"tale-{name}", driver
                driver.push("Deal the cards")
                driver.settle()
                yield f"tale-{name}-round", driver
        driver.push("Give up")
        yield "tale-giving-up", driver
        at(stage=0, way=1, dolls=["reaper", "baker"], seed=9)
        lose_round(driver)
        yield "tale-lost", driver
        driver.push("Menu", "The Tale", "Abandon this Tale")
        yield "tale-ending-it", driver
        driver.push("Yes")
        driver.settle()
        yield "tale-over", driver
        at(stage=9, seed=8, phase=Phase.OVER, ended_on=TODAY, met=frozenset(dolls[::2]))
        yield "tale-won", driver
        driver.click(driver.scene.group.widgets[-1].rect.center)
        yield "tale-dolls", driver
        driver.keys("escape", "escape")
        driver.push("Statistics", "The Tale")
        yield "statistics-tale", driver


SERIES = (
    menus,
    keeping,
    outside,
    puzzles,
    rush,
    rated,
    tale,
    playing,
    losing,
    hard_cases,
    bent_rules,
)


def readme_picture():
    size, wanted = (
        (1280, 800),
        {menus: ("menu", "journey"), playing: ("hint",), rush: ("rush-combo",)},
    )
    shots = {
        name: driver.picture()
        for series, names in wanted.items()
        for name, driver in series(size)
        if name in names
    }
    sheet = pygame.Surface((1284, 804))
    for n, name in enumerate(("menu", "hint", "journey", "rush-combo")):
        sheet.blit(
            pygame.transform.smoothscale(shots[name], (640, 400)), (n % 2 * 644, n // 2 * 404)
        )
    pygame.image.save(sheet, Path(__file__).parents[1] / "docs" / "game.png")


def main(folder, *sizes):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if folder == "--readme":
        readme_picture()
        return
    Path(folder).mkdir(parents=True, exist_ok=True)
    for size in sizes or SIZES:
        for series in SERIES:
            for name, driver in series(tuple(map(int, size.split("x")))):
                pygame.image.save(driver.picture(), Path(folder) / f"{size}-{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
