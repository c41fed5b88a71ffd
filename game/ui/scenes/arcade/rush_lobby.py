"""The way into Rush, and beside it the way into the rated puzzles."""

from functools import partial

from ....play.progress import rating, runs
from ....play.progress.badges import NAMES, RATED, RUSH, Ladder
from ....play.wording import listed
from ....text import tr, tr_n
from ....text.figures import clock_text, date_text
from ...context import Context
from ...widgets.page import Page, row
from ..form import Form
from ..opening import rush
from ..routes import ToRated, ToRush, ToRushLobby
from .best_runs import best_runs
from .ladder import badge_picture, badges

_LEFT, _RIGHT, _WIDE = 24, 485, 451
_INSIDE = _WIDE - 36
_BEST_SHOWN = 4


class RushLobby(Form):
    def __init__(self, context: Context, route: ToRushLobby) -> None:
        super().__init__(context)
        self._passed = 0
        self._from_rated = route.from_rated

    def build(self, page: Page) -> None:
        page.heading(tr("Rush"))
        self._rush(page)
        self._rated(page)
        self.back_button(page)

    def arrange(self) -> None:
        opening = self.group.focus is None
        super().arrange()
        if opening and self._from_rated:
            self.group.focus = self.page.widgets.index(self._to_rated)

    def _rush(self, page: Page) -> None:
        best, scored = runs.best(self.context.player.database), self.context.settings.show_score
        high = best[0].score if best else 0
        about = tr("Best: {points}", points=high) if best else tr("No run yet")
        self._head(page, _LEFT, tr("Against the clock"), RUSH, high, about)
        if best:
            best_runs(page, (_LEFT + 24, 330), best[:_BEST_SHOWN], scored)
        else:
            _rules(
                page,
                _LEFT,
                tr("Three minutes, and one puzzle after another."),
                tr("Solves in a row multiply your points, and add time."),
                tr("A miss costs time. There is no undo and no hint."),
            )
        self._rush_buttons(page)

    def _rush_buttons(self, page: Page) -> None:
        start, wide = partial(rush, self.context), (_LEFT + 18, 548, _INSIDE, 60)
        if not (waiting := runs.unfinished(self.context.player.database)):
            page.button(wide, tr("Start"), start, 23, icon="rush", primary=True)
            return
        place, settings = self._passed % len(waiting), self.context.settings
        run = waiting[place]
        about = listed(
            date_text(run.daily) if run.daily else None,
            tr_n("{count} point", "{count} points", run.score)
            if settings.show_score
            else tr_n("{count} puzzle solved", "{count} puzzles solved", run.solves),
            clock_text(run.seconds_left) if settings.show_clock else None,
        )
        go_on = partial(ToRush, run)
        page.button(wide, tr("Continue"), go_on, 21, icon="play", caption=about, primary=True)
        new, *other = row((_LEFT + 18, 496, _INSIDE, 42), min(len(waiting), 2))
        page.button(new, tr("New run"), start, 17, icon="rush")
        for box in other:
            which = tr("Unfinished: {number} of {total}", number=place + 1, total=len(waiting))
            page.button(box, which, self._pass, 16, icon="right")

    def _rated(self, page: Page) -> None:
        standing = rating.standing(self.context.player.database)
        about = tr("Rating: {rating}", rating=standing.rating)
        self._head(page, _RIGHT, tr("At your own pace"), RATED, standing.best, about)
        _rules(
            page,
            _RIGHT,
            tr("No clock, and no end of puzzles."),
            tr("You have one try at each. Your rating rises or falls, and the puzzles follow it."),
            tr("Further up come turning points from real deals."),
        )
        solved = tr_n("{count} puzzle solved", "{count} puzzles solved", standing.solved)
        self._to_rated = page.button(
            (_RIGHT + 18, 548, _INSIDE, 60),
            tr("Rated puzzles"),
            ToRated,
            21 if standing.solved else 23,
            icon="puzzle",
            caption=solved if standing.solved else "",
            primary=True,
        )

    def _head(
        self, page: Page, left: float, title: str, ladder: Ladder, best: int, about: str
    ) -> None:
        badge, scored = ladder.badge(best), self.context.settings.show_score
        page.panel((left, 78, _WIDE, 546))
        page.title(title, (left + 20, 104))
        page.picture(badge_picture(badge), 88, (left + 140, 168))
        page.text(NAMES[badge](), (left + 200, 154 if scored else 168), 28, weight="Bold", fit=235)
        if scored:
            page.text(about, (left + 200, 186), 18, page.theme.muted, fit=235)
        badges(page, (left + 40, 226, _WIDE - 80, 72), ladder, best, scored)

    def _pass(self) -> bool:
        self._passed += 1
        return True


def _rules(page: Page, left: float, *lines: str) -> None:
    y = 336.0
    for line in lines:
        page.picture("berry", 16, (left + 30, y + 12))
        y += page.paragraph(line, (left + 48, y), _WIDE - 66, 18) + 12
