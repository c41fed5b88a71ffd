"""Choosing between two roads, each with what lies at its end."""

from functools import partial

from ....play.tale.rounds import Road
from ....play.tale.run import HARDER, HARDER_PAYS, LOST
from ....play.tale.wording import ACT_TITLES, demand_words, offer_words
from ....play.wording import GRADE_NAMES, listed
from ....text import tr, tr_n
from ....text.figures import factor_text
from ...widgets.page import Box, Page, row
from .wayside import Wayside, pane, shelf, words_within


class Crossroads(Wayside):
    def build(self, page: Page) -> None:
        tale = self.tale
        heading = tr("Act {number}: {title}", number=tale.act + 1, title=ACT_TITLES[tale.act]())
        self.surround(page, heading, self._remark())
        boxes = row((24, 126, 912, 394), 2, 12)
        for way, (box, road) in enumerate(zip(boxes, tale.roads, strict=True)):
            page.panel(box)
            about = [*self._road(page, box, way, road), *self._gifts(page, box, way)]
            label = tr("Take the harder road") if way == HARDER else tr("Take the safer road")
            pane(page, box, label, " ".join(about), partial(self.go_on, tale.going(way)))
        shelf(page, tale)
        self.menu_button(page)

    def _remark(self) -> str:
        tale = self.tale
        if tale.robbed:
            return tr("Your score fell short of the tribute, and that has cost you a life.")
        if tale.melted and tale.outcomes.endswith(LOST):
            return tr("The Snow Maiden has melted away.")
        if tale.rematch:
            return tr("The way is still barred. The cards will be new.")
        if tale.owed:
            return demand_words(tale.owed)
        if tale.roads[0].place.villain:
            return tr("A villain bars each road.")
        if tale.outcomes.endswith(LOST):
            return tr("You go on with empty hands.")
        return tr("The road forks. Either way can be won without a doll.")

    def _road(self, page: Page, box: Box, way: int, road: Road) -> list[str]:
        (x, y, width, _), theme, villain = box, page.theme, road.place.villain
        if villain:
            art, name, words = f"villain-{villain.id}", villain.name(), villain.twist()
        elif way == HARDER:
            art, name = "road-hard", tr("Through the thicket")
            words = tr("Look ahead: few ways lead through.")
        else:
            art, name = "road-safe", tr("By the path")
            words = tr("Shorter, but no easier.") if road.hard else tr("Several ways lead through.")
        facts = listed(
            GRADE_NAMES["hard"]() if road.hard else tr("Gentle"),
            tr_n("{count} card", "{count} cards", road.cards),
            tr("Points {factor}", factor=factor_text(HARDER_PAYS)) if way == HARDER else None,
        )
        left, room = x + 142, width - 152
        page.picture(art, 118, (x + 72, y + 71))
        page.text(name, (left, y + 25), 22, theme.accent, "Bold", fit=room)
        colour = theme.bad if road.hard else theme.good
        page.text(facts, (left, y + 52), 16, colour, "Semibold", fit=room)
        words_within(page, words, (left, y + 66, room, 70), 16)
        return [f"{name}.", f"{facts}.", words]

    def _gifts(self, page: Page, box: Box, way: int) -> list[str]:
        (x, y, width, _), theme, tale = box, page.theme, self.tale
        gifts = tale.telling.gifts(tale.stage, way)
        title = tr("Win, and choose one:") if gifts else tr("Win, and the Firebird is free.")
        page.text(title, (x + 16, y + 146), 15, theme.muted, "Semibold", fit=width - 32)
        if not gifts:
            page.picture("mode-tale", 150, (x + width / 2, y + 248))
        said = [title]
        for place, gift in enumerate(gifts):
            (name, line), top = offer_words(tale, gift), y + 160 + place * 44
            page.picture(gift.picture, 40, (x + 34, top + 21))
            page.text(name, (x + 62, top + 11), 16, theme.accent, "Bold", fit=width - 72)
            page.text(line, (x + 62, top + 30), 14.5, fit=width - 70)
            said += [f"{name}.", line]
        return said
