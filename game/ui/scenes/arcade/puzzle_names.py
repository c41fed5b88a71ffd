"""What a puzzle is called, and the screen that it belongs to."""

from ....play.progress.days import day_of
from ....play.progress.journey import place_of
from ....play.puzzles.journey import TITLES
from ....rules.puzzles import Puzzle
from ....text import tr
from ....text.figures import date_text
from ..routes import Route, ToJourney, ToToday


def names_of(puzzle: Puzzle) -> tuple[str, str]:
    if day := day_of(puzzle.id):
        return tr("Daily puzzle"), date_text(day)
    chapter, level = place_of(puzzle.id)
    return TITLES[chapter](), tr("Level {chapter}-{level}", chapter=chapter + 1, level=level + 1)


def home_of(puzzle: Puzzle) -> Route:
    day = day_of(puzzle.id)
    return ToToday(day) if day else ToJourney(puzzle.id)
