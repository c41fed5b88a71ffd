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
_OPENED = "opened"
_PAST_MIDNIGHT = f"""won_on = date(daily, '+1 day') AND (
    EXISTS (SELECT 1 FROM seen WHERE cards = daily AND what = '{_OPENED}') OR EXISTS (
        SELECT 1 FROM results AS one WHERE one.daily = results.daily AND date(begun) <= daily))"""
"""A deal that was opened by its day may be finished on the next."""
_MARKS = f"""
SELECT daily, max(CASE
    WHEN win IS NULL THEN {Mark.STARTED:d}
    WHEN won_on > daily AND NOT ({_PAST_MIDNIGHT}) THEN {Mark.WON_LATE:d}
    WHEN win = 'assisted' OR open_cards THEN {Mark.WON_WITH_HELP:d}
    ELSE {Mark.WON_ON_THE_DAY:d}
END) FROM results WHERE daily IS NOT NULL GROUP BY daily"""


class Days:
    def __init__(self, database: Database) -> None:
        self._marks = dict(
            database.read_into(lambda day, mark: (date.fromisoformat(day), Mark(mark)), _MARKS)
        )
        opened = set(database.read("SELECT cards FROM seen WHERE what = ?", _OPENED))
        self._opened = {day for day in self._marks if (day.isoformat(),) in opened}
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
        """Days in a row whose deals were won in time. One that can still be won breaks nothing."""
        yesterday = today - timedelta(1)
        pending = yesterday in self._opened and not self.on_time(yesterday)
        if self.on_time(today):
            return self._run_up_to(today) + self.on_time(today + timedelta(1))
        return self._run_up_to(yesterday - timedelta(pending))

    @property
    def best_streak(self) -> int:
        ends = (day for day in self._marks if not self.on_time(day + timedelta(1)))
        return max(map(self._run_up_to, ends), default=0)

    @property
    def trophies(self) -> list[date]:
        """The first day of each month whose every deal is won, on its day or later."""
        months = Counter(day.replace(day=1) for day in self.won)
        return sorted(month for month, won in months.items() if won == days_in(month))

    def on_time(self, day: date) -> bool:
        return self.mark(day) >= Mark.WON_WITH_HELP

    def _run_up_to(self, day: date) -> int:
        count = 0
        while self.on_time(day - timedelta(count)):
            count += 1
        return count


def note_opened(database: Database, day: date) -> None:
    database.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", day.isoformat(), _OPENED)


def days_in(month: date) -> int:
    return ((month.replace(day=1) + timedelta(32)).replace(day=1) - timedelta(1)).day


def day_of(puzzle: str) -> date | None:
    """The day whose puzzle has this id."""
    daily = puzzle.startswith(_DAILY_PUZZLE)
    return date.fromisoformat(puzzle.removeprefix(_DAILY_PUZZLE)) if daily else None
