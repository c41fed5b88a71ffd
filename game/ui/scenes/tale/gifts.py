"""Choosing a gift, and who makes room for it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.tale.gifts import CHARMS, Gift
from ....play.tale.rounds import has_villain
from ....play.tale.wording import doll_name, offer_words
from ....text import tr
from ...actions import Action
from ...context import Context
from ...widgets.page import WIDTH, Box, Page, row
from ...widgets.reveal import Count
from ..routes import ToGifts, Transition
from .wayside import Wayside, pane, shelf, words_within

_CARD, _GAP = 222, 8


class Gifts(Wayside):
    def __init__(self, context: Context, route: ToGifts) -> None:
        super().__init__(context, route)
        self._waiting: Gift | None = None
        """Chosen, and in need of room."""

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        return {Action.CLOSE: partial(self._wait, None)} if self._waiting else super().actions()

    def build(self, page: Page) -> None:
        if self._waiting:
            self._who_leaves(page, self._waiting)
        elif self.tale.stage:
            self._reward(page)
        else:
            self._setting_out(page)

    def _setting_out(self, page: Page) -> None:
        self.surround(page, tr("Once upon a time"), tr("Choose a doll to take along."))
        self._offer(page, 130, 340)
        page.panel((139, 482, 682, 144))
        page.picture("mode-tale", 116, (214, 554))
        story = tr(
            "The Firebird was stolen, and the days grew cold. Grandmother took her painted "
            "dolls from the shelf. “Nine trials lie between you and the cage,” she said, “and "
            "each can be won by wit alone. But take one of these, for company.”"
        )
        words_within(page, story, (290, 496, 516, 122), 17)
        self.menu_button(page)

    def _reward(self, page: Page) -> None:
        tale = self.tale
        heading, remark = tr("The round is won"), tr("Choose a gift.")
        if has_villain(tale.stage - 1):
            heading = tr("The villain is beaten")
            if any(doll.capacity for doll in tale.dolls):
                remark = tr("Your dolls get all their charges back.")
        if tale.melted:
            remark = tr("The Snow Maiden has melted away.")
        self.surround(page, heading)
        if self.shows_score:
            gained = Count(tale.gained, (WIDTH / 2, 112), 38, page.theme.accent, "center")
            self.reveal.arrange(page, [gained])
        self._offer(page, 140, 332)
        page.plate((139, 480, 682, 40), page.theme.panel)
        page.text(remark, (155, 500), 17, fit=460)
        page.button((627, 480, 194, 40), tr("Take nothing"), partial(self._take, None), 16)
        shelf(page, tale)
        self.menu_button(page)

    def _offer(self, page: Page, top: float, height: float) -> None:
        tale, offers = self.tale, self.tale.offers
        for box, gift in zip(_centred(len(offers), top, height), offers, strict=True):
            name, line = offer_words(tale, gift)
            _card(page, box, gift, name, line)
            nests = gift not in CHARMS and tale.doll(gift)
            label = tr("Nest it inside") if nests else tr("Take")
            button = pane(page, box, label, f"{name}. {line}", partial(self._choose, gift))
            button.enabled = tale.is_of_use(gift)

    def _who_leaves(self, page: Page, gift: Gift) -> None:
        tale = self.tale
        self.surround(page, tr("No room"), tr("Who stays behind?"))
        for box, doll in zip(_centred(len(tale.dolls), 130, 340), tale.dolls, strict=True):
            name, line = doll_name(doll), doll.line(tale.dolls)
            _card(page, box, doll.gift, name, line)
            if doll.worth > 0:  # the Horsewoman can cost more than she brings
                worth = tr("Last round: +{points}", points=doll.worth)
                at = box[0] + box[2] / 2, box[1] + box[3] - 64
                page.text(worth, at, 15, page.theme.good, "Semibold", "center", box[2] - 16)
                line += " " + worth
            leave = partial(self._take, gift, doll.gift)
            pane(page, box, tr("Leave behind"), f"{name}. {line}", leave)
        name, line = offer_words(tale, gift)
        page.panel((254, 482, 452, 144))
        page.picture(gift.picture, 120, (316, 554))
        page.text(tr("To make room for"), (376, 504), 15, page.theme.muted, fit=320)
        page.text(name, (376, 528), 20, page.theme.accent, "Bold", fit=320)
        words_within(page, line, (376, 544, 318, 76), 16)
        self.back_button(page)

    def _choose(self, gift: Gift) -> Transition | bool:
        return self._wait(gift) if self.tale.needs_room(gift) else self._take(gift)

    def _wait(self, gift: Gift | None) -> bool:
        self._waiting, self.group.focus, self.shown_at = gift, None, self.context.now
        return True

    def _take(self, gift: Gift | None, leaving: Gift | None = None) -> Transition:
        if gift:
            self.context.audio.play("unlock")
        return self.go_on(self.tale.taking(gift, leaving))


def _centred(count: int, top: float, height: float) -> list[Box]:
    width = count * (_CARD + _GAP) - _GAP
    return row(((WIDTH - width) / 2, top, width, height), count, _GAP)


def _card(page: Page, box: Box, gift: Gift, name: str, line: str) -> None:
    x, y, width, _ = box
    page.panel(box)
    page.picture(gift.picture, 120 if gift in CHARMS else 150, (x + width / 2, y + 87))
    page.text(name, (x + width / 2, y + 180), 20, page.theme.accent, "Bold", "center", width - 16)
    words_within(page, line, (x + 14, y + 198, width - 26, 68), 16)
