"""Past games, each of which can be played again or watched."""

from functools import partial
from typing import Any

from ...play.history import Result, latest
from ...play.statistics import clock_text
from ...play.wording import deal_name, result_words
from ...rules import Variant
from ..context import Context
from ..platform.events import Event, Key, Wheel
from ..widgets.page import Page
from .form import Form
from .scene import Open, Transition
from .starting import begin

_ROWS = 10
_COLUMNS = {"Date": 44, "Deal": 200, "Result": 360, "Moves": 546, "Time": 612}


class History(Form):
    def __init__(self, context: Context, variant: Variant) -> None:
        super().__init__(context)
        self._variant = variant
        self._skipped = 0
        self._more = False

    def build(self, page: Page) -> None:
        theme = page.theme
        results = latest(self.context.player.database, self._variant, _ROWS + 1, self._skipped)
        self._more = len(results) > _ROWS
        page.heading(f"{self._variant.title} history")
        page.panel((24, 78, 912, 482))
        for label, x in _COLUMNS.items():
            page.text(label, (x, 100), 14, theme.muted)
        for line, result in enumerate(results[:_ROWS]):
            y, day = 118 + line * 43.5, result.begun
            cells = (
                f"{day.day} {day:%b %Y, %H:%M}",
                deal_name(result.number, result.daily),
                result_words(result),
                str(result.moves),
                clock_text(result.seconds),
            )
            for (label, x), cell in zip(_COLUMNS.items(), cells, strict=True):
                colour = theme.good if label == "Result" and result.win else theme.text
                page.text(cell, (x, y + 18), 16, colour, fit=180 if label == "Result" else 150)
            page.button(
                (684, y, 100, 35), "Watch", partial(self._open, result, True), 15, icon="show"
            )
            again = partial(self._open, result, False)
            page.button((792, y, 128, 35), "Play again", again, 15, icon="restart")
        newer, older = partial(self._turn, -1), partial(self._turn, 1)
        page.button((270, 574, 130, 42), "Newer", newer, icon="left", enabled=self._skipped > 0)
        page.button((560, 574, 130, 42), "Older", older, icon="right", enabled=self._more)
        page.text(f"Page {self._skipped // _ROWS + 1:,}", (480, 595), 16, anchor="center")
        self.back_button(page)

    def shortcut(self, key: Key) -> Any:
        if key.name in ("page up", "page down"):
            return self._turn(-1 if key.name == "page up" else 1)
        return super().shortcut(key)

    def handle(self, event: Event) -> Transition | None:
        wheeled = isinstance(event, Wheel) and Key("page up" if event.up > 0 else "page down")
        return super().handle(wheeled or event)

    def _turn(self, pages: int) -> bool:
        if pages < 0 or self._more:
            self._skipped = max(0, self._skipped + pages * _ROWS)
        return True

    def _open(self, result: Result, watch: bool) -> Transition | None:
        live = self.context.player.game(self._variant)
        try:
            game = live if live and live.attempt == result.attempt else result.game()
        except ValueError as error:
            self.context.toast.say(f"That game's record is damaged: {error}.")
            return None
        return Open("review", over=True, game=game, watch=True) if watch else begin(game.again())
