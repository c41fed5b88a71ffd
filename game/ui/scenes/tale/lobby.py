"""Before and after a Tale, each beside the best runs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.challenge import tale_tag
from ....play.game import Rival
from ....play.progress import tales
from ....play.progress.tales import Chronicle
from ....play.tale import levels
from ....play.tale.gifts import DOLLS
from ....play.tale.run import Tale
from ....play.tale.wording import doll_name, end_words, level_words, lives_words, round_words
from ....play.wording import listed
from ....text import tr, tr_n
from ....text.figures import number_text
from ...actions import Action
from ...context import Context
from ...widgets.page import Page, row
from ...widgets.reveal import Count
from ..form import Form
from ..opening import new_tale, tale_route
from ..result_form import ResultForm, against
from ..routes import ToDolls, ToMenu, ToTaleEnd, ToTaleLobby, Transition
from ..sharing import share
from .wayside import words_within

_BEST_SHOWN = 6


class TaleLobby(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._level = Chronicle(context.player.database).level_open
        self._giving_up = False

    def build(self, page: Page) -> None:
        database = self.context.player.database
        chronicle, waiting = Chronicle(database), tales.unfinished(database)
        page.heading(tr("The Tale"))
        page.panel((24, 78, 466, 546))
        page.picture("mode-tale", 170, (257, 176))
        y = 274.0
        for line in (
            tr("Nine short games, three of them against a villain."),
            tr("Gather dolls who bend the rules and multiply your points."),
            tr("No undo and no hint, but every round can be won, and bad luck is forgiven."),
        ):
            page.picture("berry", 16, (54, y + 12))
            y += page.paragraph(line, (72, y), 404, 17) + 6
        if waiting:
            self._waiting(page, waiting)
        else:
            self._new(page, chronicle)
        _best_runs(page, chronicle, None)
        self.back_button(page)

    def _new(self, page: Page, chronicle: Chronicle) -> None:
        start, about = partial(new_tale, self.context, self._level), level_words(self._level)
        wide = (42, 548, 430, 60)
        page.button(wide, tr("Set out"), start, 21, icon="play", caption=about, primary=True)
        for box, level in zip(
            row((42, 446, 430, 42), len(levels.LEVELS)), levels.LEVELS, strict=True
        ):
            button = page.button(box, str(level), partial(self._choose, level), 18)
            button.spoken, button.chosen = level_words(level), level == self._level
            if level > chronicle.level_open:
                button.enabled, button.bare, button.icon = False, True, "lock"
                button.tip = tr("Win the level before to open it")
        words_within(page, levels.LEVELS[self._level].news(), (44, 496, 428, 46), 16)

    def _waiting(self, page: Page, tale: Tale) -> None:
        resume = partial(tale_route, self.context.player.database, tale)
        about = listed(level_words(tale.telling.level), round_words(tale), lives_words(tale.lives))
        wide = (42, 548, 430, 60)
        page.button(wide, tr("Continue"), resume, 21, icon="play", caption=about, primary=True)
        if not self._giving_up:
            page.button((42, 496, 430, 42), tr("Abandon this Tale"), partial(self._ask, True), 16)
            return
        page.text(tr("Abandon this Tale for good?"), (257, 474), 17, weight="Bold", anchor="center")
        yes, no = row((42, 496, 430, 42), 2)
        page.button(no, Action.DECLINE.label, partial(self._ask, False), 16)
        page.button(yes, Action.AGREE.label, partial(self._end, tale), 16)

    def _choose(self, level: int) -> bool:
        self._level = level
        return True

    def _ask(self, giving_up: bool) -> bool:
        self._giving_up = giving_up
        return True

    def _end(self, tale: Tale) -> Transition:
        ended = tale.ended(self.today)
        tales.save(self.context.player.database, ended)
        return ToTaleEnd(ended)


class TaleEnd(ResultForm):
    def __init__(self, context: Context, route: ToTaleEnd) -> None:
        super().__init__(context)
        self._tale = route.tale
        self._chronicle = Chronicle(context.player.database)
        self._before = Chronicle(context.player.database, without=route.tale)
        context.audio.play("win" if route.tale.victorious else "time-up")

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        return {Action.CLOSE: ToMenu, Action.SHARE: self._share}

    def build(self, page: Page) -> None:
        tale, theme = self._tale, page.theme
        page.heading(end_words(tale) if tale.victorious else tr("The Tale ends here"))
        page.panel((24, 78, 466, 546))
        page.picture("mode-tale" if tale.victorious else "doll-sad", 124, (104, 158))
        words_within(page, self._story(), (180, 94, 298, 136), 16)
        self.reveal.arrange(page, [Count(tale.score, (257, 264), 56, theme.accent, "center")])
        for place, remark in enumerate(self._remarks()):
            page.text(remark, (257, 316 + place * 23), 17, theme.good, "Bold", "center", 440)
        for place, doll in enumerate(tale.dolls):
            x = 257 + (place - (len(tale.dolls) - 1) / 2) * 84
            page.picture(doll.gift.picture, 96, (x, 436))
            page.describe((x - 30, 426, 60, 20), doll_name(doll))
        again = (42, 548, 430, 60)
        page.button(again, tr("Another Tale"), ToTaleLobby, 22, icon="play", primary=True)
        friend, close = row((42, 496, 430, 42), 2)
        page.action(friend, Action.SHARE, self._share)
        page.action(close, Action.CLOSE, ToMenu)
        _best_runs(page, self._chronicle, tale)

    def _story(self) -> str:
        if self._tale.victorious:
            return tr(
                "The cage sprang open. Wherever the Firebird flew the snow ran off the roofs, "
                "and the dolls went home to their shelf with a tale to tell."
            )
        return tr(
            "The dolls led you home through the snow. “The Firebird can wait one more night,” "
            "said Grandmother, and put the samovar on."
        )

    def _remarks(self) -> list[str]:
        tale, now, before = self._tale, self._chronicle, self._before
        remarks = []
        if tale.rival is not None:
            remarks.append(against(Rival(tale.rival, 0), tale.score))
        elif now.best and now.best[0].attempt == tale.attempt:
            remarks.append(tr("Your best Tale yet!"))
        if not tale.counts:
            remarks.append(tr("For practice: it sets no record"))
        if now.level_open > before.level_open:
            remarks.append(tr("Level {number} is open", number=now.level_open))
        if new := [g for g in levels.pool(now.earned) if g not in levels.pool(before.earned)]:
            remarks.append(tr("New on the road: {dolls}", dolls=listed(*(g.title for g in new))))
        return remarks

    def _share(self) -> None:
        tale = self._tale
        result = listed(
            tr("The Tale"),
            level_words(tale.telling.level),
            end_words(tale),
            tr_n("{count} point", "{count} points", tale.score),
            None if tale.counts else tr("Practice"),
        )
        share(self.context, result, tale_tag(tale.telling, tale.score))


def _best_runs(page: Page, chronicle: Chronicle, latest: Tale | None) -> None:
    theme = page.theme
    page.panel((500, 78, 436, 546))
    page.title(tr("Your best Tales"), (520, 106))
    if not chronicle.best:
        page.picture("queen", 220, (718, 290))
        page.text(tr("None has been told yet."), (718, 430), 17, theme.muted, anchor="center")
    for place, tale in enumerate(chronicle.best[:_BEST_SHOWN]):
        y, lit = 130 + place * 70, latest is not None and tale.attempt == latest.attempt
        box = (512, y, 412, 64)
        page.plate(box, theme.button, theme.accent if lit else theme.button)
        about = listed(level_words(tale.telling.level), end_words(tale))
        page.text(number_text(tale.score), (526, y + 21), 22, theme.accent, "Bold")
        page.text(about, (526, y + 46), 14.5, theme.muted, fit=250)
        for n, doll in enumerate(tale.dolls):
            page.picture(doll.gift.picture, 50, (900 - n * 35, y + 32))
        page.describe(box, number_text(tale.score), about)
    met = tr("Dolls met: {number} of {total}", number=len(chronicle.met), total=len(DOLLS))
    page.button((518, 566, 400, 42), met, ToDolls, 16, icon="show")
