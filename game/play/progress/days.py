"""What was done of each day's deal, puzzle and Rush, and the streak and trophies that follow."""

from collections import Counter
from datetime import date, timedelta
from enum import IntEnum

from ..player import Player
from ..storage import seen
from ..storage.database import Database
from . import puzzle_book, runs


class Mark(IntEnum):
    """How a day's deal went. Of several attempts, the best stands."""

    UNTOUCHED = 0
    STARTED = 1
    WON_LATE = 2
    WON_WITH_HELP = 3
    WON_ON_THE_DAY = 4


class Trophy(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    def days_needed(self, month: date) -> int:
        return days_in(month) if self is Trophy.GOLD else _DAYS_A_TIER * self


_DAYS_A_TIER = 10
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
_PUZZLES = f"""
SELECT id, solved_on, EXISTS (SELECT 1 FROM seen WHERE cards = id AND what = '{_OPENED}')
FROM puzzles WHERE (tries OR stars) AND id = '{_DAILY_PUZZLE}' || date(substr(id, -10), '+0 days')
AND substr(id, -10) >= '1'"""


class Days:
    def __init__(self, database: Database) -> None:
        self._marks = dict(
            database.read_into(lambda day, mark: (date.fromisoformat(day), Mark(mark)), _MARKS)
        )
        opened = set(database.read("SELECT cards FROM seen WHERE what = ?", _OPENED))
        self._begun_in_time = {day for day in self._marks if (day.isoformat(),) in opened}
        self._on_time = {day for day, mark in self._marks.items() if mark >= Mark.WON_WITH_HELP}
        self._played = set(self.won)
        self._pages = puzzle_book.pages(database)
        self.runs = runs.of_days(database)
        for puzzle in database.read_into(_puzzle, _PUZZLES):
            self._count(*puzzle)
        for day, run in self.runs.items():
            self._count(day, run.ended_on, run.begun.date() <= day)

    def mark(self, day: date) -> Mark:
        return self._marks.get(day, Mark.UNTOUCHED)

    def stars(self, day: date) -> int:
        """For that day's puzzle."""
        return self._pages.get(_DAILY_PUZZLE + day.isoformat(), puzzle_book.PuzzlePage()).stars

    def rushed(self, day: date) -> bool:
        return day in self.runs and self.runs[day].ended_on is not None

    def done(self, day: date) -> tuple[bool, bool, bool]:
        """The deal, the puzzle and the Rush."""
        return self.mark(day) >= Mark.WON_LATE, self.stars(day) > 0, self.rushed(day)

    @property
    def won(self) -> list[date]:
        return [day for day, mark in self._marks.items() if mark >= Mark.WON_LATE]

    def streak(self, today: date) -> int:
        """Days in a row that were on time. One that can still be finished breaks nothing."""
        yesterday = today - timedelta(1)
        so_far = self._run_up_to(yesterday - timedelta(self.can_be_saved(yesterday, today)))
        if self.on_time(today):
            return max(so_far, self._run_up_to(today) + self.on_time(today + timedelta(1)))
        return so_far

    @property
    def best_streak(self) -> int:
        ends = (day for day in self._on_time if not self.on_time(day + timedelta(1)))
        return max(map(self._run_up_to, ends), default=0)

    def played_in(self, month: date) -> int:
        """Its days of which any of the three is done, on time or late."""
        return sum(day.replace(day=1) == month for day in self._played)

    @property
    def trophies(self) -> dict[date, Trophy]:
        """By the first day of each month."""
        months = Counter(day.replace(day=1) for day in self._played)
        return {
            month: trophy
            for month, played in sorted(months.items())
            for trophy in Trophy
            if played >= trophy.days_needed(month)
        }

    def on_time(self, day: date) -> bool:
        """Whether any of the day's three was done in time for the streak."""
        return day in self._on_time

    def can_be_saved(self, day: date, today: date) -> bool:
        """Whether it is yesterday, and something that was begun in time may yet be finished."""
        return (today - day).days == 1 and day in self._begun_in_time and not self.on_time(day)

    def _count(self, day: date, done_on: date | None, begun_in_time: bool) -> None:
        """A puzzle or a Rush has the same grace as a deal."""
        if begun_in_time:
            self._begun_in_time.add(day)
        if done_on:
            self._played.add(day)
            if (done_on - day).days <= begun_in_time:
                self._on_time.add(day)

    def _run_up_to(self, day: date) -> int:
        count = 0
        while self.on_time(day - timedelta(count)):
            count += 1
        return count


def note_opened(database: Database, day: date) -> None:
    seen.note(database, day.isoformat(), _OPENED)


def note_puzzle_opened(player: Player, puzzle: str) -> None:
    if (day := day_of(puzzle)) and player.today() <= day:
        seen.note(player.database, puzzle, _OPENED)


def days_in(month: date) -> int:
    return ((month.replace(day=1) + timedelta(32)).replace(day=1) - timedelta(1)).day


def day_of(puzzle: str) -> date | None:
    """The day whose puzzle has this id."""
    daily = puzzle.startswith(_DAILY_PUZZLE)
    return date.fromisoformat(puzzle.removeprefix(_DAILY_PUZZLE)) if daily else None


def _puzzle(puzzle: str, solved_on: str | None, opened: int) -> tuple[date, date | None, bool]:
    day = date.fromisoformat(puzzle.removeprefix(_DAILY_PUZZLE))
    return day, date.fromisoformat(solved_on) if solved_on else None, bool(opened)
