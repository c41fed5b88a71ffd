"""What a puzzle is called, and the screen that it belongs to."""

from ....play.progress.days import day_of
from ....play.progress.journey import place_of
from ....play.puzzles.journey import LEVEL_IDS, TITLES, is_endgame
from ....rules.puzzles import Puzzle
from ....text import tr
from ....text.figures import date_text
from ..routes import Route, ToJourney, ToToday


def names_of(puzzle: Puzzle) -> tuple[str, ...]:
    if day := day_of(puzzle.id):
        return tr("Daily puzzle"), date_text(day)
    chapter, level = place_of(puzzle.id)
    number = tr("Level {chapter}-{level}", chapter=chapter + 1, level=level + 1)
    return tuple(filter(None, (TITLES[chapter](), number, kind_of(puzzle.id))))


def kind_of(level: str) -> str:
    """Nothing, for an ordinary one."""
    if level == LEVEL_IDS[place_of(level)[0]][-1]:
        return tr("Finale")
    return tr("Endgame") if is_endgame(level) else ""


def scenery_of(chapter: int) -> str:
    return f"chapter-{chapter + 1}"


def home_of(puzzle: Puzzle) -> Route:
    day = day_of(puzzle.id)
    return ToToday(day) if day else ToJourney(puzzle.id)
