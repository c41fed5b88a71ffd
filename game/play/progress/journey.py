"""How far along the Journey the player is, and what that has earned."""

from ..puzzles.journey import LEVEL_IDS
from ..storage import seen
from ..storage.database import Database
from . import puzzle_book

MAY_SKIP = 2
"""Levels of a chapter that can be left unsolved. Its finale is never one of them."""
PRIZES = {1: "gorodets", 3: "amber", 5: "mezen", 6: "frost", 8: "palekh"}
"""The card back or table that finishing a chapter earns, by its index."""


class Journey:
    def __init__(self, database: Database) -> None:
        pages = puzzle_book.pages(database)
        self.stars = [
            [pages[level].stars if level in pages else 0 for level in chapter]
            for chapter in LEVEL_IDS
        ]
        self._finished_early = [
            seen.holds(database, f"chapter {number}", "finished")
            for number in range(1, len(LEVEL_IDS) + 1)
        ]
        """In a release whose chapters had no finale. The migration notes it."""

    @property
    def solved(self) -> int:
        return sum(star > 0 for chapter in self.stars for star in chapter)

    @property
    def levels(self) -> int:
        return sum(map(len, self.stars))

    @property
    def all_stars(self) -> int:
        return sum(map(sum, self.stars))

    def still_needed(self, chapter: int) -> int:
        """How many more of its levels finish a chapter."""
        *others, finale = self.stars[chapter]
        needed = max(0, others.count(0) - MAY_SKIP) + (not finale)
        return 0 if self._finished_early[chapter] else needed

    def finished(self, chapter: int) -> bool:
        return not self.still_needed(chapter)

    def is_open(self, chapter: int, level: int = 0) -> bool:
        stars = self.stars[chapter]
        reached = chapter == 0 or self.finished(chapter - 1)
        return stars[level] > 0 or (reached and stars[:level].count(0) <= MAY_SKIP)

    def locked_by(self, prize: str) -> int | None:
        """The chapter that has yet to be finished for this back or table."""
        chapters = (chapter for chapter, name in PRIZES.items() if name == prize)
        return next((chapter for chapter in chapters if not self.finished(chapter)), None)

    def next_level(self, after: str | None = None) -> str | None:
        """The open, unsolved level that follows this one, or the furthest level solved."""
        ids = [level for chapter in LEVEL_IDS for level in chapter]
        solved = [level for level in ids if self.stars_of(level) and self._reached(level)]
        last = after if after in ids else solved[-1] if solved else None
        first = ids.index(last) + 1 if last else 0
        waiting = (level for level in ids[first:] + ids[:first] if not self.stars_of(level))
        return next((level for level in waiting if self.is_open(*place_of(level))), None)

    def stars_of(self, level: str) -> int:
        chapter, index = place_of(level)
        return self.stars[chapter][index]

    def _reached(self, level: str) -> bool:
        """A friend's challenge may have led to a level far ahead."""
        chapter, _ = place_of(level)
        return chapter == 0 or self.finished(chapter - 1)


_PLACES = {
    level: (chapter, index)
    for chapter, levels in enumerate(LEVEL_IDS)
    for index, level in enumerate(levels)
}


def on_the_journey(puzzle: str) -> bool:
    return puzzle in _PLACES


def place_of(level: str) -> tuple[int, int]:
    """Its chapter and its place there, from 0."""
    return _PLACES[level]
