"""Every screen, in every language, in the smallest window.

To look at them: python -m tests.text.test_screens FOLDER
"""

import os
import re
import sys
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from assets.makers.locale import catalogues
from game.play.game import Rival
from game.play.lessons import LESSONS, TRAP
from game.play.puzzles.journey import LEVEL_IDS, level
from game.rules import VARIANTS
from game.text.languages import LANGUAGES, use_language
from game.ui.art import text
from game.ui.art.shapes import plate
from game.ui.scenes.routes import (
    ToCellsLesson,
    ToChapterEnd,
    ToDemonstration,
    ToEnding,
    ToJourney,
    ToNewRules,
    ToOwnChoice,
    ToPuzzle,
    ToTutorial,
)
from game.ui.widgets.page import Page
from tests import screenshots
from tests.support.driver import TODAY, Driver
from tests.support.positions import fill_arcade
from tests.text.lettering import Traced, drawn, faults, tracing

SMALLEST = (800, 600)
# A Russian screen has no other Latin word, so whatever bypasses translation shows.
LATIN = {
    "PySolFC",
    "Ctrl",
    "Cmd",
    "Shift",
    "Esc",
    "Enter",
    "Backspace",
    "Tab",
    "Pause",
    "Home",
    "End",
}
LATIN |= {"Page", "Up", "Down", *LANGUAGES.values()}


@cache
def russian():
    return [(each.id, each.string) for each in catalogues.read("ru") if not each.pluralizable]


class RussianDriver(Driver):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, language="ru", **settings)

    def widget(self, label):
        """By the start of its English label."""
        meant = [own for english, own in russian() if english.startswith(label)]
        widgets = self.scene.group.widgets
        return next(each for each in widgets if each.label.partition(" (")[0] in (label, *meant))


def wordy(size):
    """Screens whose words are at their longest, or that the screenshots lack."""
    for lesson in range(len(LESSONS)):
        with screenshots.opened(size, ToTutorial(lesson)) as driver:
            for number, move in enumerate(LESSONS[lesson].record.moves):
                yield f"lesson-{lesson}-{number}", driver
                driver.play(move)
            driver.settle()
            yield f"lesson-{lesson}-done", driver
    with screenshots.opened(size, ToOwnChoice()) as driver:
        yield "choice", driver
        driver.play(TRAP)
        driver.settle()
        yield "choice-lost", driver
        driver.keys("u")
        driver.play("JH-5", "9H-F", "QH-3")
        driver.settle()
        yield "choice-won", driver
    with screenshots.opened(size) as driver:
        fill_arcade(driver.database, 75, TODAY)
        for chapter, names in enumerate(LEVEL_IDS):
            puzzle = level(names[-1])
            for name, route in (
                ("challenge", ToPuzzle(puzzle, rival=Rival(3, 754), after=puzzle.start.variant)),
                ("story", ToDemonstration(chapter, arriving=True)),
                ("doll", ToChapterEnd(chapter)),
                ("chapter", ToJourney(puzzle.id)),
            ):
                driver.app._follow(route)
                yield f"{name}-{chapter}", driver
        others = (*map(ToNewRules, VARIANTS.values()), ToEnding(), ToCellsLesson(ToJourney()))
        for number, route in enumerate(others):
            driver.app._follow(route)
            yield f"journey-{number}", driver
    game = screenshots.after("russian-cell", 999_999_999, [])
    game.open_cards, game.assisted, game.grade = True, True, "medium"
    with screenshots.opened(size, game, own_letters=True, show_verdict=True) as driver:
        driver.keys("f10")
        yield "own-letters", driver
        driver.keys("escape", "f1")
        driver.push("Speech")
        yield "keys-speech", driver


SERIES = (*screenshots.SERIES, wordy)


def screens(series):
    """Each screen is reached once, and then drawn in each language."""
    with (
        tracing(),
        patch.object(screenshots, "Driver", RussianDriver),
        # Else the table would close its advice, which the next step of a series answers.
        patch("game.ui.scenes.play_scene.language", str),
    ):
        for name, driver in series(SMALLEST):
            for code in sorted(LANGUAGES, key="ru".__ne__):
                use_language(code)
                yield name, code, driver, drawn(driver.scene)
            use_language("ru")
            driver.scene.arrange()


def complaints(code, driver, screen):
    board = getattr(driver.scene, "board", None)
    yield from faults(screen.marks, [board.frame.sidebar] if board else [])
    if not any(mark.words for mark in screen.marks):
        yield "no text was traced"
    if code == "ru":
        tips = [words for each in driver.scene.group.widgets for words in (each.label, each.tip)]
        shown = [mark.words for mark in screen.marks]
        for words in (*shown, *tips, driver.scene.title, driver.toast):
            if set(re.findall("[A-Za-zÀ-ÿ]{2,}", words)) - LATIN:
                yield f"{words!r} is not translated"


def test_a_text_that_leaves_a_tall_panel_is_noticed():
    with tracing(), screenshots.opened(SMALLEST) as driver:
        page = Page(driver.context.appearance)
        page.panel((100, 100, 60, 300))
        page.text("Far too long for it", (110, 200), 18)
        assert "leaves its panel" in "".join(faults(page.surface.marks))


@pytest.mark.parametrize("series", SERIES)
@pytest.mark.slow
def test_every_text_is_translated_whole_and_readable(series):
    found = [
        f"{code} {name}: {fault}"
        for name, code, driver, screen in screens(series)
        for fault in complaints(code, driver, screen)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("words", "at", "fit", "fault"),
    [
        ("fits", (20, 12), 0, None),
        ("far too long for its place", (20, 12), 60, "shrinks"),
        ("far too long for its place", (20, 12), 0, "leaves"),
        ("off the edge", (260, 12), 0, "clipped"),
        ("on another", (20, 62), 0, "overlaps"),
    ],
)
def test_each_kind_of_fault_is_seen(words, at, fit, fault):
    with tracing():
        screen = Traced((300, 100))
        screen.blit(plate((100, 30), 4, (0, 0, 0)), (10, 10))
        screen.blit(text.line("another", 16, (9, 9, 9)), (20, 60))
        screen.blit(text.line(words, 16, (9, 9, 9), fit=fit), at)
    found = list(faults(screen.marks))
    assert [fault in each for each in found] == [True] * bool(fault)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for series in SERIES:
        for name, code, driver, screen in screens(series):
            pygame.image.save(screen, folder / f"{code}-{name}.jpg")
            for fault in complaints(code, driver, screen):
                print(f"{code} {name}: {fault}")
