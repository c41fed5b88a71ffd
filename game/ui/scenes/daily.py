"""The calendar of daily deals."""

import calendar
from datetime import date, timedelta
from functools import partial
from typing import Any

from ...play.history import days_won
from ...play.player import CURRENT, PREVIOUS
from ...play.statistics import daily_streak
from ...rules.variants import RUSSIAN
from ..context import Context
from ..platform.events import Key
from ..widgets.page import Page, row
from .form import Form
from .scene import Open, Transition
from .starting import daily_deal

_FIRST_MONTH = date(2000, 1, 1)
_ABOUT = "One Russian deal for each day, proved winnable and the same for everyone."


class Daily(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._month = context.today().replace(day=1)

    def build(self, page: Page) -> None:
        theme, today = page.theme, self.context.today()
        won = days_won(self.context.player.database)
        page.heading("Daily deal")
        page.panel((648, 78, 288, 538))
        page.picture("jack", 220, (792, 206))
        for x, figure, label in (
            (726, daily_streak(won, today), "Days in a row"),
            (858, len(won), "Days won"),
        ):
            page.text(str(figure), (x, 362), 40, theme.accent, "Bold", "center")
            page.text(label, (x, 398), 15, theme.muted, anchor="center")
        page.paragraph(f"{_ABOUT} Past days can be played too.", (668, 430), 250, 16)
        verb = "Continue" if self._slot_of(today) else "Replay" if today in won else "Play"
        label = f"{verb} today's deal"
        page.button((668, 544, 248, 52), label, partial(self._play, today), 19, primary=True)
        self._calendar(page, today, won)
        self.back_button(page)

    def shortcut(self, key: Key) -> Any:
        if key.name in ("page up", "page down"):
            return self._turn(-1 if key.name == "page up" else 1)
        return super().shortcut(key)

    def _calendar(self, page: Page, today: date, won: set[date]) -> None:
        month, theme = self._month, page.theme
        page.panel((24, 78, 612, 538))
        page.text(f"{month:%B %Y}", (330, 114), 24, weight="Bold", anchor="center")
        for x, step, symbol in ((44, -1, "left"), (564, 1, "right")):
            turn, tip = partial(self._turn, step), "Next month" if step > 0 else "Previous month"
            button = page.button((x, 94, 52, 40), "", turn, icon=symbol, tip=tip)
            button.enabled = self._neighbour(step) != month
        weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
        for box, day in zip(row((44, 0, 572, 0), 7), weeks[0], strict=True):
            page.text(f"{day:%a}", (box[0] + box[2] / 2, 162), 15, theme.muted, anchor="center")
        pitch = 424 / len(weeks)
        for line, week in enumerate(weeks):
            for box, day in zip(
                row((44, 182 + line * pitch, 572, pitch - 8), 7), week, strict=True
            ):
                if day.month == month.month:
                    button = page.button(box, str(day.day), partial(self._play, day), 19)
                    button.enabled, button.chosen = day <= today, day == today
                    button.caption = "Won" if day in won else "Today" if day == today else ""
                    button.primary, button.icon = day in won, "star" if day in won else ""

    def _neighbour(self, step: int) -> date:
        month = (self._month + timedelta(32 if step > 0 else -1)).replace(day=1)
        return month if _FIRST_MONTH <= month <= self.context.today() else self._month

    def _turn(self, step: int) -> bool:
        self._month = self._neighbour(step)
        return True

    def _slot_of(self, day: date) -> str | None:
        """Where that day's game waits, if it was begun."""
        games = (
            (slot, self.context.player.unfinished(RUSSIAN, slot)) for slot in (CURRENT, PREVIOUS)
        )
        return next((slot for slot, game in games if game and game.daily == day), None)

    def _play(self, day: date) -> Transition:
        player, slot = self.context.player, self._slot_of(day)
        if slot == PREVIOUS:
            player.take_back(RUSSIAN)
        return Open("table", game=player.game(RUSSIAN)) if slot else daily_deal(self.context, day)
