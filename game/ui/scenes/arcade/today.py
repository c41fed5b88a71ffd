"""Today: the day's deal, puzzle and Rush, and the calendar of days gone by."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any

from ....play.progress import runs
from ....play.progress.days import Days, Mark, Trophy
from ....play.puzzles.daily import daily_puzzle
from ....play.puzzles.rush import daily_seed
from ....play.wording import GRADE_NAMES, goal_words, listed
from ....solver.luck.catalogue import daily_grade
from ....text import Phrase, tr, tr_n
from ....text.figures import date_text, month_text, number_text, weekday_text
from ...actions import Action
from ...context import Context
from ...widgets.page import Page, row
from ...widgets.tiles import DayButton
from ..form import Form
from ..opening import FIRST_DAY, daily_deal, puzzle_of_day
from ..routes import ToRush, ToToday, Transition
from .ladder import prize

_MARKS = {
    Mark.STARTED: ("play", Phrase("Started")),
    Mark.WON_LATE: ("check", Phrase("Won late")),
    Mark.WON_WITH_HELP: ("hint", Phrase("Won with help")),
    Mark.WON_ON_THE_DAY: ("star-filled", Phrase("Won on the day")),
}
_TROPHIES = {
    Trophy.BRONZE: ("trophy-bronze", Phrase("Bronze")),
    Trophy.SILVER: ("trophy-silver", Phrase("Silver")),
    Trophy.GOLD: ("trophy", Phrase("Gold")),
}


class Today(Form):
    def __init__(self, context: Context, route: ToToday) -> None:
        super().__init__(context)
        self._chosen = None if route.day == context.player.today() else route.day
        """None follows the date past midnight."""
        self._months_back = 0

    def build(self, page: Page) -> None:
        days, day = Days(self.context.player.database), self._chosen or self.today
        page.heading(tr("Today"))
        self._tasks(page, days, day)
        self._standing(page, days, self._month(day))
        self._calendar(page, days, day)
        self.back_button(page)

    def arrange(self) -> None:
        opening = self.group.focus is None
        super().arrange()
        done = Days(self.context.player.database).done(self._chosen or self.today)
        if opening and False in done:
            self.group.focus = done.index(False)

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        earlier, later = partial(self._turn, 1), partial(self._turn, -1)
        return {**super().actions(), Action.PAGE_BACK: earlier, Action.PAGE_ON: later}

    def _tasks(self, page: Page, days: Days, day: date) -> None:
        page.panel((24, 78, 356, 330))
        page.text(date_text(day), (202, 104), 24, weight="Bold", anchor="center")
        words, colour = tr("Any of the three keeps your streak"), page.theme.muted
        if days.on_time(day):
            words, colour = tr("This day counts in your streak"), page.theme.good
        elif day < self.today and not days.can_be_saved(day, self.today):
            words = tr("A late day still counts for the trophy")
        page.text(words, (202, 131), 15, colour, anchor="center", fit=336)
        mark, stars, run, done = days.mark(day), days.stars(day), days.runs.get(day), days.done(day)
        deal = listed(GRADE_NAMES[daily_grade(day).value](), _MARKS[mark][1]() if mark else None)
        puzzle = (
            tr_n("Solved, with {count} star", "Solved, with {count} stars", stars)
            if stars
            else goal_words(daily_puzzle(day))
        )
        rush = tr("The same three minutes for everyone")
        if run and not run.ended_on:
            rush = tr("Started")
        elif run and self.context.settings.show_score:
            rush = tr_n("{count} point", "{count} points", run.score)
        elif run:
            rush = tr_n("{count} puzzle solved", "{count} puzzles solved", run.solves)
        tasks: tuple[tuple[str, str, str, Callable[[], Transition]], ...] = (
            (tr("Daily deal"), "new", deal, partial(daily_deal, self.context, day)),
            (tr("Daily puzzle"), "puzzle", puzzle, partial(puzzle_of_day, self.context, day)),
            (tr("Daily Rush"), "rush", rush, partial(self._rush, day)),
        )
        for n, (label, symbol, about, play) in enumerate(tasks):
            button = page.button((38, 150 + n * 84, 328, 76), label, play, 22, caption=about)
            button.icon, button.primary = (
                "check" if done[n] else symbol,
                not done[n] and all(done[:n]),
            )

    def _standing(self, page: Page, days: Days, month: date) -> None:
        page.panel((24, 418, 356, 206))
        streaks = (
            (tr("Streak"), days.streak(self.today)),
            (tr("Best streak"), days.best_streak),
            (tr("Trophies"), len(days.trophies)),
        )
        page.figures(
            (30, 444, 344, 0), [(label, number_text(value)) for label, value in streaks], 28
        )
        played, earned = days.played_in(month), days.trophies.get(month, 0)
        words = tr("Days played this month: {count}", count=played)
        page.text(words, (202, 506), 15, anchor="center", fit=336)
        for (x, y, wide, high), trophy in zip(row((38, 520, 328, 98), 3), Trophy, strict=True):
            (picture, name), middle = _TROPHIES[trophy], x + wide / 2
            needed = tr_n("{count} day", "{count} days", trophy.days_needed(month))
            prize(page, picture, 62, (middle, y + 34), earned=trophy <= earned)
            if trophy > earned:
                page.text(needed, (middle, y + 82), 15, page.theme.muted, anchor="center", fit=wide)
            else:
                page.text(name(), (middle, y + 82), 15, page.theme.accent, "Bold", "center", wide)
            page.describe((x, y, wide, high), name(), needed if trophy > earned else tr("Earned"))

    def _calendar(self, page: Page, days: Days, chosen: date) -> None:
        month, theme = self._month(chosen), page.theme
        page.panel((390, 78, 546, 546))
        page.text(month_text(month), (663, 112), 24, weight="Bold", anchor="center")
        for x, step, symbol, label in (
            (406, 1, "left", tr("Previous month")),
            (868, -1, "right", tr("Next month")),
        ):
            usable = FIRST_DAY <= self._month(chosen, step) <= self.today
            page.button(
                (x, 92, 52, 40),
                label,
                partial(self._turn, step),
                icon=symbol,
                bare=True,
                tip=label,
                enabled=usable,
            )
        weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
        for box, day in zip(row((406, 0, 514, 0), 7, 6), weeks[0], strict=True):
            page.text(
                weekday_text(day), (box[0] + box[2] / 2, 154), 15, theme.muted, anchor="center"
            )
        pitch = 396 / len(weeks)
        for line, week in enumerate(weeks):
            for box, day in zip(
                row((406, 170 + line * pitch, 514, pitch - 6), 7, 6), week, strict=True
            ):
                if day.month == month.month:
                    button = DayButton(
                        page.rect(box), str(day.day), 18 * page.scale, partial(self._choose, day)
                    )
                    mark = days.mark(day)
                    button.icon, button.gilded = _MARKS[mark][0] if mark else "", days.on_time(day)
                    button.beads, button.chosen, button.enabled = (
                        days.done(day)[1:],
                        day == chosen,
                        day <= self.today,
                    )
                    page.add(button).spoken = listed(
                        date_text(day),
                        _MARKS[mark][1]() if mark else None,
                        tr("Puzzle solved") if button.beads[0] else None,
                        tr("Rush played") if button.beads[1] else None,
                        tr("In a streak") if button.gilded else None,
                    )
        # Each day speaks for itself, so the weekdays and the legend go unsaid.
        page.describe((390, 140, 546, 484), "")
        _legend(page)

    def _month(self, day: date, further: int = 0) -> date:
        year, month = divmod(day.year * 12 + day.month - 1 - self._months_back - further, 12)
        return date(year, month + 1, 1)

    def _turn(self, step: int) -> bool:
        if FIRST_DAY <= self._month(self._chosen or self.today, step) <= self.today:
            self._months_back += step
        return True

    def _choose(self, day: date) -> None:
        self._chosen, self._months_back = None if day == self.today else day, 0
        self.group.focus = None
        self.arrange()

    def _rush(self, day: date) -> Transition:
        return ToRush(runs.run_of(self.context.player.database, daily_seed(day), day))


def _legend(page: Page) -> None:
    theme = page.theme
    spots = [(418 + n % 3 * 172, 580 + n // 3 * 24) for n in range(6)]
    for (symbol, _), at in zip(_MARKS.values(), spots, strict=False):
        page.icon(symbol, 17, at, theme.accent)
    (x, y), (across, down) = spots[-2:]
    for left in (x - 9, x + 1):
        page.plate((left, y - 4, 8, 8), theme.text, radius=4)
    page.plate((across - 8, down - 8, 16, 16), theme.accent, radius=4)
    names = *(name() for _, name in _MARKS.values()), tr("Puzzle and Rush"), tr("In a streak")
    for name, (x, y) in zip(names, spots, strict=True):
        page.text(name, (x + 14, y), 14.5, theme.muted, fit=146)
