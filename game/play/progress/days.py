"""What was done of each day's deal, puzzle and Rush, and the streak and trophies that follow."""

from collections import Counter
from datetime import date, timedelta
from enum import IntEnum

from ..storage.database import Database
from . import puzzle_book, runs


class Mark(IntEnum):
    """How a day's deal went. Of several attempts, the best stands."""

    UNTOUCHED = 0
    STARTED = 1
    WON_LATE = 2
    WON_WITH_HELP = 3
    WON_ON_THE_DAY = 4


_DAILY_PUZZLE = "day-"
_MARKS = f"""
SELECT daily, max(CASE
    WHEN win IS NULL THEN {Mark.STARTED:d}
    WHEN won_on != daily THEN {Mark.WON_LATE:d}
    WHEN win = 'assisted' OR open_cards THEN {Mark.WON_WITH_HELP:d}
    ELSE {Mark.WON_ON_THE_DAY:d}
END) FROM results WHERE daily IS NOT NULL GROUP BY daily"""


class Days:
    def __init__(self, database: Database) -> None:
        self._marks = dict(
            database.read_into(lambda day, mark: (date.fromisoformat(day), Mark(mark)), _MARKS)
        )
        self._pages = puzzle_book.pages(database)
        self.runs = runs.of_days(database)

    def mark(self, day: date) -> Mark:
        return self._marks.get(day, Mark.UNTOUCHED)

    def stars(self, day: date) -> int:
        """For that day's puzzle."""
        return self._pages.get(_DAILY_PUZZLE + day.isoformat(), puzzle_book.Entry()).stars

    def rushed(self, day: date) -> bool:
        return day in self.runs and self.runs[day].ended_on is not None

    def done(self, day: date) -> tuple[bool, bool, bool]:
        """The deal, the puzzle and the Rush."""
        return self.mark(day) >= Mark.WON_LATE, self.stars(day) > 0, self.rushed(day)

    @property
    def won(self) -> list[date]:
        return [day for day, mark in self._marks.items() if mark >= Mark.WON_LATE]

    def streak(self, today: date) -> int:
        """Deals won on their own day, in a row. Today, still unplayed, breaks nothing."""
        return self._run_up_to(today) or self._run_up_to(today - timedelta(1))

    @property
    def best_streak(self) -> int:
        ends = (day for day in self._marks if not self._on_time(day + timedelta(1)))
        return max(map(self._run_up_to, ends), default=0)

    @property
    def trophies(self) -> list[date]:
        """The first day of each month whose every deal is won, on its day or later."""
        months = Counter(day.replace(day=1) for day in self.won)
        return sorted(month for month, won in months.items() if won == days_in(month))

    def _on_time(self, day: date) -> bool:
        return self.mark(day) >= Mark.WON_WITH_HELP

    def _run_up_to(self, day: date) -> int:
        count = 0
        while self._on_time(day - timedelta(count)):
            count += 1
        return count


def days_in(month: date) -> int:
    return ((month.replace(day=1) + timedelta(32)).replace(day=1) - timedelta(1)).day


def day_of(puzzle: str) -> date | None:
    """The day whose puzzle has this id."""
    daily = puzzle.startswith(_DAILY_PUZZLE)
    return date.fromisoformat(puzzle.removeprefix(_DAILY_PUZZLE)) if daily else None
