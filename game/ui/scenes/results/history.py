"""Past games, each of which can be watched, played again, or practised if it was lost."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.progress.history import Result, latest
from ....play.storage import saves
from ....play.wording import deal_name, result_words
from ....text import tr, tr_in
from ....text.figures import clock_text, date_text, number_text
from ...actions import Action
from ...context import Context
from ...platform.events import Input, Wheel
from ...widgets.page import Page
from ..form import Form
from ..routes import Arrival, Purpose, ToHistory, ToReview, ToTable, Transition

_ROWS = 10
_COLUMNS = ((40, 104), (150, 214), (372, 240), (618, 52), (674, 56))


class History(Form):
    def __init__(self, context: Context, route: ToHistory) -> None:
        super().__init__(context)
        self._variant = route.variant
        self._skipped = 0
        self._more = False

    def build(self, page: Page) -> None:
        theme = page.theme
        results = latest(self.context.player.database, self._variant, _ROWS + 1, self._skipped)
        self._more = len(results) > _ROWS
        page.heading(tr("History of {game}", game=self._variant.title()))
        page.panel((24, 78, 912, 482))
        labels = (
            tr("Date"),
            tr_in("which one was played", "Deal"),
            tr("Result"),
            tr("Moves"),
            tr("Time"),
        )
        page.cells(labels, _COLUMNS, 100, 14.5, theme.muted)
        for line, result in enumerate(results[:_ROWS]):
            y = 118 + line * 43.5
            cells = (
                date_text(result.begun),
                deal_name(result.number, result.daily),
                result_words(result),
            )
            figures = number_text(result.moves), clock_text(result.seconds)
            page.cells(
                (*cells, *figures),
                _COLUMNS,
                y + 18,
                16,
                theme.good if result.win else theme.text,
                labels,
            )
            lost = not result.win and result.winnable is not False and not result.in_play
            ways = (
                (tr("Watch"), "show", Purpose.WATCH, not result.in_play),
                (tr("Play again"), "restart", None, True),
                (tr("Practise my mistake"), "practice", Purpose.PRACTISE, lost),
            )
            if result.resumable:
                label, resume = tr("Continue"), partial(self._continue, result)
                page.button((734, y, 43, 36), label, resume, 15, icon="play", bare=True, tip=label)
            for across, (label, symbol, purpose, usable) in enumerate(ways):
                box, go = (782 + across * 48, y, 43, 36), partial(self._open, result, purpose)
                tip = tr("{action} · counts as help", action=label) if purpose else label
                page.button(box, label, go, 15, icon=symbol, bare=True, tip=tip, enabled=usable)
        newer, older = partial(self._turn, -1), partial(self._turn, 1)
        page.button((250, 574, 150, 42), tr("Newer"), newer, icon="left", enabled=self._skipped > 0)
        page.button((560, 574, 150, 42), tr("Older"), older, icon="right", enabled=self._more)
        page.text(
            tr("Page {number}", number=self._skipped // _ROWS + 1), (480, 595), 16, anchor="center"
        )
        self.back_button(page)

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        newer, older = partial(self._turn, -1), partial(self._turn, 1)
        return {**super().actions(), Action.PAGE_BACK: newer, Action.PAGE_ON: older}

    def handle(self, event: Input) -> Transition | None:
        if not isinstance(event, Wheel):
            return super().handle(event)
        self._turn(-1 if event.up > 0 else 1)
        self.arrange()
        return None

    def _turn(self, pages: int) -> bool:
        if pages < 0 or self._more:
            self._skipped = max(0, self._skipped + pages * _ROWS)
        return True

    def _continue(self, result: Result) -> Transition | bool:
        game = saves.named(self.context.player.database, result.attempt)
        return ToTable(game, Arrival.RESUMED) if game else True

    def _open(self, result: Result, purpose: Purpose | None) -> Transition | None:
        try:
            game = result.game()
        except ValueError as error:
            self.context.toast.say(tr("That game's record is damaged. {reason}", reason=str(error)))
            return None
        return ToReview(game, purpose) if purpose else ToTable(game.again(), Arrival.NEW)
