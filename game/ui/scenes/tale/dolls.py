"""The shelf of every doll: those that have been met, and how the others are earned."""

from functools import partial

from ....play.progress.tales import Chronicle
from ....play.tale import levels
from ....play.tale.gifts import DOLLS, Doll, Gift
from ....play.tale.wording import offer_line
from ....text import tr, tr_n
from ...context import Context
from ...widgets.dolls import Niche
from ...widgets.page import Page, row
from ..form import Form
from .wayside import words_within

_ACROSS = 10


class DollShelf(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chronicle = Chronicle(context.player.database)
        self._shown = next((gift for gift in DOLLS if gift in self._chronicle.met), Gift.KEEPER)

    def build(self, page: Page) -> None:
        page.heading(tr("The dolls"))
        page.panel((24, 78, 912, 300))
        for place, gift in enumerate(DOLLS):
            box = row((36, 90 + place // _ACROSS * 142, 888, 134), _ACROSS, 6)[place % _ACROSS]
            show = partial(self._show, gift)
            niche = page.add(Niche(page.rect(box), gift.title, 17 * page.scale, show))
            niche.art, niche.chosen = page.drawing(gift.picture, 108), gift is self._shown
            niche.faded = gift not in self._chronicle.met
        gift = self._shown
        page.panel((24, 388, 912, 236))
        page.picture(gift.picture, 200, (150, 506))
        page.text(gift.title, (270, 428), 26, page.theme.accent, "Bold", fit=640)
        words_within(page, self._about(gift), (270, 456, 640, 84), 19)
        nesting = tr("Take a doll that you already have, and the two nest into a stronger one.")
        page.paragraph(nesting, (270, 556), 640, 16, page.theme.muted)
        self.back_button(page)

    def _about(self, gift: Gift) -> str:
        chronicle, doll = self._chronicle, Doll(gift)
        if gift in chronicle.met and gift in levels.pool(chronicle.earned):
            return offer_line(doll, ())
        if gift in levels.pool(chronicle.earned):
            return tr("This doll is somewhere on the road.")
        if gift in levels.FOR_STARS:
            return tr_n(
                "This doll takes to the road once you have {count} star in the Journey.",
                "This doll takes to the road once you have {count} stars in the Journey.",
                levels.FOR_STARS[gift],
            )
        return tr_n(
            "This doll takes to the road once you have beaten {count} villain.",
            "This doll takes to the road once you have beaten {count} villains.",
            levels.FOR_VILLAINS[gift],
        )

    def _show(self, gift: Gift) -> bool:
        self._shown = gift
        return True
