"""After a run of Rush: its score, its rank, its hits and misses, and the ten best runs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.challenge import rush_tag
from ....play.progress import runs
from ....play.progress.badges import NAMES, RUSH
from ....play.progress.days import Days
from ....play.puzzles.rush import rush_puzzles
from ....play.wording import listed
from ....text import tr, tr_n
from ....text.figures import number_text
from ...actions import Action
from ...context import Context
from ...widgets.page import Page, row
from ...widgets.reveal import Count
from ..opening import rush
from ..result_form import ResultForm, against
from ..routes import ToMenu, ToMissed, ToRushResult, ToToday, Transition
from ..sharing import share
from .best_runs import best_runs
from .ladder import badge_picture, badges

_STRIP = str.maketrans({runs.SOLVED: "✅", runs.MISSED: "❌"})
"""They differ in shape as well as in colour."""


class RushResult(ResultForm):
    def __init__(self, context: Context, route: ToRushResult) -> None:
        super().__init__(context)
        self._run, self._rival = route.run, route.rival
        self._outcomes = route.run.outcomes + runs.MISSED * route.cut_short
        self._best = runs.best(context.player.database)
        self._is_best = bool(self._best) and self._best[0].attempt == route.run.attempt
        self._badge = RUSH.badge(route.run.score)
        before = self._best[1].score if len(self._best) > 1 else 0
        self._is_new_badge = self._is_best and self._badge > RUSH.badge(before)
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
        run, theme, scored = self._run, page.theme, self.context.settings.show_score
        page.heading(self._name())
        page.panel((24, 78, 466, 546))
        page.picture(badge_picture(self._badge), 100, (130, 142))
        page.text(NAMES[self._badge](), (130, 208), 18, theme.accent, "Bold", "center", 170)
        page.describe((40, 92, 180, 128), tr("Rank"), NAMES[self._badge]())
        label, headline = (tr("Score"), run.score) if scored else (tr("Solved"), run.solves)
        page.text(label, (335, 112), 18, theme.muted, anchor="center")
        page.describe((230, 92, 210, 128), label, number_text(headline))
        self.reveal.arrange(page, [Count(headline, (335, 166), 68, theme.accent, "center")])
        page.text(self._remark(), (257, 244), 18, theme.good, "Bold", "center", 440)
        figures = [(tr("Solved"), run.solves)] * scored
        figures += [
            (tr("Missed"), run.outcomes.count(runs.MISSED)),
            (tr("Best combo"), run.best_combo),
        ]
        page.figures((42, 290, 430, 0), [(name, number_text(value)) for name, value in figures], 32)
        shown = run.outcomes[:60]
        for n, outcome in enumerate(shown):
            across = min(len(shown) - n // 20 * 20, 20)
            at = 257 + (n % 20 - (across - 1) / 2) * 21, 364 + n // 20 * 24
            solved = outcome == runs.SOLVED
            page.icon("check" if solved else "close", 18, at, theme.good if solved else theme.bad)
        page.button(
            (42, 548, 430, 60),
            tr("New run"),
            partial(rush, self.context),
            22,
            icon="rush",
            caption=Action.RESTART.prompt and tr("Or press {key}", key=Action.RESTART.prompt),
            primary=True,
        )
        page.button(
            (42, 444, 430, 42),
            tr("Try the missed puzzles again"),
            self._missed,
            icon="practice",
            enabled=runs.MISSED in self._outcomes,
        )
        friend, close = row((42, 496, 430, 42), 2)
        page.action(friend, Action.SHARE, self._share)
        page.action(close, Action.CLOSE, self.actions()[Action.CLOSE])
        page.panel((500, 78, 436, 546))
        page.title(tr("Ranks"), (520, 106))
        badges(page, (516, 124, 404, 78), RUSH, self._best[0].score if self._best else 0, scored)
        if self._best:
            page.title(tr("Your best runs"), (520, 232))
            best_runs(page, (520, 262), self._best, scored, run)
        else:
            page.picture("mode-rush", 260, (718, 410))

    def _name(self) -> str:
        return tr("Daily Rush, {day}", day=self._run.daily) if self._run.daily else tr("Rush")

    def _remark(self) -> str:
        if not self._run.counts:
            return tr("For practice: you had met these puzzles")
        if self._rival and self.context.settings.show_score:
            return against(self._rival, self._run.score)
        if self._is_new_badge:
            return tr("New rank: {name}!", name=NAMES[self._badge]())
        days, day = Days(self.context.player.database), self._run.daily
        if day and days.on_time(day) and (streak := days.streak(self.today)):
            return tr_n("{count} day in a row", "{count} days in a row", streak)
        return tr("Your best run yet!") if self._is_best else ""

    def _missed(self) -> Transition:
        played = zip(self._outcomes, rush_puzzles(self._run.seed), strict=False)
        return ToMissed([puzzle for outcome, puzzle in played if outcome == runs.MISSED])

    def _share(self) -> None:
        run = self._run
        points = tr_n("{count} point", "{count} points", run.score)
        solved = tr_n("{count} puzzle solved", "{count} puzzles solved", run.solves)
        practice = None if run.counts else tr("Practice")
        lines = (
            listed(self._name(), NAMES[self._badge](), points, solved, practice),
            run.outcomes.translate(_STRIP),
        )
        share(self.context, "\n".join(filter(None, lines)), rush_tag(run.seed, run.score))
