"""Before and after a run of Rush, each beside the ten best runs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.challenge import rush_tag
from ....play.progress import runs
from ....play.progress.runs import Run
from ....play.puzzles.rush import rush_puzzles
from ....play.wording import listed
from ....text import tr, tr_n
from ....text.figures import clock_text, date_text, number_text
from ...actions import Action
from ...context import Context
from ...widgets.page import Page, row
from ...widgets.reveal import Count
from ..form import Form
from ..opening import rush, share
from ..result_form import ResultForm, against
from ..routes import ToMenu, ToMissed, ToRush, ToRushResult, ToToday, Transition

_COLUMNS = ((520, 34), (560, 80), (648, 76), (730, 76), (812, 112))


class RushLobby(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._passed = 0

    def build(self, page: Page) -> None:
        database = self.context.player.database
        page.heading(tr("Rush"))
        page.panel((24, 78, 466, 546))
        page.picture("mode-rush", 210, (257, 204))
        y = 336.0
        for line in (
            tr("Three minutes, and one puzzle after another."),
            tr("Solves in a row multiply your points, and add time."),
            tr("A miss costs time. There is no undo and no hint."),
        ):
            page.picture("berry", 16, (54, y + 12))
            y += page.paragraph(line, (72, y), 400, 18) + 10
        start, wide = partial(rush, self.context), (42, 548, 430, 60)
        if waiting := runs.unfinished(database):
            place = self._passed % len(waiting)
            run = waiting[place]
            about = listed(
                date_text(run.daily) if run.daily else None,
                tr_n("{count} point", "{count} points", run.score),
                clock_text(run.seconds_left),
            )
            page.button(
                wide,
                tr("Continue"),
                partial(ToRush, run),
                21,
                icon="play",
                caption=about,
                primary=True,
            )
            new, *other = row((42, 496, 430, 42), min(len(waiting), 2))
            page.button(new, tr("New run"), start, 17, icon="rush")
            for box in other:
                which = tr("Unfinished: {number} of {total}", number=place + 1, total=len(waiting))
                page.button(box, which, self._pass, 16, icon="right")
        else:
            page.button(wide, tr("Start"), start, 23, icon="rush", primary=True)
        _best_runs(page, runs.best(database), None)
        self.back_button(page)

    def _pass(self) -> bool:
        self._passed += 1
        return True


class RushResult(ResultForm):
    def __init__(self, context: Context, route: ToRushResult) -> None:
        super().__init__(context)
        self._run, self._rival = route.run, route.rival
        self._outcomes = route.run.outcomes + runs.MISSED * route.cut_short
        self._best = runs.best(context.player.database)
        self._is_best = bool(self._best) and self._best[0].attempt == route.run.attempt
        context.audio.play("unlock" if self._is_best else "solved")

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        day = self._run.daily
        close = partial(ToToday, day) if day else ToMenu
        return {
            Action.CLOSE: close,
            Action.SHARE: self._share,
            Action.RESTART: partial(rush, self.context),
        }

    def build(self, page: Page) -> None:
        run, theme = self._run, page.theme
        page.heading(self._name())
        page.panel((24, 78, 466, 546))
        page.text(tr("Score"), (257, 112), 18, theme.muted, anchor="center")
        self.reveal.arrange(page, [Count(run.score, (257, 166), 72, theme.accent, "center")])
        page.text(self._remark(), (257, 226), 18, theme.good, "Bold", "center", 440)
        missed = len(run.outcomes) - run.solves
        figures = (
            (tr("Solved"), run.solves),
            (tr("Missed"), missed),
            (tr("Best combo"), run.best_combo),
        )
        page.figures(
            (42, 280, 430, 0), [(label, number_text(value)) for label, value in figures], 32
        )
        shown = run.outcomes[:60]
        for n, outcome in enumerate(shown):
            across = min(len(shown) - n // 20 * 20, 20)
            at = 257 + (n % 20 - (across - 1) / 2) * 21, 358 + n // 20 * 24
            solved = outcome == runs.SOLVED
            page.icon("check" if solved else "close", 18, at, theme.good if solved else theme.bad)
        page.button(
            (42, 548, 430, 60),
            tr("New run"),
            partial(rush, self.context),
            22,
            icon="rush",
            primary=True,
        )
        page.button(
            (42, 444, 430, 42),
            tr("See the solutions that you missed"),
            self._missed,
            icon="show",
            enabled=runs.MISSED in self._outcomes,
        )
        friend, close = row((42, 496, 430, 42), 2)
        page.action(friend, Action.SHARE, self._share)
        page.action(close, Action.CLOSE, self.actions()[Action.CLOSE])
        _best_runs(page, self._best, run)

    def _name(self) -> str:
        return tr("Daily Rush, {day}", day=self._run.daily) if self._run.daily else tr("Rush")

    def _remark(self) -> str:
        if not self._run.counts:
            return tr("For practice: you had met these puzzles")
        if self._rival:
            return against(self._rival, self._run.score)
        return tr("Your best run yet!") if self._is_best else ""

    def _missed(self) -> Transition:
        played = zip(self._outcomes, rush_puzzles(self._run.seed), strict=False)
        return ToMissed([puzzle for outcome, puzzle in played if outcome == runs.MISSED])

    def _share(self) -> None:
        run = self._run
        points = tr_n("{count} point", "{count} points", run.score)
        solved = tr_n("{count} puzzle solved", "{count} puzzles solved", run.solves)
        share(
            self.context,
            listed(self._name(), points, solved, None if run.counts else tr("Practice")),
            rush_tag(run.seed, run.score),
        )


def _best_runs(page: Page, best: list[Run], latest: Run | None) -> None:
    theme = page.theme
    page.panel((500, 78, 436, 546))
    page.title(tr("Your ten best runs"), (520, 106))
    labels = "", tr("Score"), tr("Solved"), tr("Combo"), tr("Date")
    page.cells(labels, _COLUMNS, 144, 14.5, theme.muted)
    for place in range(runs.BEST_RUNS):
        y = 182 + place * 45
        if place >= len(best):
            page.text(f"{place + 1}.", (520, y), 17, theme.muted)
            page.describe((510, y - 19, 416, 38), "")
            continue
        run = best[place]
        lit = latest is not None and run.attempt == latest.attempt
        if lit:
            page.plate((510, y - 19, 416, 38), theme.button_hover, theme.accent)
        figures = map(number_text, (run.score, run.solves, run.best_combo))
        page.cells(
            (f"{place + 1}.", *figures, date_text(run.begun)),
            _COLUMNS,
            y,
            17,
            theme.accent if lit else None,
            labels,
        )
