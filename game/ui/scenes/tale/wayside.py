"""What the screens between rounds share: how far the run has come, and who travels along."""

from collections.abc import Callable, Mapping
from typing import Any

from ....play.haste import DOUBLE_CLICK
from ....play.progress import tales
from ....play.tale.rounds import STAGES, has_villain
from ....play.tale.run import LOST, Tale
from ....play.tale.wording import charges_left, doll_name, lives_words, round_words
from ....text import tr
from ....text.figures import number_text
from ...actions import Action
from ...art import text
from ...context import Context
from ...platform.events import Input, Press
from ...widgets.dolls import Pane
from ...widgets.page import WIDTH, Box, Page, row
from ..opening import tale_route
from ..result_form import ResultForm
from ..routes import InTale, Route, ToMenu, Transition

SCENERY = ("chapter-2", "chapter-7", "chapter-10")
"""For each act."""
_SHELF: Box = (24, 528, 912, 98)


class Wayside(ResultForm):
    def __init__(self, context: Context, route: InTale) -> None:
        super().__init__(context)
        self.tale = route.tale
        self.title = tr("Russian Solitaire: {screen}", screen=tr("The Tale"))
        self.shown_at = context.now

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        return {Action.CLOSE: ToMenu}

    def handle(self, event: Input) -> Transition | None:
        # No choice can be taken back, so the second half of a double click must not make one.
        if isinstance(event, Press) and self.context.now - self.shown_at < DOUBLE_CLICK:
            return None
        return super().handle(event)

    def afresh(self) -> Route:
        database = self.context.player.database
        return tale_route(database, tales.as_stored(database, self.tale))

    def go_on(self, tale: Tale) -> Route:
        tales.save(self.context.player.database, tale)
        return tale_route(self.context.player.database, tale)

    @property
    def shows_score(self) -> bool:
        """Where villains demand a score, a life hangs on it."""
        return self.context.settings.show_score or bool(self.tale.hardship.tributes)

    def surround(self, page: Page, heading: str, remark: str = "") -> None:
        """Everything but the choice."""
        tale, theme = self.tale, page.theme
        self.context.appearance.felt(SCENERY[tale.act]).draw(page.surface)
        page.heading(heading)
        _way(page, tale)
        if remark:
            page.text(remark, (WIDTH / 2, 106), 17, anchor="center", fit=912)
        hearts = max(tale.lives, tale.hardship.lives)
        for n in range(hearts):
            name = "life" if n < tale.lives else "life-lost"
            page.icon(name, 26, (952 - (hearts - n) * 30, 32), theme.bad)
        page.describe((812, 22, 124, 20), lives_words(tale.lives))
        if self.shows_score:
            page.text(number_text(tale.score), (936, 66), 22, theme.accent, "Bold", "midright")
            page.describe((812, 56, 124, 20), tr("Score"), number_text(tale.score))
        self.reveal.arrange(page, ())

    def menu_button(self, page: Page) -> None:
        page.action((24, 18, 116, 42), Action.MENU, ToMenu, 17)


def pane(page: Page, box: Box, label: str, about: str, press: Callable[[], Any]) -> Pane:
    """Speech says what it is `about`, in place of the words painted on it."""
    page.describe(box, "")
    return page.add(Pane(page.rect(box), label, 17 * page.scale, press, spoken=f"{label}: {about}"))


def words_within(page: Page, words: str, box: Box, size: float) -> None:
    """A paragraph, in smaller type if it would be higher than the box."""
    x, y, width, height = box

    def high(points: float) -> float:
        lines = text.paragraph(words, points * page.scale, page.theme.text, width * page.scale)
        return lines.height / page.scale

    while size > 13 and high(size) > height:
        size -= 0.5
    page.paragraph(words, (x, y), width, size)


def shelf(page: Page, tale: Tale) -> None:
    theme = page.theme
    for place, slot in enumerate(row(_SHELF, tale.hardship.room, 6)):
        x, y, width, height = slot
        if place >= len(tale.dolls):
            page.plate(slot, (*theme.panel, 190), radius=14)
            middle = x + width / 2, y + height / 2
            page.text(tr("Room for a doll"), middle, 15, theme.muted, anchor="center", fit=width)
            page.describe(slot, "")
            continue
        doll = tale.dolls[place]
        page.panel(slot)
        page.picture(doll.gift.picture, 68, (x + 28, y + height / 2 - 6 * bool(doll.capacity)))
        page.text(doll_name(doll), (x + 56, y + 14), 15.5, theme.accent, "Bold", fit=width - 62)
        words_within(page, doll.line(tale.dolls), (x + 56, y + 24, width - 60, height - 28), 14)
        if doll.capacity:
            at = x + 28, y + height - 12
            page.text(f"{doll.charges}/{doll.capacity}", at, 15, theme.accent, "Bold", "center")
            page.describe((x + 20, at[1] - 4, 16, 8), charges_left(doll))


def _way(page: Page, tale: Tale) -> None:
    """A bead for each round, and a larger one for each villain."""
    theme, outcomes = page.theme, list(tale.outcomes)
    for stage in range(STAGES):
        size, x = 22 if has_villain(stage) else 14, WIDTH / 2 + (stage - (STAGES - 1) / 2) * 30
        lost = False
        while stage < tale.stage and outcomes and outcomes.pop(0) == LOST:
            if lost := not has_villain(stage):
                break
        fill = theme.accent if stage < tale.stage and not lost else theme.panel
        edge = theme.text if stage == tale.stage else theme.panel_edge
        page.plate((x - size / 2, 76 - size / 2, size, size), fill, edge, size / 2)
        if lost or stage == tale.stage:
            page.icon("close" if lost else "play", 11, (x, 76), theme.bad if lost else theme.text)
    page.describe((340, 68, 280, 16), round_words(tale))
